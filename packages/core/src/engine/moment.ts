import { type AnyEvent, DAYS_END, originOf } from "../model/event.ts";
import type { Party } from "../model/party.ts";
import { type DayLog, type DieKey, dieName, type Report, type RuleEffect } from "./day-log.ts";

/** Where play has got to. The day's state moves it along, and everyone in play shares it. */
export class Moment {
  day = 0;
  event: AnyEvent | undefined;
  /** What dice are keyed to. */
  cause: string = DAYS_END;
  effects: RuleEffect[] | undefined;
  /** How many dice have been asked for in all. */
  rolled = 0;
  /** Since the event began. */
  reports: Report[] = [];
  /** How many of each die have been asked for since the event began. */
  readonly #dice = new Map<string, number>();

  constructor(
    readonly dayLog: DayLog,
    readonly parties: ReadonlyMap<string, Party>,
  ) {}

  begin(day: number, event: AnyEvent | undefined): void {
    this.effects = this.dayLog.effectsOf(event);
    this.day = day;
    this.event = event;
    this.cause = !event || event.type === "day-elapsed" ? DAYS_END : originOf(event);
    if (this.#dice.size > 0) this.#dice.clear();
    if (this.reports.length > 0) this.reports = [];
  }

  /** The key of one more die. Its ordinal counts those just like it since the event began. */
  nextDie({ character, party, cause, poison, beat, purpose, sides }: Omit<DieKey, "day" | "ordinal">): DieKey {
    const key = { day: this.day, character, party, cause, poison, beat, purpose, sides, ordinal: 0 };
    const first = dieName(key);
    key.ordinal = this.#dice.get(first) ?? 0;
    this.#dice.set(first, key.ordinal + 1);
    this.rolled++;
    return key;
  }
}
