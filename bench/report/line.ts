import type { Size } from "../campaign.ts";
import type { ContestantName } from "../contestants/contestants.ts";
import type { ProbeName } from "../probes/probes.ts";

/** One figure of one probe. */
export interface Source {
  readonly probe: ProbeName;
  readonly figure: string;
  readonly size: Size;
  readonly contestant: ContestantName | "release";
}

/** `faster` is the least that the other figure may be as a multiple of ours; `times`, the most that ours may be of it. */
export type Target = { readonly faster: number } | { readonly times: number } | { readonly most: number };

/** A line of a table. */
export interface Line {
  readonly work: string;
  readonly ours: Source;
  readonly against?: Source;
  /** What the other figure is, where that is not another size or contestant. */
  readonly againstName?: string;
  readonly hasOwnCampaign?: true;
  readonly target?: Target;
  /** A figure of the same probe that counts the events stored. */
  readonly stores?: string;
}

export function source(probe: ProbeName, figure: string, size: Size, contestant: ContestantName = "Waybread"): Source {
  return { probe, figure, size, contestant };
}

/** The same figure in the largest campaign, against a smaller one. */
export function growth(work: string, probe: ProbeName, figure: string, small: Size, target?: Target): Line {
  return { work, ours: source(probe, figure, "1M"), against: source(probe, figure, small), target };
}

/** A line's own figure, against the same in an earlier release. */
export function againstRelease({ work, ours }: Line, size: Size): Line {
  return { work, ours: { ...ours, size }, against: { ...ours, size, contestant: "release" }, target: { times: 1.1 } };
}
