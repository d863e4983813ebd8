import type { Character } from "../character.ts";
import { numeral } from "../model/wording.ts";
import type { Harm, RuleSystem } from "./rule-system.ts";

interface AtZeroHp extends RuleSystem {
  /** Hit points go no lower. */
  readonly floor: number;
  isFatal(character: Character): boolean;
}

export const AT_ZERO_HP: Record<"dying" | "dead" | "down", AtZeroHp> = {
  dying: {
    title: "Unconscious, dead at −10",
    summary: "They fall at 0 hit points, and die at −10 or the figure that you set.",
    floor: Number.NEGATIVE_INFINITY,
    isFatal: ({ hp, rules }) => hp <= rules.deathAtHp,
  },
  dead: { title: "Dead", summary: "0 hit points is death.", floor: 0, isFatal: () => true },
  down: {
    title: "Unconscious",
    summary: "They fall at 0 hit points and go no lower. Death saves are made at the table.",
    floor: 0,
    isFatal: () => false,
  },
};

function restate({ hp }: Character): string {
  return `Hit points are at ${numeral(hp)}`;
}

export const wounds: Harm = {
  findings(character) {
    if (character.hp > 0) return [];
    const symptom = AT_ZERO_HP[character.rules.atZeroHp].isFatal(character) ? "fatal" : "senses-lost";
    return [{ symptom, reason: restate(character), restate, figure: "hp" }];
  },
};
