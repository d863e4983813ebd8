import type { Character } from "../../character.ts";
import type { CharacterInPlay } from "../../play/character-in-play.ts";
import type { EventOf, Meal } from "../../schemas/events.ts";
import type { Sustenance } from "../rule-system.ts";

const SMALLEST_DIE = 6;
/** More than fills any die, and keeps a mountain of food from calling for a mountain of dice. */
const MOST_PORTIONS_A_MEAL = 30;

/** By the die's size: the exhaustion with the die at 0, 1, 2… */
const EXHAUSTION: Record<number, readonly number[]> = {
  6: [5, 3],
  8: [5, 4, 3],
  10: [5, 4, 3, 2],
  12: [5, 4, 3, 2, 1],
};

/** By quality: what a day's portion gives, or what each face of a d6 does. */
const DOUBTFUL = [0, 0, 0, 1, 1, 1];
const FARE: Record<NonNullable<Meal["quality"]>, { name: string; gives: number | readonly number[] }> = {
  normal: { name: "food", gives: 1 },
  fresh: { name: "water", gives: 1 },
  "magical-good": { name: "good magical food", gives: 2 },
  poor: { name: "poor food", gives: DOUBTFUL },
  "magical-bland": { name: "bland magical food", gives: DOUBTFUL },
  bad: { name: "bad water", gives: DOUBTFUL },
  salt: { name: "salt water", gives: DOUBTFUL },
  "raw-corpse": { name: "raw carrion", gives: [-1, 0, 0, 0, 1, 1] },
  "cooked-corpse": { name: "cooked carrion", gives: [-1, 0, 0, 1, 1, 1] },
};

export const POTIONS: Record<EventOf<"quaffed">["potion"], number> = {
  healing: 2,
  greater: 4,
  superior: 8,
  supreme: 12,
};

export function hungerDieSize({ profile }: Pick<Character, "profile">): number {
  return Math.max(SMALLEST_DIE, profile.hitDie);
}

/** Where the die stands, or null under other rules. */
export function hungerDieAt(character: Character): number | null {
  if (character.rules.sustenance !== "hunger-die") return null;
  return hungerDieSize(character) - (character.tallies["hunger-spent"] ?? 0);
}

export function hungerDieExhaustion(character: Character): number {
  const die = hungerDieAt(character);
  return die === null ? 0 : (EXHAUSTION[hungerDieSize(character)]?.[Math.max(0, die)] ?? 0);
}

export function turnDie(who: CharacterInPlay, by: number, reason: string): void {
  who.setTally("hunger-spent", Math.max(0, who.tally("hunger-spent") - by));
  who.explain("hunger-die", reason);
}

function strain(who: CharacterInPlay, dc: number, cause: string): void {
  if (who.state.condition.petrified) return;
  const save = who.save("con", dc);
  const reason = `${cause} calls for ${save.sentence}`;
  if (save.face === 1) turnDie(who, -2, `${reason}, and a natural 1 costs 2`);
  else turnDie(who, save.passed ? 0 : -1, reason);
}

function rest(who: CharacterInPlay, length: "short" | "long"): void {
  turnDie(who, length === "long" ? -2 : -1, `A ${length} rest makes them hungry`);
}

function consume(who: CharacterInPlay, meal: Meal, amount: number, need: number): void {
  const [provision, usual] = meal.type === "ate" ? ["food", "normal" as const] : ["water", "fresh" as const];
  const quality = meal.quality ?? usual;
  const gathered = who.tally(`portion-${quality}`) + amount;
  who.setTally(`portion-${quality}`, gathered % need);
  const { name, gives } = FARE[quality];
  const portions = Math.min(MOST_PORTIONS_A_MEAL, Math.floor(gathered / need));
  if (typeof gives === "number") {
    turnDie(who, gives * portions, portions > 1 ? `${portions} days' ${name}` : `A day's ${name}`);
    return;
  }
  for (let portion = 0; portion < portions && (hungerDieAt(who.state) ?? 0) >= 0; portion++) {
    const face = who.roll(`doubtful ${provision}`, 6);
    turnDie(who, gives[face - 1] ?? 0, `A day's ${name} calls for a d6, which shows ${face}`);
  }
}

export const hungerDie: Sustenance = {
  title: "The hunger die",
  summary: "Fights, rests and effort count a die down; food, water and potions count it up. Below 0 is death.",
  features: ["hunger-die", "exhaustion", "encounters", "exertion", "rests", "potions"],
  exhaustion: "2014",
  consume,
  rest,
  exert: (who) => strain(who, 10, "The effort"),
  endEncounter: (who) => strain(who, 15, "The fight"),

  // A ration is a day's food and a day's water, so it gives 2.
  rationsWanted: (character) => Math.ceil((character.tallies["hunger-spent"] ?? 0) / 2),

  hurt(who, hpBefore) {
    const { hp } = who.state;
    const half = who.maxHp / 2;
    if (hpBefore > half && hp <= half) strain(who, 15, "Falling to half their hit points");
    if (hpBefore > 0 && hp <= 0) turnDie(who, -2, "Falling to 0 hit points");
  },

  endDay(who) {
    if (who.rules.nightlyRest && !who.state.restedToday) rest(who, "long");
  },

  // Under other rules the die fills, to start afresh if it is ever taken up again.
  recover(who) {
    if (hungerDieAt(who.state) === null) who.setTally("hunger-spent", 0);
  },

  findings: (character) =>
    (hungerDieAt(character) ?? 0) < 0
      ? [{ symptom: "fatal", reason: "The hunger die is below 0", figure: "hungerDie" }]
      : [],

  revive(who) {
    who.setTally("hunger-spent", Math.min(who.tally("hunger-spent"), hungerDieSize(who.state)));
  },
};
