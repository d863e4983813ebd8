import type * as z from "zod";
import { type anyCommand, backdating, command, type Declared, forParty, type Shaped } from "../model/command.ts";
import {
  activity,
  countedIn,
  dayNumber,
  decimal,
  flag,
  labelled,
  pace,
  ration,
  weather,
  whole,
} from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";

export const RATIONS = "found is a full ration, off the land";
export const partyActivity = labelled(activity.optional(), "Activity", "A day of rest, of travel or of hard work");
const stopOnCollapse = flag("Stop at a collapse", "Stop when anyone falls or dies");
const stop = flag(
  "Stop when the GM is needed",
  "At a collapse, a reminder, a hazard's new stage, or when a supply or the last light runs out",
);

/** The command that lets a party pass so many of one unit of time. */
function passing<Unit extends string, Fields extends z.ZodRawShape>(
  unit: Unit,
  { words = [], fields, ...about }: Declared & { readonly fields: Fields },
): Shaped<`pass-${Unit}`, typeof forParty & Fields & typeof backdating & typeof anyCommand> {
  return command({
    ...about,
    command: `pass-${unit}`,
    group: "time",
    words: [{ text: unit, main: unit }, "wait", `several ${unit}`, ...words],
    usual: { stop: true },
    fields: { ...forParty, ...fields, ...backdating },
  });
}

export const TIME_COMMANDS = [
  passing("days", {
    description: "End the day, or several",
    qualifiers: { rations: {} },
    prominence: "common",
    // The day that ends is today, whichever day is on show.
    button: { text: "End day", values: { days: 1, day: undefined } },
    words: [
      { text: "next day", values: { days: 1 } },
      { text: "rest for days", values: { activity: "rest" } },
    ],
    looksAhead: true,
    example: { days: 3, food: "none" },
    fields: {
      days: labelled(whole(1, LIMITS.daysPerCommand), "Days"),
      food: labelled(ration.optional(), "Food", `In place of the party's orders, this once; ${RATIONS}`),
      water: labelled(ration.optional(), "Water", `In place of the party's orders, this once; ${RATIONS}`),
      weather: labelled(weather.optional(), "Weather"),
      activity: partyActivity,
      pace: labelled(pace.optional(), "Pace", "On a journey, this once"),
      from: labelled(dayNumber.optional(), "From day", "Refuse unless the party is on this day"),
      awake: flag("Stay up", "They pass the night awake, and keep their lights lit"),
      countedIn,
      stop,
      stopOnCollapse,
    },
  }),
  passing("hours", {
    description: "Let hours go by; the 24th ends the day",
    button: { text: "Next hour", values: { hours: 1 } },
    example: { hours: 4 },
    fields: { hours: labelled(whole(1, LIMITS.hoursPerCommand), "Hours"), stop },
  }),
  passing("turns", {
    description: "Let dungeon turns go by",
    button: { text: "Next turn", values: { turns: 1 } },
    words: [{ text: "rest a turn", values: { turns: 1, rest: true } }],
    fieldFeatures: { rest: "dungeon-rests" },
    example: { turns: 3 },
    fields: {
      turns: labelled(whole(1, LIMITS.turnsPerCommand), "Turns"),
      rest: flag("Resting", "It is the rest that a delve calls for"),
      stop,
    },
  }),
  passing("minutes", {
    description: "Let minutes go by",
    example: { minutes: 20 },
    fields: { minutes: labelled(decimal(0.01, LIMITS.minutesPerCommand), "Minutes"), countedIn, stop },
  }),
  passing("rounds", {
    description: "Let rounds go by",
    button: { text: "Next round", values: { rounds: 1 } },
    example: { rounds: 3 },
    fields: { rounds: labelled(whole(1, LIMITS.roundsPerCommand), "Rounds"), stop, stopOnCollapse },
  }),
] as const;
