import { characterIn, type Effect, type GameEvent, originOf, type Party, PLACE, weatherOf } from "@waybread/core";
import type { History } from "../history.ts";
import { isShared } from "../journal/rolls.ts";
import { isDisclosure } from "../journal/secrets.ts";
import { isServing } from "../journal/servings.ts";
import { partyCalled } from "../lookup.ts";
import { isWorldNote } from "../viewpoint/secrecy.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { DayReport, EffectView, EventView } from "../views/journal-view.ts";
import type { DayQuery, RangeQuery } from "../views/queries.ts";
import { dateOf, dayOf, type Whom, whomOf } from "./days.ts";
import { viewOfEffect } from "./effect-views.ts";
import { viewsOfEvents } from "./event-views.ts";

const DAWN = -1;
const FOR_EVERY_PARTY = ["revision-taken-up", "rules-mended"];

function latestOf(journal: History["journal"], roll: GameEvent): GameEvent {
  return journal.standing.latestVersion(journal.origin(roll));
}

/** What was entered, each with its amendments and dice; then the day's end; then the corrections. */
export function inGameOrder({ journal, timeline }: History, day: number): GameEvent[] {
  const { entered, events } = journal.day(day);
  const places = new Map(entered.map(({ id }, place) => [id, place]));
  const [meals, dice, ends, corrections] = [places.size, places.size + 1, places.size + 2, places.size + 3];
  const placeOf = (event: GameEvent): number => {
    if (event.type === "retracted") return corrections;
    if (event.type === "day-elapsed") return ends;
    if (event.type === "rolled") {
      const during = event.character === undefined && timeline.rollsInUse.get(latestOf(journal, event));
      if (during) return during === true ? DAWN : Math.min(dice, placeOf(during as GameEvent));
      return places.get(event.cause) ?? dice;
    }
    return isServing(event) ? meals : (places.get(originOf(event)) ?? meals);
  };
  return events.toSorted((one, other) => placeOf(one) - placeOf(other));
}

/** Tells whether an event concerns the character and the party that a read names. */
export function concerning(view: Viewpoint, whom: Whom): (event: GameEvent) => boolean {
  const { history } = view;
  const { character: who, party: where } = whomOf(view, whom);
  const concerns = (event: GameEvent): boolean => {
    if (event.type === "retracted" || isDisclosure(event)) {
      const target = event.events.map((id) => history.journal.find(id)).find((each) => each && view.shows(each));
      return target !== undefined && (target.type === "retracted" || concerns(target));
    }
    const goes = event.type === "party-split" && event.characters.some((id) => id === who);
    if (who !== undefined && characterIn(event) !== who && !goes) return false;
    if (where === undefined || isWorldNote(event) || FOR_EVERY_PARTY.includes(event.type)) return true;
    if (isShared(event) && history.timeline.sharedBy.get(latestOf(history.journal, event))?.includes(where))
      return true;
    return history.partyOf(event) === where || ("into" in event && event.into === where);
  };
  return who === undefined && where === undefined ? () => true : concerns;
}

/** Each effect with the line that it comes after, which is its own event's unless the reader doesn't have that one. */
function placedAmong(view: Viewpoint, effects: Effect[], all: GameEvent[], events: GameEvent[]): EffectView[] {
  const [shown, lineAt] = [new Set(events), new Map<GameEvent | undefined, string | null>()];
  let line: string | null = null;
  for (const event of all) {
    if (shown.has(event)) line = event.id;
    lineAt.set(event, line);
  }
  return effects.flatMap((effect) => {
    const told = viewOfEffect(view, effect);
    return told ? Object.assign(told, { follows: lineAt.has(effect.event) ? lineAt.get(effect.event) : line }) : [];
  });
}

type WhichParty = string | null | undefined;

/** What is so of a party on a day or, without one, of every party that was in the field on it. */
function ofParties(
  history: History,
  day: number,
  party: WhichParty,
  read: (of: Party) => string | null,
): string | null {
  const parties = party === undefined ? history.parties(day) : [party && history.partyTrack(party).at(day)];
  const texts = parties.flatMap(
    (each) => (each && each.members.length > 0 && history.partyClock(each) >= day && read(each)) || [],
  );
  return [...new Set(texts)].join("; ") || null;
}

export function weatherOn(view: Viewpoint, day: number, party?: WhichParty): string | null {
  return ofParties(view.history, day, party, (each) => weatherOf(each, day, (origin) => view.hidesId(origin)));
}

/** For a month's page: each of the first thousand days of a range that a party has lived, if it had weather. */
export function weather(view: Viewpoint, typed: string, query: RangeQuery): { days: { day: number; text: string }[] } {
  const party = partyCalled(view.history, typed, "unknown");
  const first = Math.max(party.startDay, dayOf(view, query.fromDay ?? 1));
  const last = Math.min(view.history.partyClock(party), dayOf(view, query.toDay), first + 999);
  const days = Array.from({ length: Math.max(0, last - first + 1) }, (_, later) => first + later);
  return { days: days.map((day) => ({ day, text: weatherOn(view, day, party.id) ?? "" })).filter(({ text }) => text) };
}

/** What the end of the day before told of this one: to a party or, without one, to any. */
export function dawnOf(view: Viewpoint, day: number, party: WhichParty): string[] {
  const ends = view.history.journal
    .eventsInOrder(day - 1)
    .filter((event) => event.type === "day-elapsed" && (party === undefined || event.party === party));
  return viewsOfEvents(view, ends).flatMap(({ dawnReports = [] }) => dawnReports);
}

function beforeDawn(event: EventView): EventView {
  if (!event.dawnReports) return event;
  const { dawnReports, reports = [], ...rest } = event;
  return reports.length > dawnReports.length ? { ...rest, reports: reports.slice(0, -dawnReports.length) } : rest;
}

/** "What happened on day 7?" */
export function dayReport(view: Viewpoint, typed: number | string, query: DayQuery = {}): DayReport {
  const { history } = view;
  const day = dayOf(view, typed);
  const { character: who, party: where } = whomOf(view, query);
  const all = inGameOrder(history, day);
  const events = all.filter(concerning(view, query)).filter((event) => view.shows(event));
  const effects = history.effectsOn(day, who).filter(({ after }) => where === undefined || after.party === where);
  const whose = who === undefined ? where : (history.characterTrack(who).at(day)?.party ?? null);
  return {
    day,
    date: dateOf(view, day),
    place: ofParties(history, day, whose, (each) => PLACE.of(each).name),
    weather: weatherOn(view, day, whose),
    dawn: dawnOf(view, day, where ?? (who && history.characterTrack(who).at(day - 1)?.party)),
    events: viewsOfEvents(view, events).map(beforeDawn),
    changes: placedAmong(view, effects, all, events),
  };
}
