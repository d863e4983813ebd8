import { newCharacter } from "../character.ts";
import { newParty, type Party, PROVISIONS } from "../party.ts";
import { thousandths } from "../rules/needs.ts";
import type { EventOf } from "../schemas/events.ts";
import { ORDINARY_PROFILE, revised } from "../schemas/profile.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";

/** Moves someone to a party, or to town. */
export function move(dayState: DayState, who: CharacterInPlay, to: string | null): void {
  const from = dayState.partyOf(who);
  if (from) dayState.change(from, { members: from.members.filter((id) => id !== who.id) });
  const party = to === null ? undefined : dayState.parties.get(to);
  if (party) dayState.change(party, { members: [...party.members, who.id] });
  who.update({ party: to, inTownSince: party ? 0 : dayState.day });
}

export function addCharacter(dayState: DayState, added: EventOf<"character-added">): void {
  const { character: id, party } = added;
  const rules = dayState.dayLog.rulesOn(id, dayState.day);
  const who = dayState.enter(newCharacter(id, revised(ORDINARY_PROFILE, added), rules, null, dayState.day));
  move(dayState, who, party);
  who.examine();
}

/** Those who go keep the day, hour and orders, and take their share of the supplies by appetite. */
export function split(dayState: DayState, party: Party, { into, name, characters }: EventOf<"party-split">): void {
  const appetite = (members: CharacterInPlay[]): number =>
    members.reduce((sum, who) => sum + thousandths(who.state.profile.appetite), 0);
  const living = dayState.living(party);
  const going = appetite(living.filter((who) => characters.includes(who.id)));
  const share = (carried: number | null): number | null =>
    carried && going && Math.floor((carried * going) / appetite(living));
  const taken = { food: share(party.food), water: share(party.water) };
  const { orders, secondsSinceDawn } = party;
  dayState.change(newParty(into, name, dayState.day), { ...taken, orders, secondsSinceDawn });
  const [food = null, water = null] = PROVISIONS.map((each) => party[each] && party[each] - (taken[each] ?? 0));
  dayState.change(party, { food, water });
  for (const id of party.members) {
    const who = dayState.characters.get(id);
    if (who && characters.includes(id)) move(dayState, who, into);
  }
}

/** Supplies that either party does not track stay unlimited. */
export function merge(dayState: DayState, party: Party, into: Party): void {
  const pooled = (own: number | null, other: number | null): number | null =>
    own === null || other === null ? null : own + other;
  dayState.change(into, {
    food: pooled(into.food, party.food),
    water: pooled(into.water, party.water),
    secondsSinceDawn: Math.max(into.secondsSinceDawn, party.secondsSinceDawn),
  });
  dayState.change(party, { mergedInto: into.id, food: party.food && 0, water: party.water && 0 });
  for (const id of party.members) {
    const who = dayState.characters.get(id);
    if (who) move(dayState, who, into.id);
  }
}
