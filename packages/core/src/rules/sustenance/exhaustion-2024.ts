import { forDays } from "../../model/wording.ts";
import type { CharacterInPlay } from "../../play/character-in-play.ts";
import type { DailyIntake, Sustenance } from "../rule-system.ts";

const HUNGER_DC = 10;
const FIRST_STARVING_DAY = 5;

/** A little food calls for a save. None at all is a level a day, from the fifth day running. */
function starve(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food === 0) {
    const days = who.count("fasting-days");
    if (days < FIRST_STARVING_DAY) return;
    who.exhaust("hunger", 1);
    who.explain("hunger", `No food ${forDays(days)}`);
    return;
  }
  if (food >= 1 / 2) return;
  const save = who.save("con", HUNGER_DC);
  if (!save.passed) who.exhaust("hunger", 1);
  who.explain("hunger", `A day on under half rations calls for ${save.sentence}`);
}

function parch(who: CharacterInPlay, { water }: DailyIntake): void {
  if (water >= 1 / 2) return;
  who.exhaust("thirst", 1);
  who.explain("thirst", "A day on under half their water");
}

export const exhaustion2024: Sustenance = {
  title: "Exhaustion (2024)",
  summary: "Under half rations bring levels of exhaustion, each −2 on every roll. The sixth is death.",
  features: ["exhaustion", "rests"],
  exhaustion: "2024",
  endDay(who, fare) {
    starve(who, fare);
    parch(who, fare);
  },
  recover(who, { food }) {
    if (food > 0) who.setTally("fasting-days", 0);
  },
};
