import { setImmediate } from "node:timers/promises";
import { type Caller, History, type RangeQuery, rangeOf, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../../ledger/ledger.ts";

/** Days times characters. */
const PIECE_SIZE = 1_000;

export type Progress = (daysDone: number, days: number) => void;

/** How to write a range of days. `opening` may refuse, and is called before anything is sent. */
export interface Writer {
  /** Through whose eyes, if not the caller's. */
  seen?(view: Viewpoint): Viewpoint;
  opening(view: Viewpoint, from: number, to: number): string;
  day(view: Viewpoint, day: number): string;
  closing?(view: Viewpoint): string;
}

/** Writes days a few at a time, letting other work at the ledger in between. All of it is as known at the start. */
export async function inPieces(
  ledger: Ledger,
  caller: Caller,
  query: RangeQuery,
  writer: Writer,
  progress?: Progress,
): Promise<AsyncIterable<string>> {
  const { seen = (view: Viewpoint): Viewpoint => view } = writer;
  const { entries, from, to, stride, opening } = await ledger.read(caller, query, (view) => {
    const [from, to] = rangeOf(view, query);
    const stride = Math.ceil(PIECE_SIZE / (view.history.characters().length + 1));
    return {
      entries: [...view.history.journal.entries],
      from,
      to,
      stride,
      opening: writer.opening(seen(view), from, to),
    };
  });

  // Once the ledger has moved on, the rest comes from a history of its own.
  let own: Viewpoint | undefined;
  const piece = async (write: (view: Viewpoint) => string): Promise<string> => {
    await setImmediate();
    if (own) return write(seen(own));
    return ledger.read(caller, {}, (view) => {
      if (view.history.journal.entries.length !== entries.length) own = Viewpoint.of(new History(entries), caller);
      return write(seen(own ?? view));
    });
  };

  return (async function* (): AsyncGenerator<string> {
    yield opening;
    for (let first = from; first <= to; first += stride) {
      const days = Array.from({ length: Math.min(stride, to - first + 1) }, (_, later) => first + later);
      yield await piece((view) => days.map((day) => writer.day(view, day)).join(""));
      progress?.(first - from + days.length, to - from + 1);
    }
    if (writer.closing) yield await piece((view) => writer.closing?.(view) ?? "");
  })();
}
