import { ACTIONS, type CommandType, type EventType, type GameEvent } from "@waybread/core";
import type { Viewpoint } from "@waybread/projections";

/** A row of the log: a command that gives the event again. */
export interface LogLine {
  readonly day: number;
  readonly action: CommandType | "roll" | "check";
  readonly party?: string | null | undefined;
  readonly character?: string | undefined;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly sentence?: string | undefined;
}

const COMMAND_OF: { readonly [Type in EventType]?: CommandType } = {
  ...Object.fromEntries(ACTIONS.map(({ command, event }) => [event.shape.type.value, command.shape.type.value])),
  "campaign-started": "set-rules",
  "rules-set": "set-rules",
  "calendar-set": "set-calendar",
  noted: "note",
  "character-added": "add-character",
  "party-formed": "form-party",
  joined: "join",
  "party-split": "split",
  "parties-merged": "merge",
  "orders-set": "set-orders",
  "day-elapsed": "pass-days",
  "hours-elapsed": "pass-hours",
  "turns-elapsed": "pass-turns",
  "minutes-elapsed": "pass-minutes",
  "round-elapsed": "pass-rounds",
  // These change no sheet, and a part of a log could hold half a session, or rename the campaign that reads it.
  "session-started": undefined,
  "session-ended": undefined,
  "campaign-renamed": undefined,
};

/** Where a command's fields are not simply its event's. */
function changedFields(event: GameEvent): Record<string, unknown> {
  switch (event.type) {
    case "campaign-started":
      return { name: undefined, seed: undefined };
    case "rules-set":
      return { characterDays: undefined, partyDays: undefined };
    case "noted":
      return event.party || event.character ? {} : { party: null };
    case "character-added":
      return event.party === null ? { party: null } : {};
    case "brief-pinned":
      return { secret: undefined };
    case "party-split":
      return { id: event.into, into: undefined };
    case "day-elapsed":
      return { days: 1 };
    case "hours-elapsed":
      // A part of an hour is where the air ran out, as it will again.
      return { hours: Math.max(1, Math.ceil(event.hours)) };
    case "round-elapsed":
      return { rounds: 1 };
    default:
      return "partyDays" in event ? { partyDays: undefined } : {};
  }
}

/** Nothing for an event that no command gives. */
export function lineOf(view: Viewpoint, event: GameEvent): LogLine | undefined {
  const action = COMMAND_OF[event.type];
  const { id, type, day, amends, before, movedFrom, character, party, secret, served, ...own } = event as GameEvent & {
    character?: string;
    party?: string | null;
    secret?: boolean;
    served?: boolean;
  };
  const fields = {
    ...own,
    note: view.noteOn(event),
    secret: view.isSecret(event) || undefined,
    ...changedFields(event),
  };
  return action && { day, action, party, character, fields };
}
