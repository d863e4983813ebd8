import { setTimeout } from "node:timers/promises";

/** Runs tasks one after another, whether or not each succeeds. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** After losing a race to another process. Some writer wins every race, and the jitter stops it always being the same. */
export async function standBack(losses: number): Promise<void> {
  if (losses > 1) await setTimeout(Math.random() * Math.min(losses, 20));
}
