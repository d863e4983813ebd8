import type { CommandOf } from "@waybread/core";
import type { History } from "../history.ts";

export type SingleCommand = CommandOf<"batch">["commands"][number];

/** A batch whose commands are worked out as it is decided, as an import's are. It is never sent as data. */
export interface PlannedBatch extends Omit<CommandOf<"batch">, "commands"> {
  /** Each is decided before the next is asked for, and `now` gives the history as they have left it. A gap is a pause. */
  commands(now: () => History): Iterable<SingleCommand | undefined>;
  /** The same for a retry, and different for anything else. */
  readonly fingerprint: string;
}
