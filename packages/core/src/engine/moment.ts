import type { AnyEvent } from "../model/event.ts";
import type { Party } from "../model/party.ts";
import type { DayLog, DieKey, Report, RuleEffect } from "./day-log.ts";

/** Where play has got to. The day's state moves it along, and everyone in play shares it. */
export interface Moment {
  readonly dayLog: DayLog;
  readonly parties: ReadonlyMap<string, Party>;
  day: number;
  event: AnyEvent | undefined;
  /** What dice are keyed to. */
  cause: string;
  effects: RuleEffect[] | undefined;
  /** The dice asked for so far, from which the next one's ordinal follows. */
  dice: DieKey[];
  /** Since the event began. */
  reports: Report[];
}
