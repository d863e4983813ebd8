import * as z from "zod";
import type { RuleEffect } from "../engine/day-log.ts";
import { ENGINE_EVENTS } from "../engine/events.ts";
import { calendarSchema } from "../model/calendar/schema.ts";
import { secrecy } from "../model/command.ts";
import { event } from "../model/event.ts";
import { clocks, dayNumber, id, name, whole } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { REVISION } from "../model/rules.ts";
import { ACTIONS } from "./actions.ts";
import { storedRulesSchema } from "./settings.ts";

const movedClocks = z.array(z.strictObject({ id, day: dayNumber, was: dayNumber })).max(LIMITS.parties);
const revision = whole(2, REVISION);

/** The events that only the journal reads. */
const JOURNAL_EVENTS = [
  event("campaign-started", { name, rules: storedRulesSchema, seed: id }),
  // Each takes up the rules on the day that they were living. The parties' days place whoever is added later.
  event("rules-set", { rules: storedRulesSchema, characterDays: clocks, partyDays: clocks }),
  // The ledger's own: an older campaign has the mended rules from each one's next dawn, with their new settings.
  event("revision-taken-up", {
    revision,
    presets: z.array(storedRulesSchema),
    characterDays: clocks,
    partyDays: clocks,
  }),
  event("rules-mended", { revision }),
  // The ledger's own: a correction has shown that some were living another day at that change, or what it replaced.
  event("rules-redated", {
    change: id,
    characterDays: movedClocks,
    partyDays: movedClocks,
    together: z.boolean().optional(),
  }),
  event("calendar-set", { calendar: calendarSchema }),
  event("noted", {
    text: z.string().min(1).max(LIMITS.textLength),
    party: id.optional(),
    character: id.optional(),
    ...secrecy,
  }),
  event("revealed", { events: z.array(id) }),
  event("hidden", { events: z.array(id) }),
  // A served meal that, after a correction, is no longer served at all.
  event("serving-withdrawn", { character: id, provision: z.enum(["food", "water"]) }),
  // `skipped` marks a served meal that went uneaten, as against one struck out with its day.
  // `rewinds` is a party that goes back to the dawn of this day.
  event("retracted", { events: z.array(id).min(1), skipped: z.literal(true).optional(), rewinds: id.optional() }),
] as const;

export const EVENTS = [...JOURNAL_EVENTS, ...ENGINE_EVENTS, ...ACTIONS.map((action) => action.event)] as const;

export const eventSchema = z.discriminatedUnion("type", EVENTS);
export type GameEvent = Readonly<z.output<typeof eventSchema>>;
export type EventType = GameEvent["type"];
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>;
export type ActionEventType = (typeof ACTIONS)[number]["event"]["shape"]["type"]["value"];
export type Effect = RuleEffect<GameEvent>;
