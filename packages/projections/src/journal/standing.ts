import type { EventOf, GameEvent } from "@waybread/core";
import { byDay, TrieMap } from "../collections/trie-map.ts";

export type Retraction = EventOf<"retracted">;

interface Marks {
  /** The standing retractions that strike it. */
  readonly strikes: readonly Retraction[];
  readonly amendments: readonly GameEvent[];
}

const NONE: readonly never[] = [];
const UNMARKED: Marks = { strikes: NONE, amendments: NONE };

/** Which events are struck out, and which are amended. Most are neither, and cost nothing here. */
export class Standing {
  private readonly marks: TrieMap<GameEvent, Marks>;

  constructor(base?: Standing) {
    this.marks = base?.marks.fork() ?? new TrieMap(byDay);
  }

  /** Whether nothing on a day has been struck out or amended. */
  isUntouched(day: number): boolean {
    return !this.marks.buckets.get(day)?.size;
  }

  strikesOn(event: GameEvent): readonly Retraction[] {
    return this.marks.get(event)?.strikes ?? NONE;
  }

  isStruck(event: GameEvent): boolean {
    return this.strikesOn(event).length > 0;
  }

  /** What stands in the place of an event: its latest amendment that is not struck, itself, or nothing. */
  current<Event extends GameEvent>(origin: Event): Event | undefined {
    const marks = this.marks.get(origin);
    if (!marks) return origin;
    if (marks.strikes.length > 0) return undefined;
    return this.latestVersion(origin);
  }

  /** As `current`, whether or not the whole event is struck. */
  latestVersion<Event extends GameEvent>(origin: Event): Event {
    const amendments = this.marks.get(origin)?.amendments;
    return (amendments?.findLast((amendment) => !this.isStruck(amendment)) as Event | undefined) ?? origin;
  }

  mark<Kind extends keyof Marks>(event: GameEvent, kind: Kind, by: Marks[Kind][number], on: boolean): void {
    const was = this.marks.get(event) ?? UNMARKED;
    const marks = { ...was, [kind]: on ? [...was[kind], by] : was[kind].filter((each) => each !== by) };
    this.marks.set(event, marks.strikes.length + marks.amendments.length > 0 ? marks : undefined);
  }
}
