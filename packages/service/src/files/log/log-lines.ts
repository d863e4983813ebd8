import type { CommandType, GameEvent, Values } from "@waybread/core";
import { commandFor, type Viewpoint } from "@waybread/projections";

/** A row of the log: a command that gives the event again. */
export interface LogLine {
  readonly day: number;
  readonly action: CommandType | "roll" | "check";
  readonly party?: string | null | undefined;
  readonly character?: string | undefined;
  readonly fields: Values;
  readonly sentence?: string | undefined;
}

/** Nothing for an event that no command gives, or that would rename the campaign that reads the log. */
export function lineOf(view: Viewpoint, event: GameEvent): LogLine | undefined {
  const shown: GameEvent & { character?: string; party?: string | null } = view.fieldsOf(event);
  const { id, type, day, amends, before, movedFrom, downtime, character, party, ...rest } = shown;
  const own: Record<string, unknown> = { ...rest, secret: view.isSecret(event) || undefined };
  const line = ({ type: action, ...fields }: { type: CommandType } & Record<string, unknown>): LogLine => {
    return { day, action, party, character, fields: { ...fields, note: view.noteOn(event) } };
  };
  if (event.type === "campaign-started" || event.type === "rules-set")
    return line({ type: "set-rules", rules: event.rules });
  if (event.type === "calendar-set") return line({ type: "set-calendar", calendar: event.calendar });
  // A part of an hour is where the air ran out, as it will again.
  if (event.type === "hours-elapsed") own.hours = Math.max(1, Math.ceil(event.hours));
  if (type === "noted" && !party && !character) own.party = null;
  if (type === "character-added" && party === null) own.party = null;
  const command = type === "campaign-renamed" ? undefined : commandFor(type, own);
  return command && line(command);
}
