import {
  type Character,
  type CommandOf,
  characterIn,
  chosenCalendar,
  chosenRules,
  type Entry,
  type EventType,
  type GameEvent,
} from "@waybread/core";
import { latestRules } from "../journal/rules-in-force.ts";
import { Refusal, refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";

export function entryCalled({ history: { journal } }: Draft, id: string): Entry {
  return journal.entries.at(journal.positionOf(id) ?? refuse(`There is no entry "${id}".`)) as Entry;
}

export function* note(draft: Draft, command: CommandOf<"note">): Steps {
  const { history } = draft;
  const noted = { type: "noted" as const, text: command.text, secret: command.secret };
  if (command.character !== undefined || command.characters) {
    const about = draft.characters(command);
    yield about.map((each) => ({ ...noted, ...draft.place(command, history.clockOf(each)), character: each.id }));
  } else if (command.party !== undefined) {
    const party = draft.party(command.party);
    yield [{ ...noted, ...draft.place(command, history.partyClock(party)), party: party.id }];
  } else yield [{ ...noted, ...draft.place(command, history.latestDay()) }];
}

const HARMLESS: readonly EventType[] = ["character-added", "character-edited", "joined", "left", "noted", "orders-set"];

/** New rules hold from the dawn of the day that someone is living, unless they lived through it and are now in town. */
function firstDayUnderNewRules({ history }: Draft, character: Character): number {
  const day = history.clockOf(character);
  if (character.party !== null) return day;
  const befell = (event: GameEvent): boolean => characterIn(event) === character.id && !HARMLESS.includes(event.type);
  return history.journal.script(day).some(befell) ? day + 1 : day;
}

export function* setRules(draft: Draft, command: CommandOf<"set-rules">): Steps {
  const { history } = draft;
  const latest = history.latestDay();
  const { day } = draft.place(command, latest);
  if (day > latest) refuse(`No party has reached day ${day} yet.`);
  const later = day < latest && history.journal.ofType("rules-set").find((change) => change.day > day);
  if (later) refuse(`The rules changed again on day ${later.day}. Undo that first, then enter the changes in order.`);
  yield [
    {
      type: "rules-set",
      day,
      rules: chosenRules(command.rules, latestRules(history.journal)),
      characterDays: history
        .characters()
        .map((each) => ({ id: each.id, day: Math.min(day, firstDayUnderNewRules(draft, each)) })),
      partyDays: history.parties().map((each) => ({ id: each.id, day: Math.min(day, history.partyClock(each)) })),
    },
  ];
}

export function* setCalendar(draft: Draft, command: CommandOf<"set-calendar">): Steps {
  const calendar = chosenCalendar(command.calendar);
  if (typeof calendar === "string") throw new Refusal("malformed", calendar);
  yield [{ type: "calendar-set", day: draft.history.latestDay(), calendar }];
}
