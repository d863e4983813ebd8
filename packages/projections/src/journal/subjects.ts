import { characterIn, FIRST_PARTY, type GameEvent, partyIn } from "@waybread/core";
import { SortedDays } from "./sorted-days.ts";

/** A character or a party, with the days of the standing events that concern it. */
export class Subject {
  readonly namedOn = new SortedDays();
  /** The days that move its clock: those that a party has ended, or on which a character joins one. */
  readonly clockDays = new SortedDays();

  constructor(
    readonly kind: "character" | "party",
    readonly id: string,
  ) {}
}

/** One `Subject` for each id. */
export class Subjects {
  readonly #known = { character: new Map<string, Subject>(), party: new Map<string, Subject>() };

  character(id: string): Subject {
    return this.#known.character.get(id) ?? this.#meet("character", id);
  }

  party(id: string): Subject {
    return this.#known.party.get(id) ?? this.#meet("party", id);
  }

  hasParty(id: string): boolean {
    return this.#known.party.has(id);
  }

  #meet(kind: Subject["kind"], id: string): Subject {
    const subject = new Subject(kind, id);
    this.#known[kind].set(id, subject);
    return subject;
  }

  namedIn(event: GameEvent): Subject[] {
    const named: Subject[] = [];
    const character = characterIn(event);
    const party = event.type === "campaign-started" ? FIRST_PARTY : partyIn(event);
    if (character !== undefined) named.push(this.character(character));
    if (party !== undefined) named.push(this.party(party));
    if (event.type === "party-split" || event.type === "parties-merged") named.push(this.party(event.into));
    return named;
  }

  /** Whose clock an event moves, if anyone's. */
  clockedBy(event: GameEvent): Subject | undefined {
    if (event.type === "day-elapsed") return this.party(event.party);
    return event.type === "joined" ? this.character(event.character) : undefined;
  }

  /** An event has come to stand (1), or ceased to (−1). */
  count(event: GameEvent, by: 1 | -1): void {
    for (const subject of this.namedIn(event)) subject.namedOn.count(event.day, by);
    this.clockedBy(event)?.clockDays.count(event.day, by);
  }
}
