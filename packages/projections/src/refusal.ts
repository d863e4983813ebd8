import { clipped } from "@waybread/core";
import type * as z from "zod";
import type { EventView, WantedDie } from "./views/journal-view.ts";

/**
 * - `malformed`: not a command or a query at all.
 * - `unknown`: a read names something that is not there.
 * - `overtaken`: someone else got there first.
 * - `busy`: the caller has too much waiting already.
 * - `impossible`: the rules or the ledger refuse.
 */
export type RefusalKind = "malformed" | "forbidden" | "unknown" | "overtaken" | "too-large" | "busy" | "impossible";

/** What lets the caller try again with more. */
export interface Remedy {
  /** Dice for the table to roll, to be sent with the same command. */
  readonly dice?: readonly WantedDie[];
  /** The first of the events that `cascade` would strike. */
  readonly stranded?: readonly EventView[];
  /** Which command of a batch was refused, from 0. */
  readonly command?: number;
}

/** A "no" that a GM can act on. Nothing was stored. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly remedy: Remedy = {},
  ) {
    super(message);
  }
}

export function refuse(message: string): never {
  throw new Refusal("impossible", message);
}

const ISSUES_SHOWN = 5;
const ISSUE_LENGTH = 400;

function describe(issue: z.core.$ZodIssue, above: readonly PropertyKey[]): string[] {
  const path = [...above, ...issue.path];
  // Of a union's branches, the one that got furthest into the value is the one that was meant.
  const meant =
    issue.code === "invalid_union" &&
    issue.errors.find((branch) => branch.some((each) => each.path.length > 0 || each.code === "unrecognized_keys"));
  if (meant) return meant.flatMap((each) => describe(each, path));
  const choices = issue.code === "invalid_union" && issue.message === "Invalid input" && issue.errors[0]?.[0]?.message;
  const message = choices || issue.message;
  return [path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message];
}

/** The value as the schema reads it, or a `malformed` refusal that names each field at fault. */
export function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, ISSUES_SHOWN).flatMap((issue) => describe(issue, []));
  throw new Refusal(
    "malformed",
    `${faults
      .slice(0, ISSUES_SHOWN)
      .map((fault) => clipped(fault, ISSUE_LENGTH))
      .join("; ")}.`,
  );
}
