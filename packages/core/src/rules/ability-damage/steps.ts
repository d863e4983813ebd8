import { type Character, levels, pointsIn, withPoints } from "../../character.ts";
import type { Symptom } from "../../conditions/machine.ts";
import { ABILITIES, type Ability } from "../../model/abilities.ts";
import { counted } from "../../model/wording.ts";
import type { CharacterInPlay } from "../../play/character-in-play.ts";
import type { AbilityDamage, Finding } from "../rule-system.ts";

const LAST_STEP = 4;
const PENALTY_A_STEP = -2;
const SPELLS = ["one spell fewer at each level", "half their spells", "one spell at each level"];
const DEGREES = ["mild", "serious", "the worst"];

function ofTheMind(trouble: string): (step: number) => string {
  return (step) => `${SPELLS[step - 1]}, and ${DEGREES[step - 1]} ${trouble}`;
}

const TRACKS: Record<Ability, { readonly end: Symptom; effect(step: number): string | undefined }> = {
  str: { end: "limbs-fail", effect: (step) => `encumbered by ${step} more ${step === 1 ? "category" : "categories"}` },
  dex: { end: "limbs-fail", effect: (step) => `${counted(step, "action")} lost` },
  con: {
    end: "fatal",
    effect: (step) => ["1 hit point fewer a level", "half hit points", "1 hit point a level"][step - 1],
  },
  int: { end: "senses-lost", effect: ofTheMind("confusion") },
  wis: { end: "senses-lost", effect: ofTheMind("charm") },
  cha: { end: "senses-lost", effect: ofTheMind("fear") },
};

function onTracks<Result>({ steps }: Character, read: (ability: Ability, step: number) => Result[]): Result[] {
  if (steps.length === 0) return [];
  return ABILITIES.flatMap((ability) => (pointsIn(steps, ability) > 0 ? read(ability, pointsIn(steps, ability)) : []));
}

/** Takes back steps on a track: the permanent ones first. */
export function restoreSteps(who: CharacterInPlay, ability: Ability, count: number): void {
  const permanent = pointsIn(who.state.steps, ability, "drain");
  const steps = withPoints(who.state.steps, "drain", ability, -count);
  who.update({ steps: withPoints(steps, "damage", ability, -Math.max(0, count - permanent)) });
}

export const steps: AbilityDamage = {
  title: "Steps",
  summary: "Scores stay as they are. Each ability has a track of four steps, each −2 on all rolls; the fourth fells.",
  features: ["steps"],

  damage(who, { ability, steps = 0, permanent }) {
    const taken = Math.min(steps, LAST_STEP - pointsIn(who.state.steps, ability));
    who.update({ steps: withPoints(who.state.steps, permanent ? "drain" : "damage", ability, taken) });
    return pointsIn(who.state.steps, ability) === LAST_STEP;
  },

  penalties: ({ steps }) => [{ label: "ability damage", amount: PENALTY_A_STEP * pointsIn(steps) }],

  maxHpCuts(character, maxHp) {
    const step = pointsIn(character.steps, "con");
    if (step === 0) return [];
    const left = [maxHp - levels(character), Math.floor(maxHp / 2)][step - 1] ?? levels(character);
    return [{ label: "CON steps", amount: Math.min(0, left - maxHp) }];
  },

  findings: (character) =>
    onTracks<Finding>(character, (ability, step) => {
      if (step < LAST_STEP) return [];
      const restate = ({ steps }: Character): string =>
        `${ability.toUpperCase()} is at step ${pointsIn(steps, ability)}`;
      return [{ symptom: TRACKS[ability].end, reason: restate(character), restate, figure: "steps" }];
    }),

  reminders: (character) =>
    onTracks(character, (ability, step) =>
      step < LAST_STEP ? [`${ability.toUpperCase()} step ${step}: ${TRACKS[ability].effect(step)}`] : [],
    ),

  recover(who, fare) {
    if (!fare.plenty || who.state.steps.length === 0) return;
    for (const ability of ABILITIES) {
      who.update({ steps: withPoints(who.state.steps, "damage", ability, -who.rules.stepsHealed) });
    }
    who.explain("healing", "Abilities recover on full food and water");
  },

  revive(who) {
    if (pointsIn(who.state.steps, "con") === LAST_STEP) restoreSteps(who, "con", 1);
  },
};
