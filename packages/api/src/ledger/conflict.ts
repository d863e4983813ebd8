import pRetry from "p-retry";

/** Another writer appended first. */
export class Conflict extends Error {}

/** Some writer wins every race, so there is no last try. The jitter stops it always being the same one. */
export function retryOnConflict<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return pRetry(attempt, {
    shouldRetry: ({ error }) => error instanceof Conflict,
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 1,
    maxTimeout: 20,
    factor: 1.3,
    randomize: true,
  });
}
