import type { CharacterInPlay } from "../../play/character-in-play.ts";
import { modifier } from "../modifiers.ts";
import type { DailyIntake, Sustenance } from "../rule-system.ts";

const THIRST_DC = 15;

/** Half rations count as half a day without food. Each day past their limit is a level. */
function starve(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food >= 1) return;
  const days = who.tally("days-without-food") + (food >= 1 / 2 ? 1 / 2 : 1);
  who.setTally("days-without-food", days);
  const limit = Math.max(1, 3 + modifier(who.state, "con"));
  if (days <= limit) return;
  who.exhaust("hunger", 1);
  who.explain("hunger", `${days} days without food, past their limit of ${limit}`);
}

/** Half their water allows a save, and less allows none. */
function parch(who: CharacterInPlay, { water }: DailyIntake, levels: number): void {
  if (water >= 1) return;
  const save = water >= 1 / 2 ? who.save("con", THIRST_DC) : undefined;
  if (!save?.passed) who.exhaust("thirst", levels);
  const reason = save ? `A day short of water calls for ${save.sentence}` : "A day on under half their water";
  who.explain("thirst", levels > 1 && !save?.passed ? `${reason}, which counts double for the exhausted` : reason);
}

export const exhaustion2014: Sustenance = {
  title: "Exhaustion (2014)",
  summary: "After a few days without food, or one short of water, levels of exhaustion pile up. The sixth is death.",
  features: ["exhaustion", "rests"],
  exhaustion: "2014",
  endDay(who, fare) {
    const thirstLevels = who.state.exhaustion.length > 0 ? 2 : 1;
    starve(who, fare);
    parch(who, fare, thirstLevels);
  },
  recover(who, { food }) {
    if (food < 1) return;
    who.setTally("days-without-food", who.rules.strictHunger ? Math.max(0, who.tally("days-without-food") - 1) : 0);
  },
};
