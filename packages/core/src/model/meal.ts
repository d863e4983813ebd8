import * as z from "zod";
import type { AnyEvent } from "./event.ts";
import { decimal, flag, labelled } from "./fields.ts";
import type { Provision } from "./party.ts";

const found = flag("Found", "It does not come out of the supplies");

export const FOOD_FIELDS = {
  pounds: labelled(decimal(0.001).optional(), "Pounds", "A day's need unless given"),
  quality: labelled(
    z.enum(["normal", "poor", "raw-corpse", "cooked-corpse", "magical-bland", "magical-good"]).optional(),
    "Quality",
  ),
  found,
};

export const WATER_FIELDS = {
  pints: labelled(decimal(0.001).optional(), "Pints", "A day's need unless given"),
  quality: labelled(
    z.enum(["fresh", "bad", "salt", "milk", "wine"]).optional(),
    "Quality",
    "Milk counts as fresh water, and wine as half as much",
  ),
  found,
};

interface AnyMeal extends AnyEvent {
  readonly character: string;
  /** Made by the standing orders. */
  readonly served?: true | undefined;
}

export interface Ate extends AnyMeal, Readonly<z.output<z.ZodObject<typeof FOOD_FIELDS>>> {
  readonly type: "ate";
}

export interface Drank extends AnyMeal, Readonly<z.output<z.ZodObject<typeof WATER_FIELDS>>> {
  readonly type: "drank";
}

export type Meal = Ate | Drank;

export function isMeal(event: AnyEvent): event is Meal {
  return event.type === "ate" || event.type === "drank";
}

export function provisionOf(meal: Meal): Provision {
  return meal.type === "ate" ? "food" : "water";
}
