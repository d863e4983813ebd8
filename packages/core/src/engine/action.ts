import type * as z from "zod";
import type { Calendar } from "../model/calendar/schema.ts";
import type { Character } from "../model/character.ts";
import {
  type anyCommand,
  backdating,
  command,
  type Declared,
  forCharacters,
  forParty,
  type Shaped,
} from "../model/command.ts";
import { type AnyEvent, type anyEvent, event, wholeParty } from "../model/event.ts";
import { id } from "../model/fields.ts";
import type { Party, Provision } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { Entered } from "./day-log.ts";
import type { DayState, Handler, Impossible } from "./day-state.ts";
import type { IsSecret, SheetReader } from "./sheet-reader.ts";

export type ValuesIn<Fields extends z.ZodRawShape> = Readonly<z.output<z.ZodObject<Fields>>>;

/** What a sentence needs besides its event. */
export interface Names {
  readonly who: string;
  readonly party: string;
  /** Of a meal, in pounds or pints. */
  readonly amount: number | undefined;
  /** The latest, which say how amounts are shown. */
  readonly rules: Rules;
  readonly entered: Entered;
  /** "4 Hammer" or, with no calendar, "day 4". */
  dayText(day: number): string;
}

/** What a command can look at while it is being turned into an event. */
export interface Situation<Subject> {
  /** As they stand on the day. */
  readonly subject: Subject;
  readonly day: number;
  readonly rules: Rules;
  readonly entered: Entered;
  /** What a day on full rations takes for them, or for all of the party, in thousandths. */
  dailyNeed(provision: Provision): number;
  /** A day's number, from that or from its date. A date with no year is the nearest that is not before `earliest`. */
  dayCalled(typed: number | string, earliest?: number): number;
  readonly calendar: Calendar | null;
  /** Why the rules have no place for an optional part of the game, if they have none. */
  lacks(feature: string | undefined): string | undefined;
}

/** How a definition comes to hold: for each party or character, from where its clock stands. */
export interface Timing {
  readonly heldBy: "party" | "character";
  /** As with a change of rules, the day that each is living is played again with it. */
  readonly replaysToday?: true;
  /** Whether, coming after the `earlier` definitions, it must reach every party on the same day. */
  isTogether?(event: object, earlier: Entered): boolean;
}

/** How a command becomes an event, and how that is told. `Asked` and `Stored` are the values of their fields. */
interface Deciding<Asked, Stored, Subject> {
  /** It sends its character, or its party's members, to town. */
  readonly goesToTown?: true;
  /** It defines or removes something of the GM's own. */
  readonly timing?: Timing;
  /** Players never see it. */
  readonly forGmsOnly?: true;
  /** What players get in the place of fields that are for GMs. */
  forPlayers?(fields: Stored): object;
  /** What is wrong with the fields taken together, which a schema cannot say without spoiling the forms. */
  check?(fields: Stored): string | false;
  /** The event's fields, or why the command is refused. Without this they are the command's. */
  decide?(fields: Asked, situation: Situation<Subject>): Stored | string;
  sentence(event: AnyEvent & Stored, names: Names): string;
}

/** One command, and the event that it stores for each character or party that it names. */
interface Definition<Type, Past, Asked extends z.ZodRawShape, Stored extends z.ZodRawShape, Subject>
  extends Declared,
    Pick<Handler, "fieldsNeed" | "outlastsItsDay">,
    Deciding<ValuesIn<Asked>, ValuesIn<NoInfer<Stored>>, Subject> {
  readonly command: Type;
  readonly event: Past;
  readonly fields?: Asked;
  /** The event's fields, if they are not just the command's. */
  readonly stored?: Stored;
}

interface ForCharacter<Past, Stored extends z.ZodRawShape> {
  /** Most can name a party, for its living members. `true` if that is as usual as naming them, and `false` if it can't. */
  readonly takesParty?: boolean;
  /** Whether there is nothing for it to do as they stand, so that menus leave it out. */
  isNeedless?(character: Character): boolean;
  /** Whether to pass over someone when it names several. `earlier` are those whom it has not passed over. */
  skips?(character: Character, fields: ValuesIn<Stored>, earlier: readonly Character[]): boolean;
  /** Whether it remedies nothing but secrets. It would give them away, so it is secret too. */
  answersSecret?(character: Character, fields: ValuesIn<Stored>, isSecret: IsSecret, reader: SheetReader): boolean;
  play(
    who: CharacterInPlay,
    event: AnyEvent & ValuesIn<Stored> & { readonly type: Past; readonly character: string },
    dayState: DayState,
  ): Impossible;
}

interface ForParty<Stored extends z.ZodRawShape> extends Pick<Handler, "recordsParty"> {
  /** Whether there is nothing for it to do as the party stands, so that menus leave it out. */
  isNeedless?(party: Party): boolean;
  /** Without this it changes nothing, and is there for the journal. */
  play?(party: Party, event: AnyEvent & ValuesIn<Stored>, dayState: DayState): Impossible;
}

/** An action, as the rest of the product sees it. Its functions take the fields of its own command and event. */
export interface Action<Command = z.ZodObject, Event = z.ZodObject>
  extends Handler,
    Deciding<object, object, Character | Party | undefined> {
  readonly subject: "character" | "party" | "campaign";
  readonly commandType: string;
  readonly eventType: string;
  readonly command: Command;
  readonly event: Event;
  skips?(character: Character, fields: object, earlier: readonly Character[]): boolean;
  isNeedless?(subject: Character | Party): boolean;
  answersSecret?(character: Character, fields: object, isSecret: IsSecret, reader: SheetReader): boolean;
}

export type Built<
  Type extends string,
  Past extends string,
  Asked extends z.ZodRawShape,
  Stored extends z.ZodRawShape,
> = Action<Shaped<Type, Asked & typeof anyCommand>, Shaped<Past, Stored & typeof anyEvent>>;

function build(
  subject: Action["subject"],
  definition: Definition<string, string, z.ZodRawShape, z.ZodRawShape, never>,
  asked: z.ZodRawShape,
  named: z.ZodRawShape,
): never {
  const { fields, stored = fields } = definition;
  const example = { ...(subject === "character" && { character: "jepper" }), ...definition.example };
  const fieldFeatures = { ...definition.fieldFeatures, ...definition.fieldsNeed };
  const allFields = { ...asked, ...fields, ...(subject !== "campaign" && backdating) };
  // The callers' signatures tie each function to its schema, which is more than the compiler can follow here.
  return {
    ...definition,
    subject,
    commandType: definition.command,
    eventType: definition.event,
    command: command({ ...definition, example, fieldFeatures, fields: allFields }),
    event: event(definition.event, { ...named, ...stored }),
  } as never;
}

export function characterAction<
  Type extends string,
  Past extends string,
  Asked extends z.ZodRawShape = Record<never, never>,
  Stored extends z.ZodRawShape = Asked,
>(
  definition: Definition<Type, Past, Asked, Stored, Character> & ForCharacter<NoInfer<Past>, NoInfer<Stored>>,
): Built<
  Type,
  Past,
  typeof forCharacters & typeof forParty & Asked & typeof backdating,
  { character: typeof id; wholeParty: typeof wholeParty } & Stored
> {
  const { takesParty, outlastsItsDay, whom } = definition;
  if (takesParty === false || outlastsItsDay || whom?.one)
    return build("character", definition, forCharacters, { character: id });
  const offered = { ...definition, partyStandsIn: takesParty ? undefined : (true as const) };
  return build("character", offered, { ...forCharacters, ...forParty }, { character: id, wholeParty });
}

export function partyAction<
  Type extends string,
  Past extends string,
  Asked extends z.ZodRawShape = Record<never, never>,
  Stored extends z.ZodRawShape = Asked,
>(
  definition: Definition<Type, Past, Asked, Stored, Party> & ForParty<NoInfer<Stored>>,
): Built<Type, Past, typeof forParty & Asked & typeof backdating, { party: typeof id } & Stored> {
  return build("party", definition, forParty, { party: id });
}

/** Something for the whole campaign. It is not played: later commands find it with `entered`. */
export function campaignAction<
  Type extends string,
  Past extends string,
  Asked extends z.ZodRawShape = Record<never, never>,
  Stored extends z.ZodRawShape = Asked,
>(definition: Definition<Type, Past, Asked, Stored, undefined>): Built<Type, Past, Asked, Stored> {
  return build("campaign", definition, {}, {});
}

/** How many of some fields are given. */
export function given(...fields: unknown[]): number {
  return fields.filter((field) => field !== undefined).length;
}
