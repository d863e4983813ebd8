// A GM's own things, such as hazards and roll tables. Each kind is a schema, and a rule that reads those in force.

import * as z from "zod";
import type { Character } from "../model/character.ts";
import { originOf } from "../model/event.ts";
import { clocks, id, labelled, name } from "../model/fields.ts";
import type { Definitions, Library } from "../model/library.ts";
import { memoized } from "../model/memoized.ts";
import type { Party } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import { capitalized, counted } from "../model/wording.ts";
import { type Action, type Built, campaignAction, type Situation, type Timing } from "./action.ts";
import type { Entered, Held } from "./day-log.ts";
import { HELD } from "./taking-up.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A definition, with the event behind it. */
export interface Defined<Thing> {
  readonly thing: Thing;
  readonly event: Held;
}

/** What a library has of one kind besides the campaign's own, and how it puts each. */
interface Listing<Thing> {
  /** Those that the game brings, ready for use. */
  builtIn?(rules: Rules): readonly Thing[];
  /** Of those, the ones that a list leaves out until they are asked for, and what it calls them. */
  readonly setAside?: { readonly title: string; has(thing: Thing): boolean };
  /** Those that do nothing until a GM copies them. */
  starters?(rules: Rules): readonly Thing[];
  /** What it does, in a sentence. */
  summary(thing: Thing): string;
  /** A word or two beside its name. */
  tag?(thing: Thing): string;
  /** In full, as the rows of a table. */
  details?(thing: Thing): string[][];
}

/** One kind of definition, as the library, files and the page see it. */
export interface DefinitionKind<Thing = Named> extends Listing<Thing> {
  /** As in its commands: `roll-table`. */
  readonly type: keyof Definitions;
  readonly noun: string;
  /** The field of its commands that holds one. Without it, a command's own fields are the definition. */
  readonly field?: string;
  readonly schema: z.ZodType<Thing>;
  readonly define: Action;
  readonly remove?: Action;
  /** The campaign's own, each as it now stands. */
  all(entered: Entered): Thing[];
}

/** From which day a definition holds for each. The ledger fills these in. */
export const startDays = { partyDays: clocks.optional(), characterDays: clocks.optional() };

const together = z.literal(true).optional();

/** It names the definitions that it removes, so that one which is entered later stands. */
const removal = { name: z.string(), definitions: z.array(id), ...startDays };
type Removal = Held & { readonly definitions: readonly string[] };

interface Kind<Type, Field, Thing, More extends z.ZodRawShape> extends Pick<Timing, "heldBy">, Listing<NoInfer<Thing>> {
  readonly type: Type;
  readonly field: Field;
  readonly noun: string;
  readonly schema: z.ZodType<Thing>;
  readonly example: NoInfer<Thing>;
  readonly descriptions: { readonly define: string; readonly remove: string };
  /** How many a campaign can have. */
  readonly limit?: number;
  /** Players are told that one is defined, by its name alone, unless its event is secret. */
  readonly isKnownToPlayers?: true;
  /** More fields for its event. */
  readonly stored?: More;
  /** Their values, or why the definition is refused. `others` are the rest of the library. */
  decide?(thing: Thing, others: readonly Thing[], situation: Situation<undefined>): object | string;
  /** Whether a change to one, from one library to another, must reach every party on the same day. */
  changesTogether?(id: string, before: readonly Thing[], after: readonly Thing[]): boolean;
}

interface BuiltKind<Type extends string, Field extends string, Thing, More extends z.ZodRawShape>
  extends DefinitionKind<Thing> {
  readonly define: Built<
    `define-${Type}`,
    `${Type}-defined`,
    Record<Field, z.ZodType<Thing, Thing>>,
    Record<Field, z.ZodType<Thing>> & More & typeof startDays
  >;
  readonly remove: Built<`remove-${Type}`, `${Type}-removed`, Record<Field, z.ZodString>, typeof removal>;
  /** Those that hold for a party or a character as they stand, by id. The same list for as long as none changes. */
  heldBy(holder: Party | Character): readonly Defined<Thing>[];
  /** Likewise, of what the day log gives. */
  among(held: readonly Held[]): readonly Defined<Thing>[];
}

export function isCalled({ id, name }: Named, typed: string): boolean {
  return id === typed || name.toLowerCase() === typed.toLowerCase();
}

/** By its id, or else by its name. */
export function calledAmong<Thing extends Named>(all: readonly Thing[], typed: string): Thing | undefined {
  return all.find(({ id }) => id === typed) ?? all.findLast((each) => isCalled(each, typed));
}

export function libraryOf<Thing extends Named>(
  kind: DefinitionKind<Thing>,
  rules: Rules,
  entered: Entered,
): Library<Thing> {
  const own = kind.all(entered);
  const byId = new Map([...(kind.builtIn?.(rules) ?? []), ...own].map((thing) => [thing.id, thing]));
  return { definitions: [...byId.values()], own: own.map(({ id }) => id), starters: kind.starters?.(rules) ?? [] };
}

export function commandToDefine({ define, field }: DefinitionKind, thing: Named): Record<string, unknown> {
  return { type: define.commandType, ...(field ? { [field]: thing } : thing) };
}

/** The commands that define and remove one kind of thing, and the ways to read what they have left. */
export function definitionKind<
  Type extends keyof Definitions,
  Field extends string,
  Thing extends Named,
  More extends z.ZodRawShape = Record<never, never>,
>(kind: Kind<Type, Field, Thing, More>): BuiltKind<Type, Field, Thing, More> {
  const { type, field, noun, schema, descriptions, heldBy, limit = Number.POSITIVE_INFINITY } = kind;
  const [defined, removed] = [`${type}-defined`, `${type}-removed`];
  const thingIn = (fields: object): Thing => (fields as Record<Field, Thing>)[field];

  function standing(events: readonly Held[]): Defined<Thing>[] {
    const removals = events.filter((event) => event.type === removed) as Removal[];
    const gone = new Set(removals.flatMap(({ definitions }) => definitions));
    const kept = events.filter((event) => event.type === defined && !gone.has(originOf(event)));
    return [...new Map(kept.map((event) => [thingIn(event).id, { thing: thingIn(event), event }])).values()];
  }
  const all = (entered: Entered): Thing[] =>
    standing([defined, removed].flatMap((eventType) => entered<Held>({ eventType }))).map(({ thing }) => thing);
  const among = memoized((held: readonly Held[]) =>
    standing(held).sort((one, other) => (one.thing.id < other.thing.id ? -1 : 1)),
  );

  function isTogether(event: Held, earlier: Entered): boolean {
    const isGone = (each: Held): boolean => (event as Removal).definitions.includes(originOf(each));
    const own = event.type === defined ? event : earlier<Held>({ eventType: defined }).find(isGone);
    if (!own) return false;
    const [thing, before] = [thingIn(own), all(earlier)];
    const others = before.filter(({ id }) => id !== thing.id);
    return kind.changesTogether?.(thing.id, before, own === event ? [...others, thing] : others) === true;
  }
  const timing = { heldBy, ...(kind.changesTogether && { isTogether }) };

  const define = campaignAction({
    command: `define-${type}`,
    event: defined,
    description: descriptions.define,
    prominence: "elsewhere",
    example: { [field]: kind.example },
    fields: { [field]: labelled(schema, capitalized(noun)) },
    stored: { [field]: schema, ...kind.stored, ...startDays, together } as z.ZodRawShape,
    timing,
    forGmsOnly: kind.isKnownToPlayers ? undefined : true,
    forPlayers: (event) => ({
      ...Object.fromEntries(Object.keys(kind.stored ?? {}).map((each) => [each, undefined])),
      [field]: thingIn(event).id,
    }),
    decide(asked, situation) {
      const thing = thingIn(asked);
      const others = all(situation.entered).filter(({ id }) => id !== thing.id);
      if (others.length >= limit) return `A campaign can have at most ${counted(limit, noun)}.`;
      const more = kind.decide?.(thing, others, situation);
      return typeof more === "string" ? more : { ...asked, ...more };
    },
    sentence: (event) => `${thingIn(event).name} is defined`,
  });

  const remove = campaignAction({
    command: `remove-${type}`,
    event: removed,
    description: descriptions.remove,
    prominence: "elsewhere",
    example: { [field]: kind.example.id },
    fields: { [field]: labelled(name, capitalized(noun)) },
    stored: { ...removal, together },
    timing,
    forGmsOnly: true,
    decide({ [field]: typed = "" }, { entered }) {
      const thing = calledAmong(all(entered), typed);
      if (!thing) return `There is no ${noun} "${typed}" of your own.`;
      const own = entered<Held>({ eventType: defined }).filter((event) => thingIn(event).id === thing.id);
      return { name: thing.name, definitions: own.map(originOf) };
    },
    sentence: ({ name }) => `${name} is taken off the list of ${noun}s`,
  });

  return {
    ...kind,
    // Their names are made from the type's, which is more than the compiler can follow.
    define: define as never,
    remove: remove as never,
    all,
    among,
    heldBy: (holder) => among(HELD.of(holder)),
  };
}
