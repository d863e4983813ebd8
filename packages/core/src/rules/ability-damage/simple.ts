import { type Character, levels, pointsIn, score, withPoints } from "../../character.ts";
import { modifierAt, normalModifier } from "../modifiers.ts";
import type { AbilityDamage } from "../rule-system.ts";
import { lowerScore } from "./standard.ts";

/** The hit points that unsettled CON damage costs, in place of its modifier. */
export function unsettledHp(character: Character): number {
  return Math.floor(pointsIn(character.unsettled, "con") / 2) * levels(character);
}

/** A caster's save DC follows their casting ability at once, encounter or not. */
export function spellDcChange(character: Character): number | null {
  const ability = character.profile.castingAbility;
  return ability
    ? modifierAt(character, ability, score(character, ability)) - normalModifier(character, ability)
    : null;
}

export const simple: AbilityDamage = {
  title: "Simple in a fight",
  summary: "During an encounter, every 2 points are a flat −1 on all rolls. Modifiers catch up when it ends.",
  features: ["points", "encounters"],

  damage(who, blow, inEncounter) {
    const points = lowerScore(who, blow);
    if (inEncounter) who.update({ unsettled: withPoints(who.state.unsettled, "damage", blow.ability, points) });
    return who.score(blow.ability) === 0;
  },

  penalties: ({ unsettled }) => [{ label: "ability damage", amount: -Math.floor(pointsIn(unsettled) / 2) }],
};
