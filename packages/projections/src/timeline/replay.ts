import { type Character, DayState, playDay, RULEBOOK } from "@waybread/core";
import { dequal } from "dequal/lite";
import type { Subject } from "../journal/subjects.ts";
import type { Work } from "../work.ts";
import type { AffectedDays, DayRange } from "./affected-days.ts";
import { type Group, groupAround, stateIn } from "./group.ts";
import type { StoredDayLog } from "./stored-day-log.ts";
import type { Records, State } from "./timeline.ts";
import type { Track } from "./track.ts";

/** Plays everyone, every day from the first, into an empty timeline. `audit` has it skip not even a quiet night. */
export function* replayAll({ journal, timeline }: Records, dayLog: StoredDayLog, skipsQuietNights = true): Work {
  const dayState = new DayState(dayLog, RULEBOOK);
  dayState.skipsQuietNights = skipsQuietNights;
  const { subjects, lastDay } = journal;
  // In the order of the day's state, which only ever grows.
  const characters: Track<State>[] = [];
  const parties: Track<State>[] = [];
  // One day past the last event, on which a change of rules may still be taken up.
  for (let day = 1; day <= lastDay + 1; day++) {
    playDay(dayState, day, journal.eventsInOrder(day));
    let place = 0;
    for (const { state } of dayState.characters.values()) {
      characters[place] ??= timeline.ownTrack(subjects.character(state.id));
      const track = characters[place++];
      if (track?.present !== state) track?.set(day, state);
    }
    place = 0;
    for (const party of dayState.parties.values()) {
      parties[place] ??= timeline.ownTrack(subjects.party(party.id));
      const track = parties[place++];
      if (track?.present !== party) track?.set(day, party);
    }
    yield;
  }
}

/** Those whose history has parted from what it was, each with the state that it used to have. */
type Diverged = Map<Subject, State | undefined>;

/**
 * Brings the timeline up to date with a change. It plays only the days and subjects that the change touches, follows
 * whoever then differs from before, and lets each go on the day that they no longer do.
 */
export function* replayAffected(records: Records, dayLog: StoredDayLog, affected: AffectedDays): Work {
  const waiting = affected.ranges(records.timeline);
  const dayState = new DayState(dayLog, RULEBOOK);
  let open: DayRange[] = [];
  let diverged: Diverged = new Map();

  for (let day = waiting.at(-1)?.from; day !== undefined; ) {
    const today: number = day;
    while (waiting.at(-1)?.from === today) open.push(waiting.pop() as DayRange);
    const subjects = [...diverged.keys(), ...open.map(({ subject }) => subject)];
    const group =
      (diverged.size === 0 && resumed(records, dayState, affected, subjects, today)) ||
      fromDawn(records, dayState, dayLog, subjects, today);
    playDay(group.dayState, today, group.events);
    dayLog.played(today, group.subjects.keys());
    diverged = checkpoint(records, group, today, diverged);

    open = open.filter(({ to }) => to > today);
    const nextWaiting = waiting.at(-1)?.from;
    if (diverged.size === 0 && open.length === 0) day = nextWaiting;
    else day = Math.min(nextWaiting ?? Number.POSITIVE_INFINITY, nextEventfulDay(records, dayLog, group, today, open));
    if (day !== undefined) yield;
  }
}

function isCharacter({ kind }: Subject): boolean {
  return kind === "character";
}

/** Events added to a day that is still open for all concerned need not start it again. */
function resumed(
  records: Records,
  dayState: DayState,
  affected: AffectedDays,
  subjects: Subject[],
  day: number,
): Group | undefined {
  const appended = affected.appendedOn(day);
  // A meal that the GM amended is had at the day's end, and is not among the added events.
  if (!appended || records.journal.day(day).meals.length > 0) return undefined;
  const group = groupAround(records, dayState, subjects, day, appended);
  for (const subject of group.subjects.keys()) {
    if (affected.clockBefore(subject) > (isCharacter(subject) ? day : day - 1)) return undefined;
  }
  return group;
}

function fromDawn(records: Records, dayState: DayState, dayLog: StoredDayLog, subjects: Subject[], day: number): Group {
  const { journal } = records;
  const group = groupAround(records, dayState, subjects, day - 1, journal.eventsInOrder(day));
  for (const roll of journal.day(day).rolls) {
    const [roller] = journal.subjects.namedIn(roll);
    if (!roller) for (const { kind, id } of group.subjects.keys()) kind === "party" && dayLog.releaseShared(roll, id);
    else if (group.subjects.has(roller)) dayLog.release(roll);
  }
  return group;
}

function checkpoint(records: Records, { dayState, subjects }: Group, day: number, wasDiverged: Diverged): Diverged {
  const { timeline } = records;
  const diverged: Diverged = new Map();
  for (const subject of subjects.keys()) {
    const track = timeline.track(subject);
    const before = wasDiverged.has(subject) && !track.changesOn(day) ? wasDiverged.get(subject) : track.at(day);
    const after = stateIn(dayState, subject);
    const same = before === after || dequal(before, after);
    if (same && !wasDiverged.has(subject)) continue;
    timeline.ownTrack(subject).set(day, same ? before : after);
    if (!same && day < horizon(records, subject, [before, after])) diverged.set(subject, before);
  }
  return diverged;
}

/** The last day on which anything happens to a subject, in the old history or the new. */
function horizon(records: Records, subject: Subject, states: readonly (State | undefined)[]): number {
  const { subjects } = records.journal;
  const own = Math.max(subjects.namedOn(subject).last, records.timeline.track(subject).lastDay);
  if (!isCharacter(subject)) return Math.max(own, subjects.clockDays(subject).last + 1);
  return states.reduce((last, state) => {
    const party = (state as Character | undefined)?.party ?? null;
    return party === null ? last : Math.max(last, horizon(records, subjects.party(party), []));
  }, own);
}

/** Tomorrow, unless all are in town and today left them as they were: then so will every day until something happens. */
function nextEventfulDay(
  { journal, timeline }: Records,
  dayLog: StoredDayLog,
  group: Group,
  day: number,
  open: readonly DayRange[],
): number {
  const { dayState, subjects, events } = group;
  const idle = ([subject, atDawn]: [Subject, State | undefined]): boolean => {
    const who = isCharacter(subject) ? dayState.characters.get(subject.id) : undefined;
    return who !== undefined && who.state === atDawn && who.unchangedByTown === atDawn;
  };
  if (events.length > 0 || dayState.parties.size > 0 || ![...subjects].every(idle)) return day + 1;
  const later = [...subjects.keys()].flatMap((subject) => [
    journal.subjects.namedOn(subject).after(day),
    timeline.track(subject).nextChange(day),
    dayLog.nextChangeDay(subject, day),
  ]);
  return [...later, ...open.map(({ to }) => to)].reduce(
    (first, each) => (each > day ? Math.min(first, each) : first),
    Number.POSITIVE_INFINITY,
  );
}
