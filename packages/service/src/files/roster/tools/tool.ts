import type { Ability } from "@waybread/core";
import type { Findings } from "../../findings.ts";
import type { ByAbility } from "../imported-character.ts";

/** A character as another tool's own sheet shows them. What the tool does not have is left out. */
export interface ToolSheet {
  /** With the tool's name before it, so that no other tool's can be mistaken for it. */
  readonly id?: readonly [tool: string, id: string | number | null | undefined];
  readonly usualMaxHp: number;
  /** What is added to the maximum for now. */
  readonly extraMaxHp?: number;
  readonly hp?: number | null | undefined;
  readonly temporaryHp?: number | null | undefined;
  readonly exhaustion?: number | null | undefined;
  readonly abilities: ByAbility;
  readonly level: number | undefined;
  readonly classes?: readonly { name?: string | null; sides?: number | null; count: number }[];
  /** Of a monster or an animal: "2d10 + 4". */
  readonly creatureDice?: string | undefined;
  readonly size: string | number | null | undefined;
  readonly saves?: ByAbility;
  /** Null if they add only their modifier. */
  readonly survival?: number | null | undefined;
  readonly castingAbility?: Ability | undefined;
}

export interface Tool {
  readonly format: string;
  /** Nothing if this is not one of its characters. */
  nameIn(value: Readonly<Record<string, unknown>>): string | undefined;
  read(value: Readonly<Record<string, unknown>>, name: string, findings: Findings): ToolSheet;
}

export const ONLY_THEIR_EFFECTS = "Items, spells and features, except for what they do to scores, saves and hit points";

// The tools work these out for their sheets, and their files do not store them.
export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);
export const proficiencyAt = (level: number): number => Math.floor((Math.max(1, level) + 7) / 4);
