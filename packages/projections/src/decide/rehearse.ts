import { type Command, commandSchema, type GameEvent, RULEBOOK, type Values } from "@waybread/core";
import { commandFor } from "../command-for.ts";
import { parsed, refuse } from "../refusal.ts";
import type { Work } from "../work.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";

export type Decider = (draft: Draft, command: Command) => Steps;

/**
 * The event that its own command would enter with these fields, in the place of `origin`; or that command's refusal.
 * So an amendment meets every check that the command makes, and none is written twice.
 */
export function* rehearse(draft: Draft, origin: GameEvent, fields: Values, decider: Decider): Work<NewEvent> {
  const place = fields.day === origin.day ? { before: origin.id } : {};
  // What is for the whole campaign has no place to ask for, and keeps the days from which it holds.
  const { day, partyDays, characterDays, together, ...placeless } = fields;
  const isForAll = RULEBOOK.actionFor(origin)?.subject === "campaign";
  const command = parsed(commandSchema, commandFor(origin.type, isForAll ? placeless : { ...fields, ...place }));
  const kept = isForAll && { day: origin.day, partyDays, characterDays, together };
  for (const step of decider(yield* draft.without(origin), command)) {
    const [event, another] = step ?? [];
    const isAlone = !another || another.type === "joined";
    if (event?.type === origin.type && isAlone) return { ...event, ...kept, before: undefined } as NewEvent;
    if (event) break;
    yield;
  }
  return refuse("That cannot be amended so. Undo it, and enter it again.");
}
