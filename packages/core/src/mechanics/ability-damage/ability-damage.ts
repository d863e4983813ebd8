import * as z from "zod";
import { characterAction, given } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import { byAbility } from "../../model/abilities.ts";
import { type Character, pointsIn, score } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { whole } from "../../model/fields.ts";
import { modifierAt, normalModifier } from "../../model/modifiers.ts";
import type { Circumstances } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { aside, counted, phrases, signed, words } from "../../model/wording.ts";
import { afflict, lift, UNTIL_CURED } from "../afflictions/affliction.ts";
import { IN_ENCOUNTER } from "../encounters.ts";
import { gainsFromRest, restsTonight, whyNoLongRest } from "../rests/rests.ts";
import { blockedText, waitingForMeals } from "../rests/waiting.ts";
import { type AbilityDamage, BLOW_FIELDS, type Blow } from "./blow.ts";
import { healPoints, restorePoints, settleDamage, simple, standard } from "./points.ts";
import { hasPassingSteps, healSteps, inSteps, restoreSteps, stepPenalty, stepsOn, stepTracks } from "./steps.ts";
import { undoingAtRest } from "./until-rest.ts";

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

const SYSTEMS: Record<typeof settings.abilityDamage.usual, AbilityDamage> = { standard, simple, steps: inSteps };

export function damageAbility(who: CharacterInPlay, blow: Blow): void {
  const inEncounter = who.party !== undefined && IN_ENCOUNTER.of(who.party);
  const runOut = SYSTEMS[who.rules.abilityDamage].damage(who, blow, inEncounter);
  if (runOut && blow.petrifying && !who.state.condition.petrified) {
    afflict(who, { origin: blow.origin, condition: "petrified", seconds: UNTIL_CURED });
  }
}

/** "3 points of STR damage", "A curse on STR". */
function blowText({ ability, points, steps, permanent, petrifying }: Omit<Blow, "origin">): string {
  const what = words(permanent && "permanent", petrifying && "petrifying");
  const name = ability.toUpperCase();
  if (steps !== undefined) return words(counted(steps, "step"), "of", what, name, "damage");
  return points === undefined
    ? words("A", what, "curse on", name)
    : words(counted(points, "point"), "of", what, name, "damage");
}

const damage = characterAction({
  command: "damage-ability",
  event: "ability-damaged",
  title: "Damage ability",
  description: "Lose points or steps of an ability, or be cursed to a score",
  amount: ["points", "steps"],
  main: "ability",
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
  title: "Restore ability",
  description: "Regain a damaged ability: all of it, unless an amount is given",
  words: ["regains", "heal"],
  amount: ["points", "steps"],
  main: "ability",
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
  return pointsIn(character.losses, undefined, "damage") > 0 || hasPassingSteps(character);
}

function restoreByResting(who: CharacterInPlay): void {
  if (!who.rules.restRestoresAbilities || !gainsFromRest(who.state) || who.isBlocked("abilities")) return;
  healPoints(who, Number.POSITIVE_INFINITY);
  healSteps(who, Number.POSITIVE_INFINITY);
  who.explain("healing", "A long rest restores their abilities");
}

function mend(who: CharacterInPlay, { activity }: Circumstances): void {
  const isDoubled = activity === "rest" && who.rules.restDoubles === "hp-and-abilities";
  healPoints(who, isDoubled ? 2 : 1);
  who.explain(
    "healing",
    `Abilities recover ${isDoubled ? "twice as fast on a day of rest" : "on full food and water"}`,
  );
  healSteps(who, who.rules.stepsHealed);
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
  penalties: (character) => [
    { label: "ability damage", amount: -Math.floor(pointsIn(character.unsettled) / 2) + stepPenalty(character) },
  ],
} satisfies Mechanic;
