import type { Ability } from "./abilities.ts";
import { type Character, levels, pointsIn, score } from "./character.ts";
import type { RuleSystem, Rules } from "./rules.ts";

interface Modifiers extends RuleSystem {
  of(ability: Ability, points: number, warrior: boolean): number;
  /** Whether CON's modifier counts on a save that the GM gave no bonus for. */
  readonly conSaves: boolean;
}

/** Each row is the least score that earns a modifier. */
type Table = readonly (readonly [score: number, modifier: number])[];

function lookUp(table: Table, points: number): number {
  return table.findLast(([least]) => points >= least)?.[1] ?? 0;
}

// biome-ignore format: a table reads best by rows
const BASIC: Table = [[0, -3], [4, -2], [6, -1], [9, 0], [13, 1], [16, 2], [18, 3]];

// To hit for STR, missiles for DEX, hit points a die for CON, mental saves for WIS. INT and CHA have none on a d20.
// biome-ignore format: a table reads best by rows
const OSRIC: Record<Ability | "warriorCon", Table> = {
  str: [[0, -3], [4, -2], [6, -1], [8, 0], [17, 1], [19, 3]],
  dex: [[0, -3], [4, -2], [5, -1], [6, 0], [16, 1], [17, 2], [18, 3]],
  con: [[0, -2], [4, -1], [7, 0], [15, 1], [16, 2]],
  warriorCon: [[0, -2], [4, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]],
  int: [],
  wis: [[0, -3], [4, -2], [5, -1], [8, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]],
  cha: [],
};

export const MODIFIERS: Record<Rules["modifiers"], Modifiers> = {
  d20: {
    title: "One per two points",
    summary: "Half of the score's distance from 10, as in 3rd and 5th edition.",
    of: (_, points) => Math.floor((points - 10) / 2),
    conSaves: true,
  },
  basic: {
    title: "−3 to +3",
    summary: "The Basic table: nothing from 9 to 12, and 3 at the extremes.",
    of: (_, points) => lookUp(BASIC, points),
    conSaves: true,
  },
  osric: {
    title: "AD&D tables",
    summary: "A table for each ability, as in OSRIC.",
    of: (ability, points, warrior) => lookUp(OSRIC[ability === "con" && warrior ? "warriorCon" : ability], points),
    conSaves: false,
  },
};

export function modifierAt({ rules, profile }: Character, ability: Ability, points: number): number {
  return MODIFIERS[rules.modifiers].of(ability, points, profile.warrior);
}

export function normalModifier(character: Character, ability: Ability): number {
  return modifierAt(character, ability, character.profile.abilities[ability]);
}

export function modifier(character: Character, ability: Ability): number {
  return modifierAt(character, ability, score(character, ability) + pointsIn(character.unsettled, ability));
}

export function modifierDrop(character: Character, ability: Ability): number {
  if (character.losses.length === 0) return 0;
  return normalModifier(character, ability) - modifier(character, ability);
}

/** The hit points that lost CON costs. Damage that its modifier does not follow yet costs 1 a level for every 2. */
export function conToll(character: Character): number {
  return (modifierDrop(character, "con") + Math.floor(pointsIn(character.unsettled, "con") / 2)) * levels(character);
}

export const SAVES = ["str", "dex", "con", "int", "will", "cha"] as const;
export type SaveName = (typeof SAVES)[number];

/** The bonus on a save, before the penalty on all rolls. */
export function saveBonus(character: Character, save: SaveName): number {
  const ability = save === "will" ? "wis" : save;
  const counts = save !== "con" || MODIFIERS[character.rules.modifiers].conSaves;
  const usual = counts ? normalModifier(character, ability) : 0;
  return (character.profile.saves[save] ?? usual) - modifierDrop(character, ability);
}

/** Before the penalty on all rolls. Like a save, it falls with their WIS. */
export function survivalBonus(character: Character): number {
  return (character.profile.survival ?? normalModifier(character, "wis")) - modifierDrop(character, "wis");
}
