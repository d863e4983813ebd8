// Nothing is made or lost when a party splits, or two merge.
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DayState } from "../../engine/day-state.ts";
import { thousandths } from "../../model/needs.ts";
import { type Party, PROVISIONS } from "../../model/party.ts";
import { CAPACITY } from "./packs.ts";
import { mixIn, SEA_SHARE, seaWaterIn } from "./sea-water.ts";
import { addPerishable, PERISHABLE } from "./spoiling.ts";

function appetiteOf(members: readonly CharacterInPlay[]): number {
  return members.reduce((sum, who) => sum + thousandths(who.state.profile.appetite), 0);
}

/** Those who go take their share, by appetite. */
export function split(dayState: DayState, party: Party, into: Party, going: readonly string[]): void {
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
export function merge(dayState: DayState, party: Party, into: Party): void {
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
