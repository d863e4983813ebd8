import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Character } from "../../model/character.ts";
import { appetiteFor } from "../../model/needs.ts";
import { StateField } from "../../model/state-field.ts";
import { EXHAUSTION } from "../exhaustion/levels.ts";

export const CLOUD_EFFECTS = ["unconscious", "immobile", "hallucinating", "dead"] as const;

export interface Breath {
  /** Rounds without air so far. */
  readonly rounds: number;
  /** CON when the air was lost. */
  readonly con: number;
  /** They had time to fill their lungs. */
  readonly deep: boolean;
  readonly strenuous: boolean;
  readonly cloud: (typeof CLOUD_EFFECTS)[number] | undefined;
  readonly saves: number;
  /** More rounds can do no more to them. */
  readonly spent: boolean;
  readonly choking: boolean;
}

/** null while they have air. */
export const BREATH = new StateField<Breath | null>("breath", null);

export function needsAir(character: Character): boolean {
  return !character.condition.dead && !character.condition.petrified && appetiteFor(character, "air") > 0;
}

export function isBreathless(character: Character): boolean {
  return BREATH.of(character) !== null && needsAir(character);
}

export function loseBreath(who: CharacterInPlay, { deep = true, strenuous = false, cloud }: Partial<Breath>): void {
  who.set(BREATH, { rounds: 0, con: who.score("con"), deep, strenuous, cloud, saves: 0, spent: false, choking: false });
}

/** They have air again, or need none. Exhaustion from the lack of it goes at once. */
export function endBreathlessness(who: CharacterInPlay): void {
  who.set(BREATH, null);
  who.drop(EXHAUSTION, (cause) => cause === "air");
}

export function regainBreath(who: CharacterInPlay): void {
  endBreathlessness(who);
  who.examine("Air again", undefined, "air");
}
