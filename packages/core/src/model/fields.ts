import * as z from "zod";
import { LIMITS } from "./limits.ts";

/** Gives a field the label and help that forms, `--help` and OpenAPI show. */
export function labelled<Schema extends z.ZodType>(schema: Schema, title: string, description?: string): Schema {
  return schema.meta({ title, description });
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

/** A day's number, or its date in the campaign's calendar. */
export const dayOrDate = z.union([dayNumber, name.meta({ holds: "day" })], {
  error: `A day is a whole number from 1 to ${LIMITS.day}, or a date in the campaign's calendar`,
});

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
