// A change of rules reaches each party and character on the day that they are living. A correction can alter what that
// day should have been, so it is worked out from the history as it now stands, and the change's place in the ledger.

import {
  characterIn,
  type EventType,
  endsDowntime,
  type GameEvent,
  LIMITS,
  RULEBOOK,
  type Rules,
  type Verdict,
} from "@waybread/core";
import type { History } from "../history.ts";
import { additions } from "../journal/campaign.ts";
import type { Journal } from "../journal/journal.ts";
import { ledgerPosition } from "../journal/ledger-position.ts";
import { rulesOn } from "../journal/rules-in-force.ts";
import { isFromNextDawn, type StartDays } from "../journal/start-days.ts";
import { partyAfter } from "../timeline/moves.ts";
import { StoredDayLog } from "../timeline/stored-day-log.ts";
import { PartiesAtChange, type PlacedChange } from "./parties-at-change.ts";

/** These leave nothing on a day in town that new rules could play differently. */
const HARMLESS: readonly EventType[] = ["character-added", "character-edited", "joined", "left", "noted", "orders-set"];

/** The first day under a change, for everyone in the campaign. */
export function startDaysOf(history: History, change: PlacedChange): StartDays {
  const parties = new PartiesAtChange(history, change);
  const characters = change.heldBy === "party" ? [] : [...additions(history.journal).values()];
  const characterDays = characters.map((added) => {
    const day = dayLived(history, parties, added.character);
    const start =
      day === undefined ? parties.startDay(added.party) : startAfter(history, parties, added.character, day);
    return { id: added.character, day: Math.min(start, change.latest, LIMITS.day) };
  });
  const partyDays = history.parties().map(({ id }) => ({ id, day: Math.min(parties.startDay(id), LIMITS.day) }));
  return { characterDays, partyDays };
}

/** Of a change that is being entered now. It holds for everyone by `latest`. */
export function startDaysNow(
  history: History,
  change: Pick<GameEvent, "type">,
  latest = Number.POSITIVE_INFINITY,
): StartDays {
  return startDaysOf(history, {
    position: history.journal.entries.length,
    latest,
    fromNextDawn: isFromNextDawn(change),
    believed: new Map(history.parties().map((party) => [party.id, history.partyClock(party)])),
    heldBy: RULEBOOK.actionFor(change)?.timing?.heldBy,
  });
}

/** The day that a character was living at the change; nothing if they came later, and have no part in its past. */
function dayLived(history: History, parties: PartiesAtChange, character: string): number | undefined {
  const { journal } = history;
  const added = additions(journal).get(character);
  let lived = added && parties.precedes(added) ? added.day : 0;

  const track = history.characterTrack(character);
  for (let until = parties.lastOpenDay; until > lived; ) {
    const since = track.lastChange(until - 1);
    const open = parties.openDay(track.at(since)?.party ?? null) ?? 0;
    if (since < open) lived = Math.max(lived, Math.min(until, open));
    until = since;
  }

  const arrivals = journal.subjects.arrivals(character);
  const arrives = (event: GameEvent): boolean =>
    endsDowntime(event) && characterIn(event) === character && parties.precedes(event);
  for (let day = arrivals.last; day > lived; day = arrivals.before(day)) {
    if (journal.eventsInOrder(day).some(arrives)) return day;
  }
  return lived || undefined;
}

function startAfter(history: History, parties: PartiesAtChange, character: string, day: number): number {
  const mayConcern = (event: GameEvent): boolean =>
    characterIn(event) === character || "into" in event || event.type === "party-returned";
  const earlier = history.journal.eventsInOrder(day).filter((event) => mayConcern(event) && parties.precedes(event));
  const effective = withEffect(history, parties.change, character, earlier);
  const party = partyAfter(effective, character, history.characterTrack(character).at(day - 1)?.party ?? null);
  if (parties.change.fromNextDawn) return parties.wasRewound(party) ? day : day + 1;
  // A day that they lived through before they went to town is not played again.
  const hasLived = effective.some((event) => characterIn(event) === character && !HARMLESS.includes(event.type));
  return party === null && hasLived ? day + 1 : day;
}

/** Hears what has no effect by the rules from before a change. */
class UnderOldRules extends StoredDayLog {
  readonly flagged = new Set<GameEvent>();

  constructor(
    journal: Journal,
    private readonly position: number,
  ) {
    super(journal);
  }

  override rulesOn(character: string, day: number): Rules {
    return rulesOn(this.journal, character, day, (change) => ledgerPosition(this.journal, change) < this.position);
  }

  override judged(event: GameEvent, { flag }: Verdict): void {
    if (flag) this.flagged.add(event);
  }
}

/** It is asked of the old rules, since the answer decides whether the new ones hold on that day. */
function withEffect(history: History, { position }: PlacedChange, character: string, events: GameEvent[]): GameEvent[] {
  const [first] = events;
  if (!first) return [];
  const dayLog = new UnderOldRules(history.journal, position);
  if (dayLog.rulesOn(character, first.day) === rulesOn(history.journal, character, first.day))
    return events.filter((event) => !history.timeline.verdicts.get(event)?.flag);
  history.playAgain(first.day, dayLog, character);
  return events.filter((event) => !dayLog.flagged.has(event));
}
