// Days as a campaign's calendar words them. With no calendar they keep their numbers.
import { daysText, dayText } from "@waybread/core";
import type { History } from "./history.ts";
import { calendarOf } from "./journal/campaign.ts";

/** "4 Hammer", or "day 4". The year is given if it is not that of `today`, which is the latest day unless given. */
export function dayInWords(history: History, day: number, today?: number): string {
  const calendar = calendarOf(history.journal);
  return dayText(calendar, day, calendar ? (today ?? history.latestDay()) : undefined);
}

/** "4 to 9 Hammer", or "days 4–9". */
export function daysInWords(history: History, first: number, last: number, today?: number): string {
  const calendar = calendarOf(history.journal);
  if (calendar) return daysText(calendar, first, last, today ?? history.latestDay());
  return first === last ? `day ${first}` : `days ${first}–${last}`;
}

/** The rules know no calendar, so their reasons get dates afterwards: "dead on day 4 (4 Hammer 1492 DR)". */
export function withDates(history: History, reason: string): string {
  const calendar = calendarOf(history.journal);
  if (!calendar) return reason;
  return reason.replace(/\bday ([1-9]\d{0,5})\b/gi, (words, day) => `${words} (${dayText(calendar, Number(day))})`);
}
