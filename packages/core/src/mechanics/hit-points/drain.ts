import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { StateField } from "../../model/state-field.ts";

/** What wounds have taken off their maximum hit points. */
export const DRAINED_HP = new StateField("drained-hp", 0);

/** Follows the damage itself, which is held against the maximum that they had. */
export function drainMaxHp(who: CharacterInPlay, hp: number, rule: string, cause?: string): void {
  if (who.dead) return;
  who.set(DRAINED_HP, Math.min(who.state.profile.maxHp, who.get(DRAINED_HP) + hp));
  who.examine(`Their maximum hit points are drained by ${hp}`, cause, rule);
}

export function restoreDrainedHp(who: CharacterInPlay, hp: number): void {
  who.set(DRAINED_HP, Math.max(0, who.get(DRAINED_HP) - hp));
}

export const drainedHp = {
  revive: (who) => who.set(DRAINED_HP, Math.min(who.get(DRAINED_HP), who.state.profile.maxHp - 1)),
  maxHpCuts: (character) => (DRAINED_HP.of(character) ? [{ label: "drained", amount: -DRAINED_HP.of(character) }] : []),
  findings: (character) =>
    DRAINED_HP.of(character) >= character.profile.maxHp
      ? [{ condition: "dead", reason: "Their maximum hit points are drained away", figure: "maxHp" }]
      : [],
} satisfies Mechanic;
