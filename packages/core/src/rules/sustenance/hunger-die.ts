import type { Character } from "../../character.ts";
import type { Adventurer } from "../../play/adventurer.ts";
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
const NOURISHMENT: Record<NonNullable<Meal["quality"]>, number | readonly number[]> = {
  normal: 1,
  fresh: 1,
  "magical-good": 2,
  poor: DOUBTFUL,
  "magical-bland": DOUBTFUL,
  bad: DOUBTFUL,
  salt: DOUBTFUL,
  "raw-corpse": [-1, 0, 0, 0, 1, 1],
  "cooked-corpse": [-1, 0, 0, 1, 1, 1],
};

export const POTIONS: Record<EventOf<"quaffed">["potion"], number> = {
  healing: 2,
  greater: 4,
  superior: 8,
  supreme: 12,
};

export function hungerDieSize({ profile }: Character): number {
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

export function turnDie(who: Adventurer, by: number, reason: string): void {
  who.setTally("hunger-spent", Math.max(0, who.tally("hunger-spent") - by));
  who.explain("hunger-die", reason);
}

function strain(who: Adventurer, dc: number, cause: string): void {
  const save = who.save("con", dc);
  const failure = save.passed ? 0 : -1;
  turnDie(who, save.face === 1 ? -2 : failure, `${cause} calls for ${save.sentence}`);
}

function rest(who: Adventurer, length: "short" | "long"): void {
  turnDie(who, length === "long" ? -2 : -1, `A ${length} rest`);
}

function consume(who: Adventurer, meal: Meal, amount: number, need: number): void {
  const [provision, usual] = meal.type === "ate" ? ["food", "normal" as const] : ["water", "fresh" as const];
  const quality = meal.quality ?? usual;
  const gathered = who.tally(`portion-${quality}`) + amount;
  who.setTally(`portion-${quality}`, gathered % need);
  const gives = NOURISHMENT[quality];
  const portions = Math.min(MOST_PORTIONS_A_MEAL, Math.floor(gathered / need));
  if (typeof gives === "number") {
    turnDie(who, gives * portions, portions > 1 ? `${portions} days' ${provision}` : `A day's ${provision}`);
    return;
  }
  for (let portion = 0; portion < portions && (hungerDieAt(who.state) ?? 0) >= 0; portion++) {
    const face = who.roll(`doubtful ${provision}`, 6);
    turnDie(who, gives[face - 1] ?? 0, `A day's ${quality.replace("-", " ")} ${provision} rolls ${face} on a d6`);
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

  findings: (character) =>
    (hungerDieAt(character) ?? 0) < 0
      ? [{ symptom: "fatal", reason: "The hunger die is below 0", figure: "hungerDie" }]
      : [],

  revive(who) {
    who.setTally("hunger-spent", Math.min(who.tally("hunger-spent"), hungerDieSize(who.state)));
  },
};
