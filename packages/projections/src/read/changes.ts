import type { Entry, Party } from "@waybread/core";
import { sessionsOf } from "../journal/sessions.ts";
import { Refusal } from "../refusal.ts";
import { Track } from "../timeline/track.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Change, Changes } from "../views/journal-view.ts";
import type { ChangesQuery } from "../views/queries.ts";
import type { Work } from "../work.ts";
import { changeOf, compare, comparison, type PartyThen, partyChangeOf } from "./compare.ts";
import { dayOf } from "./days.ts";
import { viewOfEntry } from "./event-views.ts";

const ENTRIES_SHOWN = 200;
const ENTRIES_FOR_A_NEWCOMER = 20;

/** From the end of one day to the end of another. */
function* betweenDays(view: Viewpoint, from: number, to: number): Work<Changes> {
  const { history } = view;
  const changes: Change[] = [];
  for (const { id } of history.characters(to)) {
    const track = history.characterTrack(id);
    const before = { track: Track.always(track.at(from)), until: from };
    const change = changeOf(view, before, { track, until: to }, from + 1, Math.max(from + 1, track.lastChange(to)));
    if (change) changes.push(change);
    yield;
  }
  const then = ({ id }: Party, day: number): PartyThen => {
    const party = history.partyTrack(id).at(day);
    return { party, day: party ? Math.min(day + 1, history.partyClock(party)) : day };
  };
  const parties = history.parties(to).flatMap((party) => partyChangeOf(view, then(party, from), then(party, to)) ?? []);
  return { ...comparison(view, changes, parties), entries: [] };
}

function* sinceEntry(view: Viewpoint, position: number): Work<Changes> {
  const { history } = view;
  const entries: Changes["entries"] = [];
  for (let later = history.journal.entries.length - 1; later > position && entries.length < ENTRIES_SHOWN; later--) {
    const entry = history.journal.entries.at(later) as Entry;
    if (view.showsEntry(entry)) entries.unshift(viewOfEntry(view, entry));
    yield;
  }
  return { ...(yield* compare(view, yield* history.asOf(position), history, history)), entries };
}

/** Someone who has entered nothing is told of the latest entries, back to the start of the latest session. */
function newcomersStart(view: Viewpoint): number {
  const { journal } = view.history;
  const latest = sessionsOf(journal).all.at(-1);
  const sessionStart = latest && journal.positionOf(journal.entryOf(journal.origin(latest.start))?.id ?? "");
  let shown = 0;
  // Secret entries are not counted, or how far back it reaches would give them away.
  const position = journal.entries.findLastIndex((entry, position) => {
    if (!view.showsEntry(entry)) return false;
    return ++shown > ENTRIES_SHOWN || (shown > ENTRIES_FOR_A_NEWCOMER && position < (sessionStart ?? position + 1));
  });
  return Math.max(0, position);
}

/** "What changed?" between two days, since an entry or, given neither, since the caller last entered anything. */
export function changes(view: Viewpoint, { fromDay, toDay, since }: ChangesQuery): Work<Changes> {
  const { history, caller } = view;
  if (fromDay === undefined && toDay === undefined) {
    if (since !== undefined) return sinceEntry(view, view.positionOf(since));
    const own = history.journal.entries.findLastIndex(({ author }) => author.id === caller.id);
    return sinceEntry(view, own < 0 ? newcomersStart(view) : own);
  }
  if (since !== undefined) throw new Refusal("malformed", "Compare two days or two entries, not both.");
  const [from, to] = [fromDay === undefined ? 0 : dayOf(view, fromDay), dayOf(view, toDay)];
  if (from > to) throw new Refusal("malformed", `Day ${from} comes after day ${to}.`);
  return betweenDays(view, from, to);
}
