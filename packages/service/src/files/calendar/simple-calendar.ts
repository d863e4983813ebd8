// Simple Calendar, a module of Foundry VTT: an export of either version, or one of its ready-made files.
import type { LeapRule, Month } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted } from "../fault.ts";
import { flag } from "../formats/values.ts";
import { everyFrom } from "./leap-rules.ts";
import { datedSeasons } from "./seasons.ts";
import { type CalendarTool, cannotShow, count, countOr, fewOf, label, names } from "./tool.ts";

const month = z.object({
  name: label,
  numberOfDays: count,
  numberOfLeapYearDays: count.nullish(),
  numericRepresentation: count.nullish(),
  numericRepresentationOffset: countOr(0),
  intercalary: flag,
  intercalaryInclude: flag,
  startingWeekday: count.nullish(),
});

const calendar = z.looseObject({
  currentDate: z.object({ year: count, month: count, day: count }),
  months: fewOf(month),
  weekdays: names,
  seasons: fewOf(z.object({ name: label, startingMonth: countOr(0), startingDay: countOr(0) })).default([]),
  leapYear: z
    .object({ rule: z.enum(["none", "gregorian", "custom"]), customMod: countOr(0), startingYear: countOr(0) })
    .prefault({ rule: "none" }),
  year: z.looseObject({ prefix: label, postfix: label, firstWeekday: countOr(0), yearZero: countOr(0) }).prefault({}),
  time: z.object({ hoursInDay: countOr(24) }).prefault({}),
});
type Saved = z.output<typeof calendar>;

function leapYears({ rule, customMod, startingYear }: Saved["leapYear"]): LeapRule | undefined {
  if (rule === "gregorian") return { ...everyFrom(400, startingYear), every: 4, except: 100, unless: 400 };
  return rule === "custom" && customMod > 0 ? everyFrom(customMod, startingYear) : undefined;
}

function monthFrom(saved: Saved["months"][number], index: number, leap: LeapRule | undefined): Month {
  const name = saved.name || `Month ${index + 1}`;
  if (saved.numericRepresentationOffset) cannotShow(`a month whose days are not numbered from 1 (${quoted(name)})`);
  const days = (saved.numberOfLeapYearDays ?? saved.numberOfDays) - saved.numberOfDays;
  return {
    name,
    days: saved.numberOfDays,
    ...(saved.intercalary && !saved.intercalaryInclude && { intercalary: true }),
    ...(leap && days !== 0 && { leaps: [{ ...leap, ...(days !== 1 && { days }) }] }),
  };
}

export const simpleCalendar: CalendarTool = {
  format: "Simple Calendar",
  calendarsIn(file) {
    const { currentDate, monthSettings: months, weekdaySettings: weekdays, leapYearSettings: leapYear } = file;
    const { yearSettings: year, timeSettings: time, seasonSettings: seasons } = file;
    const first = { currentDate, months, weekdays, leapYear, year, time, seasons };
    const all: unknown[] = months ? [first] : Array.isArray(file.calendars) ? file.calendars : [file.calendar ?? file];
    return all.filter((each) => "currentDate" in Object(each) && "months" in Object(each));
  },
  read(value, findings, { monthSettings: isVersion1, notes }) {
    const saved = parsed(calendar, value);
    const { currentDate: now, year } = saved;
    const months = saved.months.map((each, index) => monthFrom(each, index, leapYears(saved.leapYear)));
    const inWeek = saved.months.filter((_, index) => !months[index]?.intercalary);
    const weeksRestart = inWeek.every(({ startingWeekday }) => startingWeekday === 1);
    const odd = weeksRestart ? undefined : inWeek.find(({ startingWeekday }) => startingWeekday);
    // Version 1 names a month by its label, and counts days from 1.
    const indexOf = (month: number): number =>
      isVersion1 ? saved.months.findIndex((each) => each.numericRepresentation === month) : month;
    const dayOf = (day: number): number => (isVersion1 ? day : day + 1);
    const seasons = saved.seasons.map(({ name, startingMonth, startingDay }) => ({
      name,
      month: months[indexOf(startingMonth)],
      day: dayOf(startingDay),
    }));
    return {
      months,
      weekdays: saved.weekdays,
      oddWeek: odd && `a month that always starts on one weekday (${quoted(odd.name)})`,
      weeksRestart,
      era: year.postfix,
      today: { year: now.year, month: indexOf(now.month) + 1, day: dayOf(now.day) },
      seasons: datedSeasons(seasons, findings),
      weeksFrom: { year: year.yearZero, weekday: year.firstWeekday },
      hoursInDay: saved.time.hoursInDay,
      unused: { notes, moons: saved.moons, "names of years": year.yearNames, "prefix to the year": year.prefix },
    };
  },
};
