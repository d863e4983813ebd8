import * as z from "zod";
import { LIMITS } from "./limits.ts";

/** Gives a field the label and help that forms, `--help` and OpenAPI show. */
export function labelled<Schema extends z.ZodType>(schema: Schema, title: string, description?: string): Schema {
  return schema.meta({ title, description });
}

/** A yes or no that can be left out. */
export function flag(title: string, description?: string): z.ZodOptional<z.ZodBoolean> {
  return labelled(z.boolean().optional(), title, description);
}

export function whole(least: number, most: number = LIMITS.number): z.ZodNumber {
  return z.number().int().min(least).max(most);
}

export function decimal(least: number, most: number = LIMITS.number): z.ZodNumber {
  return z.number().min(least).max(most);
}

export const id = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[\p{L}\p{M}\p{N}_-]+$/u, "An id has only letters, digits, - and _");
export const name = z.string().trim().min(1).max(LIMITS.nameLength);
export const dayNumber = whole(1, LIMITS.day);

/** The day that each of some characters, or parties, was living. */
export const clocks = z.array(z.strictObject({ id, day: dayNumber })).max(LIMITS.parties);

function dayOr(date: z.ZodString): z.ZodUnion<[z.ZodNumber, z.ZodString]> {
  return z.union([dayNumber, date], {
    error: `A day is a whole number from 1 to ${LIMITS.day}, or a date in the campaign's calendar`,
  });
}

/** A day's number, or its date in the campaign's calendar. A date with no year is the nearest. */
export const dayOrDate = dayOr(name.meta({ holds: "day" }));
/** The same, but a date with no year is the next. */
export const comingDay = dayOr(name.meta({ holds: "coming-day" }));

/** Commands find a character or a party by id or by name. */
export const characterName = labelled(name, "Character");
export const partyName = labelled(name, "Party");

export const ration = z.enum(["full", "half", "quarter", "none", "found"]);
export type Ration = z.output<typeof ration>;

/** In one character's orders, `party` ends their exception. */
export const rationOrder = z.enum([...ration.options, "party"]).optional();

export const weather = z.enum(["normal", "hot"]);
export type Weather = z.output<typeof weather>;

/** What a party does with its day. */
export const activity = z.enum(["rest", "travel", "hard"]);
export type Activity = z.output<typeof activity>;

export const countedIn = labelled(
  z.enum(["minutes", "turns", "hours"]).optional(),
  "Counted in",
  "If it is part of a longer span, the unit that the whole was entered in",
);

export const pace = z.enum(["slow", "normal", "fast"]);
export type Pace = z.output<typeof pace>;

/** A value for each of some meters, by id. */
export function byMeter<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z
    .record(name, value)
    .refine((given) => Object.keys(given).length <= LIMITS.meters, `Give at most ${LIMITS.meters} meters`)
    .meta({ holds: "meters" });
}
