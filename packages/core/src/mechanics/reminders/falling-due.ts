import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Report } from "../../engine/day-log.ts";
import type { DayState } from "../../engine/day-state.ts";
import type { PartySteps } from "../../engine/steps.ts";
import { DAY_SECONDS, type Party } from "../../model/party.ts";
import { StateField, without } from "../../model/state-field.ts";
import { endsDelve } from "../exploring.ts";

interface Reminder {
  readonly origin: string;
  readonly text: string;
  /** Made once, since it may be told every round. */
  readonly report: Report;
  /** In seconds since the dawn of day 1. */
  readonly due: number;
  /** The seconds after which it falls due again, if it does. */
  readonly period: number | undefined;
  /** It repeats, and rests while time goes by in hours or days. */
  readonly isForDelve: boolean;
}

/** Those still to come, soonest first: a party's, or those that someone has taken to town. */
export const REMINDERS = new StateField<readonly Reminder[]>("reminders", []);

export function dawnOf(day: number): number {
  return (day - 1) * DAY_SECONDS;
}

export function now(dayState: DayState, party: Party): number {
  return dawnOf(dayState.day) + party.secondsSinceDawn;
}

export function keep(dayState: DayState, party: Party, reminders: readonly Reminder[]): void {
  dayState.set(
    party,
    REMINDERS,
    reminders.toSorted((one, other) => one.due - other.due),
  );
}

function fallDue(dayState: DayState, party: Party, until: number): void {
  const reminders = REMINDERS.of(party);
  if ((reminders[0]?.due ?? Number.POSITIVE_INFINITY) > until) return;
  const toCome: Reminder[] = [];
  for (const reminder of reminders) {
    const { report, due, period } = reminder;
    if (due > until) {
      toCome.push(reminder);
      continue;
    }
    dayState.moment.reports.push(due === dawnOf(dayState.day + 1) ? { ...report, atDawn: true } : report);
    if (period) toCome.push({ ...reminder, due: until + period - ((until - due) % period) });
  }
  keep(dayState, party, toCome);
}

/** Before revision 3, a wait was the end of them. */
function restThrough(dayState: DayState, party: Party, seconds: number): void {
  const all = REMINDERS.of(party);
  if (!all.some(({ isForDelve }) => isForDelve)) return;
  const rested = (each: Reminder): Reminder | [] => (party.revision < 3 ? [] : { ...each, due: each.due + seconds });
  keep(
    dayState,
    party,
    all.flatMap((each) => (each.isForDelve ? rested(each) : each)),
  );
}

function together(some: readonly Reminder[], others: readonly Reminder[]): Reminder[] {
  return [...some, ...others.filter(({ origin }) => !some.some((each) => each.origin === origin))];
}

/** Before revision 3 they stayed behind, with a party that had nobody in it. */
function takeToTown(dayState: DayState, party: Party, going: readonly string[]): void {
  if (party.revision < 3) return;
  const lasting = without(REMINDERS.of(party), ({ isForDelve }) => isForDelve);
  for (const id of going) dayState.characters.get(id)?.set(REMINDERS, lasting);
  dayState.set(party, REMINDERS, []);
}

/** They stay with the party that set them when it splits, and go with it when it merges. */
export const fallingDue: PartySteps<DayState, CharacterInPlay> = {
  dueIn(dayState, party, step) {
    const time = now(dayState, party);
    const next = REMINDERS.of(party).find(({ due, isForDelve }) => due > time && !(isForDelve && endsDelve(step)));
    return (next?.due ?? Number.POSITIVE_INFINITY) - time;
  },
  spend(dayState, party, seconds, step) {
    if (endsDelve(step)) restThrough(dayState, party, seconds);
    return seconds;
  },
  runOut: (dayState, party) => fallDue(dayState, party, now(dayState, party)),
  endDay: (dayState, party) => fallDue(dayState, party, dawnOf(dayState.day + 1)),
  merge(dayState, party, into) {
    keep(dayState, into, together(REMINDERS.of(into), REMINDERS.of(party)));
    dayState.set(party, REMINDERS, []);
  },
  comeHome: (dayState, party) => takeToTown(dayState, party, party.members),
  moved(dayState, who, from, to) {
    const brought = who.get(REMINDERS);
    if (to && brought.length > 0) {
      keep(dayState, to, together(REMINDERS.of(to), brought));
      who.set(REMINDERS, []);
    }
    if (!to && from?.members.length === 0 && REMINDERS.of(from).length > 0) takeToTown(dayState, from, [who.id]);
  },
};
