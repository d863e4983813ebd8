// "The whole party" is whoever is with it in the history as corrected.

import { type Character, characterIn, type GameEvent, originOf, RULEBOOK, wholePartyIn } from "@waybread/core";
import type { History } from "../history.ts";
import type { Journal } from "../journal/journal.ts";
import { eventsBehind } from "../journal/versions.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { NewEvent } from "./new-event.ts";
import { situationOf } from "./situation.ts";

/** A command for a whole party as it was last played: one of its events, and the living who were there. */
export interface Meeting {
  readonly event: GameEvent;
  readonly living: readonly Character[];
}

/** Its events for those who were there, and have never had one. Whoever was let off has had one. */
export function eventsMissing(history: History, { event, living }: Meeting): NewEvent[] {
  const { journal } = history;
  const all = journal.alongWith(event);
  const named = new Set(all.flatMap((each) => [each, journal.standing.latestVersion(each)].map(characterIn)));
  const missing = living.filter(({ id }) => !named.has(id));
  const entered = all.filter((each) => !wholePartyIn(each)?.added && !journal.standing.isStruck(each));
  // What was amended for one of them alone is theirs.
  const [model] = [...entered.filter((each) => journal.stands(each)), ...entered];
  const action = RULEBOOK.actionFor(event);
  if (!model || !action || missing.length === 0) return [];

  const { id, amends, note, ...fields } = journal.standing.latestVersion(model);
  const players = Viewpoint.ofPlayers(history);
  const place = { day: event.day, before: originOf(event) };
  const company = living.filter(({ id }) => named.has(id));
  return missing.flatMap((character) => {
    if (action.skips?.(character, fields, company)) return [];
    company.push(character);
    const isSecret =
      journal.secrets.statusOf(model) === "secret" ||
      action.answersSecret?.(character, fields, (origin) => players.hidesId(origin), RULEBOOK);
    const wholeParty = { ...wholePartyIn(model), added: true };
    const amounts = wholeParty.typed && action.decide?.(wholeParty.typed, situationOf(history, character, place));
    return {
      ...fields,
      ...(typeof amounts === "object" && amounts),
      character: character.id,
      ...place,
      secret: isSecret || undefined,
      wholeParty,
    } as NewEvent;
  });
}

/** What corrections have added to the commands that would have no line of their own left, were some events struck. */
export function addedTo(journal: Journal, events: readonly GameEvent[]): GameEvent[] {
  const stands = (event: GameEvent): boolean => !journal.standing.isStruck(event);
  // Striking an undo of an undo strikes them too.
  const going = new Set(
    eventsBehind(
      journal,
      events.map(({ id }) => id),
    ).filter((each) => wholePartyIn(each) && stands(each)),
  );
  const commands = new Map([...going].map((line) => [wholePartyIn(line)?.first, line]));
  return [...commands.values()].flatMap((line) => {
    const left = journal.alongWith(line).filter((each) => stands(each) && !going.has(each));
    return left.every((each) => wholePartyIn(each)?.added) ? left : [];
  });
}
