import { DAY_SECONDS, type Party } from "../model/party.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";

function elapse(who: CharacterInPlay, seconds: number): void {
  for (const step of who.steps.elapse) if (!who.dead) step(who, seconds);
}

function passRound(who: CharacterInPlay): void {
  elapse(who, who.rules.roundSeconds);
  for (const step of who.steps.round) {
    step(who);
    who.examine();
  }
}

/** Round by round for as long as rounds matter to them, then the rest at a stroke. */
export function live(who: CharacterInPlay, seconds: number): void {
  const { roundSeconds } = who.rules;
  let left = seconds;
  for (; left >= roundSeconds && !who.dead; left -= roundSeconds) {
    if (!who.steps.needsRounds.some((step) => step(who.state))) break;
    passRound(who);
  }
  if (left > 0) elapse(who, left);
}

/** However late in the day it began, what runs by rounds is settled before the day ends. */
export function runTheirCourse(who: CharacterInPlay): void {
  const isUnsettled = (): boolean => who.steps.isUnsettled.some((step) => step(who.state));
  if (!isUnsettled()) return;
  while (isUnsettled()) passRound(who);
  elapse(who, who.rules.roundSeconds);
}

/** Returns for how many of the seconds everything that the party spends lasted. */
export function spend(dayState: DayState, party: Party, seconds: number): number {
  let lasted = seconds;
  for (const step of dayState.rulebook.partySteps.spend) {
    lasted = Math.min(lasted, step(dayState, dayState.current(party), seconds));
  }
  return lasted;
}

export function runOut(dayState: DayState, party: Party): void {
  for (const step of dayState.rulebook.partySteps.runOut) step(dayState, dayState.current(party));
}

/** Time passes for a party within its day. */
export function passTime(dayState: DayState, party: Party, seconds: number): void {
  const living = dayState.living(party);
  dayState.change(party, { secondsSinceDawn: Math.min(DAY_SECONDS - 1, party.secondsSinceDawn + seconds) });
  const lasted = spend(dayState, party, seconds);
  for (const who of living) live(who, lasted);
  runOut(dayState, party);
  for (const who of living) live(who, seconds - lasted);
}
