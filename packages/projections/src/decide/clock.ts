import {
  type Character,
  type Command,
  capitalized,
  DAY_SECONDS,
  type EventOf,
  type GameEvent,
  HOUR_SECONDS,
  LIMITS,
  type Party,
  RULEBOOK,
} from "@waybread/core";
import { latestRules, rulesOn } from "../journal/rules-in-force.ts";
import { refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { hasFallen, lookAhead } from "./look-ahead.ts";
import type { NewEvent, Steps } from "./new-event.ts";

export type Unit = "minutes" | "turns" | "hours";

/** What a command asks time to stop for, besides what always stops it. */
interface Stops {
  readonly stop?: boolean | undefined;
  readonly stopOnCollapse?: boolean | undefined;
  /** Not a stop, but what each step is marked as. */
  readonly rest?: boolean | undefined;
}

type DaysOrders = Omit<EventOf<"day-elapsed">, "id" | "type" | "day" | "party">;

/** Moves one party's clock, and knows when it must stop. */
export class Clock {
  /** What needs the GM, from the latest step. */
  #reasons: string[] = [];
  /** Whether time cannot go on until that is settled. */
  #isHalted = false;
  readonly id: string;

  constructor(
    private readonly draft: Draft,
    party: string | undefined,
    private readonly stops: Stops = {},
  ) {
    this.id = draft.party(party).id;
  }

  get party(): Party {
    return this.draft.party(this.id);
  }

  get day(): number {
    return this.draft.history.partyClock(this.party);
  }

  /** Since dawn. */
  get seconds(): number {
    return this.party.secondsSinceDawn;
  }

  get isStopped(): boolean {
    return this.#reasons.length > 0;
  }

  get #members(): Character[] {
    return this.draft.history.members(this.party);
  }

  get #haltsIn(): number {
    const spans = RULEBOOK.partySteps.haltsIn.map((step) => step(this.party, this.#members));
    return Math.min(...spans.filter((seconds) => seconds > 0));
  }

  get #reason(): string {
    return this.#reasons.map((reason) => reason.replace(/^The /, "the ").replace(/\.$/, "")).join("; ");
  }

  secondsIn(unit: Unit): number {
    if (unit !== "turns") return unit === "hours" ? HOUR_SECONDS : 60;
    const [{ journal }, [member]] = [this.draft.history, this.party.members];
    return 60 * (member === undefined ? latestRules(journal) : rulesOn(journal, member, this.day)).turnMinutes;
  }

  refuseInEmergency(): void {
    for (const member of this.#members) {
      const emergency = RULEBOOK.emergency(member);
      if (emergency) refuse(`${member.profile.name} ${emergency}. Pass rounds until that is settled.`);
    }
  }

  /** Refuses at once days whose meals would not fit in one entry. */
  makeRoomFor(days: number): void {
    this.draft.makeRoomFor(days * (1 + 2 * this.#members.filter(({ condition }) => !condition.dead).length));
  }

  /** Enters one event of passing time, and hears what in it needs the GM. */
  *step(event: NewEvent): Steps {
    const { entry, history } = this.draft;
    const { stop, stopOnCollapse, rest } = this.stops;
    const [place, before] = [entry.events.length, this.#members];
    yield [rest ? ({ ...event, rest } as NewEvent) : event];
    const reports = history.reportsOf(entry.events[place] as GameEvent);
    const fallen = stop || stopOnCollapse ? this.#members.filter((now, index) => hasFallen(now, before[index])) : [];
    this.#isHalted = reports.some(({ stops }) => stops === "always");
    this.#reasons = [
      ...reports.filter(({ stops }) => stops === "always" || (stop && stops)).map(({ text }) => text),
      ...fallen.map(({ profile, condition }) => `${profile.name} is ${condition.names[0]}`),
    ];
  }

  /** In its own unit where that is whole. What follows a dawn is in minutes, since a correction can shift it by any. */
  #spanOf(seconds: number, unit: Unit, countedIn: Unit = unit, followsDawn = false): NewEvent {
    const [place, count] = [{ day: this.day, party: this.id }, seconds / this.secondsIn(unit)];
    const inMinutes = { type: "minutes-elapsed", ...place, minutes: minutesIn(seconds) } as const;
    if (followsDawn || countedIn !== unit || (unit !== "minutes" && !Number.isInteger(count)))
      return { ...inMinutes, countedIn };
    if (unit === "hours") return { type: "hours-elapsed", ...place, hours: count };
    return unit === "turns" ? { type: "turns-elapsed", ...place, turns: count } : inMinutes;
  }

  /** Ends the day, unless something halts time before dawn. */
  *endDay(orders: DaysOrders = {}): Steps {
    const { day } = this;
    if (day >= LIMITS.day) refuse(`A campaign ends on day ${LIMITS.day}.`);
    if (this.#haltsIn < DAY_SECONDS - this.seconds) yield* this.step(this.#spanOf(this.#haltsIn, "hours"));
    if (!this.isStopped) yield* this.step({ type: "day-elapsed", day, party: this.id, ...orders });
  }

  /** Lets time go by, with one event for each day that it is in. Returns the seconds that were left when it stopped. */
  *pass(seconds: number, unit: Unit, countedIn: Unit = unit): Steps<number> {
    let left = seconds;
    while (left > 0 && !this.isStopped) {
      const tillDawn = DAY_SECONDS - this.seconds;
      let span = Math.min(left, tillDawn, this.#haltsIn);
      if (this.stops.stop) {
        const ahead = yield* lookAhead(this.draft, this.party, Math.min(span, tillDawn - 1), countedIn);
        // A day's end has dice of its own. To roll those in place of the ones foreseen would give fate two chances.
        span = ahead.stop ?? (span === tillDawn ? ahead.lastDie : undefined) ?? span;
      }
      if (span === tillDawn) yield* this.endDay({ awake: true, countedIn, minutes: minutesIn(left) });
      else yield* this.step(this.#spanOf(span, unit, countedIn, left < seconds && tillDawn === DAY_SECONDS));
      left -= span;
    }
    return left;
  }

  /** Lives on its own orders until the dawn of that day, if it is behind it. */
  *catchUp(day: number): Steps {
    if (this.day >= day) return;
    this.refuseInEmergency();
    this.makeRoomFor(day - this.day);
    while (this.day < day && !this.isStopped) yield* this.endDay();
    if (this.isStopped) refuse(`${this.party.name} cannot catch up: ${this.#reason}.`);
  }

  /** Tells the GM what time has stopped for, if it has. `remaining` would pass what is left. */
  finish(remaining: Command | undefined): void {
    if (!this.isStopped) return;
    if (this.#isHalted) this.draft.stopped = { reason: `Time stops early: ${this.#reason}.` };
    else if (remaining) this.draft.stopped = { reason: `Time stops early: ${this.#reason}.`, remaining };
    else if (this.stops.stop) this.draft.stopped = { reason: `${capitalized(this.#reason)}.` };
  }
}

/** Near enough to give the same second again. */
export function minutesIn(seconds: number): number {
  return Math.round((seconds / 60) * 100) / 100;
}
