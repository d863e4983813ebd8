import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { HOUR_SECONDS } from "../../model/party.ts";
import { AFFLICTIONS } from "../afflictions/affliction.ts";
import { NIGHT, restAwaited } from "../hazard-definition/stage.ts";
import { onResting } from "../rests/waiting.ts";
import { CASES, type Case, caseFrom, changedCase, NEVER, stageOf, type Timer } from "./case.ts";
import { endCase, leave, settle } from "./course.ts";

function isStopped({ condition }: Character): boolean {
  return condition.dead || condition.petrified;
}

function secondsIn(timer: Timer): number {
  return timer === NIGHT ? NEVER : timer;
}

function secondsUntilDue({ nextBeat, stageEnds, ends, paused }: Case): number {
  return paused + Math.min(secondsIn(nextBeat), secondsIn(stageEnds), secondsIn(ends));
}

/** The same case, if time means nothing to it. */
function older(current: Case, seconds: number, dayIsOver: boolean): Case {
  const { paused, idle } = current;
  const lived = Math.max(0, seconds - paused);
  const isNew = current.isNew && dayIsOver;
  if (secondsUntilDue(current) === NEVER && paused === 0 && idle === HOUR_SECONDS && isNew === current.isNew)
    return current;
  const less = (timer: Timer): Timer => (timer === NIGHT ? timer : timer - lived);
  return changedCase(current, {
    nextBeat: less(current.nextBeat),
    stageEnds: less(current.stageEnds),
    ends: less(current.ends),
    paused: Math.max(0, paused - seconds),
    idle: Math.min(HOUR_SECONDS, idle + seconds),
    isNew,
  });
}

/** At one moment, the oldest hazard goes first. */
function settleAll(who: CharacterInPlay, isDue: (timer: Timer, current: Case) => boolean): void {
  for (const { origin } of who.get(CASES)) {
    const current = caseFrom(who, origin);
    if (current && !isStopped(who.state)) settle(who, current, (timer) => isDue(timer, current));
  }
}

function runCases(who: CharacterInPlay, seconds: number): void {
  for (let left = seconds; left > 0 && !isStopped(who.state); ) {
    const cases = who.get(CASES);
    const span = Math.min(left, ...cases.map(secondsUntilDue));
    const aged = cases.map((each) => older(each, span, who.dayIsOver));
    if (aged.every((each, place) => each === cases[place]) && span > 0) return;
    who.set(CASES, aged);
    settleAll(who, (timer) => timer !== NIGHT && timer <= 0);
    left -= span;
  }
}

export const passingTime = {
  dueIn(character) {
    const cases = CASES.of(character);
    if (cases.length === 0) return NEVER;
    if (!isStopped(character)) return Math.min(...cases.map(secondsUntilDue));
    // They start again at the moment that the stone wears off.
    return Math.min(...AFFLICTIONS.of(character).map(({ seconds }) => seconds));
  },

  elapse(who, seconds, before) {
    if (who.get(CASES).length > 0 && !isStopped(before)) runCases(who, seconds);
  },

  ...onResting(
    (character) => CASES.of(character).some((each) => restAwaited(stageOf(each))),
    (who, ended) => {
      for (const current of who.get(CASES)) ended.some((exit) => leave(who, current, exit));
    },
  ),

  night(who) {
    settleAll(who, (timer, { isNew, paused }) => timer === NIGHT && !isNew && paused === 0);
  },

  /** A day in town is always a whole one, and a party may be some hours into its own. Hazards count the true hours. */
  move(who, from, to) {
    for (const each of who.get(CASES)) if (!to && each.hazard.kind === "environment") endCase(who, each);
    const ahead = (from?.secondsSinceDawn ?? 0) - (to?.secondsSinceDawn ?? 0);
    if (ahead < 0) runCases(who, -ahead);
    else if (ahead > 0) who.revise(CASES, (each) => changedCase(each, { paused: each.paused + ahead }));
  },
} satisfies Mechanic;
