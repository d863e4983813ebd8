import { type Calendar, dateOfDay, dayOfDate, daysInMonth, placeInWeek, yearText } from "@waybread/core";

/** A month, or a festival. */
export interface Span {
  readonly name: string;
  readonly isFestival: boolean;
  readonly firstDay: number;
  readonly length: number;
  /** The column of its first day, from 1. */
  readonly column: number;
}

export interface MonthPage {
  readonly title: string;
  readonly firstDay: number;
  readonly lastDay: number;
  readonly spans: readonly Span[];
}

const UNDATED_DAYS = 50;

function pageOf(title: string, spans: readonly Span[]): MonthPage {
  const firstDay = spans[0]?.firstDay ?? 1;
  return { title, firstDay, lastDay: spans.reduce((last, { length }) => last + length, firstDay - 1), spans };
}

function spansOf(calendar: Calendar, year: number): Span[] {
  return calendar.months.flatMap(({ name, intercalary = false }, index) => {
    const first = { year, month: index + 1, day: 1 };
    const length = daysInMonth(calendar, year, first.month);
    const column = intercalary ? 1 : placeInWeek(calendar, first);
    return length > 0 ? { name, isFestival: intercalary, firstDay: dayOfDate(calendar, first), length, column } : [];
  });
}

/** The month of a day, with the festivals that follow it. Those that open the year go with the first month. */
export function monthPage(day: number, calendar: Calendar | null): MonthPage {
  if (!calendar) {
    const firstDay = day - ((day - 1) % UNDATED_DAYS);
    const span = { name: "", isFestival: false, firstDay, length: UNDATED_DAYS, column: 1 };
    return pageOf(`Days ${firstDay} to ${firstDay + UNDATED_DAYS - 1}`, [span]);
  }
  const { year } = dateOfDay(calendar, day);
  const spans = spansOf(calendar, year);
  const months = spans.filter(({ isFestival }) => !isFestival);
  const monthOf = (someDay: number): Span | undefined =>
    months.findLast(({ firstDay }) => firstDay <= someDay) ?? months[0];
  const month = monthOf(day);
  const shown = spans.filter(({ firstDay }) => monthOf(firstDay) === month);
  return pageOf(`${month?.name ?? "Year"} ${yearText(calendar, year)}`, shown);
}
