// The Survival check, for foraging and for finding the way.

import type { CharacterInPlay } from "../engine/character-in-play.ts";
import { survivalBonus } from "../model/modifiers.ts";
import { signed, words } from "../model/wording.ts";
import { level2014 } from "./exhaustion/levels.ts";

export interface SurvivalCheck {
  readonly dc: number;
  /** In place of their own. */
  readonly bonus?: number | undefined;
  /** As in 5th edition, being poisoned gives disadvantage. */
  readonly poisonHinders?: boolean;
}

/** Before revision 3 it was one d20 for everyone. */
function hasDisadvantage({ state, rules, reader }: CharacterInPlay, { poisonHinders = false }: SurvivalCheck): boolean {
  return rules.revision >= 3 && (level2014(state, reader) > 0 || (poisonHinders && state.condition.is("poisoned")));
}

function faceNeeded({ state, reader }: CharacterInPlay, { dc, bonus = survivalBonus(state) }: SurvivalCheck): number {
  return dc - bonus - reader.penalty(state);
}

/** It runs on past 0 and 1, so that the better of two who are both sure to pass, or to fail, is still the better. */
export function chanceOf(who: CharacterInPlay, check: SurvivalCheck): number {
  const chance = (21 - faceNeeded(who, check)) / 20;
  return hasDisadvantage(who, check) && chance > 0 && chance < 1 ? chance ** 2 : chance;
}

/** `margin` is below 0 if they fail, and `rolled` is how the dice fell: "13 +2 against 15". */
export function rollSurvival(
  who: CharacterInPlay,
  check: SurvivalCheck,
  purpose: string,
  d20: (purpose: string, target: number) => number,
): { margin: number; rolled: string } {
  const target = faceNeeded(who, check);
  const first = d20(purpose, target);
  const second = hasDisadvantage(who, check) && d20(`${purpose}, again for disadvantage`, target);
  const face = Math.min(first, second || first);
  const dice = second ? `${face}, the lower of ${first} and ${second},` : `${face}`;
  const bonus = check.dc - target;
  return { margin: face - target, rolled: words(dice, bonus && signed(bonus), `against ${check.dc}`) };
}
