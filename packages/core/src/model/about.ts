import type * as z from "zod";
import type { PlayersPart } from "./players-may.ts";

export type Values = Readonly<Record<string, unknown>>;

/** The menus, in the order in which they are offered. */
// biome-ignore format: one list
export const COMMAND_GROUPS = [
  "wounds", "meals", "air", "ailments", "scores", "time", "supplies", "light", "party", "sessions", "sheet", "corrections",
] as const;
export type CommandGroup = (typeof COMMAND_GROUPS)[number];

/** Words that call a command, and may settle some of its fields: "half rations". */
export interface Phrase {
  readonly text: string;
  readonly values?: Values;
  /** The field that a bare number then fills, if not the command's main one. */
  readonly main?: string;
  /** It could be said of anything, so what follows its number may be what is meant: "takes 50 gp". */
  readonly isVague?: true;
  /** The numbers that follow are taken away. */
  readonly subtracts?: true;
}

/** How a form asks whom a command is for, where "Who", of the party on show, will not do. */
interface Whom {
  readonly title?: string;
  readonly among?: "town" | "other-parties";
  /** It is for one of them at a time. */
  readonly one?: true;
  /** It is for all of the party, unless some are named. */
  readonly together?: true;
  /** Fields that are not offered once characters are named. */
  readonly partyFields?: readonly string[];
  /** The label of a choice of party, which is then always asked. */
  readonly party?: string;
  /** What that choice calls no party at all, if that is allowed. */
  readonly noParty?: string;
}

/** How a command is offered. The page, quick entry, logs and the command line all draw on this. */
export interface About {
  readonly title: string;
  readonly description: string;
  /** The field that a bare value fills: the 4 of `drink jepper 4`. */
  readonly main?: string;
  /** The fields that a bare number fills, the first that the rules have, where `main` is no number. */
  readonly amount?: readonly string[];
  /** The fields of a typical use. */
  readonly example: Values;
  /** The menu that it is listed under. */
  readonly group?: CommandGroup;
  /** `everyday` is a button on each card, `common` comes first in lists, and `elsewhere` is in no menu. */
  readonly prominence?: "everyday" | "common" | "elsewhere";
  /** Its button, if that puts it otherwise than its title. One with `values` asks nothing more. */
  readonly button?: Phrase;
  /** What else a GM may type for it. */
  readonly words?: readonly (string | Phrase)[];
  /** A field whose value says it all: "jep blinded", "all extreme cold". */
  readonly calledBy?: string;
  /** Words that settle some of its fields, though they do not call it: "straining". */
  readonly qualifiers?: Readonly<Record<string, Values>>;
  /** What the page takes a GM to want, where a program has to ask for it. */
  readonly usual?: Values;
  /** The fields that its form shows at once, if it folds the others away. */
  readonly atAGlance?: readonly string[];
  readonly whom?: Whom;
  /** Without this it is for GMs only. */
  readonly players?: PlayersPart;
  /** Its `party` only stands in for naming all of them, so forms and logs ask for characters. */
  readonly partyStandsIn?: true | undefined;
  /** It is offered for the dead too, and is not refused for them. */
  readonly evenIfDead?: true;
  /** It plays days on end, so a GM sees what it would do first. */
  readonly looksAhead?: true;
  /** A death by it is what the GM typed. Any other is shown to them first. */
  readonly mayKill?: true;
  /** The condition that it is a way out of. A card that shows that condition has a button for it. */
  readonly ends?: string;
  /** The optional part of the game without which it is refused, and not offered. */
  readonly feature?: string;
  /** Fields that are offered only with an optional part of the game. */
  readonly fieldFeatures?: Readonly<Record<string, string>>;
}

// biome-ignore format: one list
const FIELDS: Record<keyof About, 1> = {
  title: 1, description: 1, main: 1, amount: 1, example: 1, group: 1, prominence: 1, button: 1, words: 1, calledBy: 1, qualifiers: 1,
  usual: 1, atAGlance: 1, whom: 1, partyStandsIn: 1, players: 1, evenIfDead: 1, looksAhead: 1, mayKill: 1,
  ends: 1, feature: 1, fieldFeatures: 1,
};

/** Without the rules that are declared beside it, so that it is plain data, which the page can be given. */
export function aboutAmong(definition: About): About {
  return Object.fromEntries(Object.entries(definition).filter(([name]) => name in FIELDS)) as unknown as About;
}

/** Apart from the schemas' own metadata, which OpenAPI prints. */
export const ABOUT = new WeakMap<z.ZodType, About>();

export function aboutOf(command: z.ZodType): About {
  return ABOUT.get(command) as About;
}

/** Every way to call a command, its title first. */
export function phrasesOf({ title, button, words = [] }: Pick<About, "title" | "button" | "words">): Phrase[] {
  return [title, ...(button ? [button] : []), ...words].map((text) => (typeof text === "string" ? { text } : text));
}
