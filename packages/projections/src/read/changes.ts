import type { Party } from "@waybread/core";
import { NOW } from "../history.ts";
import { indexAt } from "../journal/sorted-days.ts";
import { dayCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { Track } from "../timeline/track.ts";
import type { Changes } from "../views/journal-view.ts";
import type { ChangesQuery } from "../views/queries.ts";
import { changeOf, compare, comparison, frozen, type PartyThen, partyChangeOf } from "./compare.ts";
import { viewOfEntry } from "./event-views.ts";
import type { Viewpoint } from "./viewpoint.ts";

const ENTRIES_SHOWN = 200;

/** From the end of one day to the end of another. */
function betweenDays(view: Viewpoint, from: number, to: number): Changes {
  const { history } = view;
  const changes = history.characters(to).flatMap(({ id }) => {
    const track = history.characterTrack(id);
    const count = indexAt(track.days, to) + 1;
    const upTo = new Track(track.days.slice(0, count), track.states.slice(0, count));
    return changeOf(view, frozen(track.at(from)), upTo, from + 1, Math.max(from + 1, upTo.lastDay)) ?? [];
  });
  const then = ({ id }: Party, day: number): PartyThen => {
    const party = history.partyTrack(id).at(day);
    return { party, day: party ? Math.min(day + 1, history.partyClock(party)) : day };
  };
  const parties = history.parties(to).flatMap((party) => partyChangeOf(view, then(party, from), then(party, to)) ?? []);
  return { ...comparison(view, changes, parties), entries: [] };
}

function sinceEntry(view: Viewpoint, position: number): Changes {
  const { history } = view;
  const later = history.journal.entries.slice(position + 1).filter((entry) => view.showsEntry(entry));
  const entries = later.slice(-ENTRIES_SHOWN).map((entry) => viewOfEntry(view, entry));
  return {
    ...compare(
      view,
      history.rewoundTo(position, (keep) => keep()),
      "before",
    ),
    entries,
  };
}

/** "What changed?" between two days, since an entry or, given neither, since the caller last entered anything. */
export function changes(view: Viewpoint, { fromDay, toDay, since }: ChangesQuery): Changes {
  const { history, caller } = view;
  if (fromDay === undefined && toDay === undefined) {
    if (since !== undefined) return sinceEntry(view, view.positionOf(since));
    const own = history.journal.entries.findLastIndex(({ author }) => author.id === caller.id);
    return sinceEntry(view, own < 0 ? history.journal.entries.length - 1 : own);
  }
  if (since !== undefined) throw new Refusal("malformed", "Compare two days or two entries, not both.");
  const [from, to] = [
    fromDay === undefined ? 0 : dayCalled(history, fromDay),
    toDay === undefined ? NOW : dayCalled(history, toDay),
  ];
  if (from > to) throw new Refusal("malformed", `Day ${from} comes after day ${to}.`);
  return betweenDays(view, from, to);
}
