// Calendarium and fantasy-calendar.com share a design: a list of timespans, leap days that hang on them, and eras.
import { daysInMonth, type LeapRule, type Month } from "@waybread/core";
import * as z from "zod";
import { quoted, unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { flag } from "../formats/values.ts";
import { everyFrom } from "./leap-rules.ts";
import { datedSeasons, periodicSeasons } from "./seasons.ts";
import { cannotShow, count, countOr, fewOf, type ImportedCalendar, label } from "./tool.ts";

export const timespanSchema = z.object({
  name: label,
  type: label,
  length: count,
  interval: countOr(1),
  offset: countOr(0),
  week: fewOf(z.unknown()).nullish(),
});
type Timespan = z.output<typeof timespanSchema>;

/** `timespan` is an index of the timespans. */
export const leapDaySchema = z.object({ name: label, timespan: count, intercalary: flag, offset: countOr(0) });

interface LeapDay extends z.output<typeof leapDaySchema> {
  /** The day that an intercalary one follows; the last, unless given. */
  readonly after?: number | null | undefined;
  readonly rules: readonly LeapRule[];
}

export const eraSchema = z.object({ name: label, date: z.object({ year: count.nullish() }).nullish() });

interface Era extends z.output<typeof eraSchema> {
  readonly abbreviation?: string;
  /** Such as "{{year}} DR". */
  readonly format: string;
  readonly isStartingEra?: unknown;
  readonly endsYear?: unknown;
  readonly restarts?: unknown;
}

interface Design {
  readonly timespans: readonly Timespan[];
  readonly leapDays: readonly LeapDay[];
  readonly eras: readonly Era[];
  /** Each has a date, or `days` if they follow one another from a `seasonOffset`. */
  readonly seasons: readonly { name: string; timespan: number; day: number; days: number }[];
  readonly seasonOffset: number | undefined;
  /** Its `timespan` counts from 0. */
  readonly now: { readonly year: number; readonly timespan: number; readonly day: number };
}

/** "Hammer (Deepwinter)" is typed and shown as "Hammer". */
const withoutSubtitle = (name: string): string => name.replace(/(?<=\S) \([^()]*\)$/, "");

/** Leap days of one name, side by side, are one feast. */
function asFeasts(days: readonly Month[]): Month[] {
  const feasts: Month[] = [];
  for (const day of days) {
    const last = feasts.at(-1);
    if (last?.name === day.name) last.leaps?.push(...(day.leaps ?? []));
    else feasts.push(day);
  }
  return feasts;
}

function monthsOf(timespan: Timespan, name: string, leapDays: readonly LeapDay[]): { all: Month[]; own: Month } {
  const { length, interval, offset } = timespan;
  const isFestival = timespan.type === "intercalary";
  const isLeapMonth = interval > 1;
  if (isLeapMonth && leapDays[0])
    cannotShow(`a leap day (${quoted(leapDays[0].name)}) in a month that only some years have (${quoted(name)})`);
  // The second day of a one-day festival is known by its own name, as Shieldmeet is.
  const standsApart = (day: LeapDay): boolean => Boolean(day.intercalary || (isFestival && length === 1 && day.name));
  const apart = leapDays.filter(standsApart);
  const splitting = apart.find(({ intercalary, after }) => intercalary && after && after < length);
  if (splitting) cannotShow(`a festival (${quoted(splitting.name)}) in the middle of a month (${quoted(name)})`);

  const leaps = isLeapMonth
    ? [{ ...everyFrom(interval, offset), days: length }]
    : leapDays.flatMap((day) => (standsApart(day) ? [] : day.rules));
  const own = {
    name,
    days: isLeapMonth ? 0 : length,
    ...(isFestival && { intercalary: true }),
    ...(leaps.length > 0 && { leaps }),
  };
  const comesFirst = ({ intercalary, after }: LeapDay): boolean => Boolean(intercalary) && after === 0;
  const festival = (day: LeapDay): Month => ({
    name: withoutSubtitle(day.name) || `Leap day of ${name}`,
    days: 0,
    intercalary: true,
    leaps: [...day.rules],
  });
  const [before, after] = [apart.filter(comesFirst), apart.filter((day) => !comesFirst(day))];
  return { all: [...asFeasts(before.map(festival)), own, ...asFeasts(after.map(festival))], own };
}

/** What the present era writes after the year. */
function eraSuffix({ eras, now }: Design, findings: Findings): string | undefined {
  const FIRST = -Number.MAX_SAFE_INTEGER;
  const yearOf = ({ isStartingEra, date }: Era): number => (isStartingEra ? FIRST : (date?.year ?? FIRST));
  for (const { name, endsYear, restarts } of eras.filter((era) => yearOf(era) > FIRST)) {
    if (endsYear) cannotShow(`an era that cuts a year short (${quoted(name)})`);
    if (restarts) cannotShow(`an era that numbers its years afresh (${quoted(name)})`);
  }
  const present = eras.toSorted((one, other) => yearOf(one) - yearOf(other)).findLast((era) => yearOf(era) <= now.year);
  const suffix = present?.format
    .split(/\{\{\w*year\}\}/)[1]
    ?.replace("{{era_name}}", () => present.name)
    .replace("{{abbreviation}}", () => present.abbreviation ?? "")
    .replace(/^[\s,–-]+/, "");
  const isUsable = Boolean(suffix) && !suffix?.includes("{{");
  for (const era of eras) if (era !== present || !isUsable) findings.ignored.add("Eras", quoted(era.name));
  return isUsable ? suffix : undefined;
}

type Year = Pick<ImportedCalendar, "months" | "today" | "seasons" | "era" | "oddWeek">;

export function yearFrom(design: Design, findings: Findings): Year {
  const { timespans, leapDays, seasons: all, seasonOffset: offset } = design;
  const { year, timespan, day } = design.now;
  const stray = leapDays.find((each) => !timespans[each.timespan]);
  if (stray) unreadable(`The leap day ${quoted(stray.name)} is in a month that the calendar does not have.`);
  const plain = timespans.map(({ name }) => withoutSubtitle(name));
  const spans = timespans.map((each, index) => {
    const isClear = plain.indexOf(plain[index] ?? "") === plain.lastIndexOf(plain[index] ?? "");
    const name = (isClear ? plain[index] : each.name) || `Month ${index + 1}`;
    const own = leapDays.filter((leapDay) => leapDay.timespan === index && leapDay.rules.length > 0);
    return monthsOf(each, name, own);
  });
  const months = spans.flatMap(({ all }) => all);
  const present =
    spans[timespan] ?? unreadable("The file's present date is in a month that the calendar does not have.");
  // The tool numbers a leap day on from the end of its month.
  const today = { year, month: months.indexOf(present.own) + 1, day };
  const last = months.indexOf(present.all.at(-1) ?? present.own) + 1;
  for (; today.month < last && today.day > daysInMonth({ months }, year, today.month); today.month++)
    today.day -= daysInMonth({ months }, year, today.month);
  const dated = all.map((season) => ({ ...season, month: spans[season.timespan]?.own }));
  const seasons = offset === undefined ? datedSeasons(dated, findings) : periodicSeasons(all, offset, months, findings);
  const odd = timespans.find(({ week }) => week?.length);
  const oddWeek = odd && `a month with a week of its own (${quoted(odd.name)})`;
  return { months, today, seasons, oddWeek, era: eraSuffix(design, findings) };
}
