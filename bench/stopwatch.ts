import type { Figures } from "./job.ts";

const FEWEST_ROUNDS = 3;
/** Long enough for quick work to play all its rounds: a warm-up cut short would flatter the larger campaign. */
const ENOUGH_MILLISECONDS = 5_000;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) throw new Error("Nothing was measured.");
  return (low + high) / 2;
}

/** Gathers samples by name. */
export class Stopwatch {
  readonly #samples = new Map<string, number[]>();

  record(name: string, value: number): void {
    this.#samples.set(name, [...(this.#samples.get(name) ?? []), value]);
  }

  async time<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    this.record(name, performance.now() - start);
    return result;
  }

  get medians(): Figures {
    return Object.fromEntries([...this.#samples].map(([name, values]) => [name, median(values)]));
  }
}

/** Plays that many rounds, or as few as three if they are slow. */
export async function repeat(rounds: number, round: () => Promise<unknown>): Promise<void> {
  const stopAt = performance.now() + ENOUGH_MILLISECONDS;
  for (let done = 0; done < rounds && (done < FEWEST_ROUNDS || performance.now() < stopAt); done++) await round();
}
