import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Report } from "../../engine/day-log.ts";
import type { DayState } from "../../engine/day-state.ts";
import { deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { PartySteps } from "../../engine/steps.ts";
import { secrecy } from "../../model/command.ts";
import { fixedDuration, fixedSeconds, readDuration } from "../../model/duration.ts";
import { originOf } from "../../model/event.ts";
import { comingDay, dayNumber, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { DAY_SECONDS, type Party } from "../../model/party.ts";
import { markIfSecret, secretMark } from "../../model/secret-mark.ts";
import { StateField, without } from "../../model/state-field.ts";
import { endsDelve } from "../delves.ts";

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
const REMINDERS = new StateField<readonly Reminder[]>("reminders", []);

function dawnOf(day: number): number {
  return (day - 1) * DAY_SECONDS;
}

function now(dayState: DayState, party: Party): number {
  return dawnOf(dayState.day) + party.secondsSinceDawn;
}

function keep(dayState: DayState, party: Party, reminders: readonly Reminder[]): void {
  const soonestFirst = reminders.toSorted((one, other) => one.due - other.due);
  dayState.set(party, REMINDERS, soonestFirst);
}

function fallDue(dayState: DayState, party: Party, until: number): void {
  const reminders = REMINDERS.of(party);
  if ((reminders[0]?.due ?? Number.POSITIVE_INFINITY) > until) return;
  const toCome = reminders.flatMap((reminder) => {
    const { report, due, period } = reminder;
    if (due > until) return reminder;
    dayState.moment.reports.push(due === dawnOf(dayState.day + 1) ? { ...report, atDawn: true } : report);
    return period ? { ...reminder, due: until + period - ((until - due) % period) } : [];
  });
  keep(dayState, party, toCome);
}

/** Before revision 3, a wait was the end of them. */
function restThrough(dayState: DayState, party: Party, seconds: number): void {
  const all = REMINDERS.of(party);
  if (!all.some(({ isForDelve }) => isForDelve)) return;
  const rested = (each: Reminder): Reminder | [] => (party.revision < 3 ? [] : { ...each, due: each.due + seconds });
  const kept = all.flatMap((each) => (each.isForDelve ? rested(each) : each));
  keep(dayState, party, kept);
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
const fallingDue: PartySteps<DayState, CharacterInPlay> = {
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

const reminderInView = z.object({
  text: z.string(),
  day: z.number(),
  minute: z.number().describe("Since dawn"),
  ...secretMark,
});

const fields = {
  text: labelled(z.string().trim().min(1).max(LIMITS.reminderLength), "Of what"),
  in: labelled(fixedDuration.optional(), "In", 'Such as "3 turns" or "2 days"'),
  on: labelled(comingDay.optional(), "Or on day", "A day's number or a date. It falls due at dawn"),
  every: labelled(fixedDuration.optional(), "Or every", 'Such as "2 turns" or "1 week"'),
  ...secrecy,
};

function isOfDelve(every: string, seconds = 0): boolean {
  return seconds < DAY_SECONDS && readDuration(every)?.unit !== "hour";
}

const remind = partyAction({
  command: "remind",
  event: "reminder-set",
  title: "Remind me",
  description: "Be told when a day comes, or some time has passed",
  example: { text: "The ferry leaves", in: "2 days" },
  group: "time",
  words: ["reminder"],
  fields,
  stored: { ...fields, on: dayNumber.optional() },
  decide: (asked, { day, dayCalled }) => ({ ...asked, on: asked.on ? dayCalled(asked.on, day) : undefined }),
  check: (asked) =>
    given(asked.in, asked.on, asked.every) !== 1 && "Say when: in some time, on a day, or every so often.",
  sentence: (event, { dayText }) =>
    `A reminder, ${event.every ? `every ${event.every}` : event.in ? `in ${event.in}` : `for ${dayText(event.on ?? event.day)}`}: ${event.text}`,
  play(party, event, dayState) {
    const { text, every, in: duration = every, on = 1 } = event;
    const rules = dayState.rulesOf(party);
    if (!rules) return deserted(party);
    const due = duration ? now(dayState, party) + fixedSeconds(duration, rules) : dawnOf(on);
    if (due <= now(dayState, party)) return `The dawn of day ${on} has already come for ${party.name}.`;
    const period = every ? fixedSeconds(every, rules) : undefined;
    if (period && period >= DAY_SECONDS && party.revision < 3)
      return "A reminder that repeats is for a delve, so give it less than a day.";
    if (REMINDERS.of(party).length >= LIMITS.reminders)
      return `A party can have at most ${LIMITS.reminders} reminders.`;
    const origin = originOf(event);
    const report: Report = { text: `Reminder: “${text}”`, cause: origin, stops: "if-asked" };
    const isForDelve = every !== undefined && (party.revision < 3 || isOfDelve(every, period));
    keep(dayState, party, [...REMINDERS.of(party), { origin, text, report, due, period, isForDelve }]);
  },
});

const end = partyAction({
  command: "end-reminder",
  event: "reminder-ended",
  description: "Be reminded of something no more",
  example: { text: "The ferry leaves" },
  group: "time",
  fields: { text: fields.text },
  // The reminder may be a secret.
  forGmsOnly: true,
  prominence: "elsewhere",
  sentence: ({ text }) => `No more reminders of “${text}”`,
  play(party, { text }, dayState) {
    const left = without(REMINDERS.of(party), (each) => each.text.toLowerCase() === text.toLowerCase());
    if (left === REMINDERS.of(party)) return `${party.name} has no reminder of “${text}”.`;
    dayState.set(party, REMINDERS, left);
  },
});

export const reminders = {
  actions: [remind, end],
  party: fallingDue,
  partyView: {
    reminders: partyField(
      z.array(reminderInView).describe("Those still to come, soonest first"),
      (party, _, { isSecret, isSecretFromPlayers }) =>
        REMINDERS.of(party)
          .filter(({ origin }) => !isSecret(origin))
          .map(({ text, due, origin }) => ({
            ...markIfSecret(origin, isSecretFromPlayers),
            text,
            day: Math.floor(due / DAY_SECONDS) + 1,
            minute: Math.floor((due % DAY_SECONDS) / 60),
          })),
    ),
  },
} satisfies Mechanic;
