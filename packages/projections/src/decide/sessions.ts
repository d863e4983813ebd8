import type { CommandOf, GameEvent, Party } from "@waybread/core";
import { type Session, sessionsOf } from "../journal/sessions.ts";
import { dayCalled } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { partyNow, runningSession } from "../session-span.ts";
import type { Draft } from "./draft.ts";
import type { Place } from "./just-before.ts";
import type { Steps } from "./new-event.ts";

/** A session that is started in the past takes in its whole first day, but for what the one before it had. */
function dawnFor({ history }: Draft, party: Party, day: number): Place {
  const { journal } = history;
  const own = journal.eventsInOrder(day).filter((event) => history.partyOf(event) === party.id);
  const isBoundary = ({ type }: GameEvent): boolean =>
    ["session-started", "session-ended", "party-formed"].includes(type);
  const first = own.slice(own.findLastIndex(isBoundary) + 1).find(({ type }) => type !== "day-elapsed");
  return { day, before: first && journal.origin(first).id };
}

export function* startSession(draft: Draft, command: CommandOf<"start-session">): Steps {
  const { history } = draft;
  const { title, gm, playedOn, number } = command;
  const party = draft.party(command.party);
  const today = history.partyClock(party);
  const asked = draft.place(command, today);
  const toDay =
    command.toDay === undefined ? undefined : dayCalled(history, command.toDay, "impossible", { near: today });
  if (toDay !== undefined && (toDay < asked.day || toDay > today)) {
    refuse(`A session of ${party.name} that starts on day ${asked.day} can end on days ${asked.day} to ${today}.`);
  }

  const running = runningSession(history, party.id);
  if (running && running.start.day <= asked.day && command.before === undefined) {
    refuse(`Session ${running.number} is still running for ${party.name}. End it first.`);
  }
  const overlaps = ({ start, toDay: last = today }: Session): boolean =>
    start.party === party.id && asked.day < last && (start.day <= asked.day || start.day < (toDay ?? asked.day));
  const other = sessionsOf(history.journal).all.findLast(overlaps);
  if (other)
    refuse(`Session ${other.number} already has days ${other.start.day} to ${other.toDay ?? today} of ${party.name}.`);

  const isWholeDay = command.before === undefined && (command.day !== undefined || toDay !== undefined);
  const place = isWholeDay ? dawnFor(draft, party, asked.day) : asked;
  yield [{ type: "session-started", ...place, party: party.id, title, gm, playedOn, number, toDay }];
}

export function* endSession(draft: Draft, command: CommandOf<"end-session">): Steps {
  const { history } = draft;
  const { all, running } = sessionsOf(history.journal);
  const named = command.party === undefined ? undefined : draft.party(command.party);
  const isTheirs = (session: Session): boolean => !named || partyNow(history, session) === named.id;
  const { day } = draft.place(command, Number.POSITIVE_INFINITY);
  // One that was started in the past, and not ended, runs up to the party's next.
  const isUnended = ({ start, end }: Session): boolean =>
    start.day <= day && start.toDay === undefined && (!end || (end.type === "session-started" && day <= end.day));
  const open = (Number.isFinite(day) ? all : running).filter((each) => isTheirs(each) && isUnended(each));
  const session =
    open.at(-1) ??
    refuse(`No session is running${named ? ` for ${named.name}` : ""}${Number.isFinite(day) ? ` on day ${day}` : ""}.`);
  const parties = new Set(open.map((each) => partyNow(history, each)));
  if (parties.size > 1) refuse(`Say which party: ${[...parties].join(", ")}.`);

  const hasMerged = history.partyTrack(session.start.party).at(day)?.mergedInto;
  const party = hasMerged ? partyNow(history, session) : session.start.party;
  yield [{ type: "session-ended", ...draft.placeWithParty({ ...command, party }), session: session.id }];
}
