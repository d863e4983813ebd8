import { indexAt } from "../journal/sorted-days.ts";
import { type Edit, edit } from "./edit.ts";

const NO_CHECKPOINT: unique symbol = Symbol();

/**
 * One subject's checkpoints: its state as each day ended, or stands if the day is open.
 * Only the days on which it changed are kept. `undefined` is "not in the campaign".
 */
export class Track<State> {
  readonly days: number[];
  readonly states: (State | undefined)[];

  constructor(days: number[] = [], states: (State | undefined)[] = []) {
    this.days = days;
    this.states = states;
  }

  get present(): State | undefined {
    return this.states.at(-1);
  }

  get lastDay(): number {
    return this.days.at(-1) ?? 0;
  }

  at(day: number): State | undefined {
    return this.states[indexAt(this.days, day)];
  }

  changesOn(day: number): boolean {
    return this.days[indexAt(this.days, day)] === day;
  }

  nextChange(day: number): number {
    return this.days[indexAt(this.days, day) + 1] ?? Number.POSITIVE_INFINITY;
  }

  /** A copy that answers for `day` and after. */
  from(day: number): Track<State> {
    const index = Math.max(0, indexAt(this.days, day));
    return new Track(this.days.slice(index), this.states.slice(index));
  }

  /** For a day later than any so far. */
  extend(day: number, state: State): void {
    if (state === this.states[this.states.length - 1]) return;
    this.days.push(day);
    this.states.push(state);
  }

  /** Holds until the next checkpoint. Returns the edit, if it changed anything. */
  set(day: number, state: State | undefined): Edit | undefined {
    const index = indexAt(this.days, day - 1) + 1;
    const had = this.days[index] === day ? this.states[index] : NO_CHECKPOINT;
    const has = state === this.states[index - 1] ? NO_CHECKPOINT : state;
    return had === has
      ? undefined
      : edit<State | undefined | typeof NO_CHECKPOINT>(had, has, (value) => this.#put(index, day, value));
  }

  #put(index: number, day: number, state: State | undefined | typeof NO_CHECKPOINT): void {
    if (state === NO_CHECKPOINT) {
      this.days.splice(index, 1);
      this.states.splice(index, 1);
    } else if (this.days[index] === day) this.states[index] = state;
    else {
      this.days.splice(index, 0, day);
      this.states.splice(index, 0, state);
    }
  }
}
