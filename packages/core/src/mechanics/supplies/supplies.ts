import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { decimal, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { measure, thousandths } from "../../model/needs.ts";
import { PROVISIONS, UNITS } from "../../model/party.ts";
import { aside, commas, numeral, signed, words } from "../../model/wording.ts";
import { forbidSeaWater, mixIn, SEA_SHARE, seaWaterIn } from "./sea-water.ts";

type Amounts = Partial<Record<"pounds" | "pints", number | null | undefined>>;

function amountFields<Amount extends z.ZodType>(amount: Amount): { pounds: Amount; pints: Amount } {
  return { pounds: labelled(amount, "Pounds of food"), pints: labelled(amount, "Pints of water") };
}

function check({ pounds, pints }: Amounts): string | false {
  return given(pounds, pints) === 0 && "Give pounds or pints.";
}

function amountsText({ pounds, pints }: Amounts, shown: (amount: number) => string): string {
  return commas(
    pounds !== undefined && (pounds === null ? "food not tracked" : `${shown(pounds)} ${UNITS.food}`),
    pints !== undefined && (pints === null ? "water not tracked" : `${shown(pints)} ${UNITS.water}`),
  );
}

const setSupplies = partyAction({
  command: "set-supplies",
  event: "supplies-set",
  title: "Set supplies",
  description: "Say what is in the packs now, and track it from here on",
  example: { pounds: 40, pints: 320 },
  group: "supplies",
  words: ["count packs"],
  fields: amountFields(decimal(0).nullable().optional()),
  check,
  sentence: (amounts, { party }) => `${party} carries ${amountsText(amounts, numeral)}`,
  play(party, { pounds, pints }, dayState) {
    const set = (amount: number | null | undefined, carried: number | null): number | null =>
      amount === undefined ? carried : amount && thousandths(amount);
    dayState.change(party, { food: set(pounds, party.food), water: set(pints, party.water) });
    if (pints !== undefined) dayState.set(party, SEA_SHARE, 0);
  },
});

const stock = partyAction({
  command: "stock",
  event: "stocked",
  title: "Stock",
  description: "Add to the supplies; a negative number takes away",
  main: "pounds",
  example: { pounds: 10 },
  group: "supplies",
  fields: {
    ...amountFields(decimal(-LIMITS.number).optional()),
    quality: labelled(
      z.enum(["fresh", "salt"]).optional(),
      "Quality of the water",
      "Sea water stretches the fresh by up to a third",
    ),
  },
  check: (added) => check(added) || (added.quality === "salt" && !added.pints && "Give the pints of sea water."),
  sentence: (added, { party }) =>
    words(`Supplies of ${party}: ${amountsText(added, signed)}`, aside(added.quality === "salt" && "sea water")),
  play(party, { pounds, pints, quality }, dayState) {
    const stocked = { food: party.food, water: party.water };
    for (const provision of PROVISIONS) {
      const added = provision === "food" ? pounds : pints;
      const carried = party[provision];
      if (added === undefined) continue;
      if (carried === null) return `The ${provision} of ${party.name} is not tracked yet. Set its supplies first.`;
      if (carried + thousandths(added) < 0) {
        return `${party.name} has only ${measure(carried)} ${UNITS[provision]} on day ${dayState.day}.`;
      }
      stocked[provision] = carried + thousandths(added);
    }
    const water = thousandths(pints ?? 0);
    const tooSalty = quality === "salt" && forbidSeaWater(party, water);
    if (tooSalty) return tooSalty;
    mixIn(dayState, party, water, quality === "salt" ? water : 0);
    dayState.change(party, stocked);
  },
});

export const supplies = {
  actions: [setSupplies, stock],
  party: {
    /** Those who go take their share, by appetite. */
    split(dayState, party, into, going) {
      const appetite = (members: CharacterInPlay[]): number =>
        members.reduce((sum, who) => sum + thousandths(who.state.profile.appetite), 0);
      const living = dayState.living(party);
      dayState.set(into, SEA_SHARE, SEA_SHARE.of(party));
      const theirs = appetite(living.filter((who) => going.includes(who.id)));
      for (const provision of PROVISIONS) {
        const carried = party[provision];
        const taken = carried && theirs && Math.floor((carried * theirs) / appetite(living));
        dayState.change(into, { [provision]: taken });
        dayState.change(party, { [provision]: carried && carried - (taken ?? 0) });
      }
    },

    comeHome: (dayState, party) => void dayState.change(party, { food: party.food && 0, water: party.water && 0 }),

    /** What either party counts stays counted, and the other brings none. In revision 1 the count was lost. */
    merge(dayState, party, into) {
      const keepsCount = into.revision >= 2;
      mixIn(dayState, into, party.water ?? 0, seaWaterIn(party));
      for (const provision of PROVISIONS) {
        const [brought, there] = [party[provision], into[provision]];
        const uncounted = [party, into].filter((each) => each[provision] === null);
        const isCounted = uncounted.length <= (keepsCount ? 1 : 0);
        if (isCounted && uncounted[0]) dayState.report(`${uncounted[0].name} counted no ${provision}, and brings none`);
        dayState.change(into, { [provision]: isCounted ? (brought ?? 0) + (there ?? 0) : null });
        dayState.change(party, { [provision]: brought && 0 });
      }
    },
  },
} satisfies Mechanic;
