// What a hazard can still come to, whatever the dice.

import { type Character, changed } from "../../model/character.ts";
import { readDice } from "../../model/dice.ts";
import { readDuration, unitSeconds } from "../../model/duration.ts";
import type { Provision } from "../../model/party.ts";
import { DAY_SECONDS } from "../../model/party.ts";
import type { Rules } from "../../model/rules.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { arrowsOf, type Exit, reachedFrom } from "../hazard-definition/exits.ts";
import { NIGHT, type Stage } from "../hazard-definition/stage.ts";
import { CASES, type Case, changedCase, NEVER } from "./case.ts";
import { usualLength } from "./exposure.ts";

/** On the lowest dice, and from dawn. */
function leastSeconds(text: string | undefined, rules: Rules): number {
  const length = text === undefined ? undefined : readDuration(text);
  if (!length) return text === NIGHT ? DAY_SECONDS : 0;
  const { count = 0, bonus = 0 } = readDice(length.amount) ?? {};
  return (count + bonus) * unitSeconds(length, rules);
}

/** The soonest that a stage can be left that way, which is never if another way always comes first. */
function soonest(stage: Stage, exit: Exit, rules: Rules): number {
  if (stage.first?.go || exit === "first") return exit === "first" ? 0 : NEVER;
  if (exit === "lasts") return leastSeconds(stage.lasts, rules);
  if (exit === stage.until && exit !== "rested") return 0;
  if ((stage.each?.go && exit !== "each") || (exit === "done" && stage.pass?.go && stage.fail?.go && !stage.failBy5))
    return NEVER;
  return leastSeconds(stage.every, rules) * (exit === "passes" || exit === "fails" ? (stage[exit]?.count ?? 1) : 1);
}

/** For its editor: each stage that never comes, or that is over before it does anything. */
export function deadEnds(hazard: Hazard, rules: Rules): string[] {
  const { stages } = hazard;
  const [arrows, reached] = [arrowsOf(stages), stages.map((_, place) => (place === 0 ? 0 : NEVER))];
  for (const _ of stages) {
    for (const { from, exit, to } of arrows) {
      const arrival = (reached[from] ?? NEVER) + soonest(stages[from] as Stage, exit, rules);
      reached[to] = Math.min(reached[to] ?? NEVER, arrival);
    }
  }
  const length = usualLength(hazard);
  const over = `An environment is over in ${length} unless you give it longer, before`;
  const end = length ? leastSeconds(length, rules) : NEVER;
  return stages.flatMap(({ name, every, lasts }, place) => {
    const [start = NEVER, wait] = [reached[place], leastSeconds(every, rules)];
    if (start === NEVER) return `“${name}” can never be reached: no stage leads to it.`;
    if (start > end) return `${over} “${name}” is reached.`;
    if (start + wait > end) return `${over} “${name}” first comes round.`;
    const isCutShort =
      every !== NIGHT && typeof readDuration(lasts ?? "")?.amount === "number" && wait > leastSeconds(lasts, rules);
    return isCutShort ? `“${name}” lasts ${lasts}, and is over before it first comes round.` : [];
  });
}

function atWorst(current: Case, provision: Provision): Case | [] {
  const { stages } = current.hazard;
  const need = (place: number): number => stages[place]?.holds?.needs?.[provision] ?? 1;
  if (stages.every((_, place) => need(place) === 1)) return current;
  const ahead = [...reachedFrom(current.stage, arrowsOf(stages))];
  if (ahead.every((place) => need(place) <= 1) && need(current.stage) >= 1) return current;
  const stage = ahead.reduce((worst, place) => (need(place) > need(worst) ? place : worst), current.stage);
  return need(stage) > 1 ? changedCase(current, { stage, stageEnds: NEVER }) : [];
}

/** With each hazard held at the neediest stage that it can still reach, so that a count of days is never too high. */
export function atTheirNeediest(character: Character, provision: Provision): Character {
  if (character.rules.revision < 3 || CASES.of(character).length === 0) return character;
  const cases = CASES.of(character).flatMap((each) => atWorst(each, provision));
  return changed(character, { mechanics: CASES.in(character.mechanics, cases) });
}
