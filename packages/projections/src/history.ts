import {
  type Character,
  characterIn,
  type DayLog,
  DayState,
  type Effect,
  type Entry,
  FIRST_PARTY,
  type GameEvent,
  type Party,
  partyClock,
  partyIn,
  playDay,
  type Report,
  RULEBOOK,
  toldAtDawn,
  townClock,
  wholePartyIn,
} from "@waybread/core";
import { additions } from "./journal/campaign.ts";
import { isLedgersOwn, Journal } from "./journal/journal.ts";
import { AffectedDays } from "./timeline/affected-days.ts";
import { bytesOfTimeline, timelineFrom } from "./timeline/checkpoints.ts";
import { groupAround } from "./timeline/group.ts";
import { partyAfter } from "./timeline/moves.ts";
import { replayAffected, replayAll } from "./timeline/replay.ts";
import { StoredDayLog } from "./timeline/stored-day-log.ts";
import { Timeline, type TimelineParts } from "./timeline/timeline.ts";
import type { Track } from "./timeline/track.ts";
import { finish, type Work } from "./work.ts";

/** As a day: later than any. */
export const NOW = Number.POSITIVE_INFINITY;

/** Taking in an entry, or taking it out, costs about as much as this many in a plain replay. */
const COST_OF_A_CHANGE = 3;
const PASTS_REMEMBERED = 3;
const ENTRIES_BETWEEN_PAUSES = 8;

/**
 * A ledger as a history: what was entered, and what that made of everyone on every day. Once made, it never changes.
 * One more entry makes another history, which shares all with this one but what the entry touches.
 */
export class History {
  readonly journal: Journal;
  readonly timeline: Timeline;
  readonly #dayLog: StoredDayLog;
  /** The latest answers of `asOf`, since whoever looks at the past reads it many times. All forks share the list. */
  readonly #pasts: History[];

  /** From entries, by a plain replay; or as a fork of another history, to `change`. */
  constructor(source: Iterable<Entry> | History | { journal: Journal; timeline: TimelineParts }) {
    const base = "journal" in source ? source : undefined;
    this.journal = new Journal(base?.journal);
    this.timeline = new Timeline(base?.timeline);
    this.#dayLog = new StoredDayLog(this.journal, this.timeline);
    this.#pasts = source instanceof History ? source.#pasts : [];
    if (!("journal" in source)) finish(this.#replay(source));
  }

  /** From entries, and the `checkpoints` of their history. It plays nothing. */
  static *from(entries: Iterable<Entry>, checkpoints: Uint8Array): Work<History> {
    const journal = new Journal();
    yield* appendAll(journal, entries);
    return new History({ journal, timeline: timelineFrom(checkpoints, journal) });
  }

  /** All that the rules have made of it, as bytes that only this build can read. */
  checkpoints(): Work<Uint8Array> {
    return bytesOfTimeline(this.journal, this.timeline);
  }

  /** As `new History(entries)`, but with pauses. */
  static *of(entries: Iterable<Entry>): Work<History> {
    const history = new History([]);
    yield* history.#replay(entries);
    return history;
  }

  *#replay(entries: Iterable<Entry>): Work {
    yield* appendAll(this.journal, entries);
    yield* replayAll(this, this.#dayLog);
  }

  /** Only for a fork that is still in the making: changes its journal, and plays again just what that affects. */
  *change(write: (journal: Journal) => Work, dayLog: StoredDayLog = this.#dayLog): Work {
    const { journal } = this;
    const affected = new AffectedDays(journal);
    journal.watcher = (event, appended) => affected.touch(event, appended);
    yield* write(journal);
    journal.watcher = undefined;
    dayLog.forgetRules();
    yield* replayAffected(this, dayLog, affected);
  }

  /** The history with more entries, such as another process has stored. */
  *after(entries: readonly Entry[]): Work<History> {
    const next = new History(this);
    yield* next.change((journal) => appendAll(journal, entries));
    return next;
  }

  /** The history as it was known just after an entry, reached from whichever known one is nearest. */
  *asOf(position: number): Work<History> {
    const { entries } = this.journal;
    const length = position + 1;
    const distance = ({ journal }: History): number => Math.abs(journal.entries.length - length);
    const isOurPast = ({ journal }: History): boolean =>
      journal.entries.at(-1) === entries.at(journal.entries.length - 1);
    const nearest = this.#pasts
      .filter(isOurPast)
      .reduce((best: History, each) => (distance(each) < distance(best) ? each : best), this);
    if (distance(nearest) === 0) return nearest;

    let past = new History(nearest);
    if (distance(nearest) * COST_OF_A_CHANGE > length) past = yield* History.of(entries.slice(0, length));
    else {
      yield* past.change(function* (journal) {
        while (journal.entries.length > length) yield* journal.pop();
        yield* appendAll(journal, entries.slice(journal.entries.length, length));
      });
    }
    if (this.#pasts.push(past) > PASTS_REMEMBERED) this.#pasts.shift();
    return past;
  }

  characterTrack(id: string): Track<Character> {
    return this.timeline.track(this.journal.subjects.character(id));
  }

  partyTrack(id: string): Track<Party> {
    return this.timeline.track(this.journal.subjects.party(id));
  }

  characterName(id: string): string {
    return this.characterTrack(id).present?.profile.name ?? id;
  }

  partyName(id: string): string {
    return this.partyWithId(id)?.name ?? id;
  }

  partyWithId(id: string): Party | undefined {
    return this.partyTrack(id).present;
  }

  /** In the order in which they were added. */
  characters(day: number = NOW): Character[] {
    return this.#present([...additions(this.journal).keys()], day);
  }

  /** Oldest first, merged ones too. */
  parties(day: number = NOW): Party[] {
    const formed = this.journal.ofType("party-formed").map(({ party }) => party);
    const split = this.journal.ofType("party-split").map(({ into }) => into);
    const parties = [FIRST_PARTY, ...formed, ...split].map((id) => this.partyTrack(id).at(day));
    return parties.filter((party) => party !== undefined).sort((one, other) => one.startDay - other.startDay);
  }

  members(party: Party, day: number = NOW): Character[] {
    return this.#present(party.members, day);
  }

  #present(ids: readonly string[], day: number): Character[] {
    return ids.map((id) => this.characterTrack(id).at(day)).filter((each) => each !== undefined);
  }

  partyClock(party: Party): number {
    return partyClock(party, this.#dayLog);
  }

  /** The day that they live at the end of the ledger, if they stay where this state has them. */
  clockOf(character: Character): number {
    const party = character.party === null ? undefined : this.partyTrack(character.party).present;
    return party ? this.partyClock(party) : townClock(character, this.#dayLog);
  }

  /** The party that an event happened in: the one that it names, or its character's at the time. */
  partyOf(event: GameEvent): string | null | undefined {
    const character = characterIn(event);
    const named = partyIn(event) ?? wholePartyIn(event)?.party;
    if (character === undefined || named !== undefined) return named;
    const { journal, timeline } = this;
    // What no longer stands is not played, so its verdict would be forgotten at a restart.
    const judged = timeline.verdicts.get(event)?.party;
    if (judged !== undefined && journal.stands(event)) return judged;
    const track = this.characterTrack(character);
    const atDusk = track.at(event.day)?.party;
    if (atDusk === undefined || isLedgersOwn(event)) return atDusk;
    const atDawn = track.at(event.day - 1)?.party;
    if (atDawn === atDusk) return atDusk;
    const effective = journal.before(event).filter((each) => !timeline.verdicts.get(each)?.flag);
    return partyAfter(effective, character, atDawn ?? null);
  }

  /** What the rules told the table during an event and, after a day's end, at the next dawn. */
  reportsOf(event: GameEvent): readonly Report[] {
    const own = this.timeline.verdicts.get(event)?.reports ?? [];
    const party = event.type === "day-elapsed" ? this.partyTrack(event.party).at(event.day + 1) : undefined;
    return party ? [...own, ...toldAtDawn(party, event.day + 1)] : own;
  }

  /** The latest day that any party has reached. */
  latestDay(): number {
    return this.parties().reduce((latest, party) => Math.max(latest, this.partyClock(party)), 1);
  }

  /** Plays one day again from its checkpoint, for a day log to hear: for one character's company, or for all. */
  playAgain(day: number, dayLog: DayLog, character?: string): void {
    const { subjects } = this.journal;
    const start = character === undefined ? subjects.everyone : [subjects.character(character)];
    const group = groupAround(this, new DayState(dayLog, RULEBOOK), start, day - 1, this.journal.eventsInOrder(day));
    playDay(group.dayState, day, group.events);
  }

  /** The rules' reasons on one day. */
  effectsOn(day: number, character?: string): Effect[] {
    const effects: Effect[] = [];
    this.playAgain(day, new StoredDayLog(this.journal, undefined, effects), character);
    return character === undefined ? effects : effects.filter(({ after }) => after.id === character);
  }
}

function* appendAll(journal: Journal, entries: Iterable<Entry>): Work {
  for (const entry of entries) {
    yield* journal.append(entry);
    if (journal.entries.length % ENTRIES_BETWEEN_PAUSES === 0) yield;
  }
}
