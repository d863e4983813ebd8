import { EVENTS, type EventOf, type GameEvent, originOf } from "@waybread/core";
import { byHash, TrieMap } from "../collections/trie-map.ts";
import type { Standing } from "./standing.ts";

/** A GM's later word on whether some events are secret. */
export type Disclosure = EventOf<"revealed" | "hidden">;

const SECRET_TYPES = new Set<string>(EVENTS.flatMap(({ shape }) => ("secret" in shape ? shape.type.value : [])));
const NONE: readonly never[] = [];

export function isDisclosure(event: GameEvent): event is Disclosure {
  return event.type === "revealed" || event.type === "hidden";
}

export function canBeSecret(event: GameEvent): boolean {
  return SECRET_TYPES.has(event.type);
}

/** The id that an event had before it was ever amended or moved. All its versions share one secrecy, kept under it. */
export function firstIdOf(event: GameEvent): string {
  return event.movedFrom ?? originOf(event);
}

/** What has been revealed, hidden and moved, by first id, so that asking about one event costs the same at any age. */
export class Secrets {
  private readonly disclosures: TrieMap<string, readonly Disclosure[]>;
  private readonly moves: TrieMap<string, readonly GameEvent[]>;

  constructor(
    private readonly standing: Standing,
    base?: Secrets,
  ) {
    this.disclosures = base?.disclosures.fork() ?? new TrieMap(byHash);
    this.moves = base?.moves.fork() ?? new TrieMap(byHash);
  }

  /** Files the first version of an entered event, or takes the latest one out again. */
  file(event: GameEvent, on: boolean): void {
    if (isDisclosure(event)) for (const id of event.events) fileUnder(this.disclosures, id, event, on);
    else if (event.movedFrom !== undefined) fileUnder(this.moves, event.movedFrom, event, on);
  }

  /** The latest reveal or hide that stands decides, and without one, how the event was entered. */
  statusOf(event: GameEvent): "open" | "secret" | "revealed" {
    const latest = this.disclosures.get(firstIdOf(event))?.findLast((each) => !this.standing.isStruck(each));
    if (latest) return latest.type === "revealed" ? "revealed" : "secret";
    return "secret" in event && event.secret ? "secret" : "open";
  }

  /** Whether players have at no time been able to see it. */
  wasAlwaysSecret(event: GameEvent): boolean {
    return this.statusOf(event) === "secret" && !this.disclosures.get(firstIdOf(event));
  }

  /** The copies that were entered on other days when an event was moved, oldest first. */
  movesOf(firstId: string): readonly GameEvent[] {
    return this.moves.get(firstId) ?? NONE;
  }
}

function fileUnder<Item>(lists: TrieMap<string, readonly Item[]>, id: string, item: Item, on: boolean): void {
  const earlier = lists.get(id) ?? NONE;
  const list = on ? [...earlier, item] : earlier.slice(0, -1);
  lists.set(id, list.length > 0 ? list : undefined);
}
