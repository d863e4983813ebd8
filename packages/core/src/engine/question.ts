import type * as z from "zod";
import type { Character } from "../model/character.ts";
import type { Rules } from "../model/rules.ts";
import type { DayLog, RuleEffect } from "./day-log.ts";
import type { RulesOfPlay } from "./day-state.ts";
import type { DefinitionKind, Named } from "./definitions.ts";

/** A future that is written down nowhere. Asking again rolls the same dice. */
export interface Imagined extends DayLog {
  readonly hasRolled: boolean;
  /** The beats and dice so far, which is near enough what imagining has cost. */
  readonly steps: number;
  /** Where to put effects, if they are wanted. */
  effects: RuleEffect[] | undefined;
}

/** What a question can look at. Whatever finds nothing refuses. */
export interface Asking {
  readonly rulebook: RulesOfPlay;
  /** As they now stand. */
  character(typed: string): Character;
  definition<Thing extends Named>(kind: DefinitionKind<Thing>, typed: string): Thing;
  imagine(rules: Rules): Imagined;
  /** Whether their sheet shows a difference. */
  differs(before: Character, after: Character): boolean;
  refuse(reason: string): never;
}

/** Something that a GM can ask of a mechanic. It stores nothing, and reaches HTTP, the page and the command line. */
export interface Question<Name extends string = string, Query extends z.ZodObject = z.ZodObject, Answer = unknown> {
  /** As on the command line. */
  readonly name: Name;
  /** Under a campaign's address. */
  readonly path: string;
  readonly description: string;
  readonly query: Query;
  readonly answer: z.ZodType<Answer>;
  /** The fields that are given by place on the command line, and such words to try. */
  readonly bare: readonly string[];
  readonly example: string;
  /** It yields often, so that other work can go through. */
  ask(query: z.output<Query>, asking: Asking): Generator<undefined, NoInfer<Answer>, void>;
  /** The answer as titles and figures, and a line to go under them. */
  told(answer: NoInfer<Answer>, query: z.output<Query>): { rows: readonly (readonly string[])[]; remark: string };
}
