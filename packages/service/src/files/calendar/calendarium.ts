// Calendarium, a plugin of Obsidian: an export, or the plugin's own data.json.
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted } from "../fault.ts";
import { flag } from "../formats/values.ts";
import { leapRulesFrom } from "./leap-rules.ts";
import { eraSchema, leapDaySchema, timespanSchema, yearFrom } from "./timespans.ts";
import { type CalendarTool, count, countOr, fewOf, label, length, names } from "./tool.ts";

const leapDay = leapDaySchema.extend({
  after: count.nullish(),
  interval: fewOf(z.object({ interval: count, exclusive: flag, ignore: flag })),
});

const season = z
  .object({ name: label, month: countOr(0), day: countOr(1), duration: length, peak: length })
  .transform(({ name, month, day, duration, peak }) => ({ name, timespan: month, day, days: duration + peak }));

const calendar = z.looseObject({
  seasonal: z.object({ seasons: fewOf(season).default([]), type: label, offset: countOr(0) }).prefault({}),
  current: z.object({ year: count, month: count, day: count }),
  static: z.looseObject({
    months: fewOf(timespanSchema),
    leapDays: fewOf(leapDay).default([]),
    weekdays: names,
    eras: fewOf(eraSchema.extend({ format: label, isStartingEra: flag, endsYear: flag })).default([]),
    overflow: flag,
    firstWeekDay: countOr(0),
    offset: countOr(0),
  }),
});

export const calendarium: CalendarTool = {
  format: "Calendarium",
  calendarsIn: (file) =>
    ([file, file.calendars].find(Array.isArray) ?? [file]).filter((each) => "static" in Object(each)),
  read(value, findings) {
    const { current, static: saved, events, seasonal } = parsed(calendar, value);
    const leapDays = saved.leapDays.map((day) => {
      const cycles = day.interval.map(({ interval, exclusive, ignore }) => ({
        interval,
        offset: ignore ? 0 : day.offset,
        denies: Boolean(exclusive),
      }));
      return { ...day, rules: leapRulesFrom(quoted(day.name), cycles) };
    });
    const seasons = {
      seasons: seasonal.seasons,
      seasonOffset: seasonal.type === "Periodic" ? seasonal.offset : undefined,
    };
    const now = { ...current, timespan: current.month };
    return {
      ...yearFrom({ timespans: saved.months, leapDays, eras: saved.eras, ...seasons, now }, findings),
      weekdays: saved.weekdays,
      weeksRestart: saved.overflow === false,
      weeksFrom: { year: 1, weekday: saved.firstWeekDay + saved.offset },
      unused: { moons: saved.moons, "names of years": saved.years, events },
    };
  },
};
