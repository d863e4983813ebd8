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

/** The key of one more die. Its ordinal counts those just like it since the event began. */
export function nextDie({ day, dice }: Moment, die: Omit<DieKey, "day" | "ordinal">): DieKey {
  const { character, cause, poison, beat, purpose, sides } = die;
  const earlier = dice.findLast(
    (each) =>
      each.character === character &&
      each.beat === beat &&
      each.purpose === purpose &&
      each.sides === sides &&
      each.cause === cause &&
      each.poison === poison,
  );
  const key = { day, character, cause, poison, beat, purpose, sides, ordinal: earlier ? earlier.ordinal + 1 : 0 };
  dice.push(key);
  return key;
}
