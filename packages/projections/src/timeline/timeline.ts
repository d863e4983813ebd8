import type { AnyEvent, Character, GameEvent, Party, Verdict } from "@waybread/core";
import { Trie } from "../collections/trie.ts";
import { byDay, TrieMap } from "../collections/trie-map.ts";
import type { Journal } from "../journal/journal.ts";
import type { Subject } from "../journal/subjects.ts";
import { Track } from "./track.ts";

export type State = Character | Party;

const NO_TRACK = new Track<State>();
const NO_DAYS = new Track<object>();
const ownCopy = (shared: Track<State> = NO_TRACK): Track<State> => shared.fork();

export type TimelineParts = Pick<Timeline, "verdicts" | "rollsInUse" | "sharedBy" | "tracks" | "turnings">;

export interface Records {
  readonly journal: Journal;
  readonly timeline: Timeline;
}

/** What the rules have made of the journal. All of it can be had again by a plain replay. */
export class Timeline {
  readonly verdicts: TrieMap<GameEvent, Verdict>;
  /** Each with the event during which it is asked for, or `true` at dawn and in town. */
  readonly rollsInUse: TrieMap<GameEvent, AnyEvent | true>;
  /** The parties that have come to each roll that the world shares. */
  readonly sharedBy: TrieMap<GameEvent, readonly string[]>;
  readonly tracks: Trie<Track<State>>;
  readonly turnings: Trie<Track<object>>;

  /** Empty, or a fork: it starts as its base is, and nothing that is recorded in it changes the base. */
  constructor(base?: TimelineParts) {
    this.verdicts = base?.verdicts.fork() ?? new TrieMap(byDay);
    this.rollsInUse = base?.rollsInUse.fork() ?? new TrieMap(byDay);
    this.sharedBy = base?.sharedBy.fork() ?? new TrieMap(byDay);
    this.tracks = base?.tracks.fork() ?? Trie.empty();
    this.turnings = base?.turnings.fork() ?? Trie.empty();
  }

  track<Kind extends State = State>({ number }: Subject): Track<Kind> {
    return (this.tracks.get(number) ?? NO_TRACK) as Track<Kind>;
  }

  /** A subject's track, to record checkpoints in. */
  ownTrack({ number }: Subject): Track<State> {
    return this.tracks.edit(number, ownCopy);
  }

  /** A checkpoint on every day on which a character collapses, dies or recovers, and on any that a correction has spared. */
  turningDays({ number }: Subject): Track<object> {
    return this.turnings.get(number) ?? NO_DAYS;
  }

  /** Each mark is a new object, so that a day that is played again differs from what it was. */
  markTurningDay({ number }: Subject, day: number): void {
    this.turnings.edit(number, (shared = NO_DAYS) => shared.fork()).set(day, {});
  }

  /** The numbers of the subjects whose tracks may differ in another history of the same ledger. */
  tracksThatDiffer(other: Timeline): number[] {
    return this.tracks.keysThatDiffer(other.tracks);
  }
}
