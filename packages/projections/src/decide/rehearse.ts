import { ACTIONS, type Command, commandSchema, type EventType, type GameEvent, RULEBOOK } from "@waybread/core";
import { isDefinition } from "../journal/definitions.ts";
import { parsed, refuse } from "../refusal.ts";
import type { Work } from "../work.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";

export type Decider = (draft: Draft, command: Command) => Steps;

type Fields = Readonly<Record<string, unknown>>;

const named =
  (type: string) =>
  (fields: Fields): Fields => ({ ...fields, type });

/** The command that enters each type of event, from the event's fields. What is not here cannot be amended. */
const COMMAND_FOR: { readonly [Type in EventType]?: (fields: Fields) => Fields } = {
  ...Object.fromEntries(ACTIONS.map(({ event, command }) => [event.shape.type.value, named(command.shape.type.value)])),
  "character-added": ({ character, ...fields }) => ({ ...fields, type: "add-character", id: character }),
  "party-formed": ({ party, ...fields }) => ({ ...fields, type: "form-party", id: party }),
  "party-split": ({ into, ...fields }) => ({ ...fields, type: "split", id: into }),
  "parties-merged": named("merge"),
  joined: named("join"),
  "orders-set": named("set-orders"),
  noted: named("note"),
  "session-ended": ({ session, ...fields }) => ({ ...fields, type: "end-session" }),
  "brief-pinned": ({ secret, ...fields }) => ({ ...fields, type: "pin-brief" }),
  "hours-elapsed": named("pass-hours"),
  "turns-elapsed": named("pass-turns"),
  "minutes-elapsed": named("pass-minutes"),
  "round-elapsed": (fields) => ({ ...fields, type: "pass-rounds", rounds: 1 }),
};

export function hasCommand(type: EventType): boolean {
  return type in COMMAND_FOR;
}

/**
 * The event that its own command would enter with these fields, in the place of `origin`; or that command's refusal.
 * So an amendment meets every check that the command makes, and none is written twice.
 */
export function* rehearse(draft: Draft, origin: GameEvent, fields: Fields, decider: Decider): Work<NewEvent> {
  const place = fields.day === origin.day ? { before: origin.id } : {};
  // What is for the whole campaign has no place to ask for, and keeps the days from which it holds.
  const { day, partyDays, ...placeless } = fields;
  const isForAll = RULEBOOK.actionFor(origin)?.subject === "campaign";
  const command = parsed(commandSchema, COMMAND_FOR[origin.type]?.(isForAll ? placeless : { ...fields, ...place }));
  const kept = isForAll && { day: origin.day, partyDays: isDefinition(origin) ? origin.partyDays : undefined };
  for (const step of decider(yield* draft.without(origin), command)) {
    const [event, another] = step ?? [];
    if (event?.type === origin.type && !another) return { ...event, ...kept, before: undefined } as NewEvent;
    if (event) break;
    yield;
  }
  return refuse("That cannot be amended so. Undo it, and enter it again.");
}
