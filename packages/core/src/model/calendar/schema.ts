import * as z from "zod";
import { flag, labelled, name, whole } from "../fields.ts";

export const CALENDAR_LIMITS = {
  months: 100,
  weekdays: 100,
  monthDays: 1_000,
  leapRules: 50,
  seasons: 100,
  leapCycle: 10_000,
} as const;
const { months, weekdays, monthDays, leapRules, leapCycle } = CALENDAR_LIMITS;

const leapYears = {
  every: labelled(whole(1, leapCycle), "Every so many years"),
  except: labelled(whole(1, leapCycle).optional(), "Except every"),
  unless: labelled(whole(1, leapCycle).optional(), "Unless also every"),
};

const leapRule = z.strictObject({
  ...leapYears,
  offset: labelled(whole(0).optional(), "Counting from year", "0 unless given"),
  days: labelled(whole(-monthDays, monthDays).optional(), "Days gained", "1 unless given"),
});
export type LeapRule = z.output<typeof leapRule>;

const month = z.strictObject({
  name,
  days: labelled(whole(0, monthDays), "Days", "In a common year"),
  intercalary: flag("Festival", "Its days are outside the week"),
  leaps: labelled(
    z.array(leapRule).max(leapRules).optional(),
    "Leap years",
    "Each rule that fits a year adds its days",
  ),
});
export type Month = z.output<typeof month>;

const season = z.strictObject({ name, month: name, day: whole(1, monthDays) });
export type Season = z.output<typeof season>;

export const calendarSchema = z.strictObject({
  months: labelled(z.array(month).min(1).max(months), "Months"),
  weekdays: labelled(z.array(name).max(weekdays), "Weekdays"),
  weeksRestart: flag("Every month starts on the first weekday"),
  leap: labelled(
    z.strictObject({ month: labelled(whole(1, months), "Month that gains a day"), ...leapYears }).optional(),
    "Leap years",
  ),
  seasons: labelled(z.array(season).max(CALENDAR_LIMITS.seasons).optional(), "Seasons", "Where each begins"),
  era: labelled(name.optional(), "Era", "Written after the year, such as DR"),
  start: labelled(
    z.strictObject({
      year: whole(0),
      month: labelled(whole(1, months), "Month", "Its place in the year, counting festivals too"),
      day: whole(1, monthDays * (leapRules + 1) + 1),
      weekday: labelled(whole(1, weekdays).optional(), "Weekday"),
    }),
    "Date of day 1",
  ),
});
export type Calendar = z.output<typeof calendarSchema>;

const calendarPreset = z.enum([
  "gregorian",
  "twelve-thirty",
  "forgotten-realms",
  "greyhawk",
  "golarion",
  "eberron",
  "exandria",
]);
export type CalendarPreset = z.output<typeof calendarPreset>;

/** A preset's name, a preset with fields of its own, or a whole calendar. */
export const calendarChoice = labelled(
  z.union([calendarPreset, calendarSchema.partial().extend({ preset: calendarPreset.optional() })]),
  "Calendar",
  "A preset, or your own months, weekdays, leap rule and start date",
);
export type CalendarChoice = z.output<typeof calendarChoice>;
