import {
  type CommandOf,
  characterIn,
  EVENTS,
  type EventType,
  eventSchema,
  type GameEvent,
  type ProfileChanges,
  revised,
  wholePartyIn,
} from "@waybread/core";
import type * as z from "zod";
import { commandFor } from "../command-for.ts";
import { isLedgersOwn, type Journal } from "../journal/journal.ts";
import { firstIdOf } from "../journal/secrets.ts";
import { dayCalled } from "../lookup.ts";
import { parsed, Refusal, refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";
import { type Decider, rehearse } from "./rehearse.ts";
import { retraction } from "./strike.ts";
import { standingOrigin } from "./undo.ts";

type Fields = Record<string, unknown>;

const SHAPES = new Map<string, Readonly<Record<string, z.ZodType>>>(
  EVENTS.map(({ shape }) => [shape.type.value, shape]),
);
const FIXED = [
  "id",
  "type",
  "amends",
  "before",
  "movedFrom",
  "downtime",
  "wholeParty",
  "catchesUp",
  "served",
  "secret",
];
/** Of what the ledger made or placed, only these may change. */
const OPEN: { readonly [Type in EventType]?: readonly string[] } = {
  rolled: ["face", "note"],
  "day-elapsed": ["food", "water", "weather", "activity", "pace", "awake", "rest", "note"],
  ate: ["pounds", "quality", "found", "note"],
  drank: ["pints", "quality", "found", "note"],
};

function takes({ type }: GameEvent, field: string, value: null | undefined): boolean {
  return SHAPES.get(type)?.[field]?.safeParse(value).success ?? false;
}

/** What an event says once it is changed, without what ties it to its place in the ledger. */
function changed({ history }: Draft, current: GameEvent, changes: Readonly<Fields>): Fields {
  const { id, served, amends, before, movedFrom, ...fields }: Fields = { ...current, ...changes };
  if (typeof changes.day === "string") fields.day = dayCalled(history, changes.day, "impossible");
  if (current.type === "rolled") fields.source = "amended";
  if (current.type === "character-added") {
    const { abilities, saves } = revised(current, changes as ProfileChanges);
    Object.assign(fields, { abilities, saves });
  }
  // What is for either a party or a character is now for the one that is named.
  if (takes(current, "party", undefined) && takes(current, "character", undefined)) {
    if (changes.party && !changes.character) fields.character = null;
    if (changes.character && !changes.party) fields.party = null;
  }
  // null takes a field away, except where the event has a use for null itself.
  return Object.fromEntries(
    Object.entries(fields).filter(([field, value]) => value !== null || takes(current, field, null)),
  );
}

/** Those who set out with a party, as they were first entered. */
function arrivalsWith(journal: Journal, origin: GameEvent): GameEvent[] {
  if (origin.type !== "party-formed") return [];
  const events = journal.entryOf(origin)?.events ?? [];
  const following = events.slice(events.indexOf(origin) + 1);
  const end = following.findIndex((event) => event.type !== "joined" || event.party !== origin.party);
  return following.slice(0, end < 0 ? undefined : end).filter((event) => !journal.standing.isStruck(event));
}

/** On another day an event has no place to take, so it is entered there anew. */
function movedTo(day: number, event: GameEvent): NewEvent {
  const { id, amends, before, ...fields } = event;
  return { ...fields, day, movedFrom: firstIdOf(event) } as NewEvent;
}

export function* amend(draft: Draft, command: CommandOf<"amend">, decider: Decider): Steps {
  const { history } = draft;
  const origin = standingOrigin(draft, command.event);
  const open = isLedgersOwn(origin) || origin.type === "day-elapsed" ? OPEN[origin.type] : undefined;
  if (!open && !commandFor(origin.type, {})) refuse("That cannot be amended. Undo it, and enter it again.");
  const asked = Object.keys(command.with);
  const allowed = open ?? Object.keys(SHAPES.get(origin.type) ?? {}).filter((field) => !FIXED.includes(field));
  const barred = asked.find((field) => !allowed.includes(field));
  if (barred) throw new Refusal("malformed", `An amendment cannot change this event's ${barred}.`);
  if (asked.length === 0) throw new Refusal("malformed", "Give something to change.");

  const current = history.journal.standing.current(origin) ?? origin;
  const fields = changed(draft, current, command.with);
  const arrivals = fields.day === origin.day ? [] : arrivalsWith(history.journal, origin);
  const joins = arrivals.map((each) => history.journal.standing.latestVersion(each));
  if (joins.length > 0) fields.characters = joins.map(characterIn);
  const needsCommand = !open && asked.some((field) => field !== "note");
  const decided = needsCommand ? yield* rehearse(draft, origin, fields, decider) : fields;
  // On another day, or for someone else, it is no longer one of the whole party's.
  const isAsMeant = fields.day === origin.day && fields.character === characterIn(origin);
  const wholeParty = isAsMeant ? wholePartyIn(origin) : undefined;
  const given = Object.entries({ ...decided, id: origin.id, note: fields.note, wholeParty }).filter(
    ([, value]) => value !== undefined,
  );
  const event = parsed(eventSchema, Object.fromEntries(given));
  if (event.type === "rolled" && event.face > event.sides) refuse(`A d${event.sides} cannot show ${event.face}.`);
  // The reason stays on the entry, and does not displace the event's own note.
  if (event.note) draft.currentCommand.note = undefined;
  if (event.day === origin.day) {
    const { id, ...version } = event;
    yield [{ ...version, amends: origin.id, movedFrom: origin.movedFrom } as NewEvent];
    return;
  }
  const moved = [{ ...event, movedFrom: origin.movedFrom }, ...joins].map((each) => movedTo(event.day, each));
  yield [...moved, yield* retraction(history, [origin, ...arrivals])];
}
