import { Trie } from "../collections/trie.ts";

/** Days in order, each for as long as it has been counted in more often than out. */
export class DayCounts {
  constructor(
    private readonly counts: Trie<number> = Trie.empty(),
    /** 0 if there are none. */
    public last = 0,
  ) {}

  fork(): DayCounts {
    return new DayCounts(this.counts.fork(), this.last);
  }

  has(day: number): boolean {
    return this.counts.get(day) !== undefined;
  }

  /** Infinity if none is. */
  after(day: number): number {
    return day < this.last ? this.counts.keyAtLeast(day + 1) : Number.POSITIVE_INFINITY;
  }

  /** 0 if none is. */
  before(day: number): number {
    return Math.max(0, this.counts.keyAtMost(day - 1));
  }

  count(day: number, by: 1 | -1): void {
    this.counts.set(day, (this.counts.get(day) ?? 0) + by || undefined);
    if (day >= this.last) this.last = this.before(day + 1);
  }
}
