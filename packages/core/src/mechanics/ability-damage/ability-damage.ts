import * as z from "zod";
import { characterAction, given } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import { ABILITIES, byAbility } from "../../model/abilities.ts";
import { type Character, pointsIn, score } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { whole } from "../../model/fields.ts";
import { modifierAt, normalModifier } from "../../model/modifiers.ts";
import type { Circumstances } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { aside, counted, phrases, signed, words } from "../../model/wording.ts";
import { lift } from "../afflictions/affliction.ts";
import { gainsFromRest, restsTonight, whyNoLongRest } from "../rests/rests.ts";
import { blockedText, waitingForMeals } from "../rests/waiting.ts";
import {
  BLOW_FIELDS,
  type Blow,
  damageAbility,
  healPoints,
  restorePoints,
  settleDamage,
  undoingAtRest,
} from "./blow.ts";
import { healSteps, restoreSteps, STEPS, stepsOn, stepTracks } from "./steps.ts";

const settings = {
  abilityDamage: setting(z.enum(["standard", "simple", "steps"]), "standard", "Ability damage", { isCommon: true }),
  stepsHealed: setting(whole(0, 4), 1, "Steps healed on each track a day", { onlyWith: ["abilityDamage", "steps"] }),
  restRestoresAbilities: setting(z.boolean(), false, "A long rest restores ability damage", {
    description: "All of it that is not permanent",
    feature: "rests",
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const PENALTY_A_STEP = -2;

const SYSTEMS: Record<typeof settings.abilityDamage.usual, System> = {
  standard: {
    title: "Standard",
    summary: "Scores and their modifiers drop at once. A point of each heals on a day of full food and water.",
    features: ["points"],
  },
  simple: {
    title: "Simple in a fight",
    summary: "During an encounter, every 2 points are a flat −1 on all rolls. Modifiers catch up when it ends.",
    features: ["points", "encounters"],
  },
  steps: {
    title: "Steps",
    summary: "Scores stay as they are. Each ability has a track of four steps, each −2 on all rolls; the fourth fells.",
    features: ["steps"],
  },
};

/** "3 points of STR damage", "A curse on STR". */
function blowText({ ability, points, steps, permanent, petrifying }: Omit<Blow, "origin">): string {
  const what = words(permanent && "permanent", petrifying && "petrifying");
  const name = ability.toUpperCase();
  if (steps !== undefined) return words(counted(steps, "step"), "of", what, name, "damage");
  return points ? words(counted(points, "point"), "of", what, name, "damage") : words("A", what, "curse on", name);
}

const damage = characterAction({
  command: "damage-ability",
  event: "ability-damaged",
  description: "Lose points or steps of an ability, or be cursed to a score",
  amount: ["points", "steps"],
  example: { ability: "str", points: 3 },
  group: "scores",
  words: ["ability damage", "loses", "curse"],
  fields: { ...BLOW_FIELDS, ...secrecy },
  fieldsNeed: { points: "points", steps: "steps", to: "points" },
  check: ({ ability, points, steps, to, petrifying }) =>
    (given(points, steps, to) !== 1 && "Say how much: points, steps, or the score that it goes down to.") ||
    (petrifying === true && ability !== "dex" && "Only DEX damage can be petrifying."),
  sentence: ({ ability, points, steps, to, permanent, petrifying }, { who }) =>
    words(
      to === undefined
        ? `${who} loses ${points ?? `${counted(steps ?? 0, "step")} of`} ${ability.toUpperCase()}`
        : `${who}'s ${ability.toUpperCase()} is cursed to ${to}`,
      aside(permanent && "permanent", petrifying && "petrifying"),
    ),
  play(who, event) {
    damageAbility(who, { ...event, origin: originOf(event) });
    who.examine(blowText(event), undefined, "ability-damage");
  },
});

const restore = characterAction({
  command: "restore-ability",
  event: "ability-restored",
  description: "Regain a damaged ability: all of it, unless an amount is given",
  words: ["regains", "heal"],
  amount: ["points", "steps"],
  example: { ability: "str" },
  group: "scores",
  fields: { ability: BLOW_FIELDS.ability, points: BLOW_FIELDS.points, steps: BLOW_FIELDS.steps, ...secrecy },
  fieldFeatures: { points: "points", steps: "steps" },
  check: ({ points, steps }) => given(points, steps) > 1 && "Give points or steps, not both.",
  answersSecret: (character, { ability }, isSecret) =>
    stepsOn(character, ability).some(({ origin }) => isSecret(origin)),
  sentence: ({ ability, points, steps }, { who }) =>
    `${who} regains ${points ?? (steps ? `${counted(steps, "step")} of` : "all lost")} ${ability.toUpperCase()}`,
  play(who, { ability, points, steps }) {
    const [lostPoints, lostSteps] = [pointsIn(who.state.losses, ability), stepsOn(who.state, ability).length];
    const name = ability.toUpperCase();
    if (lostPoints + lostSteps === 0) return `${who.name} has lost no ${name}.`;
    if (points && lostPoints === 0) return `${who.name} has lost steps of ${name}, not points.`;
    if (steps && lostSteps === 0) return `${who.name} has lost points of ${name}, not steps.`;
    if (!steps) restorePoints(who, ability, points ?? lostPoints);
    if (!points) restoreSteps(who, ability, steps ?? lostSteps);
    if (ability === "dex") lift(who, "petrified");
    who.examine(`${name} is restored`, undefined, "ability-damage");
  },
});

/** A caster's save DC follows their casting ability at once, encounter or not. */
function spellDcChange(character: Character): number | null {
  const ability = character.profile.castingAbility;
  if (!ability) return null;
  return modifierAt(character, ability, score(character, ability)) - normalModifier(character, ability);
}

/** Whether they have damage that heals by itself. */
function isDamaged(character: Character): boolean {
  return pointsIn(character.losses, undefined, "damage") > 0 || STEPS.of(character).some((step) => !step.permanent);
}

function restoreByResting(who: CharacterInPlay): void {
  if (!who.rules.restRestoresAbilities || !gainsFromRest(who.state) || who.isBlocked("abilities")) return;
  for (const ability of ABILITIES) healPoints(who, ability, Infinity);
  for (const ability of ABILITIES) healSteps(who, ability, Infinity);
  who.explain("healing", "A long rest restores their abilities");
}

function mend(who: CharacterInPlay, { activity }: Circumstances): void {
  const isDoubled = activity === "rest" && who.rules.restDoubles === "hp-and-abilities";
  const how = isDoubled ? "twice as fast on a day of rest" : "on full food and water";
  for (const ability of ABILITIES) healPoints(who, ability, isDoubled ? 2 : 1);
  who.explain("healing", `Abilities recover ${how}`);
  for (const ability of ABILITIES) healSteps(who, ability, who.rules.stepsHealed);
  who.explain("healing", "Abilities recover on full food and water");
}

export const abilityDamage = {
  ...stepTracks,
  settings,
  systems: { abilityDamage: SYSTEMS },
  features: { points: "ability damage in points", steps: "ability damage in steps" },
  actions: [damage, restore],
  remedies: byAbility((ability) => (by: number) => ({
    type: by > 0 ? "restore-ability" : "damage-ability",
    ability,
    points: Math.abs(by),
  })),
  figures: [
    ...stepTracks.figures,
    {
      id: "spellDcChange",
      label: "spell DC",
      value: spellDcChange,
      terms: (character) => [{ label: "the casting ability's modifier", amount: spellDcChange(character) ?? 0 }],
      text: (character) => `Spell DC ${signed(spellDcChange(character) ?? 0)}`,
      changeText: (value) => (value === 0 ? "spell DC as normal" : `spell DC at ${signed(value)}`),
      namesItsCause: true,
    },
  ],
  sheet: {
    steps: sheetField(z.object(byAbility(() => z.number())), (character) =>
      byAbility((ability) => stepsOn(character, ability).length),
    ),
  },

  endEncounter: settleDamage,
  dusk(who) {
    if (who.state.losses.length > 0) settleDamage(who);
  },
  goToTown: settleDamage,
  rest(who, length, intake) {
    undoingAtRest.rest(who, length, intake);
    if (length === "long") restoreByResting(who);
  },
  recover(who, intake, day) {
    undoingAtRest.recover(who, intake, day);
    if (!isDamaged(who.state)) return;
    if (restsTonight(who.state, day)) restoreByResting(who);
    if (intake.plenty && !who.isBlocked("abilities")) mend(who, day);
  },
  heldBack(character, today, reader) {
    if (!isDamaged(character)) return [];
    const waiting = character.rules.restRestoresAbilities
      ? whyNoLongRest(character, today)
      : waitingForMeals(today.byNight);
    return phrases(blockedText(character, "abilities", reader) ?? waiting);
  },
  penalties(character) {
    const amount = PENALTY_A_STEP * STEPS.of(character).length - Math.floor(pointsIn(character.unsettled) / 2);
    return [{ label: "ability damage", amount }];
  },
} satisfies Mechanic;
