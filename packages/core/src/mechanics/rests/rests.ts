import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import { circumstancesOf } from "../../engine/circumstances.ts";
import { dailyIntakeOf } from "../../engine/meals.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { labelled } from "../../model/fields.ts";
import type { Circumstances } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";

const settings = {
  nightlyRest: setting(z.boolean(), true, "Every night is a long rest", { isCommon: true, feature: "rests" }),
  longRests: setting(z.enum(["anywhere", "haven"]), "anywhere", "Where a long rest can be had", {
    description: "Town is always a haven",
    isCommon: true,
    feature: "rests",
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

/** Whether the GM has entered a long rest for them today. */
export const RESTED_TODAY = new StateField("rested-today", false);
/** Whether they could gain from it, so that what waits for the day's meals may still follow. */
const GAINED_FROM_REST = new StateField("gained-from-rest", false);

export function lacksHaven({ rules }: Character, { shelter }: Circumstances): boolean {
  return rules.longRests === "haven" && shelter === "none";
}

/** A long rest does nothing for someone with no hit points. In revision 1 it still eased exhaustion. */
export function gainsFromRest({ hp, rules }: Character): boolean {
  return hp >= 1 || rules.revision < 2;
}

/** Whether the night is a long rest by itself. */
export function restsTonight(character: Character, day: Circumstances): boolean {
  return day.shelter === "town" || (character.rules.nightlyRest && !lacksHaven(character, day));
}

/** For the card: why their day will have no long rest in it, if it will not. */
export function whyNoLongRest(character: Character, day: Circumstances): string | undefined {
  if (hasLongRest(character, day)) return undefined;
  return lacksHaven(character, day) ? "No long rest outside a haven" : "Waiting for a long rest";
}

/** Whether their day has a long rest in it, entered or by night. */
export function hasLongRest(character: Character, day: Circumstances): boolean {
  return restsTonight(character, day) || GAINED_FROM_REST.of(character);
}

const rest = characterAction({
  command: "rest",
  event: "rested",
  description: "Take a short or a long rest",
  whom: { together: true },
  example: { length: "short" },
  players: { character: "their-own", only: { title: "Short rest", values: { length: "short" } } },
  group: "meals",
  feature: "rests",
  fields: { length: labelled(z.enum(["short", "long"]), "Length") },
  sentence: ({ length }, { who }) => `${who} takes a ${length} rest`,
  play(who, { length }, dayState) {
    if (who.state.condition.petrified) return `${who.name} is stone.`;
    const day = circumstancesOf(dayState, who);
    if (length === "long" && lacksHaven(who.state, day)) {
      return `${who.name} can have no long rest outside a haven. If this place is one, set the place first.`;
    }
    const intake = dailyIntakeOf(who.reader, who.state, who.state.today, day);
    if (length === "long" && gainsFromRest(who.state)) who.set(GAINED_FROM_REST, true);
    for (const step of who.steps.rest) {
      if (!who.dead) step(who, length, intake);
      who.examine();
    }
    if (length === "long") who.set(RESTED_TODAY, true);
  },
});

export const rests = {
  settings,
  features: { rests: "rests" },
  actions: [rest],
  dawn(who) {
    who.set(RESTED_TODAY, false);
    who.set(GAINED_FROM_REST, false);
  },
} satisfies Mechanic;
