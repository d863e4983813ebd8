// Calendarium, a plugin of Obsidian.
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { eraSuffix } from "./eras.ts";
import {
  count,
  countOr,
  type FoundCalendar,
  type ImportedCalendar,
  label,
  listOf,
  noteUnused,
  weekdaysUnless,
} from "./imported-calendar.ts";
import { leapRulesFrom } from "./leap-rules.ts";
import { yearFrom } from "./timespans.ts";

const flag = z.boolean().nullish();

const month = z.object({
  name: label,
  type: label,
  length: count,
  interval: countOr(1),
  offset: countOr(0),
  week: listOf(z.unknown()).nullish(),
});

const leapDay = z.object({
  name: label,
  timespan: count,
  intercalary: flag,
  after: count.nullish(),
  offset: countOr(0),
  interval: listOf(z.object({ interval: count, exclusive: flag, ignore: flag })),
});

const era = z.object({
  name: label,
  format: label,
  isStartingEra: flag,
  endsYear: flag,
  date: z.object({ year: count.nullish() }).nullish(),
});

const calendar = z.looseObject({
  current: z.object({ year: count, month: count, day: count }),
  static: z.looseObject({
    months: listOf(month),
    leapDays: listOf(leapDay).default([]),
    weekdays: listOf(z.object({ name: label })).default([]),
    eras: listOf(era).default([]),
    overflow: flag,
    firstWeekDay: countOr(0),
    offset: countOr(0),
  }),
});

function read(value: unknown, findings: Findings): ImportedCalendar {
  findings.formats.add("Calendarium");
  const { current, static: saved, events, seasonal } = parsed(calendar, value);
  const leapDays = saved.leapDays.map((day) => {
    const cycles = day.interval.map(({ interval, exclusive, ignore }) => ({
      interval,
      offset: ignore ? 0 : day.offset,
      denies: Boolean(exclusive),
    }));
    return { ...day, rules: leapRulesFrom(quoted(day.name), cycles) };
  });
  const eras = saved.eras.map((each) => ({
    ...each,
    year: each.isStartingEra ? undefined : (each.date?.year ?? undefined),
  }));
  const odd = saved.months.find(({ week }) => week?.length);
  const obstacle = odd && `a month with a week of its own (${quoted(odd.name)})`;
  noteUnused(
    { moons: saved.moons, seasons: Object(seasonal).seasons, "names of years": saved.years, events },
    findings,
  );
  return {
    ...yearFrom(saved.months, leapDays, { ...current, timespan: current.month }),
    weekdays: weekdaysUnless(
      obstacle,
      saved.weekdays.map(({ name }) => name),
      findings,
    ),
    weeksRestart: saved.overflow === false,
    era: eraSuffix(eras, current.year, findings),
    weeksFrom: { year: 1, weekday: saved.firstWeekDay + saved.offset },
    firstYear: 0,
  };
}

/** In an export, or the plugin's own data.json. */
export function calendariumCalendars(file: Readonly<Record<string, unknown>>): FoundCalendar[] {
  const all: unknown[] = Array.isArray(file) ? file : Array.isArray(file.calendars) ? file.calendars : [file];
  return all
    .filter((each) => "static" in Object(each))
    .map((each) => ({ name: label.catch("").parse(Object(each).name), read: (findings) => read(each, findings) }));
}
