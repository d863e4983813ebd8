import { indexAt } from "../journal/sorted-days.ts";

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

  /** Holds until the next checkpoint. Returns how to take it back, if it changed anything. */
  set(day: number, state: State | undefined): (() => void) | undefined {
    const index = indexAt(this.days, day - 1) + 1;
    const had = this.days[index] === day ? [this.states[index]] : [];
    const has = state === this.states[index - 1] ? [] : [state];
    if (had.length === has.length && had[0] === has[0]) return undefined;
    const swap = (out: unknown[], into: (State | undefined)[]): void => {
      this.days.splice(index, out.length, ...into.map(() => day));
      this.states.splice(index, out.length, ...into);
    };
    swap(had, has);
    return () => swap(has, had);
  }
}
