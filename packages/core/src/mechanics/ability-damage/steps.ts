import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { type Finding, withoutSecretsIn } from "../../engine/sheet-reader.ts";
import { ABILITIES, type Ability } from "../../model/abilities.ts";
import { type Character, levels } from "../../model/character.ts";
import type { ConditionName } from "../../model/conditions/condition.ts";
import { StateField } from "../../model/state-field.ts";
import { commas, counted } from "../../model/wording.ts";

const LAST_STEP = 4;
const SPELLS = ["one spell fewer at each level", "half their spells", "one spell at each level"];
const DEGREES = ["mild", "serious", "the worst"];

function ofTheMind(trouble: string): (step: number) => string {
  return (step) => `${SPELLS[step - 1]}, and ${DEGREES[step - 1]} ${trouble}`;
}

const TRACKS: Record<Ability, { readonly end: ConditionName; effect(step: number): string | undefined }> = {
  str: { end: "immobile", effect: (step) => `encumbered by ${step} more ${step === 1 ? "category" : "categories"}` },
  dex: { end: "immobile", effect: (step) => `${counted(step, "action")} lost` },
  con: {
    end: "dead",
    effect: (step) => ["1 hit point fewer a level", "half hit points", "1 hit point a level"][step - 1],
  },
  int: { end: "unconscious", effect: ofTheMind("confusion") },
  wis: { end: "unconscious", effect: ofTheMind("charm") },
  cha: { end: "unconscious", effect: ofTheMind("fear") },
};

interface Step {
  readonly ability: Ability;
  readonly permanent: boolean;
  readonly origin: string;
}

/** Oldest first. */
export const STEPS = new StateField<readonly Step[]>("steps", []);

export function stepsOn(character: Character, ability: Ability): Step[] {
  return STEPS.of(character).filter((step) => step.ability === ability);
}

function onTracks<Result>(character: Character, read: (ability: Ability, step: number) => Result | false): Result[] {
  if (STEPS.of(character).length === 0) return [];
  return ABILITIES.flatMap((ability) => {
    const step = stepsOn(character, ability).length;
    return (step > 0 && read(ability, step)) || [];
  });
}

/** Returns whether the track has run out. */
export function takeSteps(who: CharacterInPlay, step: Step, count: number): boolean {
  const length = Math.min(count, LAST_STEP - stepsOn(who.state, step.ability).length);
  who.set(STEPS, [...who.get(STEPS), ...Array.from({ length }, () => ({ ...step }))]);
  return stepsOn(who.state, step.ability).length === LAST_STEP;
}

/** The permanent ones first, and of those alike the latest. */
export function restoreSteps(who: CharacterInPlay, ability: Ability, count: number): void {
  const steps = stepsOn(who.state, ability).sort((one, other) => Number(one.permanent) - Number(other.permanent));
  who.drop(STEPS, (step) => steps.slice(-count).includes(step));
}

/** Up to so many, oldest first. Permanent ones stay. */
export function healSteps(who: CharacterInPlay, ability: Ability, count: number): void {
  const passing = stepsOn(who.state, ability).filter((step) => !step.permanent);
  who.drop(STEPS, (step) => passing.slice(0, count).includes(step));
}

/** What steps cost, whichever system is now in force. */
export const stepTracks = {
  figures: [
    {
      id: "steps",
      label: "steps",
      namesItsCause: true,
      value: (character) => STEPS.of(character).length,
      terms: (character) => onTracks(character, (ability, amount) => ({ label: ability.toUpperCase(), amount })),
      text: (character) => commas(...onTracks(character, (ability, step) => `${ability.toUpperCase()} step ${step}`)),
    },
  ],

  revive(who) {
    if (stepsOn(who.state, "con").length === LAST_STEP) restoreSteps(who, "con", 1);
  },

  maxHpCuts: (character, maxHp) =>
    onTracks(character, (ability, step) => {
      const left = [maxHp - levels(character), Math.floor(maxHp / 2)][step - 1] ?? levels(character);
      return ability === "con" && { label: "CON steps", amount: Math.min(0, left - maxHp) };
    }),
  findings: (character) =>
    onTracks<Finding>(character, (ability, step) => {
      if (step < LAST_STEP) return false;
      const restate = (later: Character): string =>
        `${ability.toUpperCase()} is at step ${stepsOn(later, ability).length}`;
      const origins = stepsOn(character, ability).map(({ origin }) => origin);
      return { condition: TRACKS[ability].end, reason: restate(character), restate, figure: "steps", origins };
    }),
  reminders: (character) =>
    onTracks(
      character,
      (ability, step) => step < LAST_STEP && `${ability.toUpperCase()} step ${step}: ${TRACKS[ability].effect(step)}`,
    ),
  withoutSecrets: (character, isSecret) => withoutSecretsIn(STEPS, character, isSecret),
} satisfies Mechanic;
