import { type Character, DayState, playDay } from "@waybread/core";
import { dequal } from "dequal/lite";
import type { Journal } from "../journal/journal.ts";
import { startDayOf } from "../journal/rules-in-force.ts";
import type { Subject } from "../journal/subjects.ts";
import { type Cast, castAround, stateIn } from "./cast.ts";
import type { Reach, Stretch } from "./reach.ts";
import type { StoredDayLog } from "./stored-day-log.ts";
import type { State, Timeline } from "./timeline.ts";
import type { Track } from "./track.ts";

interface Books {
  readonly journal: Journal;
  readonly timeline: Timeline;
}

/** The plain replay, into an empty timeline: everyone, every day, from the first. Every shortcut must agree with it. */
export function replayAll({ journal, timeline }: Books, dayLog: StoredDayLog): void {
  const dayState = new DayState(dayLog);
  const { subjects } = journal;
  // In the scene's order, which only ever grows.
  const characters: Track<State>[] = [];
  const parties: Track<State>[] = [];
  // One day past the last event, on which a change of rules may still be taken up.
  for (let day = 1; day <= journal.lastDay + 1; day++) {
    playDay(dayState, day, journal.script(day));
    let place = 0;
    for (const { state } of dayState.characters.values()) {
      characters[place] ??= timeline.track(subjects.character(state.id));
      characters[place++]?.extend(day, state);
    }
    place = 0;
    for (const party of dayState.parties.values()) {
      parties[place] ??= timeline.track(subjects.party(party.id));
      parties[place++]?.extend(day, party);
    }
  }
}

/** Those whose history has parted from what it was, each with the state that it used to have. */
type Astray = Map<Subject, State | undefined>;

/**
 * Brings the timeline up to date with a change. It plays only the days and subjects that the change touches, follows
 * whoever then differs from before, and lets each go on the day that they no longer do.
 */
export function replayReach(books: Books, dayLog: StoredDayLog, reach: Reach): void {
  const waiting = reach.stretches(books.timeline);
  const dayState = new DayState(dayLog);
  let open: Stretch[] = [];
  let astray: Astray = new Map();

  for (let day = waiting.at(-1)?.from; day !== undefined; ) {
    const today: number = day;
    while (waiting.at(-1)?.from === today) open.push(waiting.pop() as Stretch);
    const leads = [...astray.keys(), ...open.map(({ subject }) => subject)];
    const cast =
      (astray.size === 0 && resumed(books, dayState, reach, leads, today)) ||
      fromDawn(books, dayState, dayLog, leads, today);
    playDay(cast.dayState, today, cast.events);
    dayLog.played(today, cast.subjects.keys());
    astray = checkpoint(books, cast, today, astray);

    open = open.filter(({ to }) => to > today);
    const nextWaiting = waiting.at(-1)?.from;
    if (astray.size === 0 && open.length === 0) day = nextWaiting;
    else day = Math.min(nextWaiting ?? Number.POSITIVE_INFINITY, nextEventfulDay(books, cast, today, open));
  }
}

function isCharacter({ kind }: Subject): boolean {
  return kind === "character";
}

/** Events added to a day that is still open for all concerned need not start it again. */
function resumed(books: Books, dayState: DayState, reach: Reach, leads: Subject[], day: number): Cast | undefined {
  const appended = reach.appendedOn(day);
  // A meal that the GM amended is had at the day's end, and is not among the added events.
  if (!appended || books.journal.page(day).meals.length > 0) return undefined;
  const cast = castAround(books, dayState, leads, day, appended);
  for (const subject of cast.subjects.keys()) {
    if (reach.clockBefore(subject) > (isCharacter(subject) ? day : day - 1)) return undefined;
  }
  return cast;
}

function fromDawn(books: Books, dayState: DayState, dayLog: StoredDayLog, leads: Subject[], day: number): Cast {
  const { journal } = books;
  const cast = castAround(books, dayState, leads, day - 1, journal.script(day));
  for (const roll of journal.page(day).rolls) {
    if (cast.subjects.has(journal.subjects.character(roll.character))) dayLog.release(roll);
  }
  return cast;
}

function checkpoint(books: Books, { dayState, subjects }: Cast, day: number, wasAstray: Astray): Astray {
  const { timeline } = books;
  const astray: Astray = new Map();
  for (const subject of subjects.keys()) {
    const track = timeline.track(subject);
    const before = wasAstray.has(subject) && !track.changesOn(day) ? wasAstray.get(subject) : track.at(day);
    const after = stateIn(dayState, subject);
    const same = before === after || dequal(before, after);
    if (same && !wasAstray.has(subject)) continue;
    timeline.record(subject, day, same ? before : after);
    if (same) continue;
    timeline.noteRewritten(subject, day);
    if (day < horizon(books, subject, [before, after])) astray.set(subject, before);
  }
  return astray;
}

/** The last day on which anything happens to a subject, in the old history or the new. */
function horizon(books: Books, subject: Subject, states: readonly (State | undefined)[]): number {
  const own = Math.max(subject.namedOn.last, books.timeline.track(subject).lastDay);
  if (!isCharacter(subject)) return Math.max(own, subject.clockDays.last + 1);
  return states.reduce((last, state) => {
    const party = (state as Character | undefined)?.party ?? null;
    return party === null ? last : Math.max(last, horizon(books, books.journal.subjects.party(party), []));
  }, own);
}

/** Tomorrow, unless all are in town and today left them as they were: then so will every day until something happens. */
function nextEventfulDay({ journal, timeline }: Books, cast: Cast, day: number, open: readonly Stretch[]): number {
  const { dayState, subjects, events } = cast;
  const idle = ([subject, atDawn]: [Subject, State | undefined]): boolean => {
    const who = isCharacter(subject) ? dayState.characters.get(subject.id) : undefined;
    return who !== undefined && who.state === atDawn && who.atRest === atDawn;
  };
  if (events.length > 0 || dayState.parties.size > 0 || ![...subjects].every(idle)) return day + 1;
  const later = [...subjects.keys()].flatMap((subject) => [
    subject.namedOn.after(day),
    timeline.track(subject).nextChange(day),
    ...journal.ofType("rules-set").map((change) => startDayOf(journal, change, subject.id)),
  ]);
  return [...later, ...open.map(({ to }) => to)].reduce(
    (first, each) => (each > day ? Math.min(first, each) : first),
    Number.POSITIVE_INFINITY,
  );
}
