import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import { type DayState, deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { secrecy } from "../../model/command.ts";
import { fixedDuration, fixedSeconds } from "../../model/duration.ts";
import { originOf } from "../../model/event.ts";
import { dayNumber, dayOrDate, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { DAY_SECONDS, type Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";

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
}

/** Those still to come, soonest first. */
const REMINDERS = new StateField<readonly Reminder[]>("reminders", []);

function dawnOf(day: number): number {
  return (day - 1) * DAY_SECONDS;
}

function now(dayState: DayState, party: Party): number {
  return dawnOf(dayState.day) + party.secondsSinceDawn;
}

function add(dayState: DayState, party: Party, more: readonly Reminder[]): void {
  const all = [...REMINDERS.of(party), ...more];
  dayState.set(
    party,
    REMINDERS,
    all.sort((one, other) => one.due - other.due),
  );
}

function fallDue(dayState: DayState, party: Party, until: number): void {
  const reminders = REMINDERS.of(party);
  if ((reminders[0]?.due ?? Number.POSITIVE_INFINITY) > until) return;
  for (const { text, origin, due } of reminders) {
    if (due <= until) dayState.report(`Reminder: “${text}”`, { cause: origin, stops: "if-asked" });
  }
  dayState.set(
    party,
    REMINDERS,
    reminders.filter(({ due }) => due > until),
  );
}

const fields = {
  text: labelled(z.string().trim().min(1).max(LIMITS.reminderLength), "Of what"),
  in: labelled(fixedDuration.optional(), "In", 'Such as "3 turns" or "2 days"'),
  on: labelled(dayOrDate.optional(), "Or on day", "A day's number or a date. It falls due at dawn"),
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
  decide: (asked, { dayCalled }) => ({ ...asked, on: asked.on === undefined ? undefined : dayCalled(asked.on) }),
  check: (asked) => given(asked.in, asked.on) !== 1 && "Say when: either in some time, or on a day.",
  sentence: (event) => `A reminder, ${event.in ? `in ${event.in}` : `for day ${event.on}`}: ${event.text}`,
  play(party, event, dayState) {
    const { text, in: duration, on = 1 } = event;
    const rules = dayState.rulesOf(party);
    if (!rules) return deserted(party);
    const due = duration ? now(dayState, party) + fixedSeconds(duration, rules) : dawnOf(on);
    if (due <= now(dayState, party)) return `The dawn of day ${on} has already come for ${party.name}.`;
    if (REMINDERS.of(party).length >= LIMITS.reminders)
      return `A party can have at most ${LIMITS.reminders} reminders.`;
    add(dayState, party, [{ origin: originOf(event), text, due }]);
  },
});

/** They stay with the party that set them when it splits, and go with it when it merges. */
export const reminders = {
  actions: [remind],
  party: {
    dueIn: (dayState, party) => (REMINDERS.of(party)[0]?.due ?? Number.POSITIVE_INFINITY) - now(dayState, party),
    runOut: (dayState, party) => fallDue(dayState, party, now(dayState, party)),
    endDay: (dayState, party) => fallDue(dayState, party, dawnOf(dayState.day + 1)),
    merge(dayState, party, into) {
      add(dayState, into, REMINDERS.of(party));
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
