import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { DayState, Impossible } from "../../engine/day-state.ts";
import { typedAmount } from "../../model/amounts.ts";
import { decimal, flag, labelled, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { fromThousandths, thousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import { amountText, provisionText } from "../../model/units.ts";
import { aside, commas, counted, words } from "../../model/wording.ts";
import { countOf, setCount } from "../items/counts.ts";
import { onlySoMany } from "../items/items.ts";
import { countText, kindOf, kindsFor } from "../items/kinds.ts";
import { type Amounts, byItemId, itemCounts, itemsIn, measured, provisionsIn } from "./amount-fields.ts";
import { addToPacks, CAPACITY, reportLeftBehind, roomFor } from "./packs.ts";
import { forbidSeaWater, recountWater } from "./sea-water.ts";
import { addPerishable, PERISHABLE, totalOf, usePerishable } from "./spoiling.ts";

const FOOD = ["Food", "In pounds, or as rations, days, weeks or kg"] as const;
const WATER = ["Water", "In pints, or as waterskins, gallons, litres or days"] as const;
const CAPACITY_LABEL = ["Room for water", "The most that they can carry, which a refill gives them"] as const;

const carried = decimal(0);
const counts = itemCounts(whole(0).nullable());

export const setSupplies = partyAction({
  command: "set-supplies",
  event: "supplies-set",
  title: "Set supplies",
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
    pounds: labelled(typedAmount("food", carried).nullable().optional(), ...FOOD),
    pints: labelled(typedAmount("water", carried).nullable().optional(), ...WATER),
    capacityPints: labelled(typedAmount("water", carried).nullable().optional(), ...CAPACITY_LABEL),
    items: counts,
  },
  stored: {
    pounds: labelled(carried.nullable().optional(), ...FOOD),
    pints: labelled(carried.nullable().optional(), ...WATER),
    capacityPints: labelled(carried.nullable().optional(), ...CAPACITY_LABEL),
    items: counts,
  },
  decide(asked, situation) {
    const items = byItemId(asked.items, situation);
    if (typeof items === "string") return items;
    const [pints, capacityPints] = [asked.pints, asked.capacityPints].map((each) => measured(each, "water", situation));
    return { pounds: measured(asked.pounds, "food", situation), pints, capacityPints, items };
  },
  check: ({ pounds, pints, capacityPints, items }) =>
    given(pounds, pints, capacityPints, items) === 0 && "Give food, water or items.",
  sentence(event, names) {
    const { capacityPints: room } = event;
    const parts = commas(
      ...provisionsIn(event).map(([provision, amount]) =>
        amount === null ? `${provision} not tracked` : provisionText(amount, provision, names.rules),
      ),
      ...itemsIn(event, names).map(([kind, count]) =>
        count === null ? `${kind.many} not tracked` : countText(kind, count),
      ),
      room !== undefined &&
        `room for ${room === null ? "any amount" : amountText(room, "water", names.rules)} of water`,
    );
    return `${names.party} carries ${parts}`;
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
    if (held + (count ?? 0) < 0) return onlySoMany(dayState, party, kindOf(kindsFor(dayState, party), item), held);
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
  title: "Stock",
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
  decide(asked, situation) {
    const items = byItemId(asked.items, situation);
    if (typeof items === "string") return items;
    const [pounds, pints] = [measured(asked.pounds, "food", situation), measured(asked.pints, "water", situation)];
    return { ...asked, pounds, pints, items };
  },
  check: ({ pounds, pints, items, quality, keepsDays }) =>
    (given(pounds, pints, items) === 0 && "Give food, water or items.") ||
    (quality === "salt" && !pints && "Give the pints of sea water.") ||
    (keepsDays !== undefined && (pounds ?? 0) <= 0 && "Give the food that keeps for those days."),
  sentence(event, names) {
    const sign = (amount: number | null): string => ((amount ?? 0) < 0 ? "" : "+");
    const parts = commas(
      ...provisionsIn(event).map(
        ([provision, amount]) => sign(amount) + provisionText(amount ?? 0, provision, names.rules),
      ),
      ...itemsIn(event, names).map(([kind, count]) => sign(count) + countText(kind, count ?? 0)),
    );
    const keeps = event.keepsDays && `keeps ${counted(event.keepsDays, "day")}`;
    return words(
      `Supplies of ${names.party}: ${parts}`,
      aside(keeps, event.quality === "salt" && "sea water", event.fromStores && "from the town's stores"),
    );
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
