import {
  type Character,
  DayState,
  type Effect,
  type Entry,
  FIRST_PARTY,
  type Party,
  partyClock,
  playDay,
  townClock,
} from "@waybread/core";
import { additions } from "./journal/campaign.ts";
import { Journal } from "./journal/journal.ts";
import type { Subject } from "./journal/subjects.ts";
import { castAround } from "./timeline/cast.ts";
import type { Edit } from "./timeline/edit.ts";
import { Reach } from "./timeline/reach.ts";
import { replayAll, replayReach } from "./timeline/replay.ts";
import { StoredDayLog } from "./timeline/stored-day-log.ts";
import { type Span, type State, Timeline, type Trial } from "./timeline/timeline.ts";
import type { Track } from "./timeline/track.ts";

/** As a day: later than any. */
export const NOW = Number.POSITIVE_INFINITY;

/** One subject's side of a history that is not the present one. */
export interface Alternative extends Readonly<Span> {
  readonly subject: Subject;
  readonly track: Track<State>;
  readonly lastEnded: number;
}

/** A ledger as a history: what was entered, and what that made of everyone on every day. */
export class History {
  readonly journal = new Journal();
  readonly timeline = new Timeline();
  readonly #dayLog = new StoredDayLog(this.journal, this.timeline);

  /** Builds it by a plain replay. */
  constructor(entries: Iterable<Entry>) {
    for (const entry of entries) this.journal.append(entry);
    replayAll(this, this.#dayLog);
  }

  /** Takes in an entry that another process stored, replaying only what it reaches. */
  apply(entry: Entry): void {
    this.change(() => this.journal.append(entry));
  }

  /** Makes a change to the journal, and brings the timeline up to date with it. */
  change(write: () => void, dayLog: StoredDayLog = this.#dayLog): void {
    const reach = new Reach(this.journal);
    this.journal.watcher = (event, appended) => reach.touch(event, appended);
    try {
      write();
    } finally {
      this.journal.watcher = undefined;
    }
    replayReach(this, dayLog, reach);
  }

  /**
   * Lets `write` fill a new entry, which takes effect as it grows, then takes it all back, even if `write` throws.
   * `adopt` makes it so after all, without playing it again; nothing else may have changed the history by then.
   */
  drafting<Result>(
    entry: Entry,
    write: (alternatives: () => Alternative[]) => Result,
  ): { result: Result; adopt(): void } {
    const edits: Edit[] = [];
    this.journal.append(entry);
    try {
      const adopt = (): void => {
        this.journal.append(entry);
        for (const change of edits) change(true);
      };
      return { result: this.#supposing(edits, write), adopt };
    } finally {
      this.journal.pop();
    }
  }

  /** Looks at this history with its entries after `position` set aside. */
  rewoundTo<Result>(position: number, look: (alternatives: () => Alternative[]) => Result): Result {
    const { journal } = this;
    const later = journal.entries.slice(position + 1);
    try {
      return this.#supposing([], (alternatives) => {
        this.change(() => later.forEach(() => void journal.pop()));
        return look(alternatives);
      });
    } finally {
      for (const entry of later) journal.append(entry);
    }
  }

  /** Puts the timeline back after `attempt`, which can call `alternatives` to keep what differed. */
  #supposing<Result>(edits: Edit[], attempt: (alternatives: () => Alternative[]) => Result): Result {
    const { timeline } = this;
    const outer = timeline.trial;
    const trial: Trial = { edits, rewritten: new Map() };
    timeline.trial = trial;
    try {
      return attempt(() =>
        [...trial.rewritten].map(([subject, { first, last }]) => {
          return {
            subject,
            first,
            last,
            track: timeline.track(subject).from(first),
            lastEnded: subject.clockDays.last,
          };
        }),
      );
    } finally {
      for (const change of edits.toReversed()) change(false);
      timeline.trial = outer;
    }
  }

  /** Looks at the history as it was known just after an entry, reached from whichever end is nearer. */
  asOf<Result>(position: number, look: (history: History) => Result): Result {
    const { entries } = this.journal;
    if (position < entries.length * 0.75) return look(new History(entries.slice(0, position + 1)));
    return this.rewoundTo(position, () => look(this));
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
    return this.journal.subjects.hasParty(id) ? this.partyTrack(id).present : undefined;
  }

  /** In the order in which they were added. */
  characters(day: number = NOW): Character[] {
    return [...additions(this.journal).keys()].flatMap((id) => this.characterTrack(id).at(day) ?? []);
  }

  /** Oldest first, merged ones too. */
  parties(day: number = NOW): Party[] {
    const formed = this.journal.ofType("party-formed").map(({ party }) => party);
    const split = this.journal.ofType("party-split").map(({ into }) => into);
    const parties = [FIRST_PARTY, ...formed, ...split].flatMap((id) => this.partyTrack(id).at(day) ?? []);
    return parties.sort((one, other) => one.startDay - other.startDay);
  }

  members(party: Party, day: number = NOW): Character[] {
    return party.members.flatMap((id) => this.characterTrack(id).at(day) ?? []);
  }

  partyClock(party: Party): number {
    return partyClock(party, this.#dayLog);
  }

  /** The day that they live at the end of the ledger, if they stay where this state has them. */
  clockOf(character: Character): number {
    const party = character.party === null ? undefined : this.partyTrack(character.party).present;
    return party ? this.partyClock(party) : townClock(character, this.#dayLog);
  }

  /** The latest day that any party has reached. */
  latestDay(): number {
    return this.parties().reduce((latest, party) => Math.max(latest, this.partyClock(party)), 1);
  }

  /** Plays one day again from its checkpoint, to hear the rules' reasons: for one character's company, or for all. */
  effectsOn(day: number, character?: string): Effect[] {
    const { subjects } = this.journal;
    const script = this.journal.script(day);
    const leads = character === undefined ? this.timeline.tracks.keys() : [subjects.character(character)];
    const effects: Effect[] = [];
    const cast = castAround(
      this,
      new DayState(new StoredDayLog(this.journal, undefined, effects)),
      leads,
      day - 1,
      script,
    );
    playDay(cast.dayState, day, cast.events);
    return character === undefined ? effects : effects.filter(({ after }) => after.id === character);
  }
}
