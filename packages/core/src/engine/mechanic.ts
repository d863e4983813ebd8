import type * as z from "zod";
import type { Character } from "../model/character.ts";
import type { Party } from "../model/party.ts";
import type { RuleSystem, Setting } from "../model/rules.ts";
import type { Action } from "./action.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import type { Figure } from "./figure.ts";
import type { Readings } from "./sheet-reader.ts";
import type { CharacterSteps, PartySteps } from "./steps.ts";

/** The fields that mechanics add to a sheet, besides their figures. Each adds its own to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: the mechanics fill it
export interface SheetFields {}

/** Likewise, for the view of a party. */
// biome-ignore lint/suspicious/noEmptyInterface: the mechanics fill it
export interface PartyFields {}

export interface SheetField<Value = unknown> {
  readonly schema: z.ZodType<Value>;
  /** For players, the character is without what secrets gave them. */
  read(character: Character): Value;
}

export interface PartyField<Value = unknown> {
  readonly schema: z.ZodType<Value>;
  read(party: Party, members: readonly Character[]): Value;
}

/** A rule system with the steps that it takes, which it does only while its setting chooses it. */
export interface System extends RuleSystem, CharacterSteps<CharacterInPlay> {}

/** One part of the game, whole. Everything else in the product is derived from the rulebook's list of these. */
export interface Mechanic extends Readings, CharacterSteps<CharacterInPlay> {
  readonly settings?: Readonly<Record<string, Setting>>;
  /** By setting, and then by the value that chooses each. Several mechanics can offer systems for one setting. */
  readonly systems?: Readonly<Record<string, Readonly<Record<string, System>>>>;
  /** The optional parts of the game that it defines, each as it reads in "These rules have no use for…". */
  readonly features?: Readonly<Record<string, string>>;
  readonly actions?: readonly Action[];
  readonly figures?: readonly Figure[];
  /** The ordinary command that moves a figure, its own or the engine's, by so much. It stands in for a correction. */
  readonly remedies?: Readonly<Record<string, (by: number) => { readonly type: string }>>;
  readonly sheet?: { readonly [Name in keyof SheetFields]?: SheetField<SheetFields[Name]> };
  readonly partyView?: { readonly [Name in keyof PartyFields]?: PartyField<PartyFields[Name]> };
  readonly party?: PartySteps<DayState>;
}
