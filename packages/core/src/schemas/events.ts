import * as z from "zod";
import { calendarSchema } from "../model/calendar/schema.ts";
import { dayNumber, decimal, id, name, ration, weather, whole } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { event, secrecy } from "./action.ts";
import { CHARACTER_ACTIONS, drink, eat } from "./character-actions.ts";
import { PARTY_ACTIONS } from "./party-actions.ts";
import { fullProfile } from "./profile.ts";
import { rulesSchema } from "./settings.ts";

/** The `cause` of a die that is rolled at a day's end. */
export const DAYS_END = "day";

const served = { served: z.literal(true).optional() };
const order = z.enum([...ration.options, "party"]).optional();
const clocks = z.array(z.strictObject({ id, day: dayNumber })).max(LIMITS.parties);

export const EVENTS = [
  event("campaign-started", { name, rules: rulesSchema, seed: id }),
  // Each takes up the rules on the day that they were living. The parties' days place whoever is added later.
  event("rules-set", { rules: rulesSchema, characterDays: clocks, partyDays: clocks }),
  event("calendar-set", { calendar: calendarSchema }),
  event("noted", {
    text: z.string().min(1).max(LIMITS.textLength),
    party: id.optional(),
    character: id.optional(),
    ...secrecy,
  }),
  event("revealed", { events: z.array(id) }),
  event("hidden", { events: z.array(id) }),

  event("character-added", { character: id, party: id.nullable(), ...fullProfile.shape }),
  event("party-formed", { party: id, name }),
  event("joined", { character: id, party: id }),
  event("party-split", { party: id, into: id, name, characters: z.array(id).max(LIMITS.characters) }),
  event("parties-merged", { party: id, into: id }),
  event("orders-set", {
    party: id.optional(),
    character: id.optional(),
    food: order,
    water: order,
    weather: weather.optional(),
  }),

  event("day-elapsed", { party: id, food: ration.optional(), water: ration.optional(), weather: weather.optional() }),
  event("hours-elapsed", { party: id, hours: decimal(0, 24) }),
  event("round-elapsed", { party: id }),

  eat.event.extend(served),
  drink.event.extend(served),
  // A served meal that, after a correction, is no longer served at all.
  event("serving-withdrawn", { character: id, provision: z.enum(["food", "water"]) }),
  event("rolled", {
    character: id,
    cause: id,
    poison: id.optional(),
    purpose: name,
    sides: whole(2),
    ordinal: whole(0),
    face: whole(1),
    source: z.enum(["ledger", "table", "amended"]),
  }),
  // `skipped` marks a served meal that went uneaten, as against one struck out with its day.
  event("retracted", { events: z.array(id).min(1), skipped: z.literal(true).optional() }),

  ...CHARACTER_ACTIONS.map((action) => action.event),
  ...PARTY_ACTIONS.map((action) => action.event),
] as const;

export const eventSchema = z.discriminatedUnion("type", EVENTS);
export type GameEvent = Readonly<z.output<typeof eventSchema>>;
export type EventType = GameEvent["type"];
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>;
export type Meal = EventOf<"ate" | "drank">;

/** The id that an event had when it was first entered. Dice and places are tied to it, so amendments keep them. */
export function originOf(event: GameEvent): string {
  return event.amends ?? event.id;
}
