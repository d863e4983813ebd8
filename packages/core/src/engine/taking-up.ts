import type { Party } from "../model/party.ts";
import { StateField } from "../model/state-field.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { Held, TimeOfDay } from "./day-log.ts";
import { type DayState, partyClock } from "./day-state.ts";

/** The events that have defined or removed something for a party or a character. Play only ever adds to them. */
export const HELD = new StateField<readonly Held[]>("definitions", []);

export function takeUpForParty(dayState: DayState, party: Party, when: TimeOfDay): void {
  const held = dayState.dayLog.definitionsFor("party", party.id, dayState.day, when);
  if (held.length > HELD.of(party).length) dayState.set(party, HELD, held);
}

export function takeUpForCharacter(dayState: DayState, who: CharacterInPlay, when: TimeOfDay): void {
  const held = dayState.dayLog.definitionsFor("character", who.id, dayState.day, when);
  if (held.length <= who.get(HELD).length) return;
  // One at a time, or the outcome would depend on whether an entry lies between two.
  const taken = new Set(who.get(HELD).map(({ id }) => id));
  for (const { id } of held.filter((each) => !taken.has(each.id))) {
    taken.add(id);
    const soFar = held.filter((each) => taken.has(each.id));
    takeUp(who, soFar.length < held.length ? soFar : held);
  }
}

/** All at once, since they have no values to keep. */
export function takeUpForNewcomer(dayState: DayState, who: CharacterInPlay, when: TimeOfDay): void {
  const held = dayState.dayLog.definitionsFor("character", who.id, dayState.day, when);
  if (held.length > 0) takeUp(who, held);
}

function takeUp(who: CharacterInPlay, held: readonly Held[]): void {
  who.set(HELD, held);
  for (const step of who.steps.redefined) step(who);
  who.examine("A house rule changes", undefined, "rules");
}

/** For a party and its members, or for someone in town. */
export function takeUpAround(
  dayState: DayState,
  party: Party | undefined,
  when: TimeOfDay,
  who?: CharacterInPlay,
): void {
  if (who) takeUpForCharacter(dayState, who, when);
  if (!party) return;
  takeUpForParty(dayState, party, when);
  if (!dayState.dayLog.hasDefinitions("character")) return;
  for (const id of party.members) {
    const member = dayState.characters.get(id);
    if (member) takeUpForCharacter(dayState, member, when);
  }
}

export function takeUpAtDawn(dayState: DayState): void {
  const { day, dayLog } = dayState;
  for (const party of dayState.parties.values()) {
    if (partyClock(party, dayLog) < day) continue;
    const revision = dayLog.revisionOn(party.id, day);
    takeUpForParty(dayState, revision === party.revision ? party : dayState.change(party, { revision }), "dawn");
  }
  const hasDefinitions = dayLog.hasDefinitions("character");
  for (const who of dayState.characters.values()) {
    const rules = dayLog.rulesOn(who.id, day);
    if ((rules === who.rules && !hasDefinitions) || dayState.clockOf(who) < day) continue;
    if (rules !== who.rules) {
      who.playBy(rules);
      who.examine("The rules change", undefined, "rules");
    }
    takeUpForCharacter(dayState, who, "dawn");
  }
}

/** What was defined after the last event of a day that is still open, or that is spent in town. */
export function takeUpSinceLastEvent(dayState: DayState): void {
  const { day, dayLog } = dayState;
  for (const party of dayState.parties.values()) {
    if (partyClock(party, dayLog) === day) takeUpAround(dayState, party, "now");
  }
  if (!dayLog.hasDefinitions("character")) return;
  for (const who of dayState.characters.values()) {
    if (who.state.party === null && dayState.clockOf(who) >= day) takeUpForCharacter(dayState, who, "now");
  }
}
