import type { CommandOf, Entry, GameEvent, Meal } from "@waybread/core";
import { isAuthors, type Journal } from "../journal/journal.ts";
import { packedEventsOf } from "../journal/packed-meals.ts";
import { isServing } from "../journal/servings.ts";
import { Refusal, refuse } from "../refusal.ts";
import { entryCalled } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";
import { retraction } from "./strike.ts";
import { addedTo } from "./whole-party.ts";

const NOT_THE_GMS = "That is the ledger's own, and cannot be undone or amended.";

/** What its author put in an entry, and has not been struck out. */
export function stillStanding({ standing }: Journal, entry: Entry): GameEvent[] {
  return packedEventsOf(entry).filter((event) => isAuthors(event) && !standing.isStruck(event));
}

function latestOwn(
  { history: { journal }, caller, entry: drafted }: Draft,
  fits: (entry: Entry) => boolean,
): Entry | undefined {
  return journal.entries.findLast(
    (entry, position) =>
      position > 0 &&
      entry !== drafted &&
      entry.author.id === caller.id &&
      fits(entry) &&
      stillStanding(journal, entry).length > 0,
  );
}

/** What a plain `undo` would take back. */
export function undoable(draft: Draft): Entry | undefined {
  return latestOwn(draft, ({ command }) => command !== "undo" && command !== "redo");
}

function* strikeEntry(draft: Draft, entry: Entry): Steps {
  const events = stillStanding(draft.history.journal, entry);
  if (events.length === 0) refuse("That entry is already undone.");
  if (events[0]?.type === "revision-taken-up") refuse(NOT_THE_GMS);
  if (events[0]?.type === "campaign-started") refuse("The start of a campaign cannot be undone.");
  const { journal } = draft.history;
  const struck = yield* retraction(draft.history, [...events, ...addedTo(journal, events)]);
  // Rules decide who was where, and that decides when they hold, so working that out again may not lead straight back.
  const isLatest = journal.entries.at(-2) === entry && draft.entry.events.length === 0;
  draft.takesBackLatest = isLatest && draft.entry.command !== "batch";
  const redatings = isLatest ? entry.events.filter(({ type }) => type === "rules-redated") : [];
  yield [{ ...struck, events: [...struck.events, ...redatings.map(({ id }) => id)] }];
}

/** The first version of a standing event. */
export function standingOrigin({ history: { journal } }: Draft, id: string): GameEvent {
  const origin = journal.origin(journal.find(id) ?? refuse(`There is no event "${id}".`));
  if (journal.standing.isStruck(origin)) refuse("That event is already undone.");
  if (origin.type === "revision-taken-up" || origin.type === "rules-redated") refuse(NOT_THE_GMS);
  if (origin.type === "campaign-started") refuse("The start of a campaign cannot be undone or amended.");
  if (origin.type === "serving-withdrawn" || (isServing(origin) && journal.servings.isSuperseded(origin as Meal))) {
    refuse("That meal has since been served again, or withdrawn.");
  }
  return origin;
}

export function* undo(draft: Draft, { entry, event }: CommandOf<"undo">): Steps {
  const { history } = draft;
  if (entry !== undefined && event !== undefined)
    throw new Refusal("malformed", "Give an entry or an event, not both.");
  if (entry !== undefined) return yield* strikeEntry(draft, entryCalled(draft, entry));
  if (event === undefined) return yield* strikeEntry(draft, undoable(draft) ?? refuse("You have nothing to undo."));
  const origin = standingOrigin(draft, event);
  if (isServing(origin)) yield [{ type: "retracted", day: origin.day, events: [origin.id], skipped: true }];
  // Spare rolls from earlier rerolls go too, so that the die is really rolled afresh.
  else if (origin.type === "rolled") yield [yield* retraction(history, history.journal.rollsFor(origin))];
  else yield [yield* retraction(history, [origin])];
}

export function redo(draft: Draft): Steps {
  const undone = latestOwn(draft, ({ command }) => command === "undo");
  return strikeEntry(draft, undone ?? refuse("You have nothing to redo."));
}
