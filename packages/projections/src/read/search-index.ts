import { characterIn, type Entry, type GameEvent, partyIn } from "@waybread/core";
import { OWNER } from "../caller.ts";
import type { History } from "../history.ts";
import { additions } from "../journal/campaign.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import { packedEventsOf } from "../journal/packed-meals.ts";
import { isDisclosure } from "../journal/secrets.ts";
import { isServing } from "../journal/servings.ts";
import { eventsBehind, latestVersionsOf } from "../journal/versions.ts";
import { folded } from "../lookup.ts";
import { Track } from "../timeline/track.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { SearchQuery } from "../views/queries.ts";
import { BETWEEN_PAUSES, type Work } from "../work.ts";
import { DaysByTerm } from "./days-by-term.ts";
import { sentenceOf } from "./event-sentences.ts";
import { QUESTION_WORDS, textOfTurningPoint, turningDaysOf, turningPointsOn } from "./turning-points.ts";

/** Letters that are part of more words than this are so common that any day may have them. */
const MOST_WORDS = 100;

export function isRoutine(event: GameEvent): boolean {
  return isServing(event) || (event.type === "day-elapsed" && event.note === undefined);
}

function wordsIn(text: string): string[] {
  return folded(text).match(/\p{L}+/gu) ?? [];
}

/**
 * By the first entry, which is the same object in every history of an open campaign. A calendar rewords old lines, so
 * each has an index of its own.
 */
const indexes = new WeakMap<Entry | GameEvent, SearchIndex>();

/**
 * The days on which a search may find something that is not routine. It only ever gains terms, so it serves every
 * caller and every past of a campaign: the search itself decides what on those days is a match, and who may see it.
 * It is made by the first search, and each later one adds what is new.
 */
export class SearchIndex {
  readonly #days = new DaysByTerm();
  readonly #words = new Set<string>();
  /** By character: the latest turning days that are all in the index. */
  readonly #tracks = new Map<string, Track<object>>();
  /** Every search looks through every name, and folding one is slow. */
  readonly #foldedNames = new Map<string, string>();
  #entries = 0;

  static *of(history: History): Work<SearchIndex> {
    const key = history.journal.ofType("calendar-set").at(-1) ?? (history.journal.entries.at(0) as Entry);
    const index = indexes.get(key) ?? new SearchIndex();
    indexes.set(key, index);
    const view = Viewpoint.of(history, OWNER);
    yield* index.#addEntries(view);
    yield* index.#addTracks(view);
    return index;
  }

  /** Latest first, for a query that has ids in the place of names. */
  daysFor(history: History, { type, character, text = "" }: SearchQuery, from: number, to: number): Iterable<number> {
    const groups = wordsIn(text)
      .filter((word) => !QUESTION_WORDS.has(word))
      .map((part) => this.#termsWith(history, part));
    if (type !== undefined || character !== undefined) groups.push([`line ${type ?? ""} ${character ?? ""}`]);
    const telling = groups.filter(({ length }) => length <= MOST_WORDS);
    return this.#days.daysWith(telling, from, to);
  }

  /** Names are looked up as they now are, since a change of name rewords old lines. */
  #termsWith(history: History, part: string): string[] {
    const has = (name: string): boolean => {
      if (!this.#foldedNames.has(name)) this.#foldedNames.set(name, folded(name));
      return this.#foldedNames.get(name)?.includes(part) === true;
    };
    const characters = history.characters().flatMap(({ id, profile }) => (has(profile.name) ? `line  ${id}` : []));
    const parties = history.parties().flatMap(({ id, name }) => (has(name) ? `party ${id}` : []));
    return [...[...this.#words].filter((word) => word.includes(part)), ...characters, ...parties];
  }

  *#addEntries(view: Viewpoint): Work {
    const { history } = view;
    const { entries } = history.journal;
    while (this.#entries < entries.length) {
      for (const event of packedEventsOf(entries.at(this.#entries++) as Entry)) {
        if (!isRoutine(event))
          for (const each of [event, ...eventsNamedBy(history, event)]) this.#addEvent(view, each, event);
      }
      if (this.#entries % BETWEEN_PAUSES === 0) yield;
    }
  }

  *#addTracks(view: Viewpoint): Work {
    for (const character of additions(view.history.journal).keys()) {
      const track = turningDaysOf(view.history, character);
      const known = this.#tracks.get(character) ?? new Track<object>();
      if (track === known) continue;
      for (const day of track.daysThatMayDiffer(known)) this.#addTurningPoints(view, character, day);
      this.#tracks.set(character, track);
      yield;
    }
  }

  /** Files an event under its own line, or under that of an undo or a reveal, whose sentence may quote it. */
  #addEvent(view: Viewpoint, event: GameEvent, { type, day }: GameEvent): void {
    const characters = event.type === "party-split" ? event.characters : [characterIn(event) ?? ""];
    for (const character of characters) this.#addLine(type, character, day);
    for (const party of [partyIn(event), "into" in event && event.into])
      if (party) this.#days.add(`party ${party}`, day);
    this.#addText(`${sentenceOf(view, event)} ${event.note ?? ""}`, day);
  }

  #addTurningPoints(view: Viewpoint, character: string, day: number): void {
    for (const { line } of turningPointsOn(view, character, day)) {
      this.#addLine(line.type, character, day);
      this.#addText(`${textOfTurningPoint(line)} unexplained`, day);
    }
  }

  #addLine(type: string, character: string, day: number): void {
    for (const term of [`line ${type} ${character}`, `line ${type} `, `line  ${character}`]) this.#days.add(term, day);
  }

  #addText(text: string, day: number): void {
    for (const word of wordsIn(text)) {
      this.#words.add(word);
      this.#days.add(word, day);
    }
  }
}

function eventsNamedBy({ journal }: History, event: GameEvent): GameEvent[] {
  if (isDisclosure(event)) return latestVersionsOf(journal, event.events);
  if (event.type !== "retracted") return [];
  const behind = eventsBehind(journal, event.events);
  return behind.filter((each, place) => place === 0 || !isLedgersOwn(each));
}
