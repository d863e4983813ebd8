import * as z from "zod";
import { calendarChoice } from "../model/calendar/schema.ts";
import { backdating, command, forCharacters, forParty, secrecy } from "../model/command.ts";
import { dayOrDate, id, labelled, name } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { rulesChoice } from "./settings.ts";

const entryOrEvent = { entry: labelled(id.optional(), "Entry"), event: labelled(id.optional(), "Event") };

export const CAMPAIGN_COMMANDS = [
  command({
    command: "note",
    description: "Write in the journal of a character, a party or the world",
    prominence: "common",
    whom: { party: "In the journal of", noParty: "The whole world" },
    evenIfDead: true,
    players: { character: "meals", party: "their-own", fields: ["text"], evenIfHelpless: true },
    example: { text: "Crossed the salt flats" },
    fields: {
      text: labelled(z.string().trim().min(1).max(LIMITS.textLength), "Text"),
      ...forParty,
      ...forCharacters,
      ...secrecy,
      ...backdating,
    },
  }),
  command({
    command: "set-rules",
    title: "Change rules",
    description: "Play by other rules from each character's present day",
    prominence: "elsewhere",
    example: { rules: "3e" },
    fields: { rules: rulesChoice, ...backdating },
  }),
  command({
    command: "set-calendar",
    description: "Give the days dates",
    prominence: "elsewhere",
    example: { calendar: "gregorian" },
    fields: {
      calendar: calendarChoice,
      today: labelled(name.optional(), "Today", "The date of the campaign's latest day, in place of a start date"),
    },
  }),
  command({
    command: "reveal",
    description: "Show players one secret event, or all the secrets of an entry",
    prominence: "elsewhere",
    main: "entry",
    example: { entry: "k3v9q2m7xd4a" },
    fields: entryOrEvent,
  }),
  command({
    command: "hide",
    description: "Make an event, or an entry, secret after all",
    prominence: "elsewhere",
    main: "entry",
    example: { entry: "k3v9q2m7xd4a" },
    fields: entryOrEvent,
  }),
] as const;

export const CORRECTIONS = [
  command({
    command: "undo",
    description: "Strike out an entry or an event: your latest entry, unless one is named",
    group: "corrections",
    prominence: "elsewhere",
    main: "entry",
    fields: entryOrEvent,
  }),
  command({
    command: "redo",
    description: "Take back your latest undo",
    group: "corrections",
    prominence: "elsewhere",
    fields: {},
  }),
  command({
    command: "amend",
    description: "Change an event or a roll where it stands",
    group: "corrections",
    prominence: "elsewhere",
    example: { event: "7-1f54d5a14171", with: { face: 20 } },
    fields: {
      event: labelled(id, "Event"),
      with: labelled(
        z.record(z.string().max(LIMITS.idLength), z.unknown()),
        "Changes",
        "The fields to change; null removes one",
      ),
    },
  }),
  command({
    command: "undo-day",
    title: "Strike out day",
    group: "corrections",
    description: "Nothing on that day counts; later days keep their dates",
    example: { day: 7 },
    fields: { ...forParty, day: labelled(dayOrDate, "Day") },
  }),
  command({
    command: "rewind",
    group: "corrections",
    description: "Go back to a day's dawn, to play it again",
    example: { day: 7 },
    fields: { ...forParty, day: labelled(dayOrDate, "Day") },
  }),
  command({
    command: "mend-rules",
    title: "Apply mended rules",
    description: "Play days from before an upgrade again, by the rules as they are now",
    group: "corrections",
    prominence: "elsewhere",
    example: { day: 1 },
    fields: { day: labelled(dayOrDate, "From day") },
  }),
] as const;
