import * as z from "zod";
import { event } from "../model/event.ts";
import { activity, countedIn, decimal, id, name, pace, ration, rationOrder, weather, whole } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { fullProfile } from "../model/profile.ts";

/** The time is a rest in a delve. */
const rest = z.boolean().optional();

/** Who is where, the passing of time, and dice: the events that belong to no mechanic. */
export const ENGINE_EVENTS = [
  event("character-added", { character: id, party: id.nullable(), ...fullProfile.shape }),
  event("party-formed", { party: id, name }),
  event("joined", { character: id, party: id }),
  event("party-split", { party: id, into: id, name, characters: z.array(id).max(LIMITS.characters) }),
  // Before format 3, the hours that one of them caught up were an event of their own.
  event("parties-merged", { party: id, into: id, catchesUp: z.literal(true).optional() }),
  event("orders-set", {
    party: id.optional(),
    character: id.optional(),
    food: rationOrder,
    water: rationOrder,
    weather: weather.optional(),
    activity: activity.optional(),
  }),

  event("day-elapsed", {
    party: id,
    food: ration.optional(),
    water: ration.optional(),
    weather: weather.optional(),
    pace: pace.optional(),
    awake: z.boolean().optional(),
    activity: activity.optional(),
    countedIn,
    rest,
    // What was left of that span, before and after dawn.
    minutes: decimal(0).optional(),
  }),
  event("hours-elapsed", { party: id, hours: decimal(0, 24) }),
  event("turns-elapsed", { party: id, turns: whole(1), rest }),
  event("minutes-elapsed", { party: id, minutes: decimal(0), countedIn, rest }),
  event("round-elapsed", { party: id }),

  // `poison` is the earlier event behind a die, of any kind. It keeps the name that it was first stored under.
  // With a `beat`, the `cause` is what is running its course, and the beat says where in that course the die falls.
  // A party's die has no character, and one that the whole world shares has no party either.
  event("rolled", {
    character: id.optional(),
    party: id.optional(),
    forGms: z.literal(true).optional(),
    cause: id,
    poison: id.optional(),
    beat: id.optional(),
    purpose: name,
    sides: whole(2),
    ordinal: whole(0),
    face: whole(1),
    source: z.enum(["ledger", "table", "amended"]),
  }),
] as const;

export type EngineEvent = Readonly<z.output<(typeof ENGINE_EVENTS)[number]>>;
export type EngineEventOf<Type extends EngineEvent["type"]> = Extract<EngineEvent, { type: Type }>;
