/** The index of the last of the sorted days that is no later than `day`; −1 if none is. */
function indexAtMost(days: readonly number[], day: number): number {
  let [low, high] = [0, days.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((days[middle] ?? 0) <= day) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** An inverted index: for each term, the days on which it occurs. */
export class DaysByTerm {
  readonly #days = new Map<string, number[]>();

  add(term: string, day: number): void {
    const days = this.#days.get(term) ?? [];
    if (days.length === 0) this.#days.set(term, days);
    const index = indexAtMost(days, day);
    if (days[index] !== day) days.splice(index + 1, 0, day);
  }

  /** From `to` back to `from`, the days that have at least one term of each group. */
  *daysWith(groups: readonly (readonly string[])[], from: number, to: number): Generator<number> {
    const lists = groups.map((terms) => terms.map((term) => this.#days.get(term) ?? []));
    for (let day = to; day >= from; ) {
      const latest = lists.map((group) => Math.max(0, ...group.map((days) => days[indexAtMost(days, day)] ?? 0)));
      const earliest = Math.min(day, ...latest);
      if (earliest < day) day = earliest;
      else yield day--;
    }
  }
}
