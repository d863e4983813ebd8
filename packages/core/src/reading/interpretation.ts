import type { Named } from "../engine/definitions.ts";
import type { About, Values } from "../model/about.ts";
import type { DecimalMark } from "../model/numbers.ts";
import type { Rules } from "../model/rules.ts";
import type { Field } from "./fields.ts";
import type { Word } from "./words.ts";

/** As much of a command as it takes to read its fields. */
export interface Readable extends Omit<About, "example"> {
  readonly fields: readonly Field[];
  /** Every field that it takes, with those that say for whom and when. */
  readonly accepts?: ReadonlySet<string>;
}

/** One way to understand what was typed. */
export interface Interpretation<Command extends Readable = Readable> {
  readonly command: Command;
  readonly characters: readonly Named[];
  /** They were named as "all", though some may then have been excepted. */
  readonly isEveryone?: true;
  readonly values: Values;
  /** How much had to be guessed. The least is the likeliest. */
  readonly guesswork: number;
  /** What the GM must say before it can be entered as it stands. */
  readonly question?: string | undefined;
  /** The field that a bare number fills, if the command's words chose one. */
  readonly main?: string | undefined;
  readonly subtracts?: boolean | undefined;
}

/** What words can mean in one place. */
export interface Vocabulary {
  /** The living members of the party on show: they are who "all" means, and they win a tie. */
  readonly near: readonly Named[];
  readonly everyone: readonly Named[];
  /** In a file no word is cut short, and a thing may be named that is not yet defined. */
  readonly isWritten?: boolean;
  readonly mark?: DecimalMark;
  /** They say what a bare amount of food or water is in. Without them it is pounds or pints. */
  readonly rules?: Rules;
  /** The day that a date, a number, "yesterday" or "tomorrow" means. */
  dayCalled?(words: string, isComing: boolean): number | undefined;
}

export interface Line extends Vocabulary {
  readonly typed: string;
  readonly words: readonly Word[];
  /** All that it could call. */
  readonly commands: readonly Readable[];
}

/** An interpretation that has taken in so many more words. */
export type Step = readonly [length: number, meaning: Interpretation];

/** Every way in which it can understand the start of some words. */
export type Reader = (meaning: Interpretation, words: readonly Word[], line: Line) => Step[];

export function blank(command: Readable, guesswork = 0): Interpretation {
  return { command, characters: [], values: {}, guesswork };
}

export function unfilled({ command, values }: Interpretation, ...kinds: Field["kind"][]): Field[] {
  return command.fields.filter(({ kind, name }) => kinds.includes(kind) && (kind === "counts" || !(name in values)));
}

export function filled(meaning: Interpretation, values: Values, guesswork = 0): Interpretation {
  return { ...meaning, values: { ...meaning.values, ...values }, guesswork: meaning.guesswork + guesswork };
}

export function asking(meaning: Interpretation, question: string | false | undefined): Interpretation {
  return question ? { ...meaning, question: meaning.question ?? question } : meaning;
}

/** Likeliest first, without those that say the same as a likelier one. */
export function distinct(meanings: Interpretation[], gist: (meaning: Interpretation) => unknown): Interpretation[] {
  const byGist = new Map<string, Interpretation>();
  for (const meaning of meanings.sort((one, other) => one.guesswork - other.guesswork)) {
    const key = JSON.stringify(gist(meaning));
    if (!byGist.has(key)) byGist.set(key, meaning);
  }
  return [...byGist.values()];
}

/** Some words as they were typed. */
export function textOf({ typed }: Line, words: readonly Word[]): string {
  return typed.slice(words[0]?.start, words.at(-1)?.end);
}

/** The steps of a reader, after so many words that lead up to them. */
export function after(length: number, steps: readonly Step[]): Step[] {
  return steps.map(([more, meaning]) => [length + more, meaning]);
}
