import { type Character, DayState, type GameEvent, type Party, playDay, RULEBOOK, takeUpAround } from "@waybread/core";
import type { History } from "../history.ts";
import type { Subject } from "../journal/subjects.ts";
import { groupAround, stateIn } from "../timeline/group.ts";
import { StoredDayLog } from "../timeline/stored-day-log.ts";
import type { State } from "../timeline/timeline.ts";

export interface Place {
  readonly day: number;
  readonly before: string | undefined;
}

/** Everyone as a command finds them at its place. A checkpoint has only the day's end, so the day is played that far. */
export class JustBefore {
  readonly #states = new Map<Subject, State | undefined>();

  constructor(
    private readonly history: History,
    private readonly place: Place,
  ) {}

  character(id: string): Character | undefined {
    return this.#stateOf(this.history.journal.subjects.character(id)) as Character | undefined;
  }

  party(id: string): Party | undefined {
    return this.#stateOf(this.history.journal.subjects.party(id)) as Party | undefined;
  }

  members(party: Party): Character[] {
    return party.members.flatMap((id) => this.character(id) ?? []);
  }

  #stateOf(subject: Subject): State | undefined {
    const { history, place } = this;
    const state = history.timeline.track(subject).at(place.day);
    const today = state && ("members" in state ? history.partyClock(state) : history.clockOf(state));
    if (today === place.day && place.before === undefined) return state;
    if (!this.#states.has(subject)) this.#play(subject);
    return this.#states.get(subject);
  }

  #play(subject: Subject): void {
    const { journal } = this.history;
    const { day, before } = this.place;
    const next = before === undefined ? undefined : journal.find(before);
    const earlier = (next ? journal.before(next) : journal.eventsInOrder(day)).filter(
      ({ type }) => type !== "day-elapsed",
    );
    const dayLog = new StoredDayLog(journal);
    const { dayState, subjects, events } = groupAround(
      this.history,
      new DayState(dayLog, RULEBOOK),
      [subject],
      day - 1,
      earlier,
    );
    // A day in town ends without an event, so they are looked at as one more is played.
    const last: GameEvent = { id: "", type: "noted", day, text: "" };
    dayLog.judged = (event) => {
      if (event !== last) return;
      for (const party of dayState.parties.values()) takeUpAround(dayState, party, next ?? "now");
      for (const each of subjects.keys()) this.#states.set(each, stateIn(dayState, each));
    };
    playDay(dayState, day, [...events, last]);
  }
}
