import { type CommandOf, DAY_SECONDS } from "@waybread/core";
import { Refusal, refuse } from "../refusal.ts";
import { Clock, minutesIn, type Unit } from "./clock.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";

export function* passDays(draft: Draft, command: CommandOf<"pass-days">): Steps {
  const { type, days, from, stop, stopOnCollapse } = command;
  const { food, water, weather, activity, pace, awake, countedIn } = command;
  const orders = { food, water, weather, activity, pace, awake, countedIn };
  const clock = new Clock(draft, command.party, command);
  const party = clock.id;
  if (from !== undefined && from !== clock.day) {
    throw new Refusal("overtaken", `${clock.party.name} is on day ${clock.day}, not day ${from}.`);
  }
  clock.makeRoomFor(days);
  const { day } = draft.place(command, clock.day);
  if (day > clock.day) refuse(`${clock.party.name} is on day ${clock.day}, not yet on day ${day}.`);
  if (day < clock.day) {
    // Only days that were struck out can be ended after the fact; any other clashes.
    yield Array.from({ length: days }, (_, later) => ({ type: "day-elapsed", day: day + later, party, ...orders }));
    return;
  }
  clock.refuseInEmergency();
  let left = days;
  for (; left > 0 && !clock.isStopped; left--) yield* clock.endDay(orders);
  clock.finish(left > 0 ? { type, party, days: left, from: clock.day, ...orders, stop, stopOnCollapse } : undefined);
}

type PassSpan = CommandOf<"pass-minutes" | "pass-turns" | "pass-hours">;

function spanIn(command: PassSpan): [count: number, unit: Unit] {
  if (command.type === "pass-hours") return [command.hours, "hours"];
  return command.type === "pass-turns" ? [command.turns, "turns"] : [command.minutes, "minutes"];
}

/** Minutes, turns or hours. */
export function* passSpan(draft: Draft, command: PassSpan): Steps {
  const clock = new Clock(draft, command.party, command);
  const party = clock.id;
  const [count, unit] = spanIn(command);
  const countedIn = command.type === "pass-minutes" ? command.countedIn : unit;
  const seconds = Math.round(count * clock.secondsIn(unit));
  const resting = command.type === "pass-turns" && command.rest && { rest: true };
  const place = draft.place(command, clock.day);
  if (place.day !== clock.day || place.before) {
    if (seconds >= DAY_SECONDS) refuse("Time that is entered in the past must fit inside its day.");
    const span = { [unit]: count, ...resting, ...(unit === "minutes" && { countedIn }) };
    yield [{ type: `${unit}-elapsed`, ...place, party, ...span } as NewEvent];
    return;
  }
  clock.refuseInEmergency();
  const left = yield* clock.pass(seconds, unit, countedIn);
  const whole = left / clock.secondsIn(unit);
  const rest = Number.isInteger(whole)
    ? { type: command.type, [unit]: whole, ...resting }
    : { type: "pass-minutes", minutes: minutesIn(left), countedIn };
  clock.finish(left > 0 ? ({ ...rest, party, stop: command.stop } as PassSpan) : undefined);
}

export function* passRounds(draft: Draft, command: CommandOf<"pass-rounds">): Steps {
  const { type, rounds, stop, stopOnCollapse } = command;
  const clock = new Clock(draft, command.party, command);
  const party = clock.id;
  const place = draft.place(command, clock.day);
  const round = { type: "round-elapsed" as const, ...place, party };
  if (!(stop || stopOnCollapse) || place.day !== clock.day || place.before) {
    yield Array.from({ length: rounds }, () => round);
    return;
  }
  let left = rounds;
  for (; left > 0 && !clock.isStopped; left--) yield* clock.step(round);
  clock.finish(left > 0 ? { type, party, rounds: left, stop, stopOnCollapse } : undefined);
}
