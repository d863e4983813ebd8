import { newCharacter } from "../model/character.ts";
import { newParty, type Party } from "../model/party.ts";
import { ORDINARY_PROFILE, revised } from "../model/profile.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import type { EngineEventOf } from "./events.ts";

export function formParty(dayState: DayState, id: string, name: string): Party {
  const party = newParty(id, name, dayState.day, dayState.dayLog.revisionOn(id, dayState.day));
  dayState.parties.set(id, party);
  return party;
}

/** Moves someone to a party, or to town. */
export function move(dayState: DayState, who: CharacterInPlay, to: string | null): void {
  const from = dayState.partyOf(who);
  if (from) dayState.change(from, { members: from.members.filter((id) => id !== who.id) });
  const party = to === null ? undefined : dayState.parties.get(to);
  if (party) dayState.change(party, { members: [...party.members, who.id] });
  who.update({ party: to, inTownSince: party ? 0 : dayState.day });
}

export function addCharacter(dayState: DayState, added: EngineEventOf<"character-added">): void {
  const { character: id, party } = added;
  const rules = dayState.dayLog.rulesOn(id, dayState.day);
  const who = dayState.enter(newCharacter(id, revised(ORDINARY_PROFILE, added), rules, null, dayState.day));
  move(dayState, who, party);
  who.examine();
}

function moveAll(dayState: DayState, characters: readonly string[], to: string | null): void {
  for (const id of characters) {
    const who = dayState.characters.get(id);
    if (who) move(dayState, who, to);
  }
}

/** Those who go keep the day, hour and orders. */
export function split(dayState: DayState, party: Party, event: EngineEventOf<"party-split">): void {
  const { orders, secondsSinceDawn } = party;
  const going = party.members.filter((id) => event.characters.includes(id));
  const into = dayState.change(formParty(dayState, event.into, event.name), { orders, secondsSinceDawn });
  for (const step of dayState.rulebook.partySteps.split) {
    step(dayState, dayState.current(party), dayState.current(into), going);
  }
  moveAll(dayState, going, into.id);
}

export function comeHome(dayState: DayState, party: Party): void {
  for (const step of dayState.rulebook.partySteps.comeHome) step(dayState, dayState.current(party));
  moveAll(dayState, party.members, null);
}

export function merge(dayState: DayState, party: Party, into: Party): void {
  dayState.change(into, { secondsSinceDawn: Math.max(into.secondsSinceDawn, party.secondsSinceDawn) });
  for (const step of dayState.rulebook.partySteps.merge)
    step(dayState, dayState.current(party), dayState.current(into));
  dayState.change(party, { mergedInto: into.id });
  moveAll(dayState, party.members, into.id);
}
