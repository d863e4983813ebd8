import { setImmediate } from "node:timers/promises";
import { type Caller, History, type RangeQuery, rangeOf, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../../ledger/ledger.ts";

/** Days times characters. */
const PART_SIZE = 500;

/** Is told what share is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** A stretch of text that is quick to write. */
export type Part = (view: Viewpoint) => string;

/** Lays out a range of days as parts. It may refuse, and is called before anything is sent. */
export type Layout = (view: Viewpoint, from: number, to: number) => Part[];

export function dayByDay(
  history: History,
  from: number,
  to: number,
  write: (view: Viewpoint, day: number) => string,
): Part[] {
  const stride = Math.ceil(PART_SIZE / (history.characters().length + 1));
  const parts: Part[] = [];
  for (let first = from; first <= to; first += stride) {
    const length = Math.min(stride, to - first + 1);
    parts.push((view) => Array.from({ length }, (_, later) => write(view, first + later)).join(""));
  }
  return parts;
}

/** Writes a part at a time, letting other work at the ledger in between. All of it is as known at the start. */
export async function inPieces(
  ledger: Ledger,
  caller: Caller,
  query: RangeQuery,
  layout: Layout,
  progress?: Progress,
): Promise<AsyncIterable<string>> {
  const { entries, parts } = await ledger.read(caller, query, (view) => ({
    entries: [...view.history.journal.entries],
    parts: layout(view, ...rangeOf(view, query)),
  }));

  // Once the ledger has moved on, the rest comes from a history of its own.
  let own: Viewpoint | undefined;
  const asAtTheStart = (view: Viewpoint): Viewpoint => {
    if (view.history.journal.entries.length === entries.length) return view;
    own = Viewpoint.of(new History(entries), caller);
    return own;
  };

  return (async function* (): AsyncGenerator<string> {
    for (const [done, part] of parts.entries()) {
      yield own ? part(own) : await ledger.read(caller, {}, (view) => part(asAtTheStart(view)));
      progress?.((done + 1) / parts.length);
      await setImmediate();
    }
  })();
}
