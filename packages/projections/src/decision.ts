import type { Effect, Entry, GameEvent } from "@waybread/core";
import type { History } from "./history.ts";

/** What deciding a command gives, and what its answer is read from. */
export interface Decision {
  readonly entry: Entry;
  /** With the entry in it. */
  readonly history: History;
  /** What the rules made of the entered events. */
  readonly effects: readonly Effect[];
  /** Events that are flagged as they were not before. */
  readonly flagged: readonly GameEvent[];
  /** The table's own rolls that no longer count. */
  readonly replacedDice: readonly GameEvent[];
  /** Why less time passed than was asked. */
  readonly stopped: string | undefined;
}
