import { type Character, characterIn, type Entry, type GameEvent, partyIn } from "@waybread/core";
import { OWNER } from "../caller.ts";
import type { History } from "../history.ts";
import { additions } from "../journal/campaign.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import { isDisclosure } from "../journal/secrets.ts";
import { isServing } from "../journal/servings.ts";
import { eventsBehind, latestVersionsOf } from "../journal/versions.ts";
import { folded } from "../lookup.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import { DaysByTerm } from "./days-by-term.ts";
import { sentenceOf } from "./event-sentences.ts";
import { textOfTurningPoint, turningDays, turningPointOn } from "./turning-points.ts";

/** Letters that are part of more words than this are so common that any day may have them. */
const MOST_WORDS = 100;

/** What a search asks for, by id, with its text folded. */
export interface Wanted {
  readonly type: string | undefined;
  readonly character: string | undefined;
  readonly text: string | undefined;
}

export function isRoutine(event: GameEvent): boolean {
  return isServing(event) || (event.type === "day-elapsed" && event.note === undefined);
}

function wordsIn(text: string): string[] {
  return folded(text).match(/\p{L}+/gu) ?? [];
}

/** The first entry is the same object in every history of an open campaign. */
const indexes = new WeakMap<Entry, SearchIndex>();

/**
 * The days on which a search may find something that is not routine. It only ever gains terms, so it serves every
 * caller and every past of a campaign: the search itself decides what on those days is a match, and who may see it.
 * It is made by the first search, and each later one adds what is new.
 */
export class SearchIndex {
  readonly #days = new DaysByTerm();
  readonly #words = new Set<string>();
  /** The states that days with a turning point ended in. A correction that changes such a day makes a new state. */
  readonly #turned = new WeakMap<Character, number>();
  #lastEntry: Entry | undefined;
  #entries = 0;

  static of(history: History): SearchIndex {
    const first = history.journal.entries.at(0) as Entry;
    const index = indexes.get(first) ?? new SearchIndex();
    indexes.set(first, index);
    index.#catchUp(Viewpoint.of(history, OWNER));
    return index;
  }

  /** Latest first. */
  daysFor(history: History, { type, character, text = "" }: Wanted, from: number, to: number): Iterable<number> {
    const groups = wordsIn(text).map((part) => this.#termsWith(history, part));
    if (type !== undefined || character !== undefined) groups.push([`line ${type ?? ""} ${character ?? ""}`]);
    return this.#days.daysWith(
      groups.filter(({ length }) => length <= MOST_WORDS),
      from,
      to,
    );
  }

  /** Names are looked up as they now are, since a change of name rewords old lines. */
  #termsWith(history: History, part: string): string[] {
    const has = (name: string): boolean => folded(name).includes(part);
    return [
      ...[...this.#words].filter((word) => word.includes(part)),
      ...history.characters().flatMap(({ id, profile }) => (has(profile.name) ? `line  ${id}` : [])),
      ...history.parties().flatMap(({ id, name }) => (has(name) ? `party ${id}` : [])),
    ];
  }

  #catchUp(view: Viewpoint): void {
    const { history } = view;
    const { journal } = history;
    if (this.#lastEntry === journal.entries.at(-1)) return;
    this.#lastEntry = journal.entries.at(-1);
    const touched = new Map<string, Set<number>>([...additions(journal).keys()].map((id) => [id, new Set()]));
    for (; this.#entries < journal.entries.length; this.#entries++) {
      for (const event of journal.entries.at(this.#entries)?.events ?? []) {
        if (isRoutine(event)) continue;
        for (const each of [event, ...eventsNamedBy(history, event)]) {
          this.#addEvent(view, each, event);
          // The cause of a turning point can change while its outcome stays the same.
          touched.get(characterIn(each) ?? "")?.add(each.day);
        }
      }
    }
    for (const [character, days] of touched) {
      const track = history.characterTrack(character);
      for (const day of turningDays(track)) {
        const state = track.at(day) as Character;
        if (days.has(day) || this.#turned.get(state) !== day) this.#addTurningPoint(view, character, day);
        this.#turned.set(state, day);
      }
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

  #addTurningPoint(view: Viewpoint, character: string, day: number): void {
    const line = turningPointOn(view, character, day);
    if (!line) return;
    this.#addLine(line.type, character, day);
    this.#addText(`${textOfTurningPoint(line)} unexplained`, day);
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
