import { type Ability, LIMITS, type Profile, profileFields } from "@waybread/core";
import { type FilePlace, refuseOver } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { keyOf, oneLine } from "../table/grid.ts";

type Given<Values> = { readonly [Field in keyof Values]?: Values[Field] | undefined };

export type ByAbility = Given<Record<Ability, number>>;

/** What a file says of a character's profile. What it leaves out is undefined. */
export type ImportedProfile = Given<Omit<Profile, "abilities" | "saves" | "needs" | "hitDie" | "survival">> & {
  readonly name: string;
  readonly maxHp: number;
  readonly hitDie?: number | undefined;
  readonly abilities?: ByAbility;
  // These are null where the file says that the ability's modifier is all that they add.
  readonly survival?: number | null | undefined;
  readonly saves?: Readonly<Record<string, number | null | undefined>>;
};

/** A character as a file gives them. */
export interface ImportedCharacter {
  readonly place: FilePlace;
  readonly profile: ImportedProfile;
  /** The file has only their present hit points, which stand in for a maximum. */
  readonly lacksMaximum?: boolean;
  readonly hp?: number | undefined;
  readonly exhaustion?: number | undefined;
  readonly party?: string | undefined;
}

export function refuseTooManyCharacters(count: number): void {
  refuseOver(LIMITS.characters, count, "A roster", "characters");
}

export interface HitDice {
  readonly count: number;
  readonly sides: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The dice in "3d10 + 2d6 + 4". */
export function hitDiceIn(text: string): HitDice[] {
  const dice = [...text.slice(0, 200).matchAll(/(\d*)[dw] ?(\d+)/gi)];
  return dice.map(([, count, sides]) => ({ count: Number(count || 1), sides: Number(sides) }));
}

/** A character has one hit die here, so a multiclass one takes the die of most levels, and then the larger. */
export function mainHitDie(dice: readonly HitDice[], name: string, { assumed }: Findings): number | undefined {
  const levels = new Map<number, number>();
  for (const { sides, count } of dice) levels.set(sides, (levels.get(sides) ?? 0) + count);
  const main = [...levels].sort(([one, ones], [other, others]) => others - ones || other - one)[0]?.[0];
  if (levels.size > 1) assumed.add("Of several hit dice, the one with the most levels", `${name}: d${main}`);
  return main;
}

/** A monster or an animal, whose hit dice come from its size and not from levels. */
export function creature(hitDice: string, name: string, { assumed }: Findings): Partial<ImportedProfile> {
  const [dice] = hitDiceIn(hitDice);
  assumed.add("A creature with no class has level 0, and its hit dice as mass dice", name);
  // A summoned creature may have "0d10 + 8", and a swarm's die may be none that a character can have.
  const { massDice, hitDie } = profileFields;
  return { level: 0, massDice: massDice.safeParse(dice?.count).data, hitDie: hitDie.safeParse(dice?.sides).data };
}

/** The levels in "Cleric 5 / Monk 2". */
export function levelsIn(text: string): number[] {
  return text.slice(0, 1_000).match(/\d+/g)?.map(Number) ?? [];
}

const LEVEL = /\(?\b(?:(?:level|lvl) ?)?\d+(?:st|nd|rd|th)?\b\)?/gi;

/** "Cleric / Monk", without their levels. Nothing if no class is named. */
export function classNamed(classes: readonly (string | null | undefined)[]): string | undefined {
  const names = classes
    .slice(0, 20)
    .map((each) => oneLine((each ?? "").slice(0, LIMITS.nameLength).replace(LEVEL, "")));
  return names.filter(Boolean).join(" / ").slice(0, LIMITS.nameLength) || undefined;
}

/** From the smallest, each with what tools and people call it. The appetites are those of the 5.2 SRD. */
const SIZES = [
  { title: "Tiny", keys: ["tiny", "t"], appetite: 0.25 },
  { title: "Small", keys: ["small", "sm", "s"], appetite: 1 },
  { title: "Medium", keys: ["medium", "med", "m"], appetite: 1 },
  { title: "Large", keys: ["large", "lg", "l"], appetite: 4 },
  { title: "Huge", keys: ["huge", "h"], appetite: 16 },
  { title: "Gargantuan", keys: ["gargantuan", "grg", "g"], appetite: 64 },
] as const;

/** By a size's name, or its place from 0 for Tiny. */
export function appetiteOf(
  size: string | number | null | undefined,
  name: string,
  findings: Findings,
): number | undefined {
  if (size === null || size === undefined || size === "") return undefined;
  const known =
    typeof size === "number" ? SIZES[size] : SIZES.find(({ keys }) => keys.some((key) => key === keyOf(size)));
  if (!known) findings.ignored.add("A size that is not one of Tiny to Gargantuan", name);
  else if (known.appetite !== 1)
    findings.assumed.add(`${known.title} creatures have an appetite of ${known.appetite}`, name);
  return known?.appetite;
}
