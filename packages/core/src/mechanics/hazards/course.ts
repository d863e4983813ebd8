import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { deathSave, savingThrow } from "../../engine/saves.ts";
import { readDuration, unitSeconds } from "../../model/duration.ts";
import { HOUR_SECONDS } from "../../model/party.ts";
import { takeHold } from "../afflictions/affliction.ts";
import { exhaustionLevel } from "../exhaustion/levels.ts";
import { type Exit, goOf, placeOf } from "../hazard-definition/exits.ts";
import { HAZARD_LIMITS, NIGHT } from "../hazard-definition/stage.ts";
import { conditionsIn } from "../outcomes/holds.ts";
import type { Outcome } from "../outcomes/outcome.ts";
import { suffer } from "../outcomes/suffer.ts";
import { CASES, type Case, caseFrom, changeCase, dcOf, NEVER, RULE, stageOf, type Timer, titleOf } from "./case.ts";

export function timerFor(who: CharacterInPlay, purpose: string, text: string | undefined): Timer {
  const length = text === undefined || text === NIGHT ? undefined : readDuration(text);
  if (!length) return text === NIGHT ? NIGHT : NEVER;
  const seconds = who.rollAmount(purpose, length.amount) * unitSeconds(length, who.rules);
  return Math.max(who.rules.roundSeconds, seconds);
}

/** Its dice are keyed by the exposure, the stage, the visit and the beat, and never by what passed the time. */
function during(who: CharacterInPlay, { origin, stage, visit }: Case, beat: number, act: () => void): void {
  who.because(origin, `${stage}-${visit}-${beat}`, act);
}

function undergo(who: CharacterInPlay, outcome: Outcome, { hazard, origin }: Case, reason: string): void {
  suffer(who, outcome, { name: hazard.name, origin, rule: RULE }, reason);
}

/** The case as it now stands, unless something has moved it on, ended it, or stopped it. */
function stillAt(who: CharacterInPlay, { origin, visit }: Case): Case | undefined {
  const now = caseFrom(who, origin);
  return now?.visit === visit && !who.dead ? now : undefined;
}

/** Without a word of why. */
export function dropCase(who: CharacterInPlay, { origin }: Case): void {
  who.drop(CASES, (each) => each.origin === origin);
}

export function endCase(who: CharacterInPlay, current: Case, how = "is over"): void {
  dropCase(who, current);
  // One that is over as soon as it began has told all that there is to tell.
  const [reason, hasLasted] = [`${current.hazard.name} ${how}`, current.visit > 1 || !current.isNew];
  if (hasLasted) who.tell(RULE, reason, current.origin);
  else who.examine(reason, current.origin, RULE);
}

/** One that has had too many quick turns has one an hour from then on, so that no day costs without limit. */
function isSlowed({ quickBeats }: Case): boolean {
  return quickBeats > HAZARD_LIMITS.quickBeats;
}

function waitFor(who: CharacterInPlay, current: Case, purpose: string, text: string | undefined): Timer {
  const timer = timerFor(who, `${purpose} ${current.hazard.name}`, text);
  return timer !== NIGHT && isSlowed(current) ? Math.max(HOUR_SECONDS, timer) : timer;
}

/** Counts a beat or a change of stage. Returns false if one too many has ended the case, as before revision 3. */
function countBeat(who: CharacterInPlay, current: Case): boolean {
  const { origin, hazard, idle } = current;
  const quickBeats = current.quickBeats + Number(idle < HOUR_SECONDS);
  changeCase(who, origin, { quickBeats, idle: 0 });
  if (isSlowed(current) || quickBeats <= HAZARD_LIMITS.quickBeats) return true;
  const tooMany = `after ${HAZARD_LIMITS.quickBeats} quick turns`;
  if (who.rules.revision < 3) {
    endCase(who, current, `ends ${tooMany}`);
    return false;
  }
  who.alert(`${who.name}'s ${hazard.name} slows to one turn an hour`, origin);
  who.tell(RULE, `${hazard.name} slows to one turn an hour, ${tooMany}`, origin);
  return true;
}

/** Takes a way out, if it is there. Returns whether the case is no longer where it was, for that or any other reason. */
export function leave(who: CharacterInPlay, was: Case, exit: Exit): boolean {
  const current = stillAt(who, was);
  if (!current) return true;
  const go = goOf(stageOf(current), exit);
  if (go === undefined) return false;
  const stage = placeOf(current.hazard.stages, current.stage, go);
  if (stage === current.hazard.stages.length) endCase(who, current);
  else if (countBeat(who, current)) enter(who, current.origin, stage);
  return true;
}

function enter(who: CharacterInPlay, origin: string, place: number): void {
  const visit = (caseFrom(who, origin)?.visit ?? 0) + 1;
  changeCase(who, origin, { ...NEW_STAGE, stage: place, visit });
  const current = caseFrom(who, origin) as Case;
  const { first, holds, lasts, every } = stageOf(current);
  const title = titleOf(current);

  during(who, current, 0, () => {
    for (const condition of conditionsIn(holds)) takeHold(who, condition);
    if (visit > 1) who.alert(`${who.name} has ${title}`, origin);
    if (holds || (visit > 1 && (lasts || every))) who.tell(RULE, title);
    if (first) undergo(who, first, current, title);
    if (leave(who, current, "first")) return;
    const stageEnds = waitFor(who, current, "length of", lasts);
    changeCase(who, origin, { stageEnds, nextBeat: waitFor(who, current, "wait for", every) });
    who.explain(RULE, `${title}, for ${lasts ?? `${every} at a time`}`);
  });
  const now = stillAt(who, current);
  if (now && !every) beat(who, now);
}

const NEW_STAGE = { beats: 0, passes: 0, fails: 0, wasHurt: false, nextBeat: NEVER, stageEnds: NEVER, isNew: true };

/** Returns whether the case has left its stage. */
function rollSave(who: CharacterInPlay, current: Case): boolean {
  const stage = stageOf(current);
  if (!stage.save) return false;
  const { of, bonus = 0 } = stage.save;
  const [{ name }, { advantage }] = [current.hazard, current];
  const save =
    of === "death"
      ? deathSave(who, bonus, name, advantage)
      : savingThrow(who, of, dcOf(current), bonus, name, advantage);
  const result = save.passed ? "pass" : save.shortBy >= 5 && stage.failBy5 ? "failBy5" : "fail";
  const counted = save.passed ? "passes" : "fails";
  const count = current[counted] + 1;
  // Only a stage that counts them needs the tally.
  if (stage.passes || stage.fails) {
    const other = save.passed ? "fails" : "passes";
    changeCase(who, current.origin, { [counted]: count, ...(stage[other]?.inARow && { [other]: 0 }) });
  }
  const outcome = stage[result];
  const reason = `${titleOf(current)}: ${save.sentence}`;
  if (outcome) undergo(who, outcome, current, reason);
  else who.examine(reason, undefined, RULE);
  return leave(who, current, result) || (count >= (stage[counted]?.count ?? NEVER) && leave(who, current, counted));
}

function beat(who: CharacterInPlay, current: Case): void {
  const { each, every } = stageOf(current);
  if (every && !countBeat(who, current)) return;
  during(who, current, current.beats + 1, () => {
    if (each) undergo(who, each, current, titleOf(current));
    if (leave(who, current, "each") || rollSave(who, current)) return;
    if (exhaustionLevel(who.state, who.reader) === 0 && leave(who, current, "rested")) return;
    if (leave(who, current, "done")) return;
    const nextBeat = waitFor(who, caseFrom(who, current.origin) ?? current, "wait for", every);
    // Nights are always more than an hour apart, and are spared the counting.
    const idle = nextBeat === NIGHT ? HOUR_SECONDS : 0;
    changeCase(who, current.origin, { beats: current.beats + 1, nextBeat, idle });
    who.explain(RULE, `${titleOf(current)}, again in ${every}`);
  });
}

/** How someone meets a hazard. */
export type Exposure = Pick<Case, "hazard" | "origin" | "advantage"> & { readonly for?: string | undefined };

export function startCase(who: CharacterInPlay, { hazard, origin, advantage }: Exposure, ends: Timer): void {
  const unbegun = { ...NEW_STAGE, stage: 0, visit: 0, paused: 0, idle: 0, quickBeats: 0 };
  who.set(CASES, [...who.get(CASES), { ...unbegun, origin, hazard, advantage, ends }]);
  enter(who, origin, 0);
}

/** Does whatever has fallen due: a beat first, then the end of the stage, then the end of it all. */
export function settle(who: CharacterInPlay, current: Case, isDue: (timer: Timer) => boolean): void {
  if (isDue(current.nextBeat)) beat(who, current);
  if (isDue(current.stageEnds)) leave(who, current, "lasts");
  const left = caseFrom(who, current.origin);
  if (left && isDue(left.ends) && !who.dead) endCase(who, left);
}

/** A wound ends the stages, and breaks the holds, that wait for one. A hazard's own wounds do not count for it. */
export function answerWound(who: CharacterInPlay, cause: string | undefined): void {
  for (const current of who.get(CASES)) {
    const { until, holds } = stageOf(current);
    if (current.origin === cause || !(until === "hurt" || holds?.untilHurt)) continue;
    // Two hazards could otherwise set each other off for ever.
    if (cause !== undefined && isSlowed(current) && caseFrom(who, cause)) continue;
    if (leave(who, current, "hurt")) continue;
    changeCase(who, current.origin, { wasHurt: true });
    who.examine(`A wound breaks the hold of ${current.hazard.name}`, current.origin, RULE);
  }
}
