import { levels } from "../character.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import type { DailyIntake, RuleSystem } from "./rule-system.ts";

interface Healing extends RuleSystem {
  endDay(who: CharacterInPlay, fare: DailyIntake): void;
}

function mend(who: CharacterInPlay, fare: DailyIntake, hp: number): void {
  if (!fare.plenty) return;
  who.heal(hp);
  who.explain("healing", "Wounds heal on full food and water");
}

function sleep(who: CharacterInPlay): void {
  if (who.state.hp < 1) return;
  who.heal(Number.POSITIVE_INFINITY);
  who.explain("healing", "A long rest heals every wound");
}

export const HEALING: Record<"one" | "level" | "all", Healing> = {
  one: {
    title: "1 hit point a day",
    summary: "One hit point returns on each day of full food and water.",
    endDay: (who, fare) => mend(who, fare, 1),
  },
  level: {
    title: "1 a level a day",
    summary: "A hit point for each level returns on each day of full food and water.",
    endDay: (who, fare) => mend(who, fare, levels(who.state)),
  },
  all: {
    title: "All, with a long rest",
    summary: "A long rest restores every hit point to anyone who has at least 1.",
    features: ["rests"],
    rest(who, length) {
      if (length === "long") sleep(who);
    },
    endDay(who) {
      if (who.rules.nightlyRest) sleep(who);
    },
  },
};
