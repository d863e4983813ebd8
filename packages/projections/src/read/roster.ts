import {
  ABILITIES,
  type Character,
  capitalized,
  commas,
  type DieKey,
  dayText,
  numeral,
  RULEBOOK,
} from "@waybread/core";
import { additions, calendarOf } from "../journal/campaign.ts";
import { type Session, sessionsOf } from "../journal/sessions.ts";
import { spanOf } from "../session-span.ts";
import { comingDaysInTown } from "../timeline/downtime.ts";
import { StoredDayLog } from "../timeline/stored-day-log.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { RosterRow } from "../views/marches-view.ts";
import type { WhenQuery } from "../views/queries.ts";
import type { Sheet } from "../views/sheet-view.ts";
import { dayOf } from "./days.ts";
import { sheetFrom, sheets } from "./sheets.ts";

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

class DicelessDayLog extends StoredDayLog {
  wantsDice = false;

  override roll(_key: DieKey): { face: number } {
    this.wantsDice = true;
    return { face: 1 };
  }
}

/** Someone in town as they would be at a later dawn; nothing if that depends on dice. */
function afterDowntime(view: Viewpoint, character: Character, until: number): Sheet | undefined {
  const { history } = view;
  const dayLog = new DicelessDayLog(history.journal);
  // Its wanting dice would give a secret away, so it is left out unless it shows already.
  const shows = RULEBOOK.findings(character).some((finding) => {
    return view.hidesFinding(finding) && view.see(character).condition.names.includes(finding.condition);
  });
  let state = shows ? character : view.known(character);
  for (state of comingDaysInTown(dayLog, state, history.clockOf(character), until)) {
    if (dayLog.wantsDice) return undefined;
  }
  return sheetFrom(view, state, until - 1);
}

/** How they are on the day asked for. A clock in town stands still, so the days since are played, and not stored. */
function stateOn(view: Viewpoint, sheet: Sheet, asked: number): Pick<RosterRow, "state" | "stateDay" | "condition"> {
  const { history } = view;
  const until = Math.min(asked + 1, history.latestDay());
  const character = history.characterTrack(sheet.id).present;
  const isBehind = character && sheet.party === null && history.clockOf(character) < until;
  const then = isBehind ? afterDowntime(view, character, until) : sheet;
  const stateDay = sheet.party === null ? Math.max(until, sheet.day) : sheet.day;
  if (then) return { state: stateOf(then), stateDay, condition: then.condition };
  const running = commas(...sheet.running.map(({ text }) => text));
  const when = dayText(calendarOf(history.journal), sheet.day, until);
  const state = `${stateOf(sheet)} on ${when}, and the days since need dice${running && `. Running: ${running}`}`;
  return { state, stateDay: sheet.day, condition: sheet.condition };
}

/** Everyone who has ever been in the campaign, and whether they can go out. */
export function roster(view: Viewpoint, query: WhenQuery = {}): RosterRow[] {
  const lastSession = lastSessions(view);
  const asked = dayOf(view, query.day);
  return sheets(view, query).map((sheet) => {
    const { id, name, profile, level, retired, party, day, date } = sheet;
    const state = stateOn(view, sheet, asked);
    const last = lastSession(id, day);
    return {
      id,
      name,
      player: profile.player ?? null,
      class: profile.class ?? null,
      level,
      ...state,
      retired,
      party,
      partyName: party === null ? null : view.history.partyName(party),
      day,
      date,
      freeFrom: party === null && !retired && state.condition !== "dead" ? day : null,
      lastSession: last ? { id: last.id, number: last.number, playedOn: last.playedOn, party: last.start.party } : null,
    };
  });
}
