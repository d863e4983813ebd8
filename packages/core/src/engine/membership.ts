import { newCharacter } from "../model/character.ts";
import { newParty, type Party } from "../model/party.ts";
import { ORDINARY_PROFILE, revised } from "../model/profile.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState, Impossible } from "./day-state.ts";
import type { EngineEventOf } from "./events.ts";
import { takeUpForNewcomer, takeUpForParty } from "./taking-up.ts";
import { passTime } from "./time.ts";

export function formParty(dayState: DayState, id: string, name: string): Party {
  const party = newParty(id, name, dayState.day, dayState.dayLog.revisionOn(id, dayState.day));
  dayState.parties.set(id, party);
  takeUpForParty(dayState, party, dayState.moment.event ?? "dawn");
  return dayState.current(party);
}

/** Moves someone to a party, or to town. */
export function move(dayState: DayState, who: CharacterInPlay, to: string | null): void {
  const from = who.party;
  if (from) dayState.change(from, { members: from.members.filter((id) => id !== who.id) });
  const party = to === null ? undefined : dayState.parties.get(to);
  if (party) dayState.change(party, { members: [...party.members, who.id] });
  who.update({ party: to, inTownSince: party ? 0 : dayState.day });
  for (const step of who.steps.move) step(who, from, party);
  for (const step of dayState.rulebook.partySteps.moved) step(dayState, who, from && dayState.current(from), who.party);
}

/** Why nobody can leave or join one of these parties, if so. */
export function forbidMoves(dayState: DayState, ...parties: (Party | undefined)[]): string | undefined {
  const steps = dayState.rulebook.partySteps.forbidMoves;
  return parties.flatMap((party) => steps.flatMap((step) => (party && step(party)) || []))[0];
}

/** Why they cannot go to town, if so. Revision 1 let anyone go, and settled nothing. */
function forbidTown(dayState: DayState, who: CharacterInPlay): string | undefined {
  const own = who.dead || who.rules.revision < 2 ? [] : who.steps.forbidTown.flatMap((step) => step(who) ?? []);
  return forbidMoves(dayState, who.party) ?? own[0];
}

function settleForTown(who: CharacterInPlay): void {
  if (who.rules.revision < 2) return;
  for (const step of who.steps.goToTown) if (!who.dead) step(who);
  who.examine();
}

export function goToTown(dayState: DayState, who: CharacterInPlay): Impossible {
  const forbidden = forbidTown(dayState, who);
  if (forbidden) return forbidden;
  settleForTown(who);
  move(dayState, who, null);
}

export function addCharacter(dayState: DayState, added: EngineEventOf<"character-added">): void {
  const { character: id, party } = added;
  const rules = dayState.dayLog.rulesOn(id, dayState.day);
  const who = dayState.enter(newCharacter(id, revised(ORDINARY_PROFILE, added), rules, null, dayState.day));
  takeUpForNewcomer(dayState, who, added);
  move(dayState, who, party);
  who.examine();
}

function inPlay({ characters }: DayState, ids: readonly string[]): CharacterInPlay[] {
  return ids.flatMap((id) => characters.get(id) ?? []);
}

/** Those who go keep the day, hour and orders. */
export function split(dayState: DayState, party: Party, event: EngineEventOf<"party-split">): void {
  const { orders, secondsSinceDawn } = party;
  const going = party.members.filter((id) => event.characters.includes(id));
  const into = dayState.change(formParty(dayState, event.into, event.name), { orders, secondsSinceDawn });
  for (const step of dayState.rulebook.partySteps.split) {
    step(dayState, dayState.current(party), dayState.current(into), going);
  }
  for (const who of inPlay(dayState, going)) move(dayState, who, into.id);
}

/** All go, or nobody does. */
export function comeHome(dayState: DayState, party: Party): Impossible {
  const members = inPlay(dayState, party.members);
  const [forbidden] = members.flatMap((who) => forbidTown(dayState, who) ?? []);
  if (forbidden) return forbidden;
  for (const who of members) settleForTown(who);
  for (const step of dayState.rulebook.partySteps.comeHome) step(dayState, dayState.current(party));
  for (const who of members) move(dayState, who, null);
}

/** How long a party must live on to meet another, whose turns are so long. Odd rounds are not worth catching up. */
export function secondsBehind(party: Party, { secondsSinceDawn }: Party, turnSeconds: number): number {
  return secondsSinceDawn - (secondsSinceDawn % turnSeconds) - party.secondsSinceDawn;
}

export function merge(dayState: DayState, party: Party, into: Party, catchesUp = false): void {
  const [behind, ahead] = party.secondsSinceDawn < into.secondsSinceDawn ? [party, into] : [into, party];
  const seconds = secondsBehind(behind, ahead, 60 * (dayState.rulesOf(ahead)?.turnMinutes ?? 1));
  // Not in hours, which would end a delve that the GM has not ended.
  if (catchesUp && seconds > 0 && !dayState.isStruckOut(behind)) passTime(dayState, behind, seconds, "minutes");
  dayState.change(into, { secondsSinceDawn: ahead.secondsSinceDawn });
  for (const step of dayState.rulebook.partySteps.merge)
    step(dayState, dayState.current(party), dayState.current(into));
  dayState.change(party, { mergedInto: into.id });
  for (const who of inPlay(dayState, party.members)) move(dayState, who, into.id);
}
