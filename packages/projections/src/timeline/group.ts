import type { Character, DayState, GameEvent, Party } from "@waybread/core";
import type { Subject } from "../journal/subjects.ts";
import type { Records, State } from "./timeline.ts";

/** A part of the campaign that can play a day without the rest. */
export interface Group {
  readonly dayState: DayState;
  /** Each with the state that it starts from. */
  readonly subjects: ReadonlyMap<Subject, State | undefined>;
  readonly events: readonly GameEvent[];
}

/**
 * The given subjects as they stood after `afterDay`, with everyone whom they can affect or be affected by:
 * their parties, those parties' members, and whoever the events bring together with any of them.
 */
export function groupAround(
  { journal, timeline }: Records,
  dayState: DayState,
  start: Iterable<Subject>,
  afterDay: number,
  eventsInOrder: readonly GameEvent[],
): Group {
  dayState.clear();
  const subjects = new Map<Subject, State | undefined>();

  const bring = (subject: Subject): void => {
    if (subjects.has(subject)) return;
    const state = timeline.track(subject).at(afterDay);
    subjects.set(subject, state);
    if (!state) return;
    if (subject.kind === "party") {
      dayState.parties.set(subject.id, state as Party);
      for (const member of (state as Party).members) bring(journal.subjects.character(member));
    } else {
      const { party } = dayState.enter(state as Character).state;
      if (party !== null) bring(journal.subjects.party(party));
    }
  };
  for (const subject of start) bring(subject);

  const named = eventsInOrder.map((event) => journal.subjects.namedIn(event));
  const concerns = (names: readonly Subject[] = []): boolean => names.some((name) => subjects.has(name));
  for (let size = 0; size !== subjects.size; ) {
    size = subjects.size;
    for (const names of named) if (names.length > 1 && concerns(names)) names.forEach(bring);
  }
  return { dayState, subjects, events: eventsInOrder.filter((_, place) => concerns(named[place])) };
}

export function stateIn(dayState: DayState, { kind, id }: Subject): State | undefined {
  return kind === "party" ? dayState.parties.get(id) : dayState.characters.get(id)?.state;
}
