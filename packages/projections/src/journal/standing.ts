import type { EventOf, GameEvent } from "@waybread/core";

export type Retraction = EventOf<"retracted">;

interface Marks {
  /** The standing retractions that strike it. */
  readonly strikes: Retraction[];
  readonly amendments: GameEvent[];
}

const NONE: readonly never[] = [];

/** Which events are struck out, and which are amended. Most are neither, and cost nothing here. */
export class Standing {
  readonly #marks = new Map<GameEvent, Marks>();

  isUntouched(event: GameEvent): boolean {
    return !this.#marks.has(event);
  }

  strikesOn(event: GameEvent): readonly Retraction[] {
    return this.#marks.get(event)?.strikes ?? NONE;
  }

  isStruck(event: GameEvent): boolean {
    return this.strikesOn(event).length > 0;
  }

  /** What stands in the place of an event: its latest amendment that is not struck, itself, or nothing. */
  current<Event extends GameEvent>(origin: Event): Event | undefined {
    const marks = this.#marks.get(origin);
    if (!marks) return origin;
    if (marks.strikes.length > 0) return undefined;
    return this.latestVersion(origin);
  }

  /** As `current`, whether or not the whole event is struck. */
  latestVersion<Event extends GameEvent>(origin: Event): Event {
    const amendments = this.#marks.get(origin)?.amendments;
    return (amendments?.findLast((amendment) => !this.isStruck(amendment)) as Event | undefined) ?? origin;
  }

  mark<Kind extends keyof Marks>(event: GameEvent, kind: Kind, by: Marks[Kind][number], on: boolean): void {
    const marks = this.#marks.get(event) ?? { strikes: [], amendments: [] };
    const list: GameEvent[] = marks[kind];
    if (on) list.push(by);
    else list.splice(list.lastIndexOf(by), 1);
    if (marks.strikes.length + marks.amendments.length > 0) this.#marks.set(event, marks);
    else this.#marks.delete(event);
  }
}
