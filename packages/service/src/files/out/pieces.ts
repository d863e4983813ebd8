import type { PartyView, Viewpoint } from "@waybread/projections";

/** Days times characters. */
const PART_SIZE = 100;

/** A stretch of text that is quick to write. */
export type Piece = () => string;

/** The days that a file covers, and the one party that it keeps to, if any. */
export interface Scope {
  readonly from: number;
  readonly to: number;
  readonly party: PartyView | undefined;
}

/** The first and last of each stretch of at most so many days. */
export function stretches(from: number, to: number, days: number): [from: number, to: number][] {
  const firsts = Array.from({ length: Math.ceil((to - from + 1) / days) }, (_, stretch) => from + stretch * days);
  return firsts.map((first) => [first, Math.min(to, first + days - 1)]);
}

export function dayByDay({ history }: Viewpoint, { from, to }: Scope, write: (day: number) => string): Piece[] {
  return stretches(from, to, Math.ceil(PART_SIZE / (history.characters().length + 1))).map(
    ([first, last]) =>
      () =>
        Array.from({ length: last - first + 1 }, (_, later) => write(first + later)).join(""),
  );
}
