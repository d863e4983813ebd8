import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DayState } from "../../engine/day-state.ts";
import type { Mechanic, PartyContext } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { fromThousandths, thousandths } from "../../model/needs.ts";
import type { Provision } from "../../model/party.ts";
import { type Party, PROVISIONS } from "../../model/party.ts";
import { atTheirNeediest } from "../hazards/reach.ts";
import { countsOf } from "../items/counts.ts";
import { itemKinds, kindOf } from "../items/kinds.ts";
import { setSupplies, stock } from "./counting.ts";
import { CAPACITY, daysMet, demandOf, usable } from "./packs.ts";
import { mixIn, SEA_SHARE, seaWaterIn } from "./sea-water.ts";
import { addPerishable, PERISHABLE, spoil, usePerishable } from "./spoiling.ts";
import { pack, refill } from "./topping-up.ts";

function appetiteOf(members: readonly CharacterInPlay[]): number {
  return members.reduce((sum, who) => sum + thousandths(who.state.profile.appetite), 0);
}

/** Those who go take their share, by appetite. Nothing is made or lost. */
function split(dayState: DayState, party: Party, into: Party, going: readonly string[]): void {
  const living = dayState.living(party);
  const theirs = appetiteOf(living.filter((who) => going.includes(who.id)));
  const share = (amount: number): number => amount && theirs && Math.floor((amount * theirs) / appetiteOf(living));
  for (const provision of PROVISIONS) {
    const carried = party[provision];
    dayState.change(into, { [provision]: carried && share(carried) });
    dayState.change(party, { [provision]: carried && carried - share(carried) });
  }
  dayState.copy(party, into, SEA_SHARE);

  // The room is shared as the water is, and then what is to spare, so that rounding leaves neither overfull.
  const [capacity, water] = [CAPACITY.of(party), party.water ?? 0];
  const room = capacity && share(water) + share(capacity - water);
  dayState.set(into, CAPACITY, room);
  dayState.set(party, CAPACITY, capacity && capacity - (room ?? 0));

  // Likewise by running totals, so that neither has more food that spoils than it has food.
  let counted = 0;
  const batches = PERISHABLE.of(party);
  const taken = batches.map(({ amount, lastDay }) => {
    counted += amount;
    return { lastDay, amount: share(counted) - share(counted - amount) };
  });
  const left = batches.map((batch, place) => ({ ...batch, amount: batch.amount - (taken[place]?.amount ?? 0) }));
  dayState.set(party, PERISHABLE, []);
  addPerishable(dayState, party, left);
  addPerishable(dayState, into, taken);
}

/** What either party counts stays counted, and the other brings none. In revision 1 the count was lost. */
function merge(dayState: DayState, party: Party, into: Party): void {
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
  // One that never said how much room it has, has room for what it brings.
  if (CAPACITY.of(party) !== null || CAPACITY.of(into) !== null) {
    const room = (each: Party): number => CAPACITY.of(each) ?? each.water ?? 0;
    dayState.set(into, CAPACITY, room(party) + room(into));
    dayState.set(party, CAPACITY, null);
  }
  if (dayState.current(into).food === null) dayState.set(into, PERISHABLE, []);
  else addPerishable(dayState, into, PERISHABLE.of(party));
  dayState.set(party, PERISHABLE, []);
}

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

const POUNDS_A_PINT = 1.04;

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
