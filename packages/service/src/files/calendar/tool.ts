// What the readers of other tools' calendars have in common.
import { type Calendar, type CalendarDate, LIMITS } from "@waybread/core";
import * as z from "zod";
import { unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { listOf } from "../formats/values.ts";
import { oneLine } from "../table/grid.ts";

/** What a tool's file says, in our terms. */
export interface ImportedCalendar extends Pick<Calendar, "months" | "weekdays" | "weeksRestart" | "era" | "seasons"> {
  readonly today: CalendarDate;
  /** The tool counts weeks from the first day of this year, which is this weekday. It counts from 0, and can wrap. */
  readonly weeksFrom: { readonly year: number; readonly weekday: number };
  /** What keeps us from following its week, if anything does. */
  readonly oddWeek: string | undefined;
  /** The earliest year that the tool counts as we do, if not 0. */
  readonly firstYear?: number;
  readonly hoursInDay?: number;
  /** The lists that are not read, by name. */
  readonly unused: Readonly<Record<string, unknown>>;
}

type Export = Readonly<Record<string, unknown>>;

export interface CalendarTool {
  readonly format: string;
  /** None in another tool's file. Only the one that is chosen is read. */
  calendarsIn(file: Export): unknown[];
  read(calendar: unknown, findings: Findings, file: Export): ImportedCalendar;
}

/** Refuses what would give other dates than the tool does. */
export function cannotShow(what: string): never {
  return unreadable(`Waybread's calendars cannot have ${what}. Take that out of a copy, and export it again.`);
}

/** Tools save a number that was typed into a box as text. */
export const count = z.preprocess(
  (value) => (typeof value === "string" && value.trim() !== "" ? Number(value) : value),
  z.number().int().min(-LIMITS.number).max(LIMITS.number),
);
export const countOr = (usual: number) => count.nullish().transform((value) => value ?? usual);

/** A length of time that need not be whole days. */
export const length = z.coerce.number().min(0).max(LIMITS.number).catch(0);

const longText = z.string().max(10 * LIMITS.nameLength);
export const label = longText.nullish().transform((text) => oneLine(text ?? ""));

/** A list too long for a calendar is refused before its items are looked at. */
export function fewOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return (z.array(z.unknown()).max(1_000) as z.ZodType).pipe(listOf(item));
}

/** A list of things of which only the names are read. */
export const names = fewOf(z.object({ name: label }).transform(({ name }) => name)).default([]);
