import {
  type Calendar,
  type CalendarChoice,
  type CommandOf,
  chosenCalendar,
  dayText,
  type Entry,
  missingSeason,
  readWholeDate,
  withDayOn,
} from "@waybread/core";
import { bySeason } from "../journal/definitions.ts";
import { Refusal, refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";
import { placeFor } from "./town.ts";

export function entryCalled({ history: { journal } }: Draft, id: string): Entry {
  return journal.entries.at(journal.positionOf(id) ?? refuse(`There is no entry "${id}".`)) as Entry;
}

export function* note(draft: Draft, command: CommandOf<"note">): Steps {
  const { history } = draft;
  const noted = { type: "noted" as const, text: command.text, secret: command.secret };
  if (command.character !== undefined || command.characters) {
    const about = draft.characters(command);
    yield about.map((each) => ({ ...noted, ...placeFor(draft, command, each), character: each.id }));
  } else if (command.party !== undefined) yield [{ ...noted, ...draft.placeWithParty(command) }];
  else yield [{ ...noted, ...draft.place(command, history.latestDay()) }];
}

function calendarFrom(choice: CalendarChoice): Calendar {
  const calendar = chosenCalendar(choice);
  if (typeof calendar === "string") throw new Refusal("malformed", calendar);
  return calendar;
}

function withToday(calendar: Calendar, day: number, typed: string): Calendar {
  const date = readWholeDate(calendar, typed);
  if (date) return calendarFrom(withDayOn(calendar, day, date));
  throw new Refusal("malformed", `"${typed}" is not in this calendar. Give a date such as "${dayText(calendar, 1)}".`);
}

export function* setCalendar(draft: Draft, command: CommandOf<"set-calendar">): Steps {
  const day = draft.history.latestDay();
  const chosen = calendarFrom(command.calendar);
  const calendar = command.today === undefined ? chosen : withToday(chosen, day, command.today);
  const seasons = bySeason(draft.history.journal).flatMap((each) => each.seasons);
  const missing = missingSeason(calendar, seasons);
  if (missing) refuse(`A roll table has gone by the season "${missing}", so the calendar must keep it.`);
  draft.isCorrection ||= seasons.length > 0;
  yield [{ type: "calendar-set", day, calendar }];
}
