import { EVENTS, type GameEvent } from "@waybread/core";
import { additions } from "../journal/campaign.ts";
import { folded, pick } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { type SessionSpan, sessionCalled, spanOf } from "../session-span.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EventPage, EventView } from "../views/journal-view.ts";
import type { SearchQuery } from "../views/queries.ts";
import type { Work } from "../work.ts";
import { concerning, inGameOrder } from "./day-report.ts";
import { rangeOf, whomOf } from "./days.ts";
import { sentenceOf } from "./event-sentences.ts";
import { viewOfEvent } from "./event-views.ts";
import { isBy } from "./log.ts";
import { isRoutine, SearchIndex } from "./search-index.ts";
import { effectsAmong, eventsOfSession } from "./sessions.ts";
import {
  answers,
  TURNING_POINT_TYPES,
  type TurningPoint,
  turningPointsOn,
  withTurningPoints,
} from "./turning-points.ts";

const TYPES = [...EVENTS.map(({ shape }) => shape.type.value), ...TURNING_POINT_TYPES].map((id) => ({ id, name: id }));
const ROUTINE_TYPES: readonly (string | undefined)[] = ["ate", "drank", "serving-withdrawn", "day-elapsed"];

/** The same query, with ids in the place of names, and its text folded. */
function resolved(view: Viewpoint, query: SearchQuery): SearchQuery {
  const type = query.type && pick("type of event", query.type, TYPES, "malformed").id;
  return { ...query, type, ...whomOf(view, query), text: query.text && folded(query.text) };
}

function eventMatcher(view: Viewpoint, query: SearchQuery): (event: GameEvent) => boolean {
  const { type, text, author, routine } = query;
  const concerns = concerning(view, query);
  return (event) =>
    (type === undefined ? routine || !isRoutine(event) : event.type === type) &&
    concerns(event) &&
    view.shows(event) &&
    (author === undefined || isBy(view, view.history.journal.entryOf(event), author)) &&
    (text === undefined || folded(`${sentenceOf(view, event)} ${view.noteOn(event) ?? ""}`).includes(text));
}

/** Finds a day's matching turning points. Nobody entered them, so a search by author has none. */
function turningPointFinder(view: Viewpoint, query: SearchQuery, span?: SessionSpan): (day: number) => TurningPoint[] {
  const { type, character, party, text } = query;
  const areWanted = type === undefined ? query.turningPoints : TURNING_POINT_TYPES.some((each) => each === type);
  if (!areWanted || query.author !== undefined) return () => [];
  const characters = character === undefined ? [...additions(view.history.journal).keys()] : [character];
  const matches = ({ line }: TurningPoint): boolean =>
    (type ?? line.type) === line.type && (party === undefined || line.party === party) && answers(line, text ?? "");
  return (day) => {
    const counts = span && effectsAmong(eventsOfSession(view, span, day));
    return characters.flatMap((id) => turningPointsOn(view, id, day, counts)).filter(matches);
  };
}

/** Latest first. Routine lines are on every day, and are not indexed. */
function* daysToSearch({ history }: Viewpoint, query: SearchQuery, from: number, to: number): Work<Iterable<number>> {
  const takesRoutine = query.type === undefined ? query.routine : ROUTINE_TYPES.includes(query.type);
  if ((query.type ?? query.character ?? query.text) === undefined || takesRoutine) return everyDay(from, to);
  return (yield* SearchIndex.of(history)).daysFor(history, query, from, to);
}

function* everyDay(from: number, to: number): Generator<number> {
  for (let day = to; day >= from; day--) yield day;
}

/** Events, and turning points if they are asked for, the latest in game time first. */
export function* search(view: Viewpoint, query: SearchQuery): Work<EventPage> {
  const { journal } = view.history;
  const { cursor, limit } = query;
  const span =
    query.session === undefined ? undefined : spanOf(view.history, sessionCalled(view.history, query.session));
  const [first, last] = rangeOf(view, query);
  const [from, to] = [Math.max(first, span?.fromDay ?? first), Math.min(last, span?.lastDay ?? last)];
  const wanted = resolved(view, query);
  const matches = eventMatcher(view, wanted);
  const turnsOn = turningPointFinder(view, wanted, span);

  const lastDay = cursor === undefined ? to : Number.parseInt(cursor, 10);
  const lastEvent = cursor === undefined ? undefined : journal.find(cursor);
  const isKnown = lastEvent
    ? view.shows(lastEvent)
    : lastDay > 0 && turnsOn(lastDay).some(({ line }) => line.id === cursor);
  if (cursor !== undefined && !isKnown) throw new Refusal("malformed", "That cursor is not from this campaign.");

  const found: EventView[] = [];
  for (const day of yield* daysToSearch(view, wanted, from, Math.min(to, lastDay))) {
    const inOrder = (): GameEvent[] => (span ? eventsOfSession(view, span, day) : inGameOrder(view.history, day));
    const events = journal.day(day).events.some(matches) ? inOrder() : [];
    const lines = withTurningPoints(events, turnsOn(day)).reverse();
    for (const line of lines.slice(lines.findIndex(({ id }) => id === cursor) + 1)) {
      if ("sentence" in line) found.push(line);
      else if (matches(line)) found.push(viewOfEvent(view, line));
      if (found.length > limit) return { events: found.slice(0, limit), next: found.at(-2)?.id ?? null };
    }
    yield;
  }
  return { events: found, next: null };
}
