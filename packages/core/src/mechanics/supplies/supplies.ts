import * as z from "zod";
import type { Mechanic, PartyContext } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Party, Provision } from "../../model/party.ts";
import { atTheirNeediest } from "../hazards/reach.ts";
import { countsOf } from "../items/counts.ts";
import { itemKinds, kindOf } from "../items/kinds.ts";
import { setSupplies, stock } from "./counting.ts";
import { CAPACITY, daysMet, demandOf, usable } from "./packs.ts";
import { merge, split } from "./sharing.ts";
import { PERISHABLE, spoil, usePerishable } from "./spoiling.ts";
import { pack, refill } from "./topping-up.ts";

const POUNDS_A_PINT = 1.04;

/** Whole days' ends at which the orders can be met in full; null if the supply is not tracked, or not drawn on. */
export function daysLeft(
  party: Party,
  members: readonly Character[],
  provision: Provision,
  { rulebook, day }: Pick<PartyContext, "rulebook" | "day">,
): number | null {
  if (party[provision] === null) return null;
  const atWorst = members.map((member) => atTheirNeediest(member, provision));
  const demand = demandOf(rulebook, party, atWorst, provision);
  return daysMet(demand, usable(party, provision, day, demand));
}

function weightOf(party: Party, _: unknown, { rules, entered }: PartyContext): number {
  const items = countsOf(party).map(([id, count]) => count * (kindOf(itemKinds(rules, entered), id).weight ?? 0));
  const provisions = fromThousandths(party.food ?? 0) + POUNDS_A_PINT * fromThousandths(party.water ?? 0);
  return Math.round(items.reduce((sum, each) => sum + each, provisions));
}

const days = z.number().nullable();

export const supplies = {
  actions: [setSupplies, stock, pack, refill],
  party: {
    take(dayState, party, provision, amount) {
      if (provision === "food") usePerishable(dayState, party, amount);
      if (party[provision] === 0) dayState.report(`The ${provision} has run out`, { stops: "if-asked" });
    },
    endDay: spoil,
    split,
    merge,
    comeHome(dayState, party) {
      dayState.change(party, { food: party.food && 0, water: party.water && 0 });
      dayState.set(party, PERISHABLE, []);
    },
  },
  partyView: {
    daysLeft: partyField(
      z.object({ food: days, water: days }).describe("On the present orders"),
      (party, members, context) => ({
        food: daysLeft(party, members, "food", context),
        water: daysLeft(party, members, "water", context),
      }),
    ),
    capacityPints: partyField(
      z.number().nullable().describe("The most water that they can carry, if the GM has said"),
      (party) => {
        const capacity = CAPACITY.of(party);
        return capacity && fromThousandths(capacity);
      },
    ),
    perishable: partyField(
      z.array(z.object({ pounds: z.number(), lastDay: z.number() })).describe("The food that spoils, soonest first"),
      (party) => PERISHABLE.of(party).map(({ amount, lastDay }) => ({ pounds: fromThousandths(amount), lastDay })),
    ),
    weightPounds: partyField(z.number().describe("Of all that is counted"), weightOf),
  },
} satisfies Mechanic;
