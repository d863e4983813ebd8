import type { GameEvent } from "@waybread/core";
import { isLedgersOwn, type Journal } from "../journal/journal.ts";
import { eventsRevisedBy } from "../journal/versions.ts";
import { isKeptFromPlayers, isRemarkWithdrawn } from "./secrecy.ts";

/** What the present keeps from a player, which they don't get by looking at the ledger as it once stood either. */
export interface HiddenNow {
  readonly events: ReadonlySet<GameEvent>;
  /** The events whose remarks are withdrawn. */
  readonly remarks: ReadonlySet<GameEvent>;
  /** World notes of later days have not reached the player. */
  readonly reachedDay: number;
}

/** For a look at the ledger just after `position`. It reads the entries on whichever side of that has fewer. */
export function hiddenNow(journal: Journal, position: number, reachedDay: number): HiddenNow {
  const { entries } = journal;
  const candidates =
    position < entries.length / 2
      ? entries.slice(0, position + 1).flatMap(({ events }) => events.filter((event) => !isLedgersOwn(event)))
      : [...eventsRevisedBy(journal, entries.slice(position + 1))];
  return {
    events: new Set(candidates.filter((event) => isKeptFromPlayers(journal, event))),
    remarks: new Set(candidates.filter((event) => isRemarkWithdrawn(journal, event))),
    reachedDay,
  };
}
