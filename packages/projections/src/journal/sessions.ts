import type { EventOf, GameEvent } from "@waybread/core";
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
  const place = (event: GameEvent): number => journal.day(event.day).script.indexOf(journal.origin(event));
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

function indexOf(journal: Journal, starts: readonly Start[], ends: readonly End[]): SessionIndex {
  const order = gameOrder(journal);
  const next = successors(journal, starts);
  const endOf = new Map(ends.map((end) => [end.session, end]));
  const unnumbered = starts.map((start) => {
    const id = firstIdOf(start);
    const entry = journal.entryOf(journal.find(id) ?? start);
    const [end] = [endOf.get(id), next.get(start)]
      .flatMap((each) => (each && order(start, each) < 0 && each.day <= (start.toDay ?? each.day) ? each : []))
      .sort(order);
    return {
      id,
      gm: start.gm ?? entry?.author.name ?? "",
      playedOn: start.playedOn ?? entry?.at.slice(0, 10) ?? "",
      start,
      end,
      toDay: end?.day ?? (start.toDay && Math.max(start.day, start.toDay)),
      position: journal.positionOf(entry?.id ?? "") ?? 0,
    };
  });
  unnumbered.sort((one, other) => one.playedOn.localeCompare(other.playedOn) || one.position - other.position);
  let number = 0;
  const all = unnumbered.map(({ position, ...session }) => {
    number = session.start.number ?? number + 1;
    return { ...session, number };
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
