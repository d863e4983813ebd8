import type * as z from "zod";
import type { Character } from "../model/character.ts";
import type { Party } from "../model/party.ts";
import type { PresetName, RuleSystem, Rules, Setting } from "../model/rules.ts";
import type { Action } from "./action.ts";
import type { Adjustment } from "./adjust.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { Entered } from "./day-log.ts";
import type { DayState, RulesOfPlay } from "./day-state.ts";
import type { DefinitionKind } from "./definitions.ts";
import type { Figure } from "./figure.ts";
import type { Question } from "./question.ts";
import type { IsSecret, Readings } from "./sheet-reader.ts";
import type { CharacterSteps, MechanicSteps, PartySteps } from "./steps.ts";

/** A field that a mechanic adds to a sheet, besides its figures. */
export interface SheetField<Value = unknown> {
  readonly schema: z.ZodType<Value>;
  /** For players, the character is without what secrets gave them. */
  read(character: Character): Value;
}

export function sheetField<Value>(
  schema: z.ZodType<Value>,
  read: SheetField<NoInfer<Value>>["read"],
): SheetField<Value> {
  return { schema, read };
}

/** What the view of a party can look at, besides it and its members. */
export interface PartyContext {
  readonly rulebook: RulesOfPlay;
  /** The day that it is living. */
  readonly day: number;
  readonly rules: Rules;
  readonly entered: Entered;
  /** It as it stands on that day, with the definitions that hold then. */
  readonly living: Party;
  /** From the reader. */
  readonly isSecret: IsSecret;
  readonly isSecretFromPlayers: IsSecret;
  readonly isGm: boolean;
}

/** A field of `set-orders` for a character, which stands for a command of the mechanic's. */
export interface Order {
  readonly schema: z.ZodType;
  command(value: never): { readonly type: string };
}

export interface PartyField<Value = unknown> {
  readonly schema: z.ZodType<Value>;
  read(party: Party, members: readonly Character[], context: PartyContext): Value;
  /** How the command line puts it, under the party. */
  lines?(value: Value): string[];
}

export function partyField<Value>(
  schema: z.ZodType<Value>,
  read: PartyField<NoInfer<Value>>["read"],
  lines?: PartyField<NoInfer<Value>>["lines"],
): PartyField<Value> {
  return { schema, read, lines };
}

export interface UnderWay {
  readonly text: string;
  /** The steps in which the table wants to pass time meanwhile. */
  readonly pace: "rounds" | "hours";
  /** The command that would end it. */
  readonly command: string;
}

/** A rule system with the steps that it takes, which it does only while its setting chooses it. */
export interface System extends RuleSystem, CharacterSteps<CharacterInPlay>, MechanicSteps {}

/** One part of the game, whole. Everything else in the product is derived from the rulebook's list of these. */
export interface Mechanic extends Readings, CharacterSteps<CharacterInPlay>, MechanicSteps {
  readonly settings?: Readonly<Record<string, Setting>>;
  /** Its settings for the games in which they are not the usual. */
  readonly presets?: { readonly [Name in PresetName]?: Partial<Rules> };
  /** By setting, and then by the value that chooses each. Several mechanics can offer systems for one setting. */
  readonly systems?: Readonly<Record<string, Readonly<Record<string, System>>>>;
  /** The optional parts of the game that it defines, each as it reads in "These rules have no use for…". */
  readonly features?: Readonly<Record<string, string>>;
  /** By rule: the words by which a search finds those whom it has felled or killed. */
  readonly fates?: Readonly<Record<string, string>>;
  /** The kinds of thing that a GM can define for it. Their commands are among its `actions`. */
  readonly definitions?: readonly DefinitionKind[];
  readonly actions?: readonly Action[];
  readonly questions?: readonly Question[];
  readonly orders?: Readonly<Record<string, Order>>;
  readonly figures?: readonly Figure[];
  /** Figures of the GM's own making, read off someone as they stand, and good for no other state. */
  ownFigures?(character: Character): readonly Figure[];
  /** Fields of `adjust`, besides those of its figures. */
  readonly adjustments?: readonly Adjustment[];
  /** The ordinary command that moves a figure, its own or the engine's, by so much. It stands in for a correction. */
  readonly remedies?: Readonly<Record<string, (by: number) => { readonly type: string }>>;
  readonly sheet?: Readonly<Record<string, SheetField>>;
  readonly partyView?: Readonly<Record<string, PartyField>>;
  /** What is going on around a party, for the head of its table. */
  underWay?(party: Party, members: readonly Character[]): UnderWay | undefined;
  /** While it has time go by in turns: the command that would end that. */
  byTurns?(party: Party): string | undefined;
  readonly party?: PartySteps<DayState, CharacterInPlay>;
}
