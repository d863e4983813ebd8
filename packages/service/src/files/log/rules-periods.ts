import { characterIn, type EventOf, type GameEvent } from "@waybread/core";
import { type History, startDayOf } from "@waybread/projections";

type Change = EventOf<"rules-set">;

function cameBefore({ journal }: History, event: GameEvent, change: Change): boolean {
  const positionOf = (each: GameEvent): number =>
    journal.positionOf(journal.entryOf(journal.origin(each))?.id ?? "") ?? 0;
  return positionOf(event) < positionOf(change);
}

/** A party that had already merged goes with the one that took it in. One that is newer than the change has it from the start. */
function startFor(history: History, change: Change, party: string): number {
  const { journal } = history;
  const own = startDayOf(journal, change, { kind: "party", id: party });
  const into = history.partyWithId(party)?.mergedInto;
  const merge = into ? journal.ofType("parties-merged").find((each) => each.party === party) : undefined;
  return into && merge && cameBefore(history, merge, change) ? Math.max(own, startFor(history, change, into)) : own;
}

/**
 * How many changes of rules an event comes after. New rules reach each party on the day that it is living, so a log
 * plays back only if every party's days under the old ones come first.
 */
export function rulesPeriodOf(history: History, event: GameEvent): number {
  if (event.type === "campaign-started") return 0;
  const party = history.partyOf(event);
  const character = characterIn(event);
  const start = (change: Change): number => {
    if (party) return startFor(history, change, party);
    return character === undefined
      ? change.day
      : startDayOf(history.journal, change, { kind: "character", id: character });
  };
  const comesAfter = (change: Change): boolean => {
    const day = start(change);
    return day === event.day ? event.type === "day-elapsed" || !cameBefore(history, event, change) : day < event.day;
  };
  return history.journal.ofType("rules-set").findLastIndex(comesAfter) + 1;
}
