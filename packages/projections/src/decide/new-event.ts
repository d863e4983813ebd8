import type { GameEvent } from "@waybread/core";

type WithoutId<Event> = Event extends GameEvent ? Omit<Event, "id"> : never;

/** An event that has no id yet. */
export type NewEvent = WithoutId<GameEvent>;

/**
 * What a decider gives: the events of its command, in steps. The events of one step are entered together and played
 * before the decider goes on, so that it can see what they did. To yield nothing is a pause, as in any `Work`.
 */
export type Steps<Result = void> = Generator<readonly NewEvent[] | undefined, Result, void>;

/**
 * All the chance in an entry. It must be a function of the campaign's secret and the ledger's position alone:
 * that is why a preview and its commit agree.
 */
export interface Chance {
  readonly entryId: string;
  /** Random text for the id of the entry's nth event. */
  eventId(index: number): string;
  face(die: string, sides: number): number;
}
