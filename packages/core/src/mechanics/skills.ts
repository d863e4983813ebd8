import * as z from "zod";
import type { Mechanic } from "../engine/mechanic.ts";
import { setting, type ValuesOf } from "../model/rules.ts";
import { numeral, phrases } from "../model/wording.ts";

const PERCENT_A_POINT = 5;

const settings = {
  percentSkills: setting(z.boolean(), false, "Skills are percentages", {
    description: "The card gives each −1 on rolls as −5% too",
  }),
};
declare module "../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

export const skills = {
  settings,
  reminders(character, reader) {
    const penalty = character.rules.percentSkills ? reader.penalty(character) : 0;
    return phrases(penalty && `${numeral(PERCENT_A_POINT * penalty)}% on skills`);
  },
} satisfies Mechanic;
