import { DAYS_END, type GameEvent, PROVISIONS, partyIn } from "@waybread/core";
import type { History } from "../history.ts";
import type { Roll } from "../journal/journal-day.ts";
import type { Retraction } from "../journal/standing.ts";
import type { Work } from "../work.ts";

type IsStruck = (event: GameEvent) => boolean;

/** The event during which a roll is asked for; `true` at dawn, and nothing if it no longer counts. */
function askedDuring({ journal, timeline }: History, roll: Roll): GameEvent | true | undefined {
  return timeline.rollsInUse.get(journal.standing.latestVersion(roll)) as GameEvent | true | undefined;
}

/** Whether a roll is a party's, one of its members', or the world's and no other party has come to it. */
function isOwn({ journal, timeline }: History, roll: Roll, party: string, members: readonly string[]): boolean {
  if (roll.character !== undefined) return members.includes(roll.character);
  const parties = roll.party ?? timeline.sharedBy.get(journal.standing.latestVersion(roll))?.join(" ");
  return parties === party;
}

/**
 * The dice that fell due with time that is struck from the end of a party's day. Before its end, the time that is
 * left would ask for them again.
 */
function rolledAsTimePassed(history: History, last: GameEvent, party: string, isStruck: IsStruck): Roll[] {
  const { day } = last;
  const members = history.partyTrack(party).at(day)?.members ?? [];
  return history.journal.day(day).rolls.filter((roll) => {
    if (!isOwn(history, roll, party, members)) return false;
    if (roll.cause === DAYS_END) return last.type === "day-elapsed";
    const during = askedDuring(history, roll);
    return typeof during === "object" && isStruck(during);
  });
}

/** The dice of the dawns that a party no longer reaches. */
function rolledAtDawn(history: History, party: string, isStruck: IsStruck): Roll[] {
  const { journal } = history;
  const ended = journal.subjects.daysEnded(party);
  const isEnd = (event: GameEvent): boolean => event.type === "day-elapsed" && event.party === party;
  const rolls: Roll[] = [];
  for (
    let day = ended.last;
    day > 0 && journal.eventsInOrder(day).filter(isEnd).every(isStruck);
    day = ended.before(day)
  ) {
    const members = history.partyTrack(party).at(day)?.members ?? [];
    for (const roll of journal.day(day + 1).rolls)
      if (askedDuring(history, roll) === true && isOwn(history, roll, party, members)) rolls.push(roll);
  }
  return rolls;
}

function passesTime({ type }: GameEvent): boolean {
  return type.endsWith("-elapsed");
}

/**
 * A retraction of events, with the dice that they called for and the meals served at the days' ends among them.
 * So a day played again starts afresh, and a redo brings back exactly what was there.
 */
export function* retraction(history: History, events: readonly GameEvent[]): Work<Omit<Retraction, "id">> {
  const { journal } = history;
  const named = new Set(events);
  const struck = new Set(events);
  const isStruck: IsStruck = (event) => named.has(journal.origin(event));
  const strikeRolls = (rolls: readonly Roll[]): void => {
    for (const roll of rolls) if (roll.amends === undefined && !journal.standing.isStruck(roll)) struck.add(roll);
  };
  const timed = new Set<string>();
  const rewound = new Set<string>();

  // Those who lived a moved party's days between go back to living them elsewhere, with the same dice and meals.
  const undoesAMove = events.some(({ type }) => type === "retracted");

  for (const event of named) {
    yield;
    if (event.amends !== undefined || (undoesAMove && event.type === "day-elapsed" && event.before)) continue;
    const { id, day } = event;
    strikeRolls(journal.day(day).rolls.filter(({ cause }) => cause === id));
    const party = partyIn(event);
    if (party === undefined || !passesTime(event)) continue;

    if (!timed.has(`${day} ${party}`)) {
      timed.add(`${day} ${party}`);
      const spans = journal.eventsInOrder(day).filter((each) => passesTime(each) && partyIn(each) === party);
      const last = spans.find(({ type }) => type === "day-elapsed") ?? spans.at(-1);
      if (last && isStruck(last)) strikeRolls(rolledAsTimePassed(history, last, party, isStruck));
    }
    if (event.type !== "day-elapsed") continue;
    rewound.add(party);
    for (const character of history.partyTrack(party).at(day)?.members ?? []) {
      for (const provision of PROVISIONS) {
        for (const serving of journal.servings.all(character, provision, day)) struck.add(serving);
      }
    }
  }
  for (const party of rewound) strikeRolls(rolledAtDawn(history, party, isStruck));

  const day = events.reduce((first, event) => Math.min(first, event.day), Number.POSITIVE_INFINITY);
  return { type: "retracted", day, events: [...struck].map(({ id }) => id) };
}
