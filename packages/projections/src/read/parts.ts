import {
  ABILITIES,
  type Character,
  exhaustionParts,
  hungerDieAt,
  hungerDieSize,
  LOSS_CAUSES,
  maxHp,
  maxHpCuts,
  type Part,
  penaltyParts,
  pointsIn,
} from "@waybread/core";
import type { Figure } from "../views/journal-view.ts";

export const NORMAL = "normal";

/** The terms that add up to a number on the sheet. */
export function partsOf(character: Character, figure: Exclude<Figure, "conditions">): Part[] {
  return terms(character, figure).filter(({ amount }) => amount !== 0);
}

function terms(character: Character, figure: Exclude<Figure, "conditions">): Part[] {
  const { profile, losses, steps, hp } = character;
  switch (figure) {
    case "maxHp":
      return [{ label: NORMAL, amount: profile.maxHp }, ...maxHpCuts(character)];
    case "hp":
      return [...terms(character, "maxHp"), { label: "wounds", amount: hp - maxHp(character) }];
    case "penalty":
      return penaltyParts(character);
    case "exhaustion":
      return exhaustionParts(character);
    case "negativeLevels":
      return [{ label: "drained", amount: character.negativeLevels }];
    case "steps":
      return ABILITIES.map((ability) => ({ label: ability.toUpperCase(), amount: pointsIn(steps, ability) }));
    case "hungerDie": {
      const [die, size] = [hungerDieAt(character), hungerDieSize(character)];
      return die === null
        ? []
        : [
            { label: NORMAL, amount: size },
            { label: "spent", amount: die - size },
          ];
    }
    default:
      return [
        { label: NORMAL, amount: profile.abilities[figure] },
        ...LOSS_CAUSES.map((cause) => ({ label: cause, amount: -pointsIn(losses, figure, cause) })),
      ];
  }
}
