// A calendar as its form holds it. Months are referred to by name, so a rule goes when its month does.
import {
  type Calendar,
  calendarSchema,
  dateOfDay,
  faultInSeasons,
  faultInYear,
  isRealDate,
  type LeapRule,
  CALENDAR_LIMITS as LIMITS,
  leapRulesOf,
  type Month,
  placeInWeek,
  type Season,
  withDayOn,
} from "@waybread/core";

export interface TypedLeap extends Partial<LeapRule> {
  readonly key: number;
  readonly month?: string;
}

export interface TypedCalendar {
  readonly months?: string;
  readonly weekdays?: string;
  readonly weeksRestart?: boolean;
  readonly era?: string;
  /** As the GM has typed them. */
  readonly seasons?: string;
  /** Those that came with the calendar, until then. */
  readonly givenSeasons?: readonly Season[];
  readonly leaps: readonly TypedLeap[];
  // Today's date.
  readonly day?: number;
  readonly month?: string;
  readonly year?: number;
  readonly weekday?: number;
  /** A date whose weekday is known, from which today's follows unless one is chosen. */
  readonly knownDate?: Calendar["start"];
}

const PAST_LIMITS = `A calendar has 1 to ${LIMITS.months} months of up to ${LIMITS.monthDays} days, and up to ${LIMITS.leapRules} leap rules and ${LIMITS.weekdays} weekdays.`;

export const BLANK: TypedCalendar = { leaps: [], day: 1 };

export function seasonLines(seasons: readonly Season[] = []): string {
  return seasons.map(({ name, month, day }) => `${name} ${day} ${month}`).join("\n");
}

/** The seasons that came with a calendar go when one of their months does. */
export function seasonsText(typed: TypedCalendar): string {
  const names = monthsIn(typed).map(({ name }) => name);
  const { seasons, givenSeasons = [] } = typed;
  return seasons ?? seasonLines(givenSeasons.every(({ month }) => names.includes(month)) ? givenSeasons : []);
}

/** A line with no number has NaN for its day. */
function seasonsIn(typed: TypedCalendar): Season[] {
  return linesOf(seasonsText(typed)).map((line) => {
    const [, name = line, day, month = ""] =
      /^(.*?[^\s,:])[\s,:]+(\d+)(?:st|nd|rd|th)? (?:of )?(.+)$/i.exec(line) ?? [];
    return { name, month, day: Number(day) };
  });
}

export function typedFrom(calendar: Calendar, today: number): TypedCalendar {
  const { months, weekdays, weeksRestart, era, start } = calendar;
  const date = dateOfDay(calendar, today);
  const leaps = months.flatMap(({ name }, index) =>
    leapRulesOf(calendar, index + 1).map((rule) => ({ ...rule, month: name })),
  );
  return {
    months: months.map(({ name, days, intercalary }) => `${name} ${days}${intercalary ? " festival" : ""}`).join("\n"),
    weekdays: weekdays.join("\n"),
    weeksRestart,
    era,
    givenSeasons: calendar.seasons,
    leaps: leaps.map((rule, key) => ({ ...rule, key })),
    ...date,
    month: months[date.month - 1]?.name,
    knownDate: start.weekday ? { ...date, weekday: placeInWeek(calendar, date) } : undefined,
  };
}

export function linesOf(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** A line with no number has NaN days. */
export function monthsIn({ months }: TypedCalendar): Month[] {
  return linesOf(months).map((line) => {
    const [, name = line, days, festival] =
      /^(.*?[^\s,:])[\s,:]+(\d+)(?: days?)?([\s,(]+festival\)?)?$/i.exec(line) ?? [];
    return { name, days: Number(days), ...(festival && { intercalary: true }) };
  });
}

/** The month chosen for today or, if that has gone from the list, the first. */
export function todaysMonth(typed: TypedCalendar): string | undefined {
  const names = monthsIn(typed).map(({ name }) => name);
  return names.find((name) => name === typed.month) ?? names[0];
}

export function leapsIn(typed: TypedCalendar): TypedLeap[] {
  const names = monthsIn(typed).map(({ name }) => name);
  return typed.leaps.filter(({ month }) => month === undefined || names.includes(month));
}

/** The calendar in which `today` has the date that was typed, or what is still wrong. */
export function calendarFrom(typed: TypedCalendar, today: number): Calendar | string {
  const months = monthsIn(typed).map((month) => {
    const leaps = typed.leaps.filter((rule) => rule.month === month.name).map(({ key, month: _, ...rule }) => rule);
    return { ...month, ...(leaps.length > 0 && { leaps }) };
  });
  const unfinished = months.find(({ days }) => Number.isNaN(days));
  if (unfinished) return `How many days has ${unfinished.name}? Put the number after its name.`;
  const seasons = seasonsIn(typed);
  const undated = seasons.find(({ day }) => !day);
  if (undated) return `When does ${undated.name} begin? Put a day and a month after its name.`;
  const weekdays = linesOf(typed.weekdays);
  const { year, day, era } = typed;
  const weekday = typed.weekday && typed.weekday <= weekdays.length ? typed.weekday : undefined;
  const start = { year, month: months.findIndex(({ name }) => name === todaysMonth(typed)) + 1, day, weekday };
  const weeksRestart = (weekdays.length > 0 && typed.weeksRestart) || undefined;
  const { data, error } = calendarSchema.safeParse({
    months,
    weekdays,
    weeksRestart,
    seasons: seasons.length > 0 ? seasons : undefined,
    era: era?.trim() || undefined,
    start,
  });
  if (!data) return error.issues[0]?.path[0] === "start" ? "Give today's date." : PAST_LIMITS;
  const fault = faultInYear(data) ?? faultInSeasons(data);
  if (fault) return fault;
  if (!isRealDate(data, data.start)) return `${todaysMonth(typed)} has no day ${day} in ${year}.`;
  const calendar = withDayOn({ ...data, start: typed.knownDate ?? data.start }, today, data.start);
  return calendar.start.year < 0 ? "The campaign's first day would fall before year 0. Give a later date." : calendar;
}
