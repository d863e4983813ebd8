import type { Effect, GameEvent } from "@waybread/core";
import { sessionsOf } from "../journal/sessions.ts";
import { type SessionSpan, sessionCalled, spanOf } from "../session-span.ts";
import { isWorldNote } from "../viewpoint/secrecy.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Sessions, SessionView } from "../views/marches-view.ts";
import type { SessionsQuery } from "../views/queries.ts";
import { inGameOrder } from "./day-report.ts";
import { dayOf } from "./days.ts";

function viewOfSession({ session, fromDay, lastDay, characters }: SessionSpan): SessionView {
  const { id, number, gm, playedOn, start } = session;
  const { title = null, party, id: event } = start;
  const toDay = session.toDay === undefined ? null : lastDay;
  return { id, number, title, gm, playedOn, party, fromDay, toDay, characters: [...characters], event };
}

export function sessions(view: Viewpoint, { cursor, limit, fromDay, toDay }: SessionsQuery): Sessions {
  const { history } = view;
  const [first, last] = [dayOf(view, fromDay ?? 1), dayOf(view, toDay)];
  const all = sessionsOf(history.journal).all.filter((each) => each.start.day <= last && (each.toDay ?? last) >= first);
  const end = cursor === undefined ? all.length : all.lastIndexOf(sessionCalled(history, cursor, "malformed"));
  const page = all.slice(Math.max(0, end - limit), end);
  return {
    sessions: page.map((session) => viewOfSession(spanOf(history, session))),
    next: end > limit ? (page[0]?.id ?? null) : null,
  };
}

/** Everything stored about one of a session's days that belongs to it, secret or not, in the order of the game. */
export function eventsOfSession(view: Viewpoint, span: SessionSpan, day: number): GameEvent[] {
  const { session, parties, characters } = span;
  const { start, end } = session;
  const all = inGameOrder(view.history, day);
  const last = end?.day === day ? all.indexOf(end) + (end.type === "session-ended" ? 1 : 0) : all.length;
  return all.slice(start.day === day ? all.indexOf(start) : 0, last).filter((event) => {
    const party = view.history.partyOf(event);
    if (isWorldNote(event)) return true;
    // What befalls them in town, once they are home, is still part of the evening.
    if (party === null) return "character" in event && characters.includes(event.character ?? "");
    const part = parties.get(party ?? "") ?? ("into" in event ? parties.get(event.into) : undefined);
    return part !== undefined && part.from <= day && day <= part.to;
  });
}

/** Tells whether an effect came about during one of the events. */
export function effectsAmong(events: readonly GameEvent[]): (effect: Effect) => boolean {
  const among = new Set<GameEvent | undefined>(events);
  return ({ event }) => among.has(event);
}
