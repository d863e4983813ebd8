import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { type SheetReader, total } from "../../engine/sheet-reader.ts";
import type { Character } from "../../model/character.ts";
import { StateField } from "../../model/state-field.ts";

export const FATAL_LEVEL = 6;

export type ExhaustionCause = "hunger" | "thirst" | "air" | "hazard" | "other";

/** The cause of each level, oldest first. */
export const EXHAUSTION = new StateField<readonly ExhaustionCause[]>("exhaustion", []);

/** Whether they have had no full day's food, or water, since the lack of it last exhausted them. */
export const STILL_LACKING = {
  hunger: new StateField("still-hungry", false),
  thirst: new StateField("still-thirsty", false),
};

export function exhaust(who: CharacterInPlay, cause: ExhaustionCause, levels: number): void {
  who.set(EXHAUSTION, [...who.get(EXHAUSTION), ...Array<ExhaustionCause>(levels).fill(cause)]);
  if (cause === "hunger" || cause === "thirst") who.set(STILL_LACKING[cause], true);
}

/** Adds levels or, with a negative number, takes away the latest. */
export function moveExhaustion(who: CharacterInPlay, cause: ExhaustionCause, by: number): void {
  if (by < 0) who.set(EXHAUSTION, who.get(EXHAUSTION).slice(0, by));
  else exhaust(who, cause, by);
}

/** The levels that follow some other mechanic, up as well as down. No rest takes them away. */
export function imposedLevels(character: Character, reader: SheetReader): number {
  return total(reader.addedTo("exhaustion", character));
}

export function exhaustionLevel(character: Character, reader: SheetReader): number {
  return Math.min(FATAL_LEVEL, EXHAUSTION.of(character).length + imposedLevels(character, reader));
}

/** The rules for hunger choose the edition or, where they give no exhaustion, the rules for air. */
export function is2024({ rules: { sustenance, air } }: Character): boolean {
  return sustenance === "stat-loss" || sustenance === "none" ? air === "breath-2024" : sustenance === "exhaustion-2024";
}

/** Their level where it has 2014's effects, and otherwise 0. */
export function level2014(character: Character, reader: SheetReader): number {
  return is2024(character) ? 0 : exhaustionLevel(character, reader);
}

export function level2024(character: Character, reader: SheetReader): number {
  return is2024(character) ? exhaustionLevel(character, reader) : 0;
}
