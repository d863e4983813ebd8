import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { System } from "../../engine/mechanic.ts";
import { modifier } from "../../model/modifiers.ts";
import type { Rules } from "../../model/rules.ts";
import { rollSurvival, type SurvivalCheck } from "../survival.ts";

interface Find {
  /** How the dice fell: "13 +2 against 15". */
  readonly rolled: string;
  readonly pounds: number;
  readonly pints: number;
}

interface Foraging extends System {
  /** It is one roll a day, however many forage. */
  readonly isForParty?: true;
  /** With what the GM says of the search. */
  search(who: CharacterInPlay, check: Partial<SurvivalCheck>): Find;
}

const PINTS_IN_A_GALLON = 8;

function survivalCheck(who: CharacterInPlay, check: SurvivalCheck): ReturnType<typeof rollSurvival> {
  return rollSurvival(who, check, "foraging", (purpose, target) => who.roll(purpose, 20, undefined, target));
}

export const FORAGING: Record<Rules["foraging"], Foraging> = {
  "one-in-six": {
    title: "1 in 6",
    isForParty: true,
    summary: "The party rolls a d6 once a day, and a 1 finds food for one person for 1d6 days.",
    search(who) {
      const face = who.roll("foraging", 6);
      const days = face === 1 ? who.roll("days of food found", 6) : 0;
      return { rolled: `${face} on a d6`, pounds: days * who.rules.foodPounds, pints: 0 };
    },
  },
  "survival-3e": {
    title: "Survival (3rd edition)",
    summary: "A check against DC 10 finds a day's food and water for one, and for one more for every 2 over.",
    features: ["survival-checks"],
    search(who, { dc = 10, bonus }) {
      const { margin, rolled } = survivalCheck(who, { dc, bonus });
      const fed = margin < 0 ? 0 : 1 + Math.floor(margin / 2);
      return { rolled, pounds: fed * who.rules.foodPounds, pints: fed * who.rules.waterPints };
    },
  },
  "survival-5e": {
    title: "Survival (5th edition)",
    summary: "A check against DC 15 finds 1d6 + the WIS modifier pounds of food, and likewise gallons of water.",
    features: ["survival-checks"],
    search(who, { dc = 15, bonus }) {
      const { margin, rolled } = survivalCheck(who, { dc, bonus, poisonHinders: true });
      if (margin < 0) return { rolled, pounds: 0, pints: 0 };
      const found = (purpose: string): number => Math.max(1, who.roll(purpose, 6) + modifier(who.state, "wis"));
      return { rolled, pounds: found("food found"), pints: PINTS_IN_A_GALLON * found("water found") };
    },
  },
};
