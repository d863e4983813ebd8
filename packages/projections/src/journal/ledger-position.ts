import type { GameEvent } from "@waybread/core";
import type { Journal } from "./journal.ts";
import { packedEventsOf } from "./packed-meals.ts";

/** More than any entry has events, so that their order within a batch counts too. */
const WITHIN_AN_ENTRY = 2 ** 28;

/** Where in the ledger an event belongs: one that was placed before another, or moved, takes that one's place. */
export function ledgerPosition(journal: Journal, event: GameEvent): number {
  let position = Number.POSITIVE_INFINITY;
  for (let each: GameEvent | undefined = journal.origin(event); each; ) {
    const entry = journal.entryOf(each);
    const own = entry
      ? (journal.positionOf(entry.id) ?? 0) + packedEventsOf(entry).indexOf(each) / WITHIN_AN_ENTRY
      : position;
    if (own >= position) break;
    position = own;
    const other: string | undefined = each.before ?? each.movedFrom;
    each = other === undefined ? undefined : journal.find(other);
  }
  return position;
}
