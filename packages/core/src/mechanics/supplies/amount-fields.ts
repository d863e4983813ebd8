// What `stock` and `set-supplies` share: food, water and items, as they are typed, stored and told.
import * as z from "zod";
import type { Names, Situation } from "../../engine/action.ts";
import { amountIn } from "../../model/amounts.ts";
import { labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Party, Provision } from "../../model/party.ts";
import { type ItemKind, itemKinds, kindCalled, kindOf, unknownItem } from "../items/kinds.ts";

type Amount = number | null | undefined;

export interface Amounts<Measure = Amount> {
  readonly pounds?: Measure;
  readonly pints?: Measure;
  readonly items?: Readonly<Record<string, number | null>> | undefined;
}

export function itemCounts<Count extends z.ZodType>(count: Count): z.ZodOptional<z.ZodRecord<z.ZodString, Count>> {
  const counts = z
    .record(z.string().max(LIMITS.nameLength), count)
    .refine((given) => Object.keys(given).length <= LIMITS.items, `Give at most ${LIMITS.items} items`);
  return labelled(counts.meta({ holds: "items" }).optional(), "Items");
}

/** In pounds or pints, if it was typed in other units. */
export function measured<Other extends Amount>(
  typed: string | Other,
  provision: Provision,
  { rules, dailyNeed }: Situation<Party>,
): number | Other {
  return amountIn(typed, provision, rules, dailyNeed);
}

/** By id, whatever each was called; or why that cannot be. */
export function byItemId<Count>(
  counts: Readonly<Record<string, Count>> | undefined,
  { rules, entered }: Situation<Party>,
): Record<string, Count> | string | undefined {
  const kinds = itemKinds(rules, entered);
  const byId = new Map<string, Count>();
  for (const [typed, count] of Object.entries(counts ?? {})) {
    const kind = kindCalled(kinds, typed);
    if (!kind) return unknownItem(kinds, typed);
    if (byId.has(kind.id)) return `The ${kind.many} are given twice.`;
    byId.set(kind.id, count);
  }
  return byId.size > 0 ? Object.fromEntries(byId) : undefined;
}

export function provisionsIn({ pounds, pints }: Amounts): [provision: Provision, amount: number | null][] {
  const both: [Provision, Amount][] = [
    ["food", pounds],
    ["water", pints],
  ];
  return both.filter((each): each is [Provision, number | null] => each[1] !== undefined);
}

export function itemsIn({ items = {} }: Amounts, { rules, entered }: Names): [kind: ItemKind, count: number | null][] {
  return Object.entries(items).map(([id, count]) => [kindOf(itemKinds(rules, entered), id), count]);
}
