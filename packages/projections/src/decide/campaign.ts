import { type CommandOf, chosenCalendar, type Entry } from "@waybread/core";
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

export function* setCalendar(draft: Draft, command: CommandOf<"set-calendar">): Steps {
  const calendar = chosenCalendar(command.calendar);
  if (typeof calendar === "string") throw new Refusal("malformed", calendar);
  yield [{ type: "calendar-set", day: draft.history.latestDay(), calendar }];
}
