import * as z from "zod";
import type { Names } from "../engine/action.ts";
import { characterAction } from "../engine/action.ts";
import type { CharacterInPlay } from "../engine/character-in-play.ts";
import { circumstancesOf } from "../engine/circumstances.ts";
import type { DayState, Impossible } from "../engine/day-state.ts";
import { haveMeal } from "../engine/meals.ts";
import type { Mechanic } from "../engine/mechanic.ts";
import { canBeFed } from "../engine/rations.ts";
import { amountIn, typedAmount } from "../model/amounts.ts";
import type { AnyEvent } from "../model/event.ts";
import { decimal, labelled } from "../model/fields.ts";
import { FOOD_FIELDS, type Meal, WATER_FIELDS } from "../model/meal.ts";
import { amountText } from "../model/units.ts";
import { aside, words } from "../model/wording.ts";

const served = z.literal(true).optional();

function play(who: CharacterInPlay, meal: Meal, dayState: DayState): Impossible {
  return haveMeal(dayState, who, meal, circumstancesOf(dayState, who));
}

function sentence(meal: AnyEvent & Pick<Meal, "quality" | "found" | "served">, { who, amount, rules }: Names): string {
  const { type, quality, found, served } = meal;
  const provision = type === "ate" ? "food" : "water";
  const size = amount === undefined ? `a day's ${provision}` : amountText(amount, provision, rules);
  const unusual = quality !== "normal" && quality !== "fresh" && quality?.replace("-", " ");
  return words(who, type === "ate" ? "eats" : "drinks", size, aside(unusual, found && "found", served && "served"));
}

const pounds = typedAmount("food", decimal(0.001)).optional();
const pints = typedAmount("water", decimal(0.001)).optional();

const eat = characterAction({
  command: "eat",
  event: "ate",
  description: "Eat a meal",
  words: ["ate", "meal", "fed"],
  prominence: "everyday",
  main: "pounds",
  example: { pounds: 0.5 },
  players: { character: "meals", fields: ["pounds"] },
  group: "meals",
  fields: {
    ...FOOD_FIELDS,
    pounds: labelled(pounds, "Food", "In pounds, or as rations or kg. A day's need unless given"),
  },
  stored: { ...FOOD_FIELDS, served },
  decide: (meal, { rules, dailyNeed }) => ({ ...meal, pounds: amountIn(meal.pounds, "food", rules, dailyNeed) }),
  fieldFeatures: { quality: "food-quality" },
  sentence,
  play,
});

const drink = characterAction({
  command: "drink",
  event: "drank",
  description: "Drink water, milk or wine",
  words: ["drank"],
  prominence: "everyday",
  main: "pints",
  example: { pints: 4 },
  players: { character: "meals", fields: ["pints"] },
  group: "meals",
  fields: {
    ...WATER_FIELDS,
    pints: labelled(pints, "Drink", "In pints, or as waterskins or litres. A day's need unless given"),
  },
  stored: { ...WATER_FIELDS, served },
  decide: (meal, { rules, dailyNeed }) => ({ ...meal, pints: amountIn(meal.pints, "water", rules, dailyNeed) }),
  sentence,
  play,
});

/** The meals that a GM enters. Those of the standing orders are served by the engine, at the day's end. */
export const meals = {
  fates: { hunger: "starved starves starving starvation", thirst: "dehydrated dehydration" },
  features: { "food-quality": "the quality of food" },
  actions: [eat, drink],
  heldBack(character, { company, byNight }) {
    const goesWithout =
      character.condition.helpless && company.length > 0 && !byNight.plenty && !canBeFed(character, company);
    return goesWithout ? ["Nobody can feed them"] : [];
  },
} satisfies Mechanic;
