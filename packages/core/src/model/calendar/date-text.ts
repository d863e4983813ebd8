// How a day is written. Whatever is written here, `readDay` reads.
import { words } from "../wording.ts";
import { type CalendarDate, dateOfDay, daysInMonth, placeInWeek } from "./dates.ts";
import type { Calendar } from "./schema.ts";

/** "7 March", or "Midsummer" for a festival of one day. */
function dayAndMonth(calendar: Calendar, { year, month, day }: CalendarDate): string {
  const { name, intercalary } = calendar.months[month - 1] ?? {};
  return words(!(intercalary && daysInMonth(calendar, year, month) === 1) && `${day}`, name);
}

/** "1492 DR" */
export function yearText({ era }: Calendar, year: number): string {
  return words(`${year}`, era);
}

/** In full: "Monday, 7 March 1492". */
export function dateText(calendar: Calendar, dayNumber: number): string {
  const date = dateOfDay(calendar, dayNumber);
  const weekday = !calendar.months[date.month - 1]?.intercalary && calendar.weekdays[placeInWeek(calendar, date) - 1];
  return words(weekday && `${weekday},`, dayAndMonth(calendar, date), yearText(calendar, date.year));
}

/** For a sentence or a list: "7 March 1492", or "day 7" with no calendar. The year is left out if it is `today`'s. */
export function dayText(calendar: Calendar | null, dayNumber: number, today?: number): string {
  if (!calendar) return `day ${dayNumber}`;
  const date = dateOfDay(calendar, dayNumber);
  const isThisYear = today !== undefined && dateOfDay(calendar, today).year === date.year;
  return words(dayAndMonth(calendar, date), !isThisYear && yearText(calendar, date.year));
}

/** "7 to 9 March 1492", "7 March to 2 April 1492", or "days 7 to 33". */
export function daysText(calendar: Calendar | null, first: number, last: number, today?: number): string {
  if (first === last) return dayText(calendar, first, today);
  if (!calendar) return `days ${first} to ${last}`;
  const [from, to] = [dateOfDay(calendar, first), dateOfDay(calendar, last)];
  if (from.year !== to.year) return `${dayText(calendar, first)} to ${dayText(calendar, last)}`;
  return `${from.month === to.month ? from.day : dayAndMonth(calendar, from)} to ${dayText(calendar, last, today)}`;
}
