import * as z from "zod";
import type { Names } from "../../engine/action.ts";
import { given, partyAction } from "../../engine/action.ts";
import type { DayState, Impossible } from "../../engine/day-state.ts";
import { amountIn, typedAmount } from "../../model/amounts.ts";
import { decimal, flag, labelled, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { fromThousandths, thousandths } from "../../model/needs.ts";
import type { Party, Provision } from "../../model/party.ts";
import { PROVISIONS } from "../../model/party.ts";
import { amountText, provisionText } from "../../model/units.ts";
import { aside, commas, counted, words } from "../../model/wording.ts";
import { countOf, setCount } from "../items/counts.ts";
import { onlySoMany } from "../items/items.ts";
import type { ItemKind } from "../items/kinds.ts";
import { countText, itemKinds, kindCalled, kindFor, kindOf, unknownItem } from "../items/kinds.ts";
import { addToPacks, CAPACITY, reportLeftBehind, roomFor } from "./packs.ts";
import { forbidSeaWater, recountWater } from "./sea-water.ts";
import { addPerishable, PERISHABLE, totalOf, usePerishable } from "./spoiling.ts";

/** Food, water and items, as they are stored. null is not counted. */
interface Amounts {
  readonly pounds?: number | null | undefined;
  readonly pints?: number | null | undefined;
  readonly items?: Readonly<Record<string, number | null>> | undefined;
}

const FOOD = ["Food", "In pounds, or as rations, days, weeks or kg"] as const;
const WATER = ["Water", "In pints, or as waterskins, gallons, litres or days"] as const;
const CAPACITY_LABEL = ["Room for water", "The most that they can carry, which a refill gives them"] as const;

function itemCounts<Count extends z.ZodType>(count: Count): z.ZodOptional<z.ZodRecord<z.ZodString, Count>> {
  const counts = z
    .record(z.string().max(LIMITS.nameLength), count)
    .refine((given) => Object.keys(given).length <= LIMITS.items, `Give at most ${LIMITS.items} items`);
  return labelled(counts.meta({ holds: "items" }).optional(), "Items");
}

/** By id, whatever each was called; or why that cannot be. */
function byItemId<Count>(counts: Record<string, Count>, kinds: ItemKind[]): Record<string, Count> | string | undefined {
  const byId = new Map<string, Count>();
  for (const [typed, count] of Object.entries(counts)) {
    const kind = kindCalled(kinds, typed);
    if (!kind) return unknownItem(kinds, typed);
    if (byId.has(kind.id)) return `The ${kind.many} are given twice.`;
    byId.set(kind.id, count);
  }
  return byId.size > 0 ? Object.fromEntries(byId) : undefined;
}

function provisionsIn({ pounds, pints }: Amounts): [provision: Provision, amount: number | null][] {
  return PROVISIONS.flatMap((provision) => {
    const amount = provision === "food" ? pounds : pints;
    return amount === undefined ? [] : [[provision, amount]];
  });
}

/** "3 lb of food", "torches not tracked". With `sign`, gains have a plus. */
function amountsText(amounts: Amounts, { rules, entered }: Names, sign = ""): string {
  const part = (what: string, amount: number | null, text: (amount: number) => string): string =>
    amount === null ? `${what} not tracked` : `${amount < 0 ? "" : sign}${text(amount)}`;
  const provisions = provisionsIn(amounts).map(([provision, amount]) =>
    part(provision, amount, (some) => provisionText(some, provision, rules)),
  );
  const items = Object.entries(amounts.items ?? {}).map(([id, count]) => {
    const kind = kindOf(itemKinds(rules, entered), id);
    return part(kind.many, count, (some) => countText(kind, some));
  });
  return commas(...provisions, ...items);
}

const carried = decimal(0);
const counts = itemCounts(whole(0).nullable());

export const setSupplies = partyAction({
  command: "set-supplies",
  event: "supplies-set",
  description: "Say what is in the packs now, and track it from here on",
  example: { pounds: 40, pints: 320 },
  group: "supplies",
  button: { text: "Count the packs" },
  words: [
    ...["we have", "left"].map((text) => ({ text, values: {} })),
    "count packs",
    { text: "room for water", main: "capacityPints" },
    { text: "stop counting food", values: { pounds: null } },
    { text: "stop counting water", values: { pints: null } },
  ],
  atAGlance: ["pounds", "pints"],
  fields: {
    pounds: labelled(typedAmount("food", carried).nullish(), ...FOOD),
    pints: labelled(typedAmount("water", carried).nullish(), ...WATER),
    capacityPints: labelled(typedAmount("water", carried).nullish(), ...CAPACITY_LABEL),
    items: counts,
  },
  stored: {
    pounds: labelled(carried.nullish(), ...FOOD),
    pints: labelled(carried.nullish(), ...WATER),
    capacityPints: labelled(carried.nullish(), ...CAPACITY_LABEL),
    items: counts,
  },
  decide(asked, { rules, entered, dailyNeed }) {
    const items = byItemId(asked.items ?? {}, itemKinds(rules, entered));
    if (typeof items === "string") return items;
    const [pints, capacityPints] = [asked.pints, asked.capacityPints].map((each) =>
      amountIn(each, "water", rules, dailyNeed),
    );
    return { pounds: amountIn(asked.pounds, "food", rules, dailyNeed), pints, capacityPints, items };
  },
  check: ({ pounds, pints, capacityPints, items }) =>
    given(pounds, pints, capacityPints, items) === 0 && "Give food, water or items.",
  sentence(event, names) {
    const { capacityPints: room } = event;
    const most = room !== undefined && (room === null ? "any amount" : amountText(room, "water", names.rules));
    return `${names.party} carries ${commas(amountsText(event, names), most && `room for ${most} of water`)}`;
  },
  play(party, event, dayState) {
    const { pounds, pints, capacityPints, items = {} } = event;
    if (pints !== undefined) recountWater(dayState, party, thousandths(pints ?? 0));
    for (const [provision, amount] of provisionsIn(event)) {
      dayState.change(party, { [provision]: amount && thousandths(amount) });
    }
    if (pounds !== undefined) usePerishable(dayState, party, totalOf(PERISHABLE.of(party)) - thousandths(pounds ?? 0));
    if (capacityPints !== undefined) dayState.set(party, CAPACITY, capacityPints && thousandths(capacityPints));
    for (const [item, count] of Object.entries(items)) setCount(dayState, party, item, count);

    const now = dayState.current(party);
    const [water, capacity] = [now.water ?? 0, CAPACITY.of(now)];
    if (capacity === null || water <= capacity) return;
    dayState.change(party, { water: capacity });
    reportLeftBehind(dayState, party, water - capacity);
  },
});

function forbidStocking(dayState: DayState, party: Party, added: Amounts): Impossible {
  for (const [provision, amount] of provisionsIn(added)) {
    const held = party[provision];
    if (held === null) return `The ${provision} of ${party.name} is not tracked yet. Set its supplies first.`;
    if (held + thousandths(amount ?? 0) < 0) {
      const rules = dayState.rulesOf(party);
      const left = rules ? provisionText(fromThousandths(held), provision, rules) : `a little ${provision}`;
      return `${party.name} has only ${left} on day ${dayState.day}. Take away less, or count the packs again.`;
    }
  }
  for (const [item, count] of Object.entries(added.items ?? {})) {
    const held = countOf(party, item) ?? 0;
    if (held + (count ?? 0) < 0) return onlySoMany(dayState, party, kindFor(dayState, party, item), held);
  }
}

const change = decimal(-LIMITS.number);
const ofStock = {
  fromStores: flag("From the town's stores", "What they lack is bought; what is taken away goes to them"),
  items: itemCounts(whole(-LIMITS.number)),
  keepsDays: labelled(
    whole(1, 10_000).optional(),
    "Days that the food keeps",
    "Today is the first. It is eaten before the rest",
  ),
  quality: labelled(
    z.enum(["fresh", "salt"]).optional(),
    "Quality of the water",
    "Sea water stretches the fresh by up to a third",
  ),
};

export const stock = partyAction({
  command: "stock",
  event: "stocked",
  description: "Add to the supplies; a negative number takes away",
  main: "pounds",
  example: { pounds: 10 },
  group: "supplies",
  button: { text: "Add or take away" },
  words: [
    "bought",
    ...["add", "found"].map((text) => ({ text, values: {} })),
    "restock",
    "resupply",
    ...["take away", "remove", "lose", "lost", "drop", "sell"].map((text) => ({ text, subtracts: true }) as const),
    "buy",
    { text: "sea water", values: { quality: "salt" }, main: "pints" },
  ],
  atAGlance: ["pounds", "pints"],
  recordsParty: true,
  fields: {
    pounds: labelled(typedAmount("food", change).optional(), ...FOOD),
    pints: labelled(typedAmount("water", change).optional(), ...WATER),
    ...ofStock,
  },
  stored: { pounds: labelled(change.optional(), ...FOOD), pints: labelled(change.optional(), ...WATER), ...ofStock },
  decide(asked, { rules, entered, dailyNeed }) {
    const items = byItemId(asked.items ?? {}, itemKinds(rules, entered));
    if (typeof items === "string") return items;
    const [pounds, pints] = [
      amountIn(asked.pounds, "food", rules, dailyNeed),
      amountIn(asked.pints, "water", rules, dailyNeed),
    ];
    return { ...asked, pounds, pints, items };
  },
  check: ({ pounds, pints, items, quality, keepsDays }) =>
    (given(pounds, pints, items) === 0 && "Give food, water or items.") ||
    (quality === "salt" && !pints && "Give the pints of sea water.") ||
    (keepsDays !== undefined && (pounds ?? 0) <= 0 && "Give the food that keeps for those days."),
  sentence(event, names) {
    const keeps = event.keepsDays && `keeps ${counted(event.keepsDays, "day")}`;
    const remarks = aside(keeps, event.quality === "salt" && "sea water", event.fromStores && "from the town's stores");
    return words(`Supplies of ${names.party}: ${amountsText(event, names, "+")}`, remarks);
  },
  play(party, event, dayState) {
    const { pounds = 0, pints = 0, items = {}, keepsDays, quality } = event;
    const isSea = quality === "salt";
    const water = Math.min(thousandths(pints), roomFor(party, "water") || thousandths(pints));
    const refusal = forbidStocking(dayState, party, event) || (isSea && forbidSeaWater(party, water));
    if (refusal) return refusal;
    for (const [provision, amount] of provisionsIn(event))
      addToPacks(dayState, party, provision, thousandths(amount ?? 0), isSea);
    if (keepsDays)
      addPerishable(dayState, party, [{ amount: thousandths(pounds), lastDay: dayState.day + keepsDays - 1 }]);
    for (const [item, count] of Object.entries(items))
      setCount(dayState, party, item, (countOf(party, item) ?? 0) + count);
  },
});
