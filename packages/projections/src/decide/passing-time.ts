import {
  AIR_SECONDS,
  type Character,
  type CommandOf,
  DAY_SECONDS,
  HOUR_SECONDS,
  LIMITS,
  type Orders,
  type Party,
  RULEBOOK,
  secondsOfAir,
} from "@waybread/core";
import { Refusal, refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";

/** Moves one party's clock, and knows when it must stop. */
export class Clock {
  readonly #draft: Draft;
  readonly #id: string;
  readonly #atStart: ReadonlyMap<string, Character>;

  constructor(draft: Draft, party: Party) {
    this.#draft = draft;
    this.#id = party.id;
    this.#atStart = new Map(this.#members.map((member) => [member.id, member]));
  }

  get party(): Party {
    return this.#draft.party(this.#id);
  }

  get day(): number {
    return this.#draft.history.partyClock(this.party);
  }

  get hour(): number {
    return Math.floor(this.party.secondsSinceDawn / HOUR_SECONDS);
  }

  get #members(): Character[] {
    return this.#draft.history.members(this.party);
  }

  refuseInEmergency(): void {
    for (const member of this.#members) {
      const emergency = RULEBOOK.emergency(member);
      if (emergency) refuse(`${member.profile.name} ${emergency}. Pass rounds until that is settled.`);
    }
  }

  /** Whether anyone has fallen, or died, since the command began. */
  stopsAtCollapse(): boolean {
    const fallen = this.#members.find((member) => {
      const before = this.#atStart.get(member.id) ?? member;
      return (
        (member.condition.collapsed && !before.condition.collapsed) || (member.condition.dead && !before.condition.dead)
      );
    });
    if (fallen) this.#draft.stopped = `Time stops early: ${fallen.profile.name} is ${fallen.condition.names[0]}.`;
    return fallen !== undefined;
  }

  /** Returns false if the air has run out, and time with it. */
  *passHours(hours: number): Steps<boolean> {
    const air = secondsOfAir(this.party, this.#members);
    yield [
      {
        type: "hours-elapsed",
        day: this.day,
        party: this.#id,
        hours: Math.min(hours, air / HOUR_SECONDS),
      },
    ];
    return this.#hasAir();
  }

  /** Returns false if the air has run out, and time with it. */
  *endDay(orders: Partial<Orders> = {}): Steps<boolean> {
    const { party, day } = this;
    if (day >= LIMITS.day) refuse(`A campaign ends on day ${LIMITS.day}.`);
    if (secondsOfAir(party, this.#members) < DAY_SECONDS - party.secondsSinceDawn) return yield* this.passHours(24);
    yield [{ type: "day-elapsed", day, party: this.#id, ...orders }];
    return this.#hasAir();
  }

  /** Lives on its own orders until that day and hour, if it is behind them. */
  *catchUp(day: number, hour: number): Steps {
    const isBehind = (): boolean => this.day < day || (this.day === day && this.hour < hour);
    if (!isBehind()) return;
    this.refuseInEmergency();
    this.makeRoomFor(day - this.day);
    while (isBehind()) {
      const hasAir = yield* this.day < day ? this.endDay() : this.passHours(hour - this.hour);
      if (!hasAir) refuse(`${this.party.name} runs out of air before it can catch up.`);
    }
  }

  #hasAir(): boolean {
    const stifled = AIR_SECONDS.of(this.party) === 0 && this.#members.some((member) => RULEBOOK.emergency(member));
    if (stifled) this.#draft.stopped = "Time stops early: the air has run out.";
    return !stifled;
  }

  /** Refuses at once days whose meals would not fit in one entry. */
  makeRoomFor(days: number): void {
    this.#draft.makeRoomFor(days * (1 + 2 * this.#members.filter(({ condition }) => !condition.dead).length));
  }
}

export function* passDays(draft: Draft, command: CommandOf<"pass-days">): Steps {
  const { days, food, water, weather, from } = command;
  const clock = new Clock(draft, draft.party(command.party));
  if (from !== undefined && from !== clock.day) {
    throw new Refusal("overtaken", `${clock.party.name} is on day ${clock.day}, not day ${from}.`);
  }
  clock.makeRoomFor(days);
  const { day } = draft.place(command, clock.day);
  if (day > clock.day) refuse(`${clock.party.name} is on day ${clock.day}, not yet on day ${day}.`);
  if (day < clock.day) {
    // Only days that were struck out can be ended after the fact; any other clashes.
    const ends = Array.from({ length: days }, (_, later) => ({
      day: day + later,
      party: clock.party.id,
      food,
      water,
      weather,
    }));
    yield ends.map((end) => ({ type: "day-elapsed" as const, ...end }));
    return;
  }
  clock.refuseInEmergency();
  for (let left = days; left > 0; left--) {
    if (
      !(yield* clock.endDay({ food, water, weather })) ||
      (left > 1 && command.stopOnCollapse && clock.stopsAtCollapse())
    )
      return;
  }
}

export function* passHours(draft: Draft, command: CommandOf<"pass-hours">): Steps {
  const clock = new Clock(draft, draft.party(command.party));
  const place = draft.place(command, clock.day);
  if (place.day !== clock.day || place.before) {
    if (command.hours >= 24) refuse("Hours that are entered in the past must fit inside their day.");
    yield [{ type: "hours-elapsed", ...place, party: clock.party.id, hours: command.hours }];
    return;
  }
  clock.refuseInEmergency();
  for (let left = command.hours; left > 0; ) {
    const tillDawn = 24 - clock.hour;
    if (!(yield* left < tillDawn ? clock.passHours(left) : clock.endDay())) return;
    left -= tillDawn;
  }
}

export function* passRounds(draft: Draft, command: CommandOf<"pass-rounds">): Steps {
  const clock = new Clock(draft, draft.party(command.party));
  const place = draft.place(command, clock.day);
  const round = { type: "round-elapsed" as const, ...place, party: clock.party.id };
  if (!command.stopOnCollapse || place.day !== clock.day || place.before) {
    yield Array.from({ length: command.rounds }, () => round);
    return;
  }
  for (let left = command.rounds; left > 0; left--) {
    yield [round];
    if (left > 1 && clock.stopsAtCollapse()) return;
  }
}
