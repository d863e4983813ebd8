/** The index of the last of the sorted days that is no later than `day`; −1 if none is. */
export function indexAt(days: readonly number[], day: number): number {
  let [low, high] = [0, days.length];
  if (high > 0 && (days[high - 1] ?? 0) <= day) return high - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((days[middle] ?? 0) <= day) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Days in order, each as many times as it was added. */
export class SortedDays {
  readonly #days: number[] = [];

  /** 0 if there are none. */
  get last(): number {
    return this.#days.at(-1) ?? 0;
  }

  has(day: number): boolean {
    return this.#days[indexAt(this.#days, day)] === day;
  }

  after(day: number): number {
    return this.#days[indexAt(this.#days, day) + 1] ?? Number.POSITIVE_INFINITY;
  }

  /** 0 if none is. */
  before(day: number): number {
    return this.#days[indexAt(this.#days, day - 1)] ?? 0;
  }

  count(day: number, by: 1 | -1): void {
    if (by < 0) this.#days.splice(indexAt(this.#days, day), 1);
    else if (day >= this.last) this.#days.push(day);
    else this.#days.splice(indexAt(this.#days, day) + 1, 0, day);
  }
}
