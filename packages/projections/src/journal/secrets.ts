import { EVENTS, type EventOf, type GameEvent, originOf } from "@waybread/core";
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
  readonly #disclosures = new Map<string, Disclosure[]>();
  readonly #moves = new Map<string, GameEvent[]>();

  constructor(private readonly standing: Standing) {}

  /** Files the first version of an entered event, or takes the latest one out again. */
  file(event: GameEvent, on: boolean): void {
    if (isDisclosure(event)) for (const id of event.events) fileUnder(this.#disclosures, id, event, on);
    else if (event.movedFrom !== undefined) fileUnder(this.#moves, event.movedFrom, event, on);
  }

  /** The latest reveal or hide that stands decides, and without one, how the event was entered. */
  statusOf(event: GameEvent): "open" | "secret" | "revealed" {
    const latest = this.#disclosures.get(firstIdOf(event))?.findLast((each) => !this.standing.isStruck(each));
    if (latest) return latest.type === "revealed" ? "revealed" : "secret";
    return "secret" in event && event.secret ? "secret" : "open";
  }

  /** Whether players have at no time been able to see it. */
  wasAlwaysSecret(event: GameEvent): boolean {
    return this.statusOf(event) === "secret" && !this.#disclosures.has(firstIdOf(event));
  }

  /** The copies that were entered on other days when an event was moved, oldest first. */
  movesOf(firstId: string): readonly GameEvent[] {
    return this.#moves.get(firstId) ?? NONE;
  }
}

function fileUnder<Item>(lists: Map<string, Item[]>, id: string, item: Item, on: boolean): void {
  const list = lists.get(id) ?? [];
  if (on) list.push(item);
  else list.pop();
  if (list.length > 0) lists.set(id, list);
  else lists.delete(id);
}
