// fantasy-calendar.com
import type { LeapRule } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted, unreadable } from "../fault.ts";
import { flag } from "../formats/values.ts";
import { everyFrom, leapRulesFrom } from "./leap-rules.ts";
import { eraSchema, leapDaySchema, timespanSchema, yearFrom } from "./timespans.ts";
import { type CalendarTool, count, countOr, fewOf, label, length } from "./tool.ts";

const leapDay = leapDaySchema.extend({
  adds_week_day: flag,
  day: countOr(0),
  interval: z.union([z.number().transform(String), label]),
  cyclic_interval: flag,
});

const era = eraSchema.extend({
  abbreviation: label,
  formatting: label,
  settings: z.object({ starting_era: flag, ends_year: flag, restart: flag }).prefault({}),
});

const season = z
  .object({ name: label, timespan: countOr(0), day: countOr(1), transition_length: length, duration: length })
  .transform(({ transition_length, duration, ...rest }) => ({ ...rest, days: transition_length + duration }));

const calendar = z.looseObject({
  dynamic_data: z.object({ year: count, timespan: count, day: count }),
  static_data: z.looseObject({
    year_data: z.object({
      timespans: fewOf(timespanSchema),
      leap_days: fewOf(leapDay).default([]),
      global_week: fewOf(label).default([]),
      first_day: countOr(1),
      overflow: flag,
    }),
    eras: fewOf(era).default([]),
    seasons: z
      .object({
        data: fewOf(season).default([]),
        global_settings: z.object({ periodic_seasons: flag, season_offset: countOr(0) }).prefault({}),
      })
      .prefault({}),
    settings: z.object({ year_zero_exists: flag }).prefault({}),
    clock: z.object({ enabled: flag, hours: countOr(24) }).prefault({}),
  }),
});

/** From a text such as "400,!100,4": `!` denies, and `+` ignores the offset. */
function rulesOf({ name, interval: text, offset, cyclic_interval }: z.output<typeof leapDay>): LeapRule[] {
  const cycles = text.split(",").map((part) => {
    const [, signs = "", figures] = /^([!+]*)(\d{1,6})$/.exec(part.trim()) ?? [];
    if (!figures)
      unreadable(`The interval of the leap day ${quoted(name)} is ${quoted(text)}, and not a list of numbers.`);
    return { interval: Number(figures), offset: signs.includes("+") ? 0 : offset, denies: signs.includes("!") };
  });
  if (!cyclic_interval) return leapRulesFrom(quoted(name), cycles);
  // The numbers are then places in a cycle, and the offset is its length.
  if (offset < 1) unreadable(`The leap day ${quoted(name)} has a cycle with no length.`);
  return [...new Set(cycles.map(({ interval }) => interval % offset))].map((place) => everyFrom(offset, place));
}

export const fantasyCalendar: CalendarTool = {
  format: "fantasy-calendar.com",
  calendarsIn: (file) => ("static_data" in file ? [file] : []),
  read(value, findings) {
    const { dynamic_data: now, static_data: saved, events } = parsed(calendar, value);
    const { timespans, leap_days, global_week, first_day, overflow } = saved.year_data;
    const leapDays = leap_days.map((day) => ({ ...day, after: day.day, rules: rulesOf(day) }));
    const eras = saved.eras.map(({ settings: { starting_era, ends_year, restart }, formatting, ...rest }) => {
      return { ...rest, format: formatting, isStartingEra: starting_era, endsYear: ends_year, restarts: restart };
    });
    const { periodic_seasons, season_offset } = saved.seasons.global_settings;
    const seasonOffset = periodic_seasons === false ? undefined : season_offset;
    const year = yearFrom({ timespans, leapDays, eras, seasons: saved.seasons.data, seasonOffset, now }, findings);
    const added = leap_days.find((each) => each.adds_week_day);
    const firstYear = saved.settings.year_zero_exists ? 0 : 1;
    return {
      ...year,
      oddWeek: year.oddWeek ?? (added && `a leap day that lengthens the week (${quoted(added.name)})`),
      weekdays: global_week,
      weeksRestart: overflow === false,
      weeksFrom: { year: firstYear, weekday: first_day - 1 },
      firstYear,
      hoursInDay: saved.clock.enabled ? saved.clock.hours : undefined,
      unused: { moons: saved.moons, cycles: Object(saved.cycles).data, events },
    };
  },
};
