import { commandsWithMeaning, type Entry, EVENTS, featuresOf, type GameEvent } from "@waybread/core";
import { calendarOf, founding } from "../journal/campaign.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { isServing } from "../journal/servings.ts";
import { folded, pick } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { CampaignView } from "../views/answer-view.ts";
import type { EntryPage, EntryView, EventPage, EventView } from "../views/journal-view.ts";
import type { LogQuery, SearchQuery } from "../views/queries.ts";
import { concerning, inGameOrder } from "./day-report.ts";
import { rangeOf } from "./days.ts";
import { viewOfEntry, viewOfEvent, viewsOfEvents } from "./event-views.ts";
import { sentenceOf } from "./telling.ts";
import type { Viewpoint } from "./viewpoint.ts";

export function campaign(view: Viewpoint): CampaignView {
  const { journal } = view.history;
  const rules = latestRules(journal);
  return {
    name: founding(journal)?.name ?? "",
    rules,
    calendar: calendarOf(journal),
    latestDay: view.history.latestDay(),
    head: journal.entries.findLast((entry) => view.showsEntry(entry))?.id ?? "",
    commands: commandsWithMeaning(rules),
    features: featuresOf(rules),
  };
}

function isBy(view: Viewpoint, entry: Entry | undefined, author: string): boolean {
  return (
    entry !== undefined &&
    (entry.author.id === author || folded(entry.author.name) === folded(author)) &&
    view.showsEntry(entry)
  );
}

/** Entries, newest first. */
export function log(view: Viewpoint, { author, corrections, cursor, limit }: LogQuery): EntryPage {
  const { entries } = view.history.journal;
  const found: Entry[] = [];
  let position = cursor === undefined ? entries.length : view.positionOf(cursor);
  while (position-- > 0 && found.length <= limit) {
    const entry = entries[position] as Entry;
    if ((corrections && !entry.correction) || (author !== undefined && !isBy(view, entry, author))) continue;
    if (view.showsEntry(entry)) found.push(entry);
  }
  const page = found.slice(0, limit);
  return {
    entries: page.map((entry) => viewOfEntry(view, entry)),
    next: found.length > limit ? (page.at(-1)?.id ?? null) : null,
  };
}

export function entry(view: Viewpoint, id: string): EntryView & { events: EventView[] } {
  const found = view.entryCalled(id);
  return { ...viewOfEntry(view, found), events: viewsOfEvents(view, found.events) };
}

function isRoutine(event: GameEvent): boolean {
  return isServing(event) || (event.type === "day-elapsed" && event.note === undefined);
}

function matcher(view: Viewpoint, query: SearchQuery): (event: GameEvent) => boolean {
  const { author, routine } = query;
  const types = EVENTS.map(({ shape }) => ({ id: shape.type.value, name: shape.type.value, thing: shape.type.value }));
  const type = query.type === undefined ? undefined : pick("type of event", query.type, types, "malformed");
  const concerns = concerning(view, query);
  const text = query.text === undefined ? undefined : folded(query.text);
  return (event) =>
    (type === undefined ? routine || !isRoutine(event) : event.type === type) &&
    concerns(event) &&
    view.shows(event) &&
    (author === undefined || isBy(view, view.history.journal.entryOf(event), author)) &&
    (text === undefined || folded(`${sentenceOf(view, event)} ${view.noteOn(event) ?? ""}`).includes(text));
}

/** Events, the latest in game time first. */
export function search(view: Viewpoint, query: SearchQuery): EventPage {
  const { journal } = view.history;
  const [from, to] = rangeOf(view, query);
  const matches = matcher(view, query);
  const last = query.cursor === undefined ? undefined : journal.find(query.cursor);
  if (query.cursor !== undefined && !(last && view.shows(last)))
    throw new Refusal("malformed", "That cursor is not from this campaign.");

  const found: GameEvent[] = [];
  for (let day = Math.min(to, last?.day ?? to); day >= from && found.length <= query.limit; day--) {
    if (!journal.page(day).events.some(matches)) continue;
    const events = inGameOrder(journal, day).reverse();
    for (const event of events.slice(last ? events.indexOf(last) + 1 : 0)) if (matches(event)) found.push(event);
  }
  const page = found.slice(0, query.limit);
  return {
    events: page.map((event) => viewOfEvent(view, event)),
    next: found.length > query.limit ? (page.at(-1)?.id ?? null) : null,
  };
}
