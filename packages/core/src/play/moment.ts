import type { GameEvent } from "../schemas/events.ts";
import type { DayLog, DieKey, Effect } from "./day-log.ts";

/** Where play has got to. A scene moves it along, and everyone in the scene shares it. */
export interface Moment {
  readonly dayLog: DayLog;
  day: number;
  event: GameEvent | undefined;
  /** What dice are keyed to. */
  cause: string;
  effects: Effect[] | undefined;
  /** The dice asked for so far, from which the next one's ordinal follows. */
  dice: DieKey[];
}
