import { backdating, command, forParty } from "../model/command.ts";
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

export const TIME_COMMANDS = [
  command(
    "pass-days",
    {
      title: "Pass days",
      group: "time",
      description: "End the day, or several",
      qualifiers: { rations: {} },
      prominence: "common",
      // The day that ends is today, whichever day is on show.
      button: { text: "End day", values: { days: 1, day: undefined } },
      words: [
        { text: "next day", values: { days: 1 } },
        { text: "days", main: "days" },
        "wait",
        "several days",
        { text: "rest for days", values: { activity: "rest" } },
      ],
      looksAhead: true,
      usual: { stop: true },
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
      pace: labelled(pace.optional(), "Pace", "On a journey, this once"),
      from: labelled(dayNumber.optional(), "From day", "Refuse unless the party is on this day"),
      awake: flag("Stay up", "They pass the night awake, and keep their lights lit"),
      countedIn,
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
      button: { text: "Next hour", values: { hours: 1 } },
      words: [{ text: "hours", main: "hours" }, "wait", "several hours"],
      usual: { stop: true },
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
      button: { text: "Next turn", values: { turns: 1 } },
      words: [
        { text: "turns", main: "turns" },
        "wait",
        "several turns",
        { text: "rest a turn", values: { turns: 1, rest: true } },
      ],
      fieldFeatures: { rest: "dungeon-rests" },
      usual: { stop: true },
      main: "turns",
      example: { turns: 3 },
    },
    {
      ...forParty,
      turns: labelled(whole(1, LIMITS.turnsPerCommand), "Turns"),
      rest: flag("Resting", "It is the rest that a delve calls for"),
      stop,
      ...backdating,
    },
  ),
  command(
    "pass-minutes",
    {
      title: "Pass minutes",
      group: "time",
      description: "Let minutes go by",
      words: [{ text: "minutes", main: "minutes" }, "wait", "several minutes"],
      usual: { stop: true },
      main: "minutes",
      example: { minutes: 20 },
    },
    {
      ...forParty,
      minutes: labelled(decimal(0.01, LIMITS.minutesPerCommand), "Minutes"),
      countedIn,
      stop,
      ...backdating,
    },
  ),
  command(
    "pass-rounds",
    {
      title: "Pass rounds",
      group: "time",
      description: "Let rounds go by",
      button: { text: "Next round", values: { rounds: 1 } },
      words: [{ text: "rounds", main: "rounds" }, "wait", "several rounds"],
      usual: { stop: true },
      main: "rounds",
      example: { rounds: 3 },
    },
    { ...forParty, rounds: labelled(whole(1, LIMITS.roundsPerCommand), "Rounds"), stop, stopOnCollapse, ...backdating },
  ),
] as const;
