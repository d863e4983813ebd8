import { isLedgersOwn, type Journal } from "../journal/journal.ts";
import { packedEventsOf } from "../journal/packed-meals.ts";
import { eventsRevisedBy } from "../journal/versions.ts";
import { inBatches, type Work } from "../work.ts";
import { isKeptFromPlayers, isRemarkWithdrawn } from "./secrecy.ts";

/** What the present keeps from a player, which they don't get by looking at the ledger as it once stood either. */
export interface HiddenNow {
  /** By id, so that a copy of one is hidden too. */
  readonly events: ReadonlySet<string>;
  /** The events whose remarks are withdrawn. */
  readonly remarks: ReadonlySet<string>;
  /** World notes of later days have not reached the player. */
  readonly reachedDay: number;
}

/** For a look at the ledger just after `position`. It reads the entries on whichever side of that has fewer. */
export function* hiddenNow(journal: Journal, position: number, reachedDay: number): Work<HiddenNow> {
  const { entries } = journal;
  const candidates =
    position < entries.length / 2
      ? yield* inBatches(entries.slice(0, position + 1), (some) =>
          some.flatMap((entry) => packedEventsOf(entry).filter((event) => !isLedgersOwn(event))),
        )
      : yield* inBatches(entries.slice(position + 1), (some) => [...eventsRevisedBy(journal, some)]);
  const where = (holds: typeof isKeptFromPlayers): Work<string[]> =>
    inBatches(candidates, (some) => some.filter((event) => holds(journal, event)).map(({ id }) => id));
  return {
    events: new Set(yield* where(isKeptFromPlayers)),
    remarks: new Set(yield* where(isRemarkWithdrawn)),
    reachedDay,
  };
}
