import { additions } from "../journal/campaign.ts";
import { type Session, sessionsOf } from "../journal/sessions.ts";
import { spanOf } from "../session-span.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { RosterRow } from "../views/marches-view.ts";
import type { WhenQuery } from "../views/queries.ts";
import { sheets } from "./sheets.ts";

/** Looks back from each character's own day, and no further than their arrival, so most sessions are never opened. */
function lastSessions({ history }: Viewpoint): (id: string, day: number) => Session | undefined {
  const { all } = sessionsOf(history.journal);
  const went = new Map<Session, readonly string[]>();
  return (id, day) => {
    const arrival = additions(history.journal).get(id)?.day ?? 1;
    return all.findLast((session) => {
      if (session.start.day > day || (session.toDay ?? arrival) < arrival) return false;
      if (!went.has(session)) went.set(session, spanOf(history, session).characters);
      return went.get(session)?.includes(id);
    });
  };
}

/** Everyone who has ever been in the campaign, and whether they can go out. */
export function roster(view: Viewpoint, query: WhenQuery = {}): RosterRow[] {
  const { history } = view;
  const lastSession = lastSessions(view);
  return sheets(view, query).map(({ id, name, profile, level, hp, maxHp, condition, retired, party, day, date }) => {
    const last = lastSession(id, day);
    return {
      ...{
        id,
        name,
        player: profile.player ?? null,
        class: profile.class ?? null,
        level,
        hp,
        maxHp,
        condition,
        retired,
      },
      ...{ party, partyName: party === null ? null : history.partyName(party), day, date },
      freeFrom: party === null && !retired && condition !== "dead" ? day : null,
      lastSession: last ? { id: last.id, number: last.number, playedOn: last.playedOn } : null,
    };
  });
}
