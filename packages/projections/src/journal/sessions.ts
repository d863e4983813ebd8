import { type EventOf, type GameEvent, memoized } from "@waybread/core";
import type { Journal } from "./journal.ts";
import { firstIdOf } from "./secrets.ts";

type Start = EventOf<"session-started">;
type End = EventOf<"session-ended">;

/** One sitting at the table. */
export interface Session {
  /** The id that its start first had. */
  readonly id: string;
  readonly number: number;
  readonly gm: string;
  /** The real date, as 2027-01-31. */
  readonly playedOn: string;
  readonly start: Start;
  /** Its own end or, if that comes first, the start of its party's next session. */
  readonly end: GameEvent | undefined;
  /** Nothing while it is running. Without an `end`, the whole of this day is part of it. */
  readonly toDay: number | undefined;
}

export interface SessionIndex {
  /** In the order in which they were played. */
  readonly all: readonly Session[];
  readonly running: readonly Session[];
}

export function gameOrder(journal: Journal): (one: GameEvent, other: GameEvent) => number {
  const place = (event: GameEvent): number => journal.day(event.day).entered.indexOf(journal.origin(event));
  return (one, other) => one.day - other.day || place(one) - place(other);
}

/** For each start, the next one of the same party. */
function successors(journal: Journal, starts: readonly Start[]): Map<Start, Start> {
  const next = new Map<Start, Start>();
  const latest = new Map<string, Start>();
  for (const start of starts.toSorted(gameOrder(journal))) {
    const previous = latest.get(start.party);
    if (previous) next.set(previous, start);
    latest.set(start.party, start);
  }
  return next;
}

/** What a start's place in the ledger says of its session, which never changes. */
interface Opening extends Pick<Session, "id" | "gm" | "playedOn" | "start"> {
  readonly position: number;
}

const openingOf = memoized((start: Start, journal: Journal): Opening => {
  const id = firstIdOf(start);
  const entry = journal.entryOf(journal.find(id) ?? start);
  const gm = start.gm ?? entry?.author.name ?? "";
  const playedOn = start.playedOn ?? entry?.at.slice(0, 10) ?? "";
  return { id, gm, playedOn, start, position: journal.positionOf(entry?.id ?? "") ?? 0 };
});

function asPlayed(one: Opening, other: Opening): number {
  if (one.playedOn === other.playedOn) return one.position - other.position;
  return one.playedOn < other.playedOn ? -1 : 1;
}

function indexOf(journal: Journal, starts: readonly Start[], ends: readonly End[]): SessionIndex {
  const order = gameOrder(journal);
  const next = successors(journal, starts);
  const endOf = new Map(ends.map((end) => [end.session, end]));
  let number = 0;
  const all = starts
    .map((start) => openingOf(start, journal))
    .sort(asPlayed)
    .map(({ id, gm, playedOn, start }): Session => {
      const ifItEnds = (event: GameEvent | undefined): GameEvent | undefined =>
        event && order(start, event) < 0 && event.day <= (start.toDay ?? event.day) ? event : undefined;
      const own = ifItEnds(endOf.get(id));
      const following = ifItEnds(next.get(start));
      const end = own && following && order(own, following) > 0 ? following : (own ?? following);
      number = start.number ?? number + 1;
      const toDay = end?.day ?? (start.toDay && Math.max(start.day, start.toDay));
      return { id, number, gm, playedOn, start, end, toDay };
    });
  return { all, running: all.filter(({ toDay }) => toDay === undefined) };
}

const indexes = new WeakMap<readonly Start[], { readonly ends: readonly End[]; readonly index: SessionIndex }>();

/** It is kept until a session is started, ended or corrected. */
export function sessionsOf(journal: Journal): SessionIndex {
  const [starts, ends] = [journal.ofType("session-started"), journal.ofType("session-ended")];
  const known = indexes.get(starts);
  if (known?.ends === ends) return known.index;
  const index = indexOf(journal, starts, ends);
  indexes.set(starts, { ends, index });
  return index;
}
