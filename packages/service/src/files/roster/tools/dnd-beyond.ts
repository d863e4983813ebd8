import { ABILITIES, ABILITY_NAMES, type Ability, byAbility } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted, unreadable } from "../../fault.ts";
import type { Findings } from "../../findings.ts";
import { figure, flag, listOf, perhaps, text } from "../../formats/values.ts";
import { sum } from "../imported-character.ts";
import { modifierOf, ONLY_THEIR_EFFECTS, proficiencyAt, type Tool, type ToolSheet } from "./tool.ts";

function list<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>[]> {
  return z.preprocess((value) => value ?? [], listOf(schema)).default([]);
}

// Only what is read of a character as version 5 of the service gives it.
const scores = list(z.object({ id: figure, value: perhaps }));

const modifier = z.object({
  type: z.string(),
  subType: text,
  value: perhaps,
  statId: perhaps,
  restriction: text,
  componentId: perhaps,
});
type Modifier = z.output<typeof modifier>;
const modifiers = list(modifier);

const feature = z.object({ id: figure, requiredLevel: perhaps });

const characterClass = z.object({
  level: figure,
  isStartingClass: flag,
  definition: z.object({ name: text, hitDice: perhaps, spellCastingAbilityId: perhaps }),
  subclassDefinition: z.object({ classFeatures: list(feature) }).nullish(),
  classFeatures: list(z.object({ definition: feature })),
});
type CharacterClass = z.output<typeof characterClass>;

const characterSchema = z.object({
  id: perhaps,
  name: z.string(),
  baseHitPoints: figure,
  bonusHitPoints: perhaps,
  overrideHitPoints: perhaps,
  removedHitPoints: perhaps,
  temporaryHitPoints: perhaps,
  stats: scores,
  bonusStats: scores,
  overrideStats: scores,
  race: z.object({ sizeId: perhaps }).nullish(),
  background: z.object({ definition: z.object({ grantedFeats: list(z.object({ name: text })) }).nullish() }).nullish(),
  classes: list(characterClass),
  conditions: list(z.object({ id: figure, level: perhaps })),
  characterValues: list(
    z.object({ typeId: figure, valueId: perhaps.catch(undefined), value: perhaps.catch(undefined) }),
  ),
  inventory: list(
    z.object({
      equipped: flag,
      isAttuned: flag,
      definition: z.object({ canEquip: flag, canAttune: flag, isConsumable: flag, grantedModifiers: modifiers }),
    }),
  ),
  modifiers: z.object({
    race: modifiers,
    class: modifiers,
    background: modifiers,
    feat: modifiers,
    condition: modifiers,
  }),
});
type BeyondCharacter = z.output<typeof characterSchema>;

const USUAL_MAXIMUM = 20;
const TINY_SIZE_ID = 2;
const EXHAUSTION_ID = 4;
const SURVIVAL_ID = 15;
/** A player can set a total by hand. The next three kinds are two bonuses and a level of proficiency. */
const CUSTOM_TOTAL_IDS = { skill: 23, save: 38 } as const;
/** By a custom proficiency's level, from 1. */
const SHARES_OF_PROFICIENCY = [0, 0.5, 1, 2];

const abilityWithId = (id: number | null | undefined): Ability | undefined => ABILITIES[(id ?? 0) - 1];
const total = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value ?? 0));

/** A modifier, with the class whose feature gives it. */
type Granted = Modifier & { readonly by?: CharacterClass | undefined };

function modifiersInForce({ modifiers, inventory, background, classes }: BeyondCharacter): Granted[] {
  const features = new Map(
    classes.flatMap((by) =>
      [...by.classFeatures.map(({ definition }) => definition), ...(by.subclassDefinition?.classFeatures ?? [])].map(
        ({ id, requiredLevel }) => [id, { by, from: requiredLevel ?? 1 }] as const,
      ),
    ),
  );
  const ofClasses = modifiers.class.flatMap((each) => {
    const { by, from = 1 } = features.get(each.componentId ?? 0) ?? {};
    const isFirstClassOnly = each.type === "proficiency" && from <= 1;
    return by && (from > by.level || (isFirstClassOnly && by.isStartingClass === false)) ? [] : { ...each, by };
  });
  // Under the 2024 rules the background gives the scores that the race once did.
  const hasOriginScores = background?.definition?.grantedFeats.some(({ name }) => name?.includes("Ability Score"));
  const ofRace = modifiers.race.filter(
    ({ type, subType }) => !(hasOriginScores && type === "bonus" && subType?.endsWith("-score")),
  );
  // `modifiers.item` also lists what lies in the pack.
  const ofItems = inventory.flatMap(({ equipped, isAttuned, definition: item }) => {
    const isInUse = (equipped || !item.canEquip) && (isAttuned || !item.canAttune);
    return isInUse && (item.canEquip || item.canAttune || !item.isConsumable) ? item.grantedModifiers : [];
  });
  return [...ofRace, ...ofClasses, ...modifiers.background, ...modifiers.feat, ...modifiers.condition, ...ofItems];
}

type Find = (type: string, subType: string) => Granted[];

function scoreOf(character: BeyondCharacter, find: Find, ability: Ability): number {
  const listed = (list: "stats" | "bonusStats" | "overrideStats"): number | undefined =>
    character[list].find(({ id }) => abilityWithId(id) === ability)?.value ?? undefined;
  const base = listed("stats") ?? unreadable(`They have no ${ABILITY_NAMES[ability]} score yet.`);
  const bonuses = find("bonus", `${ABILITY_NAMES[ability]}-score`);
  const raises = find("bonus", "ability-score-maximum").filter(({ statId }) => abilityWithId(statId) === ability);
  const maximum = bonuses.reduce((most, { restriction }) => {
    const [, plus, named] = /maximum\D{0,40}?(\+|by )?(\d+)/i.exec(restriction?.slice(0, 200) ?? "") ?? [];
    return Math.max(most, Number(named ?? 0) + (plus ? most : 0));
  }, USUAL_MAXIMUM + total(raises));
  const own = Math.min(base + total(bonuses), Math.max(base, maximum)) + (listed("bonusStats") ?? 0);
  const lifted = find("set", `${ABILITY_NAMES[ability]}-score`).reduce(
    (most, { value }) => Math.max(most, value ?? 0),
    own,
  );
  return listed("overrideStats") || lifted;
}

const ANY_ABILITY = Object.values(ABILITY_NAMES).join("|");
const BEARS_ON_A_VALUE = new RegExp(
  `(?:${ANY_ABILITY}|ability)-score|saving-throws$|hit-points?(?:-|$)|hit-di[ec]|^proficiency-bonus$|^size$`,
);
/** Advantage, healing (a bare "hit-points") and a choice still to be made change no number that is read. */
const CHANGES_NO_VALUE = /^(?:dis)?advantage |temporary-hit-points|death-saving-throws|choose-|^bonus hit-points$/;

/** Names each modifier that was never looked up, though it speaks of something that is read. */
function reportUnread(inForce: Granted[], asked: Set<string>, name: string, { ignored }: Findings): void {
  for (const { type, subType } of inForce) {
    const kind = `${type} ${subType}`.slice(0, 100);
    if (!asked.has(kind) && BEARS_ON_A_VALUE.test(subType?.slice(0, 100) ?? "") && !CHANGES_NO_VALUE.test(kind))
      ignored.add(`The modifier ${quoted(kind)} is not counted, so check their scores, saves and hit points`, name);
  }
}

function sheetOf(character: BeyondCharacter, name: string, findings: Findings): ToolSheet {
  const { classes, race, conditions, characterValues } = character;
  const inForce = modifiersInForce(character);
  const asked = new Set<string>();
  const find: Find = (type, subType) => {
    asked.add(`${type} ${subType}`);
    return inForce.filter((each) => each.type === type && each.subType === subType);
  };
  const abilities = byAbility((ability) => scoreOf(character, find, ability));
  const level = sum(classes.map((each) => each.level));

  const perLevel = find("bonus", "hit-points-per-level").map(({ value, by }) => (value ?? 0) * (by?.level ?? level));
  const usualMaxHp =
    character.overrideHitPoints || character.baseHitPoints + modifierOf(abilities.con) * level + sum(perLevel);
  const extraMaxHp = character.bonusHitPoints ?? 0;

  /** `kinds` are the modifiers' names for the roll, and `id` is its own among what is set by hand. */
  const bonusTo = (roll: "skill" | "save", id: number, ability: Ability, kinds: readonly string[]): number => {
    const byHand = characterValues.filter(({ valueId }) => valueId === id);
    const [total, first = 0, second = 0, chosen = 0] = [0, 1, 2, 3].map(
      (step) => byHand.find(({ typeId }) => typeId === CUSTOM_TOTAL_IDS[roll] + step)?.value ?? undefined,
    );
    const granted = ["half-proficiency", "proficiency", "expertise"].findLastIndex(
      (type) => kinds.flatMap((kind) => find(type, kind)).length > 0,
    );
    const share = SHARES_OF_PROFICIENCY[chosen > 0 ? chosen - 1 : granted + 1] ?? 0;
    const worths = kinds
      .flatMap((kind) => find("bonus", kind))
      .map(({ value, statId, restriction }) => {
        // A paladin's aura adds an ability's modifier.
        const added = abilityWithId(statId);
        const worth = value ?? (added && modifierOf(abilities[added]));
        if (worth !== undefined && !restriction) return worth;
        findings.ignored.add(`A bonus to ${roll}s that is rolled, or holds only at times`, name);
        return 0;
      });
    const proficiency = Math.floor(share * proficiencyAt(level));
    return total ?? modifierOf(abilities[ability]) + proficiency + sum([...worths, first, second]);
  };
  const saves = byAbility((ability) =>
    bonusTo("save", ABILITIES.indexOf(ability) + 1, ability, [
      `${ABILITY_NAMES[ability]}-saving-throws`,
      "saving-throws",
    ]),
  );
  const survival = bonusTo("skill", SURVIVAL_ID, "wis", ["survival", "wisdom-ability-checks", "ability-checks"]);
  reportUnread(inForce, asked, name, findings);
  if (conditions.some(({ id }) => id !== EXHAUSTION_ID)) findings.ignored.add("Conditions", name);
  return {
    id: ["dndbeyond", character.id],
    usualMaxHp,
    extraMaxHp,
    hp: Math.max(0, usualMaxHp + extraMaxHp - (character.removedHitPoints ?? 0)),
    temporaryHp: character.temporaryHitPoints,
    exhaustion: conditions.find(({ id }) => id === EXHAUSTION_ID)?.level ?? 0,
    abilities,
    level,
    classes: classes.map(({ level: count, definition }) => ({
      name: definition.name,
      sides: definition.hitDice,
      count,
    })),
    size: race?.sizeId && race.sizeId - TINY_SIZE_ID,
    saves,
    survival,
    castingAbility: classes.flatMap(({ definition }) => abilityWithId(definition.spellCastingAbilityId) ?? [])[0],
  };
}

export const dndBeyond: Tool = {
  format: "D&D Beyond",
  nameIn: (value) =>
    "baseHitPoints" in value && "name" in value ? (text.safeParse(value.name).data ?? "") : undefined,
  read(value, name, findings) {
    findings.ignored.add(ONLY_THEIR_EFFECTS);
    return sheetOf(parsed(characterSchema, value), name, findings);
  },
};
