import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Character } from "../../model/character.ts";
import { StateField } from "../../model/state-field.ts";

const SMALLEST_DIE = 6;
const LARGEST_DIE = 12;

/** How far the die is below its size. */
export const SPENT = new StateField("hunger-spent", 0);

export function dieSize({ profile }: Character): number {
  return Math.max(SMALLEST_DIE, Math.min(LARGEST_DIE, profile.hitDie));
}

/** Where the die stands, or null under other rules. */
export function dieAt(character: Character): number | null {
  return character.rules.sustenance === "hunger-die" ? dieSize(character) - SPENT.of(character) : null;
}

export function turnDie(who: CharacterInPlay, by: number, reason: string): void {
  who.set(SPENT, Math.max(0, who.get(SPENT) - by));
  who.explain("hunger-die", reason);
}
