import * as z from "zod";
import { partyAction, type Situation } from "../../engine/action.ts";
import type { DayState } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import { HELD } from "../../engine/taking-up.ts";
import { id, labelled, name, whole } from "../../model/fields.ts";
import type { Party } from "../../model/party.ts";
import { countOf, countsOf, dailyUse, setCount, shareByHead } from "./counts.ts";
import {
  countText,
  defineItem,
  type ItemKind,
  itemKind,
  itemKinds,
  kindCalled,
  kindFor,
  kindOf,
  kindsFor,
  kindsHeldBy,
  settings,
  unknownItem,
} from "./kinds.ts";

const kindInView = z.object({
  id: z.string(),
  name: z.string(),
  alsoCalled: z.array(z.string()),
  count: z.number().nullable().describe("null if it is not counted"),
  daysLeft: z.number().nullable().describe("null unless it is counted, and used up by the day"),
  givesLight: z.boolean(),
});

/** A command finds an item by its id or its name. */
export const itemName = name.meta({ title: "Item", holds: "item" });

/** The command's fields with the item's id in place of what was typed. */
export function withItemId<Fields extends { item?: string }>(fields: Fields, now: Situation<Party>): Fields | string {
  if (fields.item === undefined) return fields;
  const kinds = itemKinds(now.rules, now.entered);
  const kind = kindCalled(kinds, fields.item);
  return kind ? { ...fields, item: kind.id } : unknownItem(kinds, fields.item);
}

export function onlySoMany(dayState: DayState, party: Party, kind: ItemKind, count: number): string {
  return `${party.name} has ${count === 0 ? `no ${kind.many}` : `only ${countText(kind, count)}`} on day ${dayState.day}. Stock more, or count the packs again.`;
}

function ranOut({ many }: ItemKind): string {
  return `The last of the ${many} is used up`;
}

const count = labelled(whole(1).default(1), "How many");

const use = partyAction({
  command: "use",
  event: "item-used",
  title: "Use item",
  description: "Use up some of an item, such as arrows",
  amount: ["count"],
  example: { item: "oil", count: 1 },
  players: { party: "their-own", fields: ["item", "count"] },
  group: "supplies",
  words: ["use"],
  fields: { item: itemName, count },
  stored: { item: id, count },
  decide: withItemId,
  sentence: ({ item, count }, { party, rules, entered }) =>
    `${party} uses ${countText(kindOf(itemKinds(rules, entered), item), count)}`,
  play(party, { item, count }, dayState) {
    const [kind, carried] = [kindFor(dayState, party, item), countOf(party, item)];
    if (carried === undefined) return `${party.name} does not count its ${kind.many}. Stock some first.`;
    if (carried < count) return onlySoMany(dayState, party, kind, carried);
    setCount(dayState, party, item, carried - count);
    if (carried === count) dayState.report(ranOut(kind));
  },
});

function useUpTheDays(dayState: DayState, party: Party): void {
  // None of the usual kinds is used up by the day.
  if (countsOf(party).length === 0 || HELD.of(party).length === 0) return;
  const members = dayState.livingStates(party);
  for (const kind of kindsFor(dayState, party)) {
    const [carried, used] = [countOf(party, kind.id), dailyUse(kind, members)];
    if (!carried || used === 0) continue;
    setCount(dayState, party, kind.id, Math.max(0, carried - used));
    if (carried <= used) dayState.report(ranOut(kind), { stops: "if-asked" });
  }
}

/** What only the `other` counts is counted from the merge on, so this party's endless supply of it is gone. */
function reportUncounted(dayState: DayState, party: Party, other: Party): void {
  for (const [item] of countsOf(other)) {
    if (countOf(party, item) !== undefined) continue;
    dayState.report(`${party.name} counted no ${kindFor(dayState, other, item).many}, and brings none`);
  }
}

/** Things that a party counts, besides food and water. Nobody's sword is among them. */
export const items = {
  settings,
  definitions: [itemKind],
  actions: [use, defineItem],
  party: {
    endDay: useUpTheDays,
    split(dayState, party, into, going) {
      for (const [item, carried] of countsOf(party)) {
        const taken = shareByHead(dayState, party, going, carried);
        setCount(dayState, into, item, taken);
        setCount(dayState, party, item, carried - taken);
      }
    },
    merge(dayState, party, into) {
      reportUncounted(dayState, party, into);
      reportUncounted(dayState, into, party);
      for (const [item, brought] of countsOf(party)) {
        setCount(dayState, into, item, brought + (countOf(into, item) ?? 0));
        setCount(dayState, party, item, 0);
      }
    },
    comeHome(dayState, party) {
      for (const [item] of countsOf(party)) setCount(dayState, party, item, 0);
    },
  },
  partyView: {
    items: partyField(z.record(z.string(), z.number()).describe("What is counted, by id"), (party) =>
      Object.fromEntries(countsOf(party)),
    ),
    itemKinds: partyField(
      z.array(kindInView).describe("All that can be counted"),
      (party, members, { rules, entered, living }) => {
        const holding = kindsHeldBy(living, rules);
        return itemKinds(rules, entered).map(({ id, name, alsoCalled = [] }) => {
          const kind = kindOf(holding, id);
          const [count = null, used] = [countOf(party, id), dailyUse(kind, members)];
          const daysLeft = count === null || used === 0 ? null : Math.floor(count / used);
          return { id, name, alsoCalled: [...alsoCalled], count, daysLeft, givesLight: kind.burns !== undefined };
        });
      },
    ),
  },
} satisfies Mechanic;
