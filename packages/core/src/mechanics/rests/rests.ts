import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { labelled } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";

const settings = { nightlyRest: setting(z.boolean(), true, "Every night is a long rest") };
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

/** Whether the GM has entered a long rest for them today. */
export const RESTED_TODAY = new StateField("rested-today", false);

/** Whether their day has a long rest in it, entered or by night. */
export function hasLongRest(character: Character): boolean {
  return character.rules.nightlyRest || RESTED_TODAY.of(character);
}

const rest = characterAction({
  command: "rest",
  event: "rested",
  title: "Rest",
  description: "Take a short or a long rest",
  main: "length",
  example: { length: "short" },
  group: "meals",
  feature: "rests",
  fields: { length: labelled(z.enum(["short", "long"]), "Length") },
  sentence: ({ length }, { who }) => `${who} takes a ${length} rest`,
  play(who, { length }) {
    if (who.state.condition.petrified) return `${who.name} is stone.`;
    for (const step of who.steps.rest) {
      if (!who.dead) step(who, length);
      who.examine();
    }
    if (length === "long") who.set(RESTED_TODAY, true);
  },
});

export const rests = {
  settings,
  features: { rests: "rests" },
  actions: [rest],
  dawn: (who) => who.set(RESTED_TODAY, false),
} satisfies Mechanic;
