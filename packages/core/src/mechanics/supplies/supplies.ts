import type * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { decimal, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { measure, thousandths } from "../../model/needs.ts";
import { PROVISIONS, UNITS } from "../../model/party.ts";
import { commas, numeral, signed } from "../../model/wording.ts";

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
  fields: amountFields(decimal(-LIMITS.number).optional()),
  check,
  sentence: (amounts, { party }) => `Supplies of ${party}: ${amountsText(amounts, signed)}`,
  play(party, { pounds, pints }, dayState) {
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
      const theirs = appetite(living.filter((who) => going.includes(who.id)));
      for (const provision of PROVISIONS) {
        const carried = party[provision];
        const taken = carried && theirs && Math.floor((carried * theirs) / appetite(living));
        dayState.change(into, { [provision]: taken });
        dayState.change(party, { [provision]: carried && carried - (taken ?? 0) });
      }
    },

    /** Supplies that either party does not track stay unlimited. */
    merge(dayState, party, into) {
      for (const provision of PROVISIONS) {
        const [brought, there] = [party[provision], into[provision]];
        dayState.change(into, { [provision]: brought === null || there === null ? null : brought + there });
        dayState.change(party, { [provision]: brought && 0 });
      }
    },
  },
} satisfies Mechanic;
