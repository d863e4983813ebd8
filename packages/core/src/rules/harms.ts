import { type Character, levels } from "../character.ts";
import type { Condition } from "../conditions/condition.ts";
import { unsettledHp } from "./ability-damage/simple.ts";
import { ailments } from "./afflictions.ts";
import { exhaustion } from "./exhaustion.ts";
import { modifierDrop } from "./modifiers.ts";
import { negativeLevels } from "./negative-levels.ts";
import type { Finding, Harm, Part } from "./rule-system.ts";
import { SYSTEMS } from "./systems.ts";
import { lowScores } from "./thresholds.ts";
import { wounds } from "./zero-hit-points.ts";

// The order counts: flat cuts come before those that halve, and the revived breathe before exhaustion is weighed.
const HARMS: readonly Harm[] = [
  ailments,
  lowScores,
  wounds,
  negativeLevels,
  ...Object.values(SYSTEMS.sustenance),
  ...Object.values(SYSTEMS.air),
  ...Object.values(SYSTEMS.abilityDamage),
  exhaustion,
];

function every<Hook extends keyof Harm>(hook: Hook): NonNullable<Harm[Hook]>[] {
  return HARMS.map((harm) => harm[hook]).filter((each) => each !== undefined);
}

const PENALTIES = every("penalties");
const MAX_HP_CUTS = every("maxHpCuts");
const FINDINGS = every("findings");
const REMINDERS = every("reminders");
export const RECOVERIES = every("recover");
export const REVIVALS = every("revive");

/** As `flatMap`, which is several times slower. */
function gathered<Item>(hooks: readonly ((character: Character) => readonly Item[])[], character: Character): Item[] {
  const all: Item[] = [];
  for (const hook of hooks) {
    for (const item of hook(character)) all.push(item);
  }
  return all;
}

function total(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + part.amount, 0);
}

export function penaltyParts(character: Character): Part[] {
  return gathered(PENALTIES, character).filter((part) => part.amount !== 0);
}

export function penalty(character: Character): number {
  return total(penaltyParts(character));
}

/** The hit points that lost CON costs. */
export function conToll(character: Character): number {
  return modifierDrop(character, "con") * levels(character) + unsettledHp(character);
}

/** What comes off their normal maximum, which never goes below 1. */
export function maxHpCuts(character: Character): Part[] {
  const parts: Part[] = [];
  let left = character.profile.maxHp;
  const cut = ({ label, amount }: Part): void => {
    const taken = Math.min(-amount, left - 1);
    if (taken > 0) parts.push({ label, amount: -taken });
    left -= taken;
  };
  cut({ label: "lost CON", amount: -conToll(character) });
  for (const cuts of MAX_HP_CUTS) cuts(character, left).forEach(cut);
  return parts;
}

export function maxHp(character: Character): number {
  return character.profile.maxHp + total(maxHpCuts(character));
}

export function findings(character: Character): Finding[] {
  return gathered(FINDINGS, character);
}

/** Tells the machine everything that the rules find. */
export function diagnosis(character: Character, found: readonly Finding[] = findings(character)): Condition {
  return found.reduce((condition, { symptom }) => condition.after(symptom), character.condition.after("examined"));
}

export function reminders(character: Character): string[] {
  return gathered(REMINDERS, character);
}
