import {
  type DieKey,
  type Entry,
  EVENTS,
  type EventOf,
  type EventType,
  eventBehind,
  type GameEvent,
  provisionOf,
  wholePartyIn,
} from "@waybread/core";
import { List } from "../collections/list.ts";
import { Trie } from "../collections/trie.ts";
import { byHash, TrieMap } from "../collections/trie-map.ts";
import { BETWEEN_PAUSES, type Work } from "../work.ts";
import { EventsOfType } from "./events-of-type.ts";
import { JournalDay, type Roll } from "./journal-day.ts";
import { packedEventsOf } from "./packed-meals.ts";
import { Rolls } from "./rolls.ts";
import { Secrets } from "./secrets.ts";
import { isServing, Servings } from "./servings.ts";
import { type Retraction, Standing } from "./standing.ts";
import { Subjects } from "./subjects.ts";

const BLANK_DAY = new JournalDay();
const NO_EVENTS = new EventsOfType();
const PLACES = new Map(EVENTS.map(({ shape }, place) => [shape.type.value as string, place]));
const placeOf = (type: EventType): number => PLACES.get(type) ?? PLACES.size;
const ownCopy = (shared: JournalDay | undefined): JournalDay => new JournalDay(shared);

/** An event's id starts with its day, so that finding one needs no index of them all. */
export function eventId(day: number, random: string): string {
  return `${day}-${random}`;
}

/** Whether the ledger made an event of its own accord. Undoing an entry leaves these to follow history. */
export function isLedgersOwn(event: GameEvent): boolean {
  return isServing(event) || (event.type === "rolled" && event.amends === undefined) || event.type === "rules-redated";
}

/** Whether an entry's author put an event in it. */
export function isAuthors(event: GameEvent): boolean {
  return !isLedgersOwn(event) && !wholePartyIn(event)?.added;
}

/** The ledger's events, filed by game day, and which of them stand. It knows no rules. */
export class Journal {
  readonly entries: List<Entry>;
  readonly subjects: Subjects;
  readonly standing: Standing;
  readonly servings: Servings;
  readonly secrets: Secrets;
  /** Is told of each event just before it comes to stand, or ceases to. */
  watcher: ((event: GameEvent, appended: boolean) => void) | undefined;

  private readonly positions: TrieMap<string, number>;
  private readonly days: Trie<JournalDay>;
  /** In the order of `EVENTS`. */
  private readonly types: EventsOfType[];
  readonly #rolls = new Rolls();

  /** Empty, or a fork: it starts as its base is, and nothing that is filed in it changes the base. */
  constructor(base?: Journal) {
    this.entries = base?.entries.fork() ?? new List();
    this.subjects = new Subjects(base?.subjects);
    this.standing = new Standing(base?.standing);
    this.secrets = new Secrets(this.standing, base?.secrets);
    this.positions = base?.positions.fork() ?? new TrieMap(byHash);
    this.days = base?.days.fork() ?? Trie.empty();
    this.servings = new Servings(this.days, this.standing);
    this.types = base?.types.slice() ?? EVENTS.map(() => NO_EVENTS);
  }

  /** Nothing was ever stored about a later day. */
  get lastDay(): number {
    return this.days.keyAtMost(Number.POSITIVE_INFINITY);
  }

  day(day: number): JournalDay {
    return this.days.get(day) ?? BLANK_DAY;
  }

  positionOf(entry: string): number | undefined {
    return this.positions.get(entry);
  }

  /** By its id, or by an origin that goes back to it. */
  find(id: string): GameEvent | undefined {
    return this.day(Number.parseInt(id, 10)).find(eventBehind(id));
  }

  /** The first version of an event. */
  origin(event: GameEvent): GameEvent {
    const origin = event.amends === undefined ? undefined : this.find(event.amends);
    return origin?.type === event.type ? origin : event;
  }

  entryOf(event: GameEvent): Entry | undefined {
    return this.day(event.day).entryOf(event);
  }

  stands(event: GameEvent): boolean {
    return this.standing.current(this.origin(event)) === event;
  }

  /** The standing events of a day, in the order of the game, with the served meals that the GM has amended. */
  eventsInOrder(day: number): GameEvent[] {
    const { entered, meals } = this.day(day);
    const events = this.#current(entered);
    for (const meal of meals)
      if (this.servings.meal(meal.character, provisionOf(meal), day) === meal) events.push(meal);
    return events;
  }

  /** The standing events of its day that come before an event, whether or not it stands. A served meal is after all. */
  before(event: GameEvent): GameEvent[] {
    const { entered } = this.day(event.day);
    const place = entered.indexOf(this.origin(event));
    return this.#current(place < 0 ? entered : entered.slice(0, place));
  }

  /** The events of an entry, and those that corrections have since added to its commands for a whole party. */
  eventsFrom({ events }: Entry): GameEvent[] {
    const firsts = events.filter((event) => wholePartyIn(event)?.first === event.id);
    const added = firsts.flatMap((first) => this.alongWith(first).filter((each) => wholePartyIn(each)?.added));
    return [...new Set([...events, ...added])];
  }

  /** The first versions of all the events of a command for a whole party, struck ones too. */
  alongWith(event: GameEvent): GameEvent[] {
    const first = wholePartyIn(event)?.first;
    return this.day(event.day).entered.filter((each) => wholePartyIn(each)?.first === first);
  }

  /** The standing entered events of one type, in the order of the ledger. */
  ofType<Type extends EventType>(type: Type): readonly EventOf<Type>[] {
    return (this.types[placeOf(type)] ?? NO_EVENTS).current(this.standing) as EventOf<Type>[];
  }

  /** The first versions of every roll ever made for a die. */
  rollsFor(key: DieKey): readonly Roll[] {
    return this.#rolls.of(this.day(key.day), key);
  }

  /** The earliest that stands, so that taking back a reroll brings back the first face. */
  roll(key: DieKey): Roll | undefined {
    return this.#current(this.rollsFor(key))[0];
  }

  #current<Event extends GameEvent>(origins: readonly Event[]): Event[] {
    return origins.map((origin) => this.standing.current(origin)).filter((event) => event !== undefined);
  }

  /** Files an entry, with the events that it has so far. */
  append(entry: Entry): Work {
    this.positions.set(entry.id, this.entries.length);
    this.entries.push(entry);
    return this.addAll(packedEventsOf(entry), entry);
  }

  /** Files more events of the latest entry. */
  *addAll(events: readonly GameEvent[], entry: Entry): Work {
    for (const event of events) {
      if (event.type === "retracted") yield* this.#strike(event, true);
      this.add(event, entry);
      if (events.length > BETWEEN_PAUSES) yield;
    }
  }

  /** Files one more event of the latest entry. It is `addAll` that carries out a retraction, which can take long. */
  add(event: GameEvent, entry: Entry): void {
    const day = this.days.edit(event.day, ownCopy);
    this.#file(event, day, true);
    day.push(event, entry);
  }

  /** Takes the latest entry out again, leaving all as it was before. */
  *pop(): Work {
    const entry = this.entries.at(-1) as Entry;
    const [{ id }, events] = [entry, packedEventsOf(entry)];
    this.entries.pop();
    this.positions.set(id, undefined);
    for (let index = events.length - 1; index >= 0; index--) {
      const event = events[index] as GameEvent;
      if (event.type === "retracted") yield* this.#strike(event, false);
      const day = this.days.edit(event.day, ownCopy);
      this.#file(event, day, false);
      day.pop();
      this.servings.forget();
      this.#rolls.forget();
      if (day.packed.length === 0) this.days.set(event.day, undefined);
      if (index % BETWEEN_PAUSES === 0) yield;
    }
  }

  #file(event: GameEvent, day: JournalDay, on: boolean): void {
    if (isLedgersOwn(event)) {
      this.watcher?.(event, on);
      if (event.type === "rules-redated") this.#fileByType(event, on);
    } else if (event.amends !== undefined) {
      const origin = this.origin(event);
      if (isServing(origin) && on) (day.meals as GameEvent[]).push(event);
      else if (isServing(origin)) day.meals.pop();
      this.#revise(origin, () => origin !== event && this.standing.mark(origin, "amendments", event, on));
    } else if (event.type !== "retracted") this.#enter(event, day.entered, on);
  }

  #enter(event: GameEvent, entered: GameEvent[], on: boolean): void {
    const next = event.before === undefined ? -1 : entered.findIndex(({ id }) => id === event.before);
    this.watcher?.(event, on && next < 0);
    if (!on) entered.splice(entered.lastIndexOf(event), 1);
    else if (next < 0) entered.push(event);
    else entered.splice(next, 0, event);
    this.subjects.count(event, on ? 1 : -1);
    this.secrets.file(event, on);
    this.#fileByType(event, on);
  }

  #fileByType(event: GameEvent, on: boolean): void {
    const place = placeOf(event.type);
    const filed = this.types[place] ?? NO_EVENTS;
    this.types[place] = on ? filed.with(event) : filed.withoutLatest();
  }

  /** Striking a retraction restores what it struck, and so on down the chain. */
  *#strike(first: Retraction, enact: boolean): Work {
    const pending: [Retraction, boolean][] = [[first, enact]];
    let count = 0;
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [retraction, on] = next;
      for (const id of retraction.events) {
        if (++count % BETWEEN_PAUSES === 0) yield;
        const target = this.find(id);
        if (!target || target === retraction || this.standing.strikesOn(target).includes(retraction) === on) continue;
        const wasStruck = this.standing.isStruck(target);
        this.#revise(this.origin(target), () => this.standing.mark(target, "strikes", retraction, on));
        if (target.type === "retracted" && this.standing.isStruck(target) !== wasStruck)
          pending.push([target, wasStruck]);
      }
    }
  }

  /** Keeps the indexes true across a change in which version of an event stands. */
  #revise(origin: GameEvent, change: () => unknown): void {
    const before = this.standing.current(origin);
    change();
    const after = this.standing.current(origin);
    if (origin.type === "retracted") return;
    if (isLedgersOwn(origin)) this.watcher?.(origin, false);
    if (before === after || (isLedgersOwn(origin) && origin.type !== "rules-redated")) return;
    for (const event of [before, after]) if (event) this.watcher?.(event, false);
    if (before) this.subjects.count(before, -1);
    if (after) this.subjects.count(after, 1);
    const place = placeOf(origin.type);
    this.types[place] = (this.types[place] ?? NO_EVENTS).revised();
  }
}
