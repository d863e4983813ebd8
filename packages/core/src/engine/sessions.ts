import * as z from "zod";
import { secrecy } from "../model/command.ts";
import { dayNumber, dayOrDate, id, labelled, name, whole } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { words } from "../model/wording.ts";
import { partyAction } from "./action.ts";
import type { Mechanic } from "./mechanic.ts";

const about = {
  title: labelled(name.optional(), "Title"),
  gm: labelled(name.optional(), "GM", "You, unless given"),
  playedOn: labelled(
    z.iso.date("A real date is written as 2027-01-31").optional(),
    "Played on",
    "The real date, as 2027-01-31; today unless given",
  ),
  number: labelled(whole(0).optional(), "Number", "One more than the session before, unless given"),
};

const start = partyAction({
  command: "start-session",
  event: "session-started",
  description: "Begin a sitting at the table, or mark one that has been played",
  main: "title",
  example: { title: "The salt road" },
  group: "sessions",
  fields: { ...about, toDay: labelled(dayOrDate.optional(), "To day", "For one that is over: its last game day") },
  stored: { ...about, toDay: dayNumber.optional() },
  outlastsItsDay: true,
  recordsParty: true,
  sentence: ({ title, toDay }, { party, dayText }) =>
    words(`A session starts for ${party}${title ? `: ${title}` : ""}`, toDay !== undefined && `(to ${dayText(toDay)})`),
});

const end = partyAction({
  command: "end-session",
  event: "session-ended",
  description: "End the sitting, so that its recap can be written",
  group: "sessions",
  stored: { session: id },
  outlastsItsDay: true,
  recordsParty: true,
  sentence: (_, { party }) => `The session ends for ${party}`,
});

const brief = {
  text: labelled(
    z.string().trim().min(1).max(LIMITS.noteLength).optional(),
    "Brief",
    "Only GMs see it. Leave it out to unpin the last",
  ),
};

const pinBrief = partyAction({
  command: "pin-brief",
  event: "brief-pinned",
  title: "Pin a brief",
  description: "Leave word for whoever runs this party next",
  main: "text",
  example: { text: "They owe the ferryman a favour" },
  group: "sessions",
  fields: brief,
  stored: { ...brief, ...secrecy },
  outlastsItsDay: true,
  decide: ({ text }) => ({ text, secret: true }),
  sentence: ({ text }, { party }) => (text ? `Brief for ${party}: ${text}` : `The brief for ${party} is unpinned`),
});

/** Sittings at the table, and what one GM leaves for the next. They change nobody: the journal is read by them. */
export const sessions = { actions: [start, end, pinBrief] } satisfies Mechanic;
