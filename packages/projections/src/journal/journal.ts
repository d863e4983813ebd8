import { type DieKey, type Entry, type EventOf, type EventType, type GameEvent, provisionOf } from "@waybread/core";
import { Page, type Roll } from "./page.ts";
import { Secrets } from "./secrets.ts";
import { isServing, Servings } from "./servings.ts";
import { type Retraction, Standing } from "./standing.ts";
import { Subjects } from "./subjects.ts";

const BLANK = new Page();

export function dieName({ day, character, cause, poison = "", purpose, sides, ordinal }: DieKey): string {
  return `${day} ${character} ${cause} ${poison} ${sides} ${ordinal} ${purpose}`;
}

/** An event's id starts with its day, so that finding one needs no index of them all. */
export function eventId(day: number, random: string): string {
  return `${day}-${random}`;
}

/** Whether the ledger made an event of its own accord. Undoing an entry leaves these to follow history. */
export function isLedgersOwn(event: GameEvent): boolean {
  return isServing(event) || (event.type === "rolled" && event.amends === undefined);
}

/** The ledger's events, filed by game day, and which of them stand. It knows no rules. */
export class Journal {
  readonly entries: Entry[] = [];
  readonly subjects = new Subjects();
  readonly standing = new Standing();
  readonly servings = new Servings(this.standing);
  readonly secrets = new Secrets(this.standing);
  /** Is told of each event just before it comes to stand, or ceases to. */
  watcher: ((event: GameEvent, appended: boolean) => void) | undefined;

  readonly #positions = new Map<string, number>();
  readonly #pages: (Page | undefined)[] = [];
  readonly #rolls = new Map<string, Roll[]>();
  readonly #byType = new Map<EventType, { readonly origins: GameEvent[]; current: GameEvent[] | undefined }>();

  /** Nothing was ever stored about a later day. */
  get lastDay(): number {
    return this.#pages.length - 1;
  }

  page(day: number): Page {
    return this.#pages[day] ?? BLANK;
  }

  positionOf(entry: string): number | undefined {
    return this.#positions.get(entry);
  }

  find(id: string): GameEvent | undefined {
    return this.page(Number.parseInt(id, 10)).find(id);
  }

  /** The first version of an event. */
  origin(event: GameEvent): GameEvent {
    const origin = event.amends === undefined ? undefined : this.find(event.amends);
    return origin?.type === event.type ? origin : event;
  }

  entryOf(event: GameEvent): Entry | undefined {
    return this.page(event.day).entryOf(event);
  }

  stands(event: GameEvent): boolean {
    return this.standing.current(this.origin(event)) === event;
  }

  /** The standing events of a day, in the order of the game, with the served meals that the GM has amended. */
  script(day: number): GameEvent[] {
    const { script, meals } = this.page(day);
    const events = this.#current(script);
    for (const meal of meals)
      if (this.servings.meal(meal.character, provisionOf(meal), day) === meal) events.push(meal);
    return events;
  }

  /** The standing entered events of one type, in the order of the ledger. */
  ofType<Type extends EventType>(type: Type): readonly EventOf<Type>[] {
    const filed = this.#byType.get(type);
    if (filed) filed.current ??= this.#current(filed.origins);
    return (filed?.current ?? BLANK.events) as EventOf<Type>[];
  }

  /** The first versions of every roll ever made for a die. */
  rollsFor(key: DieKey): readonly Roll[] {
    return this.#rolls.get(dieName(key)) ?? BLANK.rolls;
  }

  /** The earliest that stands, so that taking back a reroll brings back the first face. */
  roll(key: DieKey): Roll | undefined {
    return this.#current(this.rollsFor(key))[0];
  }

  #current<Event extends GameEvent>(origins: readonly Event[]): Event[] {
    const current: Event[] = [];
    for (const origin of origins) {
      const event = this.standing.current(origin);
      if (event) current.push(event);
    }
    return current;
  }

  append(entry: Entry): void {
    this.#positions.set(entry.id, this.entries.length);
    this.entries.push(entry);
    for (const event of entry.events) this.add(event, entry);
  }

  /** Takes the latest entry out again, leaving all exactly as it was before. */
  pop(): Entry | undefined {
    const entry = this.entries.pop();
    if (!entry) return undefined;
    this.#positions.delete(entry.id);
    for (const event of entry.events.toReversed()) {
      this.#file(event, false);
      this.page(event.day).pop();
    }
    return entry;
  }

  /** Files one more event of the latest entry. */
  add(event: GameEvent, entry: Entry): void {
    this.#pages[event.day] ??= new Page();
    this.#file(event, true);
    this.page(event.day).push(event, entry);
  }

  #file(event: GameEvent, on: boolean): void {
    if (isServing(event)) {
      this.watcher?.(event, on);
      if (on) this.servings.add(event);
      else this.servings.remove(event);
      return;
    }
    if (event.type === "rolled") keep(this.page(event.day).rolls, event, on);
    if (event.amends !== undefined) {
      const origin = this.origin(event);
      if (isServing(origin)) keep<GameEvent>(this.page(event.day).meals, event, on);
      this.#revise(origin, () => origin !== event && this.standing.mark(origin, "amendments", event, on));
    } else if (event.type === "retracted") this.#strike(event, on);
    else if (event.type === "rolled") {
      this.watcher?.(event, on);
      const name = dieName(event);
      const rolls = keep(this.#rolls.get(name) ?? [], event, on);
      if (rolls.length > 0) this.#rolls.set(name, rolls);
      else this.#rolls.delete(name);
    } else this.#enter(event, on);
  }

  #enter(event: GameEvent, on: boolean): void {
    const { script } = this.page(event.day);
    const next = event.before === undefined ? -1 : script.findIndex(({ id }) => id === event.before);
    this.watcher?.(event, on && next < 0);
    if (on) script.splice(next < 0 ? script.length : next, 0, event);
    else script.splice(script.lastIndexOf(event), 1);
    this.subjects.count(event, on ? 1 : -1);
    this.secrets.file(event, on);
    const origins = keep(this.#byType.get(event.type)?.origins ?? [], event, on);
    this.#byType.set(event.type, { origins, current: undefined });
  }

  /** Striking a retraction restores what it struck, and so on down the chain. */
  #strike(first: Retraction, enact: boolean): void {
    const pending: [Retraction, boolean][] = [[first, enact]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [retraction, on] = next;
      for (const id of new Set(retraction.events)) {
        const target = this.find(id);
        if (!target || target === retraction) continue;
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
    if (isLedgersOwn(origin) || before === after) return;
    for (const event of [before, after]) if (event) this.watcher?.(event, false);
    if (before) this.subjects.count(before, -1);
    if (after) this.subjects.count(after, 1);
    const filed = this.#byType.get(origin.type);
    if (filed) filed.current = undefined;
  }
}

/** Events leave in the reverse of the order in which they came. */
function keep<Item>(list: Item[], item: Item, on: boolean): Item[] {
  if (on) list.push(item);
  else list.pop();
  return list;
}
