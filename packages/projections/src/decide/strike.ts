import { DAYS_END, type GameEvent, PROVISIONS } from "@waybread/core";
import type { History } from "../history.ts";
import type { Roll } from "../journal/journal-day.ts";
import type { Work } from "../work.ts";
import type { NewEvent } from "./new-event.ts";

/** The dice of whatever ran its course during struck events. They do not name those events, so the day is played to find them. */
function beatsDuring(
  history: History,
  day: number,
  members: readonly string[],
  rolls: readonly Roll[],
  struck: ReadonlySet<GameEvent>,
): string[] {
  const { journal } = history;
  return members
    .filter((member) => rolls.some(({ beat, character }) => beat !== undefined && character === member))
    .flatMap((member) => history.effectsOn(day, member))
    .filter(({ event }) => event && struck.has(journal.origin(event)))
    .flatMap((effect) => effect.rolls.map((id) => journal.find(id)?.amends ?? id));
}

/**
 * A retraction of events, with the dice that they called for and the meals served at the days' ends among them.
 * So a day played again starts afresh, and a redo brings back exactly what was there.
 */
export function* retraction(history: History, events: readonly GameEvent[]): Work<NewEvent> {
  const { journal } = history;
  const struck = new Set(events);
  const ids = [...struck].map(({ id }) => id);
  const strikeToo = (event: GameEvent): unknown => struck.has(event) || ids.push(event.id);
  for (const event of struck) {
    yield;
    if (event.amends !== undefined) continue;
    const isEnd = event.type === "day-elapsed";
    const diners = (isEnd && history.partyTrack(event.party).at(event.day)?.members) || [];
    const { rolls } = journal.day(event.day);
    const beats = beatsDuring(history, event.day, diners, rolls, struck);
    for (const roll of rolls) {
      const calledFor =
        roll.cause === DAYS_END ? diners.includes(roll.character) : roll.cause === event.id || beats.includes(roll.id);
      if (calledFor && roll.amends === undefined && !journal.standing.isStruck(roll)) strikeToo(roll);
    }
    for (const character of diners) {
      for (const provision of PROVISIONS) {
        for (const serving of journal.servings.all(character, provision, event.day)) strikeToo(serving);
      }
    }
  }
  const day = events.reduce((first, event) => Math.min(first, event.day), Number.POSITIVE_INFINITY);
  return { type: "retracted", day, events: ids };
}
