import { type Calendar, LIMITS, plainFigures, readDate } from "@waybread/core";
import { choiceOf, quoted, unreadable } from "../fault.ts";
import type { ImportQuery } from "../queries.ts";
import type { ReadContext } from "../read-context.ts";
import { oneLine } from "../table/grid.ts";
import { wholeIn } from "../table/numbers.ts";
import type { LogRow } from "./columns.ts";

export interface Dated {
  readonly row: LogRow;
  readonly day: number;
}

const YEAR_LAST = /^(\d{1,2})[./-] ?(\d{1,2})[./-] ?(\d+)$/;
const TIME_OF_DAY = /[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[AP]M|Z)?$/i;

const ORDERS = choiceOf("dateOrder", "How are dates written?", {
  "day-first": "Day, month, year",
  "month-first": "Month, day, year",
});

const textOf = (cell: string): string => oneLine(plainFigures(cell)).replace(TIME_OF_DAY, "");

/** A date such as 25/3/1492 settles the order for the whole file. */
function orderShownBy(rows: readonly LogRow[], { months }: Calendar): ImportQuery["dateOrder"] {
  const dates = rows.flatMap(({ cells }) => [YEAR_LAST.exec(textOf(cells.day ?? "")) ?? []]);
  const numbered = months.filter(({ intercalary }) => !intercalary).length;
  const isNoMonth = (place: number): boolean => dates.some((parts) => Number(parts[place]) > numbered);
  if (isNoMonth(1) === isNoMonth(2)) return undefined;
  return isNoMonth(1) ? "day-first" : "month-first";
}

/** Puts a date of figures in the one order that the calendar reads. */
function yearFirst(text: string, order: ImportQuery["dateOrder"]): string {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year === undefined)
    return text.replace(/^(\d+)[./](\d+)[./](\d+)$/, "$1-$2-$3").replace(/^(\d+)[-.] ?(\p{L}+)[- ]/u, "$1 $2 ");
  if (!order && Number(first) !== Number(second))
    unreadable(`${quoted(text)} could have the day or the month first. Say which.`, ORDERS);
  return order === "month-first" ? `${year}-${first}-${second}` : `${year}-${second}-${first}`;
}

/**
 * Whether the start of a diary's line is a date. One in figures counts even with no calendar, so that it is refused
 * and not taken for words. Only a heading can leave out the year.
 */
export function isDate(calendar: Calendar | null | undefined, cell: string, isHeading: boolean): boolean {
  const text = textOf(cell);
  if (/^\d+[./-]\d+[./-]\d+$/.test(text)) return true;
  if (!calendar || text === "") return false;
  return readDate(calendar, text, isHeading ? { near: 1 } : undefined) !== undefined;
}

/** Gives each row its day: a number, "Day 7", a date in the campaign's calendar or, if blank, the day above. */
export function dated({ campaign, query, findings }: ReadContext, rows: readonly LogRow[]): Dated[] {
  const { calendar, latestDay } = campaign;
  const order = query.dateOrder ?? (calendar ? orderShownBy(rows, calendar) : undefined);
  let above: number | undefined;

  const dayIn = (row: LogRow, cell: string): number => {
    const text = textOf(cell);
    const number = wholeIn(text.replace(/^(?:day|d) ?/i, ""), row.mark);
    if (number !== undefined) return number;
    if (!calendar)
      unreadable(`${quoted(cell)} is not a day's number. To use dates, give the campaign a calendar first.`);
    // A calendar with short years writes 12-3-7 for year 12.
    const isYearFirst = /^\d\d?-\d+-\d\d?$/.test(text) && !query.dateOrder && calendar.start.year < 100;
    const day = readDate(calendar, isYearFirst ? text : yearFirst(text, order));
    if (day !== undefined) return day;
    findings.assumed.add("A date without a year is the one nearest to the row above", row.name);
    const nearest = readDate(calendar, text, { near: above ?? latestDay });
    return nearest ?? unreadable(`${quoted(cell)} is not a date in the campaign's calendar.`);
  };

  return rows.map((row) => {
    if (row.cells.day === undefined) findings.assumed.add("A blank day is the day above", row.name);
    const day = row.read("day", (cell) => dayIn(row, cell)) ?? above ?? row.refuse("day", "The day is missing.");
    const cell = quoted(row.cells.day ?? "");
    if (day < 1) row.refuse("day", `${cell} is before the campaign's first day.`);
    if (day > LIMITS.day)
      row.refuse("day", `${cell} is after day ${LIMITS.day}, the last. Check the calendar's start date.`);
    above = day;
    return { row, day };
  });
}

/** Oldest first. A log that runs newest first is turned round, so that each day's rows are too. */
export function inOrderOfDays({ findings }: ReadContext, rows: readonly Dated[]): readonly Dated[] {
  const steps = rows.slice(1).map(({ day }, index) => day - (rows[index]?.day ?? day));
  if (steps.every((step) => step >= 0)) return rows;
  if (steps.every((step) => step <= 0)) {
    findings.assumed.add("The newest row is at the top, so it is read from the bottom");
    return rows.toReversed();
  }
  findings.assumed.add("The rows are taken in order of day");
  return rows.toSorted((one, other) => one.day - other.day);
}
