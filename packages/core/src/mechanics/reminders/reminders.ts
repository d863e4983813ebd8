import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { Report } from "../../engine/day-log.ts";
import { deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import { secrecy } from "../../model/command.ts";
import { fixedDuration, fixedSeconds, readDuration } from "../../model/duration.ts";
import { originOf } from "../../model/event.ts";
import { comingDay, dayNumber, labelled } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { DAY_SECONDS } from "../../model/party.ts";
import { markIfSecret, secretMark } from "../../model/secret-mark.ts";
import { without } from "../../model/state-field.ts";
import { dawnOf, fallingDue, keep, now, REMINDERS } from "./falling-due.ts";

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
  title: "End reminder",
  description: "Be reminded of something no more",
  main: "text",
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
