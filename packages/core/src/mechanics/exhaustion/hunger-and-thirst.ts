import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { System } from "../../engine/mechanic.ts";
import { savingThrow } from "../../engine/saves.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import { modifier } from "../../model/modifiers.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { forDays } from "../../model/wording.ts";
import { EXHAUSTION, exhaust } from "./levels.ts";

export const settings = {
  strictHunger: setting(z.boolean(), false, "Strict hunger", {
    description: "In 5e (2014), a full day's food takes only 1 off the count",
    onlyWith: ["sustenance", "exhaustion-2014"],
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const THIRST_DC = 15;
const DAYS_WITHOUT_FOOD = new StateField("days-without-food", 0);

/** Half rations count as half a day without food. Each day past their limit is a level. */
function starve2014(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food >= 1) return;
  const days = who.get(DAYS_WITHOUT_FOOD) + (food >= 1 / 2 ? 1 / 2 : 1);
  who.set(DAYS_WITHOUT_FOOD, days);
  const limit = Math.max(1, 3 + modifier(who.state, "con"));
  if (days <= limit) return;
  exhaust(who, "hunger", 1);
  who.explain("hunger", `${days} days without food, past their limit of ${limit}`);
}

/** Half their water allows a save, and less allows none. */
function parch2014(who: CharacterInPlay, { water }: DailyIntake, levels: number): void {
  if (water >= 1) return;
  const save = water >= 1 / 2 ? savingThrow(who, "con", THIRST_DC) : undefined;
  if (!save?.passed) exhaust(who, "thirst", levels);
  const reason = save ? `A day short of water calls for ${save.sentence}` : "A day on under half their water";
  who.explain("thirst", levels > 1 && !save?.passed ? `${reason}, which counts double for the exhausted` : reason);
}

export const exhaustion2014: System = {
  title: "Exhaustion (2014)",
  summary: "After a few days without food, or one short of water, levels of exhaustion pile up. The sixth is death.",
  features: ["exhaustion", "rests"],
  suffer(who, intake) {
    const thirstLevels = who.get(EXHAUSTION).length > 0 ? 2 : 1;
    starve2014(who, intake);
    parch2014(who, intake, thirstLevels);
  },
};

const HUNGER_DC = 10;
const FIRST_STARVING_DAY = 5;
const FASTING_DAYS = new StateField("fasting-days", 0);

/** A little food calls for a save. None at all is a level a day, from the fifth day running. */
function starve2024(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food >= 1 / 2) return;
  if (food > 0) {
    const save = savingThrow(who, "con", HUNGER_DC);
    if (!save.passed) exhaust(who, "hunger", 1);
    who.explain("hunger", `A day on under half rations calls for ${save.sentence}`);
  } else if (who.count(FASTING_DAYS) >= FIRST_STARVING_DAY) {
    exhaust(who, "hunger", 1);
    who.explain("hunger", `No food ${forDays(who.get(FASTING_DAYS))}`);
  }
}

function parch2024(who: CharacterInPlay, { water }: DailyIntake): void {
  if (water >= 1 / 2) return;
  exhaust(who, "thirst", 1);
  who.explain("thirst", "A day on under half their water");
}

export const exhaustion2024: System = {
  title: "Exhaustion (2024)",
  summary: "Under half rations bring levels of exhaustion, each −2 on every roll. The sixth is death.",
  features: ["exhaustion", "rests"],
  suffer(who, intake) {
    starve2024(who, intake);
    parch2024(who, intake);
  },
};

/** Both counts run down under any rules, so that neither is stale if its edition is taken up again. */
export function breakFast(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food >= 1) who.set(DAYS_WITHOUT_FOOD, who.rules.strictHunger ? Math.max(0, who.get(DAYS_WITHOUT_FOOD) - 1) : 0);
  if (food > 0) who.set(FASTING_DAYS, 0);
}
