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

/** What each level means in one edition. */
interface Scale {
  readonly penaltyALevel: number;
  readonly disadvantageAt: number;
  readonly halfHpAt: number;
  readonly immobileAt: number;
  effects(level: number): string[];
  /** The share that is left of a speed of 30 feet. */
  speed(level: number): number;
}

const EFFECTS_2014 = ["Disadvantage on ability checks", "Half speed", "Disadvantage on attacks and saves"];

const SCALE_2014: Scale = {
  penaltyALevel: 0,
  disadvantageAt: 3,
  halfHpAt: 4,
  immobileAt: 5,
  effects: (level) => EFFECTS_2014.slice(0, level),
  speed: (level) => (level < 2 ? 1 : 1 / 2),
};

const SCALE_2024: Scale = {
  penaltyALevel: -2,
  disadvantageAt: Infinity,
  halfHpAt: Infinity,
  immobileAt: Infinity,
  effects: (level) => [`Speed is ${5 * level} feet lower`],
  speed: (level) => (30 - 5 * level) / 30,
};

/** The rules for hunger choose the edition or, where they give no exhaustion, the rules for air. */
export function is2024({ rules: { sustenance, air } }: Character): boolean {
  return (
    sustenance === "exhaustion-2024" || ((sustenance === "stat-loss" || sustenance === "none") && air === "breath-2024")
  );
}

export function scaleOf(character: Character): Scale {
  return is2024(character) ? SCALE_2024 : SCALE_2014;
}
