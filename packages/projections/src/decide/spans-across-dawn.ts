// Hours that run across a dawn are stored as the day's end, and what is left of them on the next day. How much is left
// depends on when they began, which a correction can change.

import { DAY_SECONDS, type EventOf, type GameEvent, originOf, partyIn } from "@waybread/core";
import type { History } from "../history.ts";
import { minutesIn } from "./clock.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";
import { retraction } from "./strike.ts";

type DaysEnd = EventOf<"day-elapsed">;
type Part = EventOf<"day-elapsed" | "minutes-elapsed">;

/** The seconds of its span that go past dawn, as it stands in a history; nothing if it does not. */
function overrun({ journal, timeline }: History, origin: DaysEnd): number | undefined {
  const end = journal.standing.current(origin);
  const dusk = end && timeline.verdicts.get(end)?.recorded?.before;
  return dusk && Math.max(0, secondsIn(end) - (DAY_SECONDS - dusk.secondsSinceDawn));
}

function secondsIn(part: Part | undefined): number {
  return Math.round((part?.minutes ?? 0) * 60);
}

/** The part of the span that is on the next day, if any is. */
function restOf({ journal }: History, origin: DaysEnd): Part | undefined {
  const own = journal
    .eventsInOrder(origin.day + 1)
    .filter((event) => event.type.endsWith("-elapsed") && partyIn(event) === origin.party);
  const end = own.find((event) => event.type === "day-elapsed");
  const isOfTheSpan = (event: GameEvent): boolean => journal.entryOf(journal.origin(event)) === journal.entryOf(origin);
  // A span's later days begin with less of it left.
  if (end?.countedIn && isOfTheSpan(end) && secondsIn(end) < secondsIn(origin)) return end;
  const others = own.filter((event) => event !== end);
  // One that a correction added has only its place to go by.
  const rest = others.find(isOfTheSpan) ?? others[0];
  return rest?.type === "minutes-elapsed" && rest.countedIn ? rest : undefined;
}

function* cutAgain({ history, base }: Draft, origin: DaysEnd): Steps {
  const [was, is, found] = [overrun(base, origin), overrun(history, origin), restOf(history, origin)];
  // An undo brings back the cut that went with what it restores.
  if (was === undefined || is === undefined || was === is || found !== restOf(base, origin)) return;
  // After a span that ended just at dawn, the first minutes are another's.
  const rest = was === 0 && found?.type === "minutes-elapsed" ? undefined : found;
  // If the rest was not all that was left, time stopped for the GM, or they have said how long it was.
  if (secondsIn(rest) !== was) return;

  const { party, countedIn } = origin;
  const isWholeDay = rest?.type === "day-elapsed";
  const minutes = minutesIn(isWholeDay ? is : Math.min(is, DAY_SECONDS - 1));
  if (rest && (minutes > 0 || isWholeDay)) {
    const { id, before, ...fields } = rest;
    yield [{ ...fields, minutes, amends: originOf(rest) }];
  } else if (rest) yield [yield* retraction(history, [history.journal.origin(rest)])];
  else if (minutes > 0) {
    const day = origin.day + 1;
    const first = history.journal.eventsInOrder(day).find((event) => history.partyOf(event) === party);
    const resting = history.journal.standing.current(origin)?.rest && { rest: true as const };
    yield [{ type: "minutes-elapsed", day, before: first && originOf(first), party, minutes, countedIn, ...resting }];
  }
}

/** Gives each span that now begins at another time the length that it was entered with. One can shift the next. */
export function* cutSpansAgain(draft: Draft): Steps {
  if (draft.takesBackLatest) return;
  const { spanEnds } = draft.dayLog;
  const done = new Set<DaysEnd>();
  for (;;) {
    const [end] = [...spanEnds].filter((each) => !done.has(each)).sort((one, other) => one.day - other.day);
    if (!end) return;
    done.add(end);
    yield* cutAgain(draft, end);
    yield;
  }
}
