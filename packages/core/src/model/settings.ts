import * as z from "zod";
import { decimal, whole } from "./fields.ts";
import { setting, type ValuesOf } from "./rules.ts";

/** The settings that belong to no one mechanic. */
export const ENGINE_SETTINGS = {
  // The mechanics bring the choices, and the first of them is the usual one.
  sustenance: setting(z.string(), "", "Hunger and thirst", { isCommon: true }),
  tableDice: setting(z.boolean(), false, "Roll every die at the table", {
    description: "The ledger rolls nothing, and asks for each die",
    isCommon: true,
  }),
  deathSave: setting(whole(1, 100), 13, "Death save target"),
  roundSeconds: setting(whole(1, 600), 60, "Seconds in a round"),
  turnMinutes: setting(whole(1, 60), 10, "Minutes in a turn"),
  dawnHour: setting(whole(0, 23), 6, "Hour of dawn", { description: "Where the clock stands as a day begins" }),
  modifiers: setting(z.enum(["d20", "basic", "osric"]), "osric", "Ability modifiers"),
  foodPounds: setting(decimal(0.1, 100), 1, "Pounds of food a day"),
  waterPints: setting(decimal(0.1, 100), 8, "Pints of water a day"),
  hotWaterPints: setting(decimal(0.1, 100), 16, "Pints of water on a hot day"),
  units: setting(
    z.enum(["pounds-and-pints", "pounds-and-gallons", "rations-and-waterskins", "kilograms-and-litres"]),
    "pounds-and-pints",
    "Show food and water in",
    { isCommon: true },
  ),
  waterskinPints: setting(decimal(0.1, 100), 4, "Pints in a waterskin"),
  playersMay: setting(z.enum(["meals", "their-own"]), "meals", "Players may enter", {
    description: "Their own also lets them enter wounds, healing, short rests, foraging, lights and items",
  }),
};
declare module "./rules.ts" {
  interface Rules extends ValuesOf<typeof ENGINE_SETTINGS> {}
}
