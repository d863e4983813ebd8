import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { System } from "../../engine/mechanic.ts";
import { savingThrow } from "../../engine/saves.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import { StateField } from "../../model/state-field.ts";
import { forDays } from "../../model/wording.ts";
import { exhaust } from "./levels.ts";

const HUNGER_DC = 10;
const FIRST_STARVING_DAY = 5;
const FASTING_DAYS = new StateField("fasting-days", 0);

/** A little food calls for a save. None at all is a level a day, from the fifth day running. */
function starve(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food === 0) {
    const days = who.count(FASTING_DAYS);
    if (days < FIRST_STARVING_DAY) return;
    exhaust(who, "hunger", 1);
    who.explain("hunger", `No food ${forDays(days)}`);
    return;
  }
  if (food >= 1 / 2) return;
  const save = savingThrow(who, "con", HUNGER_DC);
  if (!save.passed) exhaust(who, "hunger", 1);
  who.explain("hunger", `A day on under half rations calls for ${save.sentence}`);
}

function parch(who: CharacterInPlay, { water }: DailyIntake): void {
  if (water >= 1 / 2) return;
  exhaust(who, "thirst", 1);
  who.explain("thirst", "A day on under half their water");
}

export const exhaustion2024: System = {
  title: "Exhaustion (2024)",
  summary: "Under half rations bring levels of exhaustion, each −2 on every roll. The sixth is death.",
  features: ["exhaustion", "rests"],
  suffer(who, intake) {
    starve(who, intake);
    parch(who, intake);
  },
};

export function resetFastingDays(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food > 0) who.set(FASTING_DAYS, 0);
}
