import * as z from "zod";
import { AMOUNT_SETTINGS } from "../model/amounts.ts";
import { TIME_SETTINGS } from "../model/duration.ts";
import { whole } from "../model/fields.ts";
import { MODIFIER_SETTINGS } from "../model/modifiers.ts";
import { NEED_SETTINGS } from "../model/needs.ts";
import { PLAYER_SETTINGS } from "../model/players.ts";
import { setting, type ValuesOf } from "../model/rules.ts";

const OWN = {
  // The mechanics bring the choices, and the first of them is the usual one.
  sustenance: setting(z.string(), "", "Hunger and thirst", { isCommon: true }),
  tableDice: setting(z.boolean(), false, "Roll every die at the table", {
    description: "The ledger rolls nothing, and asks for each die",
    isCommon: true,
  }),
  deathSave: setting(whole(1, 100), 13, "Death save target"),
};
declare module "../model/rules.ts" {
  interface Rules extends ValuesOf<typeof OWN> {}
}

/** The settings that belong to no one mechanic. */
export const ENGINE_SETTINGS = {
  ...OWN,
  ...TIME_SETTINGS,
  ...MODIFIER_SETTINGS,
  ...NEED_SETTINGS,
  ...AMOUNT_SETTINGS,
  ...PLAYER_SETTINGS,
};
