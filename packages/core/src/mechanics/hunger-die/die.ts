// The die itself, and what turns it up again: food, water and potions.
import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { labelled, whole } from "../../model/fields.ts";
import type { Meal } from "../../model/meal.ts";
import { type Circumstances, PROVISIONS } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { counted, words } from "../../model/wording.ts";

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

/** More than fills any die, and keeps a mountain of food from calling for a mountain of dice. */
const MOST_PORTIONS_A_MEAL = 30;

/** By quality: what a day's portion gives, or what each face of a d6 does. */
const DOUBTFUL = [0, 0, 0, 1, 1, 1];
const GIVES: Record<string, { name: string; gives: number | readonly number[] }> = {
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

/** By quality: the thousandths that do not yet make a day's portion. */
const PORTIONS = new Map(Object.keys(GIVES).map((quality) => [quality, new StateField(`portion-${quality}`, 0)]));

export function consume(who: CharacterInPlay, meal: Meal, amount: number, need: number): void {
  const [provision, usual] = meal.type === "ate" ? ["food", "normal" as const] : ["water", "fresh" as const];
  const quality = meal.quality ?? usual;
  const [leftOver, food] = [PORTIONS.get(quality), GIVES[quality]];
  if (!leftOver || !food || need === 0) return;
  const gathered = who.get(leftOver) + amount;
  who.set(leftOver, gathered % need);
  const { name, gives } = food;
  const portions = Math.min(MOST_PORTIONS_A_MEAL, Math.floor(gathered / need));
  if (typeof gives === "number") {
    turnDie(who, gives * portions, portions > 1 ? `${portions} days' ${name}` : `A day's ${name}`);
    return;
  }
  for (let portion = 0; portion < portions && (dieAt(who.state) ?? 0) >= 0; portion++) {
    const face = who.roll(`doubtful ${provision}`, 6);
    turnDie(who, gives[face - 1] ?? 0, `A day's ${name} calls for a d6, which shows ${face}`);
  }
}

/** What they need none of counts as had: as many days of it as of the other, or all that they could want. */
export function meetNeedsOfNothing(who: CharacterInPlay, intake: DailyIntake, day: Circumstances): void {
  const unneeded = PROVISIONS.filter((provision) => who.reader.dailyNeed(who.state, provision, day) === 0);
  if (unneeded.length === 0) return;
  const days = unneeded.length === PROVISIONS.length ? who.get(SPENT) : Math.floor(Math.max(intake.food, intake.water));
  turnDie(who, days, `They need no ${unneeded.join(" or ")}`);
}

const POTIONS = { healing: 2, greater: 4, superior: 8, supreme: 12 };

export const quaff = characterAction({
  command: "quaff",
  event: "quaffed",
  description: "Drink a potion of healing",
  example: { potion: "healing", hp: 7 },
  players: { character: "their-own", fields: ["potion", "hp"] },
  group: "wounds",
  feature: "potions",
  fields: {
    potion: labelled(z.enum(["healing", "greater", "superior", "supreme"]), "Potion"),
    hp: labelled(whole(0).default(0), "Hit points"),
  },
  sentence: ({ potion, hp }, { who }) =>
    words(`${who} quaffs a potion of`, potion !== "healing" && potion, "healing", hp && `for ${hp}`),
  play(who, { potion, hp }) {
    if (who.state.condition.petrified) return `${who.name} is stone.`;
    turnDie(who, POTIONS[potion], words("A potion of", potion !== "healing" && potion, "healing"));
    who.heal(hp);
    who.explain("healing", `The potion heals ${counted(hp, "hit point")}`);
  },
});
