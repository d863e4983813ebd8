import type { GameEvent } from "@waybread/core";
import type { Standing } from "./standing.ts";

/** First versions, from the latest back. Histories share all but their newest links. */
interface Link {
  readonly event: GameEvent;
  readonly earlier: Link | undefined;
}

/** The entered events of one type. Any change to them, or to which of them stand, makes another of these. */
export class EventsOfType {
  #current: GameEvent[] | undefined;

  constructor(private readonly latest?: Link) {}

  with(event: GameEvent): EventsOfType {
    return new EventsOfType({ event, earlier: this.latest });
  }

  withoutLatest(): EventsOfType {
    return new EventsOfType(this.latest?.earlier);
  }

  revised(): EventsOfType {
    return new EventsOfType(this.latest);
  }

  /** Those that stand, oldest first: the same array for as long as none changes, so it can be a memo's key. */
  current(standing: Standing): readonly GameEvent[] {
    if (this.#current) return this.#current;
    const events: GameEvent[] = [];
    for (let link = this.latest; link; link = link.earlier) {
      const event = standing.current(link.event);
      if (event) events.push(event);
    }
    this.#current = events.reverse();
    return events;
  }
}
