import type { Character, GameEvent, Party, Verdict } from "@waybread/core";
import type { Roll } from "../journal/page.ts";
import type { Subject } from "../journal/subjects.ts";
import { type Edit, edit } from "./edit.ts";
import { Track } from "./track.ts";

export type State = Character | Party;

/** The days on which a subject's history was rewritten. */
export interface Span {
  first: number;
  last: number;
}

/** Changes that are to be taken back. */
export interface Trial {
  readonly edits: Edit[];
  readonly rewritten: Map<Subject, Span>;
}

/** What the rules have made of the journal. All of it can be had again by a plain replay. */
export class Timeline {
  readonly tracks = new Map<Subject, Track<State>>();
  readonly verdicts = new Map<GameEvent, Verdict>();
  readonly rollsInUse = new Set<Roll>();
  trial: Trial | undefined;

  track<Kind extends State = State>(subject: Subject): Track<Kind> {
    let track = this.tracks.get(subject);
    if (!track) {
      track = new Track();
      this.tracks.set(subject, track);
    }
    return track as Track<Kind>;
  }

  record(subject: Subject, day: number, state: State | undefined): void {
    this.#keep(this.track(subject).set(day, state));
  }

  noteRewritten(subject: Subject, day: number): void {
    const span = this.trial?.rewritten.get(subject) ?? { first: day, last: day };
    span.first = Math.min(span.first, day);
    span.last = Math.max(span.last, day);
    this.trial?.rewritten.set(subject, span);
  }

  judge(event: GameEvent, verdict: Verdict | undefined): void {
    const { verdicts } = this;
    const before = verdicts.get(event);
    if (before !== verdict)
      this.#keep(edit(before, verdict, (value) => (value ? verdicts.set(event, value) : verdicts.delete(event))));
  }

  /** Returns whether that is a change. */
  use(roll: Roll, inUse: boolean): boolean {
    const { rollsInUse } = this;
    if (rollsInUse.has(roll) === inUse) return false;
    this.#keep(edit(!inUse, inUse, (value) => (value ? rollsInUse.add(roll) : rollsInUse.delete(roll))));
    return true;
  }

  #keep(change: Edit | undefined): void {
    if (change) this.trial?.edits.push(change);
  }
}
