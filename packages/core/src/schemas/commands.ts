import * as z from "zod";
import { calendarChoice } from "../model/calendar/schema.ts";
import { backdating, command, forCharacters, forParty, secrecy } from "../model/command.ts";
import {
  activity,
  characterName,
  dayNumber,
  dayOrDate,
  decimal,
  id,
  labelled,
  name,
  partyName,
  ration,
  rationOrder,
  weather,
  whole,
} from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { profileChanges, profileFields } from "../model/profile.ts";
import { RULEBOOK } from "../rulebook.ts";
import { ACTIONS } from "./actions.ts";
import { rulesChoice } from "./settings.ts";

const RATIONS = "found is a full ration, off the land";
const partyActivity = labelled(activity.optional(), "Activity", "A day of rest, of travel or of hard work");
const newId = labelled(id.optional(), "Id", "Made from the name unless given");
const members = labelled(z.array(characterName).max(LIMITS.characters), "Members");
const stopOnCollapse = labelled(z.boolean().optional(), "Stop at a collapse", "Stop when anyone falls or dies");
const stop = labelled(
  z.boolean().optional(),
  "Stop when the GM is needed",
  "At a collapse, a reminder, a hazard's new stage, or when a supply or the last light runs out",
);
const entryOrEvent = { entry: labelled(id.optional(), "Entry"), event: labelled(id.optional(), "Event") };

const TIME = [
  command(
    "pass-days",
    {
      title: "Pass days",
      group: "time",
      description: "End the day, or several",
      main: "days",
      example: { days: 3, food: "none" },
    },
    {
      ...forParty,
      days: labelled(whole(1, LIMITS.daysPerCommand), "Days"),
      food: labelled(ration.optional(), "Food", `In place of the party's orders, this once; ${RATIONS}`),
      water: labelled(ration.optional(), "Water", `In place of the party's orders, this once; ${RATIONS}`),
      weather: labelled(weather.optional(), "Weather"),
      activity: partyActivity,
      from: labelled(dayNumber.optional(), "From day", "Refuse unless the party is on this day"),
      awake: labelled(z.boolean().optional(), "Stay up", "They pass the night awake, and keep their lights lit"),
      stop,
      stopOnCollapse,
      ...backdating,
    },
  ),
  command(
    "pass-hours",
    {
      title: "Pass hours",
      group: "time",
      description: "Let hours go by; the 24th ends the day",
      main: "hours",
      example: { hours: 4 },
    },
    { ...forParty, hours: labelled(whole(1, LIMITS.hoursPerCommand), "Hours"), stop, ...backdating },
  ),
  command(
    "pass-turns",
    {
      title: "Pass turns",
      group: "time",
      description: "Let dungeon turns go by",
      main: "turns",
      example: { turns: 3 },
    },
    { ...forParty, turns: labelled(whole(1, LIMITS.turnsPerCommand), "Turns"), stop, ...backdating },
  ),
  command(
    "pass-minutes",
    {
      title: "Pass minutes",
      group: "time",
      description: "Let minutes go by",
      main: "minutes",
      example: { minutes: 20 },
    },
    { ...forParty, minutes: labelled(decimal(0.01, LIMITS.minutesPerCommand), "Minutes"), stop, ...backdating },
  ),
  command(
    "pass-rounds",
    { title: "Pass rounds", group: "time", description: "Let rounds go by", main: "rounds", example: { rounds: 3 } },
    { ...forParty, rounds: labelled(whole(1, LIMITS.roundsPerCommand), "Rounds"), stop, stopOnCollapse, ...backdating },
  ),
] as const;

const COMPANY = [
  command(
    "add-character",
    {
      title: "Add character",
      group: "party",
      description: "Bring in a character or a mount",
      main: "name",
      example: { name: "Jepper", maxHp: 12, abilities: { str: 12, dex: 14, con: 16 } },
    },
    {
      ...profileChanges.shape,
      name: profileFields.name,
      maxHp: profileFields.maxHp,
      id: newId,
      party: labelled(partyName.nullable().optional(), "Party", "null leaves them in town"),
      ...backdating,
    },
  ),
  command(
    "form-party",
    {
      title: "Form party",
      group: "party",
      description: "Set out from town as a new party",
      main: "name",
      example: { name: "North", characters: ["ada"] },
    },
    {
      id: newId,
      name: labelled(name, "Name"),
      characters: members.optional(),
      startDay: labelled(dayOrDate.optional(), "Start day", "The latest day that any party has reached, unless given"),
      ...backdating,
    },
  ),
  command(
    "join",
    {
      title: "Join party",
      group: "party",
      description: "Join a party on its day",
      main: "party",
      example: { character: "jepper", party: "north" },
    },
    { ...forCharacters, ...forParty, ...backdating },
  ),
  command(
    "split",
    {
      title: "Split party",
      group: "party",
      description: "Send some members off with their share of the supplies",
      main: "name",
      example: { name: "Scouts", characters: ["jepper"] },
    },
    { ...forParty, id: newId, name: labelled(name, "Name"), characters: members.min(1), ...backdating },
  ),
  command(
    "merge",
    {
      title: "Merge parties",
      group: "party",
      description: "The party that is behind catches up, then both pool everything",
      main: "party",
      example: { party: "scouts", into: "party" },
    },
    { party: partyName, into: labelled(partyName, "Into"), ...backdating },
  ),
  command(
    "set-orders",
    {
      title: "Set orders",
      group: "supplies",
      description: "Set the standing rations, weather and activity, or one character's exception",
      example: { food: "half", weather: "hot" },
    },
    {
      ...forParty,
      ...forCharacters,
      food: labelled(rationOrder, "Food", `${RATIONS}; party ends a character's exception`),
      water: labelled(rationOrder, "Water", `${RATIONS}; party ends a character's exception`),
      weather: labelled(weather.optional(), "Weather"),
      activity: partyActivity,
      ...(Object.fromEntries(Object.entries(RULEBOOK.orders).map(([name, { schema }]) => [name, schema])) as Record<
        never,
        never
      >),
      ...backdating,
    },
  ),
] as const;

const CAMPAIGN = [
  command(
    "note",
    {
      title: "Note",
      description: "Write in the journal of a character, a party or the world",
      main: "text",
      example: { text: "Crossed the salt flats" },
    },
    {
      text: labelled(z.string().trim().min(1).max(LIMITS.textLength), "Text"),
      ...forParty,
      ...forCharacters,
      ...secrecy,
      ...backdating,
    },
  ),
  command(
    "set-rules",
    {
      title: "Change rules",
      description: "Play by other rules from each character's present day",
      main: "rules",
      example: { rules: "3e" },
    },
    { rules: rulesChoice, ...backdating },
  ),
  command(
    "set-calendar",
    { title: "Set calendar", description: "Give the days dates", main: "calendar", example: { calendar: "gregorian" } },
    {
      calendar: calendarChoice,
      today: labelled(name.optional(), "Today", "The date of the campaign's latest day, in place of a start date"),
    },
  ),
  command(
    "reveal",
    {
      title: "Reveal",
      description: "Show players one secret event, or all the secrets of an entry",
      main: "entry",
      example: { entry: "k3v9q2m7xd4a" },
    },
    entryOrEvent,
  ),
  command(
    "hide",
    {
      title: "Hide",
      description: "Make an event, or an entry, secret after all",
      main: "entry",
      example: { entry: "k3v9q2m7xd4a" },
    },
    entryOrEvent,
  ),
] as const;

const CORRECTIONS = [
  command(
    "undo",
    {
      title: "Undo",
      description: "Strike out an entry or an event: your latest entry, unless one is named",
      main: "entry",
      example: {},
    },
    entryOrEvent,
  ),
  command("redo", { title: "Redo", description: "Take back your latest undo", example: {} }, {}),
  command(
    "amend",
    {
      title: "Amend",
      description: "Change an event or a roll where it stands",
      main: "event",
      example: { event: "7-1f54d5a14171", with: { face: 20 } },
    },
    {
      event: labelled(id, "Event"),
      with: labelled(
        z.record(z.string().max(LIMITS.idLength), z.unknown()),
        "Changes",
        "The fields to change; null removes one",
      ),
    },
  ),
  command(
    "undo-day",
    {
      title: "Strike out day",
      group: "time",
      description: "Nothing on that day counts; later days keep their dates",
      main: "day",
      example: { day: 7 },
    },
    { ...forParty, day: labelled(dayOrDate, "Day") },
  ),
  command(
    "rewind",
    {
      title: "Rewind",
      group: "time",
      description: "Go back to a day's dawn, to play it again",
      main: "day",
      example: { day: 7 },
    },
    { ...forParty, day: labelled(dayOrDate, "Day") },
  ),
  command(
    "mend-rules",
    {
      title: "Apply mended rules",
      description: "Play days from before an upgrade again, by the rules as they are now",
      main: "day",
      example: { day: 1 },
    },
    { day: labelled(dayOrDate, "From day") },
  ),
] as const;

const SINGLES = [...TIME, ...COMPANY, ...ACTIONS.map((action) => action.command), ...CAMPAIGN, ...CORRECTIONS] as const;
const unknownType = { error: "There is no such command" };
const single = z.discriminatedUnion("type", SINGLES, unknownType);

const batch = command(
  "batch",
  {
    title: "Batch",
    description: "Several commands as one entry",
    main: "commands",
    example: {
      commands: [
        { type: "eat", character: "jepper" },
        { type: "pass-days", days: 1 },
      ],
    },
  },
  { commands: labelled(z.array(single).min(1).max(LIMITS.commandsPerBatch), "Commands") },
);

/** Every command's schema. Its `.meta()` has `title`, `description`, `examples` and perhaps `main`. */
export const COMMANDS = [...SINGLES, batch] as const;

export const commandSchema = z.discriminatedUnion("type", COMMANDS, unknownType);
export type Command = z.output<typeof commandSchema>;
export type CommandInput = z.input<typeof commandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
export type ActionCommand = z.output<(typeof ACTIONS)[number]["command"]>;

export const newCampaignSchema = z.strictObject({
  name: labelled(name, "Name"),
  rules: rulesChoice.refine((choice) => typeof choice === "string" || choice.preset, "Name a preset to start from"),
  id: newId,
});
export type NewCampaign = z.output<typeof newCampaignSchema>;
