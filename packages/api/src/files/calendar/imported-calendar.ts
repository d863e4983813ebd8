import { type Calendar, type CalendarDate, LIMITS } from "@waybread/core";
import * as z from "zod";
import { unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { oneLine } from "../table/grid.ts";

/** What a tool's file says, in our terms. */
export interface ImportedCalendar extends Pick<Calendar, "months" | "weekdays" | "weeksRestart" | "era"> {
  readonly today: CalendarDate;
  /** The tool counts weeks from the first day of this year, which is this weekday. It counts from 0, and can wrap. */
  readonly weeksFrom: { readonly year: number; readonly weekday: number };
  /** The earliest year that the tool counts as we do. */
  readonly firstYear: number;
}

/** One calendar of a file, which is read only if it is the one chosen. */
export interface FoundCalendar {
  readonly name: string;
  read(findings: Findings): ImportedCalendar;
}

/** Tools save a number that was typed into a box as text. */
export const count = z.preprocess(
  (value) => (typeof value === "string" && value.trim() !== "" ? Number(value) : value),
  z.number().int().min(-LIMITS.number).max(LIMITS.number),
);
export const countOr = (usual: number) => count.nullish().transform((value) => value ?? usual);

export const label = z
  .string()
  .max(10 * LIMITS.nameLength)
  .nullish()
  .transform((text) => oneLine(text ?? ""));

/** A list too long for a calendar is refused before its items are looked at. */
export const listOf = <Item extends z.ZodType>(item: Item, most = 1_000) =>
  z
    .array(z.unknown())
    .max(most)
    .pipe(z.array(item as z.ZodType<z.output<Item>, unknown>));

/** Refuses what would give other dates than the tool does. */
export function cannotShow(what: string): never {
  return unreadable(`Waybread's calendars cannot have ${what}. Take that out of a copy, and export it again.`);
}

/** Dates are right without weekdays, so a week that we cannot follow is left out. */
export function weekdaysUnless(obstacle: string | undefined, names: readonly string[], findings: Findings): string[] {
  if (obstacle === undefined) return names.map((name, index) => name || `Day ${index + 1}`);
  findings.ignored.add(`The weekdays, since Waybread's calendars cannot have ${obstacle}`);
  return [];
}

/** Names each list that has something in it. */
export function noteUnused(lists: Readonly<Record<string, unknown>>, findings: Findings): void {
  for (const [name, list] of Object.entries(lists))
    if (Object.keys(list ?? {}).length > 0) findings.ignored.add(`Its ${name}`);
}
