import type { Milestone } from "../views/answer-view.ts";

/** For each milestone, the day on which it came in each run that had it. */
export class Sightings {
  runs = 0;
  readonly #days = new Map<string, number[]>();
  #seen = new Set<string>();

  startRun(): void {
    this.runs++;
    this.#seen = new Set();
  }

  /** Says whether this is the first time in the run. */
  note(milestone: string, day: number, holds: boolean): boolean {
    if (!holds || this.#seen.has(milestone)) return false;
    this.#seen.add(milestone);
    this.#days.set(milestone, [...(this.#days.get(milestone) ?? []), day]);
    return true;
  }

  /** The rest of the name of each that starts in this way, in the order in which they were first seen. */
  startingWith(start: string): string[] {
    return [...this.#days.keys()].flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
  }

  /** The day by which it had come in half of the runs. */
  median(milestone: string): number | null {
    return this.#days.get(milestone)?.toSorted((one, other) => one - other)[(this.runs - 1) >> 1] ?? null;
  }

  odds(milestone: string): Milestone {
    const days = this.#days.get(milestone)?.toSorted((one, other) => one - other) ?? [];
    const [earliest, likely, latest] = [days[0], days[days.length >> 1], days.at(-1)];
    return earliest && likely && latest ? { chance: days.length / this.runs, earliest, likely, latest } : null;
  }
}
