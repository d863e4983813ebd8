import { type Character, LOSS_CAUSES, pointsIn, score } from "../character.ts";
import type { Symptom } from "../conditions/machine.ts";
import { ABILITIES, type Ability } from "../model/abilities.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import type { Finding, Harm, RuleSystem } from "./rule-system.ts";

interface Thresholds extends RuleSystem {
  symptom(ability: Ability, points: number): Symptom | undefined;
  /** The least score at which someone is still on their feet. */
  readonly standing: number;
  /** The score that calls for a WILL save each day. */
  readonly willSaveAt?: number;
  /** The score that a curse leaves, when it says `points`. */
  cursedTo(points: number): number;
}

const OF_THE_BODY: readonly Ability[] = ["str", "dex"];

export const THRESHOLDS: Record<"at-three" | "at-zero", Thresholds> = {
  "at-three": {
    title: "Collapse below 3",
    summary: "A score lowered to 3 calls for a WILL save each day. Below that they fall; CON, INT or WIS 0 is death.",
    standing: 3,
    willSaveAt: 3,
    cursedTo: (points) => (points === 1 || points === 2 ? points + 2 : points),
    symptom(ability, points) {
      if (points > 3) return undefined;
      if (OF_THE_BODY.includes(ability)) return points < 3 ? "limbs-fail" : undefined;
      if (ability === "cha") return points < 3 ? "senses-lost" : undefined;
      if (points === 3) return "delirium";
      return points === 0 ? "fatal" : "senses-lost";
    },
  },
  "at-zero": {
    title: "Collapse at 0",
    summary: "Nothing happens until a score reaches 0: then they fall, or with CON, die.",
    standing: 1,
    cursedTo: (points) => points,
    symptom(ability, points) {
      if (points > 0) return undefined;
      if (OF_THE_BODY.includes(ability)) return "limbs-fail";
      return ability === "con" ? "fatal" : "senses-lost";
    },
  },
};

/** A natural 3 is no illness, so only these are held against the thresholds. */
function lowered(character: Character): Ability[] {
  return character.losses.length === 0 ? [] : ABILITIES.filter((ability) => pointsIn(character.losses, ability) > 0);
}

export const lowScores: Harm = {
  findings(character) {
    const findings: Finding[] = [];
    for (const ability of lowered(character)) {
      const symptom = THRESHOLDS[character.rules.thresholds].symptom(ability, score(character, ability));
      if (!symptom) continue;
      const restate = (later: Character): string => `${ability.toUpperCase()} is at ${score(later, ability)}`;
      findings.push({ symptom, reason: restate(character), restate, figure: ability });
    }
    return findings;
  },

  revive(who) {
    const { symptom, standing } = THRESHOLDS[who.rules.thresholds];
    for (const ability of lowered(who.state)) {
      if (symptom(ability, who.score(ability)) !== "fatal") continue;
      const mostLost = Math.max(0, who.normal(ability) - standing);
      for (const cause of LOSS_CAUSES) who.regain(cause, ability, pointsIn(who.state.losses, ability) - mostLost);
    }
  },
};

/** The save for the coming day: one, however many scores are low. */
export function rollWillSave(who: CharacterInPlay): void {
  const { condition, rules } = who.state;
  const { willSaveAt } = THRESHOLDS[rules.thresholds];
  const ability = lowered(who.state).find((each) => who.score(each) === willSaveAt);
  if (!ability || condition.dead || condition.is("unconscious") || condition.is("immobile")) return;
  const save = who.save("will", rules.willDc);
  if (!save.passed) who.signal("will-save-failed");
  who.explain("will", `${ability.toUpperCase()} ${willSaveAt} calls for ${save.sentence}`);
}
