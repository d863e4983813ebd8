import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import { type DayState, deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { secrecy } from "../../model/command.ts";
import { fixedDuration, fixedSeconds } from "../../model/duration.ts";
import { originOf } from "../../model/event.ts";
import { comingDay, dayNumber, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { DAY_SECONDS, type Party } from "../../model/party.ts";
import { StateField, without } from "../../model/state-field.ts";

const reminderInView = z.object({ text: z.string(), day: z.number(), minute: z.number().describe("Since dawn") });

declare module "../../engine/mechanic.ts" {
  interface PartyFields {
    reminders: z.output<typeof reminderInView>[];
  }
}

interface Reminder {
  readonly origin: string;
  readonly text: string;
  /** In seconds since the dawn of day 1. */
  readonly due: number;
  /** The seconds after which it falls due again, if it does. */
  readonly period?: number | undefined;
}

/** Those still to come, soonest first. */
const REMINDERS = new StateField<readonly Reminder[]>("reminders", []);

function dawnOf(day: number): number {
  return (day - 1) * DAY_SECONDS;
}

function now(dayState: DayState, party: Party): number {
  return dawnOf(dayState.day) + party.secondsSinceDawn;
}

function keep(dayState: DayState, party: Party, reminders: readonly Reminder[]): void {
  dayState.set(
    party,
    REMINDERS,
    reminders.toSorted((one, other) => one.due - other.due),
  );
}

function fallDue(dayState: DayState, party: Party, until: number): void {
  const reminders = REMINDERS.of(party);
  if ((reminders[0]?.due ?? Number.POSITIVE_INFINITY) > until) return;
  for (const { text, origin, due } of reminders) {
    if (due <= until) dayState.report(`Reminder: “${text}”`, { cause: origin, stops: "if-asked" });
  }
  const toCome = reminders.flatMap((reminder) => {
    const { due, period } = reminder;
    if (due > until) return reminder;
    return period ? { ...reminder, due: until + period - ((until - due) % period) } : [];
  });
  keep(dayState, party, toCome);
}

const fields = {
  text: labelled(z.string().trim().min(1).max(LIMITS.reminderLength), "Of what"),
  in: labelled(fixedDuration.optional(), "In", 'Such as "3 turns" or "2 days"'),
  on: labelled(comingDay.optional(), "Or on day", "A day's number or a date. It falls due at dawn"),
  every: labelled(fixedDuration.optional(), "Or every", 'Such as "2 turns", until time goes by in hours or days'),
  ...secrecy,
};

const remind = partyAction({
  command: "remind",
  event: "reminder-set",
  title: "Remind me",
  description: "Be told when a day comes, or some time has passed",
  main: "text",
  example: { text: "The ferry leaves", in: "2 days" },
  group: "time",
  words: ["reminder"],
  fields,
  stored: { ...fields, on: dayNumber.optional() },
  decide: (asked, { day, dayCalled }) => ({
    ...asked,
    on: asked.on === undefined ? undefined : dayCalled(asked.on, day),
  }),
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
    if (period && period >= DAY_SECONDS) return "A reminder that repeats is for a delve, so give it less than a day.";
    if (REMINDERS.of(party).length >= LIMITS.reminders)
      return `A party can have at most ${LIMITS.reminders} reminders.`;
    keep(dayState, party, [...REMINDERS.of(party), { origin: originOf(event), text, due, period }]);
  },
});

/** They stay with the party that set them when it splits, and go with it when it merges. */
export const reminders = {
  actions: [remind],
  party: {
    dueIn: (dayState, party) => (REMINDERS.of(party)[0]?.due ?? Number.POSITIVE_INFINITY) - now(dayState, party),
    spend(dayState, party, seconds, pace) {
      const isOver = pace === "hours" || pace === "night";
      if (isOver && REMINDERS.of(party).length > 0)
        dayState.set(
          party,
          REMINDERS,
          without(REMINDERS.of(party), ({ period }) => !!period),
        );
      return seconds;
    },
    runOut: (dayState, party) => fallDue(dayState, party, now(dayState, party)),
    endDay: (dayState, party) => fallDue(dayState, party, dawnOf(dayState.day + 1)),
    merge(dayState, party, into) {
      keep(dayState, into, [...REMINDERS.of(into), ...REMINDERS.of(party)]);
      dayState.set(party, REMINDERS, []);
    },
  },
  partyView: {
    reminders: {
      schema: z.array(reminderInView).describe("Those still to come, soonest first"),
      read: (party, _, { isSecret }) =>
        REMINDERS.of(party)
          .filter(({ origin }) => !isSecret(origin))
          .map(({ text, due }) => ({
            text,
            day: Math.floor(due / DAY_SECONDS) + 1,
            minute: Math.floor((due % DAY_SECONDS) / 60),
          })),
    },
  },
} satisfies Mechanic;
