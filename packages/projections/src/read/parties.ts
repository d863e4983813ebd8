import {
  countsOf,
  type EventOf,
  fromThousandths,
  groupedBy,
  HOUR_SECONDS,
  memoized,
  type Party,
  type PartyFields,
  RULEBOOK,
  timeOfDay,
} from "@waybread/core";
import { enteredIn } from "../journal/definitions.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { partyCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { runningSession } from "../session-span.ts";
import { isWorldNote } from "../viewpoint/secrecy.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { WhenQuery } from "../views/queries.ts";
import type { PartyView } from "../views/sheet-view.ts";
import { dateOf, dayOf } from "./days.ts";

const NEWS_SHOWN = 5;

const byDay = (one: { day: number }, other: { day: number }): number => one.day - other.day;

// Both are kept until their events change, so that reading a party does not search them all.
const worldNotes = memoized((notes: readonly EventOf<"noted">[]) => notes.filter(isWorldNote).sort(byDay));
const briefsByParty = memoized((all: readonly EventOf<"brief-pinned">[]) => groupedBy(all.toSorted(byDay), "party"));

/** The latest world notes to reach a party that is living a day. */
function newsBy(view: Viewpoint, day: number): PartyView["news"] {
  const news: PartyView["news"] = [];
  worldNotes(view.history.journal.ofType("noted")).findLast((note) => {
    if (note.day <= day && view.shows(note)) news.unshift({ id: note.id, day: note.day, text: note.text });
    return news.length === NEWS_SHOWN;
  });
  return news;
}

function briefFor(view: Viewpoint, party: string, day: number): PartyView["brief"] {
  const { journal } = view.history;
  const pinned = briefsByParty(journal.ofType("brief-pinned")).get(party);
  const brief = pinned?.findLast((each) => each.day <= day && view.shows(each));
  return brief?.text ? { text: brief.text, day: brief.day, author: journal.entryOf(brief)?.author.name ?? "" } : null;
}

function suppliesOf({ food, water }: Party): PartyView["supplies"] {
  return { pounds: food && fromThousandths(food), pints: water && fromThousandths(water) };
}

/** A point of a chart or a forecast. */
export function packsOf(party: Party): PartyView["supplies"] & { items?: PartyView["items"] } {
  const counts = countsOf(party);
  return { ...suppliesOf(party), ...(counts.length > 0 && { items: Object.fromEntries(counts) }) };
}

function viewOfParty(view: Viewpoint, party: Party, day: number): PartyView {
  const { history } = view;
  const members = history.members(party, day).map((member) => view.known(member));
  const living = Math.min(day + 1, history.partyClock(party));
  const minute = Math.floor(party.secondsSinceDawn / 60);
  const context = {
    rulebook: RULEBOOK,
    day: living,
    rules: members[0]?.rules ?? latestRules(history.journal),
    entered: enteredIn(history.journal),
    living: history.partyTrack(party.id).at(living) ?? party,
    isGm: view.isGm,
    isSecretFromPlayers: (origin: string | undefined) => Viewpoint.ofPlayers(history).hidesId(origin),
    isSecret: (origin: string | undefined) => view.hidesId(origin),
  };
  const added = Object.entries(RULEBOOK.partyFields).map(([name, { read }]) => [name, read(party, members, context)]);
  const { id = "", number = 0, start } = runningSession(history, party.id) ?? {};
  return {
    id: party.id,
    name: party.name,
    day: living,
    date: dateOf(view, living),
    hour: Math.floor(party.secondsSinceDawn / HOUR_SECONDS),
    minute,
    time: timeOfDay(minute, latestRules(history.journal)),
    startDay: party.startDay,
    characters: [...party.members],
    supplies: suppliesOf(party),
    orders: party.orders,
    ...(Object.fromEntries(added) as PartyFields),
    underWay: RULEBOOK.underWay(party, members),
    byTurns: RULEBOOK.byTurns(party),
    needless: RULEBOOK.needless(party),
    session: start && start.day <= day ? { id, number, title: start.title ?? null } : null,
    brief: briefFor(view, party.id, day),
    mergedInto: party.mergedInto,
    news: newsBy(view, living),
  };
}

export function parties(view: Viewpoint, query: WhenQuery = {}): PartyView[] {
  const day = dayOf(view, query.day);
  return view.history.parties(day).map((party) => viewOfParty(view, party, day));
}

export function party(view: Viewpoint, typed: string, query: WhenQuery = {}): PartyView {
  const day = dayOf(view, query.day);
  const { id, name } = partyCalled(view.history, typed, "unknown");
  const then = view.history.partyTrack(id).at(day);
  if (!then) throw new Refusal("unknown", `${name} has not yet set out on day ${day}.`);
  return viewOfParty(view, then, day);
}
