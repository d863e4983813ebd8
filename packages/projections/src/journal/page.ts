import type { Entry, EventOf, GameEvent, Meal } from "@waybread/core";

export type Roll = EventOf<"rolled">;

/** Up to here a search is as quick as an index, which an ordinary day is spared. */
const CROWDED = 500;

/** Everything ever stored about one game day. */
export class Page {
  /** In the order of the ledger. */
  readonly events: GameEvent[] = [];
  /** What was entered, in the order of the game: first versions, struck ones too. */
  readonly script: GameEvent[] = [];
  /** Amendments too. */
  readonly rolls: Roll[] = [];
  /** The GM's amendments of served meals. */
  readonly meals: Meal[] = [];
  readonly #entries: Entry[] = [];
  #places: Map<string, number> | undefined;

  push(event: GameEvent, entry: Entry): void {
    this.#places?.set(event.id, this.events.length);
    this.events.push(event);
    this.#entries.push(entry);
  }

  pop(): void {
    this.#entries.pop();
    const event = this.events.pop();
    if (event) this.#places?.delete(event.id);
  }

  find(id: string): GameEvent | undefined {
    const places = this.#indexed();
    return places ? this.events[places.get(id) ?? -1] : this.events.findLast((event) => event.id === id);
  }

  entryOf(event: GameEvent): Entry | undefined {
    return this.#entries[this.#indexed()?.get(event.id) ?? this.events.lastIndexOf(event)];
  }

  #indexed(): Map<string, number> | undefined {
    if (this.events.length > CROWDED) this.#places ??= new Map(this.events.map(({ id }, place) => [id, place]));
    return this.#places;
  }
}
