import { ABILITIES, capitalized, commas, numeral } from "@waybread/core";
import { additions } from "../journal/campaign.ts";
import { type Session, sessionsOf } from "../journal/sessions.ts";
import { spanOf } from "../session-span.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { RosterRow } from "../views/marches-view.ts";
import type { WhenQuery } from "../views/queries.ts";
import type { Sheet } from "../views/sheet-view.ts";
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

function stateOf({ condition, conditions, retired, hp, maxHp, abilities, profile, figures }: Sheet): string {
  if (condition === "dead") return "Dead";
  if (retired) return "Retired";
  const lowered = ABILITIES.filter((each) => abilities[each] < profile.abilities[each]);
  const troubles = commas(
    ...conditions.filter((each) => each !== "conscious"),
    hp < maxHp && `${numeral(hp)} of ${maxHp} hp`,
    ...lowered.map((each) => `${each.toUpperCase()} ${abilities[each]} of ${profile.abilities[each]}`),
    ...figures.map(({ amiss, text }) => amiss && text),
  );
  return capitalized(troubles || "well");
}

/** Everyone who has ever been in the campaign, and whether they can go out. */
export function roster(view: Viewpoint, query: WhenQuery = {}): RosterRow[] {
  const lastSession = lastSessions(view);
  return sheets(view, query).map((sheet) => {
    const { id, name, profile, level, condition, retired, party, day, date } = sheet;
    const last = lastSession(id, day);
    return {
      id,
      name,
      player: profile.player ?? null,
      class: profile.class ?? null,
      level,
      state: stateOf(sheet),
      condition,
      retired,
      party,
      partyName: party === null ? null : view.history.partyName(party),
      day,
      date,
      freeFrom: party === null && !retired && condition !== "dead" ? day : null,
      lastSession: last ? { id: last.id, number: last.number, playedOn: last.playedOn, party: last.start.party } : null,
    };
  });
}
