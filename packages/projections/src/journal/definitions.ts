import type { ActionEventType, Entered, EventType, GameEvent } from "@waybread/core";
import { RULEBOOK } from "@waybread/core";
import type { Journal } from "./journal.ts";

/** An event for the whole campaign that replay reads, such as the definition of an item. */
export type Definition = Extract<GameEvent, { type: ActionEventType; partyDays: unknown }>;

export function isDefinition(event: GameEvent): event is Definition {
  return "partyDays" in event && RULEBOOK.actionFor(event) !== undefined;
}

/** It holds from the day that a party was living, and from the start for one that is newer. */
export function holdsFrom({ partyDays }: Definition, party: string): number {
  return partyDays.find(({ id }) => id === party)?.day ?? 0;
}

export function enteredIn(journal: Journal): Entered {
  return ({ eventType }) => journal.ofType(eventType as EventType) as never[];
}

export function inForce(journal: Journal, party: string, day: number): Entered {
  return ({ eventType }) =>
    journal
      .ofType(eventType as EventType)
      .filter((event) => isDefinition(event) && holdsFrom(event, party) <= day) as never[];
}
