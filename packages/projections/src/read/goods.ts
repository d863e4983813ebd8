import {
  amountText,
  commas,
  countsOf,
  countText,
  fromThousandths,
  inShownUnits,
  itemKinds,
  kindOf,
  type Party,
  PROVISIONS,
  type Provision,
  provisionText,
} from "@waybread/core";
import { enteredIn } from "../journal/definitions.ts";
import type { Journal } from "../journal/journal.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import type { Contrast } from "./figures.ts";

/** Food and water in thousandths, and items by id. */
export interface Goods extends Record<Provision, number> {
  readonly items: Map<string, number>;
}

/** As far as it is counted. */
export function goodsOf(party: Party): Goods {
  return { food: party.food ?? 0, water: party.water ?? 0, items: new Map(countsOf(party)) };
}

/** Empty if there is nothing. */
export function goodsText(journal: Journal, goods: Goods): string {
  const rules = latestRules(journal);
  const kinds = itemKinds(rules, enteredIn(journal));
  return commas(
    ...PROVISIONS.map((each) => goods[each] > 0 && provisionText(fromThousandths(goods[each]), each, rules)),
    ...[...goods.items].map(([id, count]) => count > 0 && countText(kindOf(kinds, id), count)),
  );
}

const UNCOUNTED = "not tracked";

/** A phrase for each thing of which a party has more or less than it had: "food 12 → 10 lb". */
export function packsChanged(journal: Journal, was: Party, is: Party, contrast: Contrast): string[] {
  const rules = latestRules(journal);
  const provisions = PROVISIONS.filter((each) => was[each] !== is[each]).map((provision) => {
    const [before, after] = [was[provision], is[provision]];
    const text = (amount: number | null): string =>
      amount === null ? UNCOUNTED : amountText(fromThousandths(amount), provision, rules);
    if (before === null || after === null) return `${provision} ${contrast(text(before), text(after))}`;
    const [from] = inShownUnits(fromThousandths(before), provision, rules);
    const [to, unit] = inShownUnits(fromThousandths(after), provision, rules);
    return `${provision} ${contrast(from, to)} ${unit}`;
  });
  const [had, has] = [new Map(countsOf(was)), new Map(countsOf(is))];
  const items = [...new Set([...had.keys(), ...has.keys()])]
    .filter((id) => had.get(id) !== has.get(id))
    .map((id) => {
      const { many } = kindOf(itemKinds(rules, enteredIn(journal)), id);
      return `${many} ${contrast(had.get(id) ?? UNCOUNTED, has.get(id) ?? UNCOUNTED)}`;
    });
  return [...provisions, ...items];
}
