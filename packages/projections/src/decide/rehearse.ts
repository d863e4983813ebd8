import { type Command, commandSchema, type GameEvent, RULEBOOK, type Values } from "@waybread/core";
import { commandFor } from "../command-for.ts";
import type { Journal } from "../journal/journal.ts";
import { ledgerPosition } from "../journal/ledger-position.ts";
import { parsed, refuse } from "../refusal.ts";
import type { Work } from "../work.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";

export type Decider = (draft: Draft, command: Command) => Steps;

/** A removal names what it removes, and that is only what had been defined by then. */
function removedAt(journal: Journal, origin: GameEvent, event: NewEvent): Values {
  if (!("definitions" in event)) return {};
  const position = ledgerPosition(journal, origin);
  const definitions = event.definitions.filter((id) => ledgerPosition(journal, journal.find(id) ?? origin) < position);
  return definitions.length > 0 ? { definitions } : refuse(`${event.name} was defined after that.`);
}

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
    if (event?.type === origin.type && isAlone)
      return { ...event, ...kept, ...removedAt(draft.history.journal, origin, event), before: undefined } as NewEvent;
    if (event) break;
    yield;
  }
  return refuse("That cannot be amended so. Undo it, and enter it again.");
}
