import * as z from "zod";
import { id, name } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { eventSchema } from "./events.ts";

export const authorSchema = z.strictObject({ id, name });
export type Author = z.output<typeof authorSchema>;

/** What one command adds to the ledger, whole or not at all. `events` comes last, as the stores rely on. */
export const entrySchema = z.strictObject({
  id,
  /** Wall-clock time. */
  at: z.iso.datetime(),
  author: authorSchema,
  /** Random for each process, so that two that store the same command in the same millisecond make two entries. */
  writer: id,
  command: id,
  note: z.string().max(LIMITS.noteLength).optional(),
  correction: z.literal(true).optional(),
  /** Digests of the idempotency key and of the command that came with it. */
  retry: z.strictObject({ key: id, command: id }).optional(),
  events: z.array(eventSchema).min(1),
});
export type Entry = Readonly<z.output<typeof entrySchema>>;
