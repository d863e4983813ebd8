import * as z from "zod";
import { labelled, name, whole } from "../fields.ts";

export const calendarSchema = z.strictObject({
  months: labelled(
    z
      .array(z.strictObject({ name, days: whole(1, 1_000) }))
      .min(1)
      .max(100),
    "Months",
  ),
  weekdays: labelled(z.array(name).max(100), "Weekdays"),
  leap: labelled(
    z
      .strictObject({
        month: labelled(whole(1, 100), "Month that gains a day"),
        every: labelled(whole(1, 10_000), "Every so many years"),
        except: labelled(whole(1, 10_000).optional(), "Except every"),
        unless: labelled(whole(1, 10_000).optional(), "Unless also every"),
      })
      .optional(),
    "Leap years",
  ),
  start: labelled(
    z.strictObject({
      year: whole(0),
      month: whole(1, 100),
      day: whole(1, 1_001),
      weekday: labelled(whole(1, 100).optional(), "Weekday"),
    }),
    "Date of day 1",
  ),
});
export type Calendar = z.output<typeof calendarSchema>;

const calendarPreset = z.enum(["gregorian", "twelve-thirty"]);

/** A preset's name, a preset with fields of its own, or a whole calendar. */
export const calendarChoice = labelled(
  z.union([calendarPreset, calendarSchema.partial().extend({ preset: calendarPreset.optional() })]),
  "Calendar",
  "gregorian or twelve-thirty, or your own months, weekdays, leap rule and start date",
);
export type CalendarChoice = z.output<typeof calendarChoice>;
