import {
  type CommandOf,
  type EventType,
  eventSchema,
  type GameEvent,
  type ProfileChanges,
  revised,
} from "@waybread/core";
import { isLedgersOwn } from "../journal/journal.ts";
import { firstIdOf } from "../journal/secrets.ts";
import { characterCalled, dayCalled, partyCalled } from "../lookup.ts";
import { parsed, Refusal, refuse } from "../refusal.ts";
import { ownFields, refuseIncoherent } from "./actions.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";
import { retraction } from "./strike.ts";
import { standingOrigin } from "./undo.ts";

const UNAMENDABLE: readonly EventType[] = ["retracted", "revealed", "hidden", "rules-set", "calendar-set"];
const FIXED = ["id", "type", "amends", "before", "movedFrom", "served", "secret"];
/** Of what the ledger made or placed, only these may change. */
const OPEN: { readonly [Type in EventType]?: readonly string[] } = {
  rolled: ["face", "note"],
  "day-elapsed": ["food", "water", "weather", "note"],
  ate: ["pounds", "quality", "found", "note"],
  drank: ["pints", "quality", "found", "note"],
};

function amended(draft: Draft, current: GameEvent, changes: Readonly<Record<string, unknown>>): GameEvent {
  const { history } = draft;
  const { served, amends, before, ...fields }: Record<string, unknown> = { ...current, ...changes };
  const { character, party, day } = changes;
  if (typeof character === "string" && current.type !== "character-added")
    fields.character = characterCalled(history, character).id;
  if (typeof party === "string" && current.type !== "party-formed") fields.party = partyCalled(history, party).id;
  if (typeof day === "string") fields.day = dayCalled(history, day, "impossible");
  if (current.type === "rolled") fields.source = "amended";
  if (current.type === "character-added") {
    const { abilities, saves } = revised(current, changes as ProfileChanges);
    Object.assign(fields, { abilities, saves });
  }
  // null takes a field away, except where the event has a use for null itself.
  const nullable =
    current.type === "supplies-set" ? ["pounds", "pints"] : current.type === "character-added" ? ["party"] : [];
  const kept = Object.entries(fields).filter(([field, value]) => value !== null || nullable.includes(field));
  return parsed(eventSchema, Object.fromEntries(kept));
}

export function* amend(draft: Draft, command: CommandOf<"amend">): Steps {
  const { history } = draft;
  const origin = standingOrigin(draft, command.event);
  if (UNAMENDABLE.includes(origin.type)) refuse("That cannot be amended. Undo it, and enter it again.");
  const open = isLedgersOwn(origin) || origin.type === "day-elapsed" ? OPEN[origin.type] : undefined;
  const asked = Object.keys(command.with);
  const barred = asked.find((field) => FIXED.includes(field) || (open && !open.includes(field)));
  if (barred) throw new Refusal("malformed", `An amendment cannot change this event's ${barred}.`);
  if (asked.length === 0) throw new Refusal("malformed", "Give something to change.");

  const { id, ...event } = amended(draft, history.journal.standing.current(origin) ?? origin, command.with);
  refuseIncoherent(event.type, ownFields(event));
  if (event.type === "rolled" && event.face > event.sides) refuse(`A d${event.sides} cannot show ${event.face}.`);
  // The reason stays on the entry, and does not displace the event's own note.
  if (event.note) draft.inHand.note = undefined;
  // On another day it has no place to take, so it is entered there anew.
  if (event.day === origin.day) yield [{ ...event, amends: origin.id } as NewEvent];
  else yield [{ ...event, movedFrom: firstIdOf(origin) } as NewEvent, retraction(history, [origin])];
}
