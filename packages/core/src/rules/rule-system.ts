import type { Breath, Character } from "../character.ts";
import type { Symptom } from "../conditions/machine.ts";
import type { Ability } from "../model/abilities.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import type { EventOf } from "../schemas/events.ts";

/** One term of a sum on the sheet. */
export interface Part {
  readonly label: string;
  readonly amount: number;
}

/** Something that a rule finds on examining a character. The condition machine decides what follows. */
export interface Finding {
  readonly symptom: Symptom;
  readonly reason: string;
  /** The reason as it reads later, when its number has moved. */
  readonly restate?: (later: Character) => string;
  /** The number on the sheet that is behind it. */
  readonly figure?: Ability | "hp" | "exhaustion" | "hungerDie" | "negativeLevels" | "steps";
  /** The event that is behind it. */
  readonly origin?: string | undefined;
}

/** How a day went, at its end. */
export interface DailyIntake {
  /** The share of the day's need that was eaten: 1 is a full day's. */
  readonly food: number;
  /** Likewise, of water that counts. */
  readonly water: number;
  readonly badWater: boolean;
  /** Full food and full water. */
  readonly plenty: boolean;
  readonly longRest: boolean;
}

/**
 * What a kind of harm costs while it lasts, and how it mends. These are read from the character alone, whichever
 * systems are in force, so harm from before a change of rules still tells and still heals.
 */
export interface Harm {
  penalties?(character: Character): Part[];
  /** What it takes off a maximum of `maxHp`. */
  maxHpCuts?(character: Character, maxHp: number): Part[];
  findings?(character: Character): Finding[];
  /** What the table has to apply for itself. */
  reminders?(character: Character): string[];
  /** At each day's end, after the losses. */
  recover?(who: CharacterInPlay, fare: DailyIntake): void;
  /** Lifts it, if it is fatal, to the least value that is not. */
  revive?(who: CharacterInPlay): void;
}

/** The optional parts of the game. A command that needs one is refused unless a system in force has it. */
export const FEATURES = {
  encounters: "encounters",
  exertion: "exertion",
  exhaustion: "exhaustion",
  "hunger-die": "a hunger die",
  points: "ability damage in points",
  potions: "potions",
  rests: "rests",
  steps: "ability damage in steps",
  "toxic-clouds": "toxic clouds",
};
export type Feature = keyof typeof FEATURES;

/** One choice for one setting. */
export interface RuleSystem extends Harm {
  readonly title: string;
  readonly summary: string;
  readonly features?: readonly Feature[];
  /** What levels of exhaustion mean, if it gives any. */
  readonly exhaustion?: "2014" | "2024";
  exert?(who: CharacterInPlay): void;
  rest?(who: CharacterInPlay, length: "short" | "long"): void;
  endEncounter?(who: CharacterInPlay): void;
}

export interface Sustenance extends RuleSystem {
  /** The day's losses. */
  endDay(who: CharacterInPlay, fare: DailyIntake): void;
  /** How many days' need a full ration is just now, where that can be more than one. */
  rationsWanted?(character: Character): number;
  /** `amount` and `need` are in thousandths. */
  consume?(who: CharacterInPlay, meal: EventOf<"ate" | "drank">, amount: number, need: number): void;
  hurt?(who: CharacterInPlay, hpBefore: number): void;
}

export interface Air extends RuleSystem {
  /** A round without air; `breath.rounds` already counts it. */
  choke(who: CharacterInPlay, breath: Breath): void;
  /** A round with air, while CON is still missing for lack of it. */
  breathe?(who: CharacterInPlay): void;
  /** How many rounds they can last unharmed. */
  safeRounds(character: Character, breath: Breath): number;
}

export interface AbilityDamage extends RuleSystem {
  /** Returns whether the ability has run out. */
  damage(who: CharacterInPlay, blow: EventOf<"ability-damaged">, inEncounter: boolean): boolean;
}
