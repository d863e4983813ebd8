/**
 * Something that may take long. It pauses often, so that whoever runs it can let other work through. A history never
 * changes, so nothing that happens during a pause can disturb it.
 */
export type Work<Result = void> = Generator<undefined, Result, void>;

/** How many small things, such as events to file, are done between two pauses. */
export const BETWEEN_PAUSES = 256;

/** Runs work to its end at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Works through a list that may be long, some items at a time, and joins the results. */
export function* inBatches<Item, Result>(
  items: readonly Item[],
  change: (items: readonly Item[]) => Result[],
): Work<Result[]> {
  if (items.length <= BETWEEN_PAUSES) return change(items);
  const results: Result[] = [];
  for (let from = 0; from < items.length; from += BETWEEN_PAUSES) {
    for (const result of change(items.slice(from, from + BETWEEN_PAUSES))) results.push(result);
    yield;
  }
  return results;
}
