import type { ProfileChanges } from "@waybread/core";
import type { Spot } from "../fault.ts";
import type { Findings } from "../findings.ts";

/** A character as a file gives them. What the file leaves out is undefined. */
export interface Recruit {
  readonly spot: Spot;
  readonly profile: Omit<ProfileChanges, "hitDie"> & {
    readonly name: string;
    readonly maxHp: number;
    readonly hitDie?: number | undefined;
  };
  readonly hp?: number | undefined;
  readonly exhaustion?: number | undefined;
  readonly party?: string | undefined;
}

export interface HitDice {
  readonly count: number;
  readonly sides: number;
}

/** A character has one hit die here, so a multiclass one takes the die of most levels, and then the larger. */
export function mainHitDie(dice: readonly HitDice[], name: string, { assumed }: Findings): number | undefined {
  const levels = (sides: number): number =>
    dice.reduce((sum, each) => sum + (each.sides === sides ? each.count : 0), 0);
  const sizes = [...new Set(dice.map(({ sides }) => sides))];
  const [main] = sizes.sort((one, other) => levels(other) - levels(one) || other - one);
  if (sizes.length > 1) assumed.add("Of several hit dice, the one with the most levels", `${name}: d${main}`);
  return main;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The levels in "Cleric 5 / Monk 2". */
export function levelsIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}
