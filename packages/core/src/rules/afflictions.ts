import type { Affliction } from "../character.ts";
import type { Symptom } from "../conditions/machine.ts";
import type { AfflictionName } from "../model/fields.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import { endBreathlessness } from "./air/breath.ts";
import type { Finding, Harm } from "./rule-system.ts";

export const UNTIL_CURED = Number.POSITIVE_INFINITY;

const SYMPTOMS: Record<AfflictionName, Symptom> = {
  unconscious: "senses-lost",
  immobile: "limbs-fail",
  hallucinating: "delirium",
  listless: "will-sapped",
  stunned: "reeling",
  petrified: "turned-to-stone",
  poisoned: "poison-within",
};

export function afflict(who: CharacterInPlay, affliction: Affliction): void {
  who.update({ afflictions: [...who.state.afflictions, affliction] });
  if (affliction.condition === "hallucinating") who.signal("deluded");
  if (affliction.condition === "petrified") endBreathlessness(who);
}

export function lift(who: CharacterInPlay, condition: AfflictionName): void {
  const { afflictions } = who.state;
  if (!afflictions.some((each) => each.condition === condition)) return;
  who.update({ afflictions: afflictions.filter((each) => each.condition !== condition) });
}

export function wearOff(who: CharacterInPlay, seconds: number): void {
  const { afflictions } = who.state;
  if (seconds === 0 || afflictions.every((each) => each.seconds === UNTIL_CURED)) return;
  const ended = afflictions.filter((each) => each.seconds <= seconds);
  for (const affliction of ended) {
    who.update({ afflictions: who.state.afflictions.filter((each) => each !== affliction) });
    who.examine(`The ${affliction.condition === "stunned" ? "stun" : "affliction"} wears off`, affliction.origin);
  }
  who.update({ afflictions: who.state.afflictions.map((each) => ({ ...each, seconds: each.seconds - seconds })) });
}

/** What holds for as long as an affliction, a poison or a lack of air does. */
export const ailments: Harm = {
  findings({ afflictions, poisons, breath }) {
    const findings: Finding[] = [];
    for (const { condition, origin } of afflictions) {
      findings.push({ symptom: SYMPTOMS[condition], reason: "An affliction", origin });
    }
    for (const { origin } of poisons)
      findings.push({ symptom: "poison-within", reason: "A poison is at work", origin });
    if (breath) findings.push({ symptom: "no-air", reason: "Without air" });
    return findings;
  },

  revive(who) {
    endBreathlessness(who);
    who.update({ poisons: [] });
    lift(who, "poisoned");
    lift(who, "stunned");
  },
};
