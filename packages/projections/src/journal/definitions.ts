import {
  type Entered,
  type EventType,
  type GameEvent,
  type Held,
  memoized,
  originOf,
  RULEBOOK,
  type TimeOfDay,
} from "@waybread/core";
import type { Journal } from "./journal.ts";
import { ledgerPosition } from "./ledger-position.ts";
import { type Definition, isFromNextDawn, startDayOf, storedStartDays } from "./start-days.ts";
import type { Subject } from "./subjects.ts";

type Holder = Subject["kind"];

const typesHeldBy = (holder: Holder): EventType[] =>
  RULEBOOK.actions.flatMap(({ timing, eventType }) => (timing?.heldBy === holder ? (eventType as EventType) : []));
const TYPES = { party: typesHeldBy("party"), character: typesHeldBy("character") };

export function enteredIn(journal: Journal, counts?: (event: GameEvent) => boolean): Entered {
  return ({ eventType }) => {
    const events = journal.ofType(eventType as EventType);
    return (counts ? events.filter(counts) : events) as never[];
  };
}

export function definitionsIn(journal: Journal, holder?: Holder): Definition[] {
  const types = holder ? TYPES[holder] : Object.values(TYPES).flat();
  return types.flatMap((type) => journal.ofType(type) as readonly Definition[]);
}

/** The definitions that go by the seasons, and so make the calendar part of the rules. */
export function bySeason(journal: Journal): (Definition & { readonly seasons: readonly string[] })[] {
  return definitionsIn(journal, "party").filter((each) => "seasons" in each) as never[];
}

/** Without its place in the ledger, so that two histories with the same definitions have the same states. */
export const asHeld = memoized((definition: Definition & { together?: true }): Held => {
  const { day, note, amends, partyDays, characterDays, together, ...fields } = definition;
  return { ...fields, id: originOf(definition) };
});

/** What holds for someone from one day until another. */
interface Stretch {
  readonly from: number;
  readonly until: number;
  readonly held: readonly Held[];
  /** Those that come to hold in the course of its day, if it is only one. */
  readonly arriving: readonly Definition[];
}

const NONE: readonly never[] = [];

/** Says which definitions hold for whom, and when. It is good for as long as the journal stays as it is. */
export class DefinitionsInForce {
  readonly #all: Record<Holder, readonly Definition[]>;
  readonly #stretches = { party: new Map<string, Stretch>(), character: new Map<string, Stretch>() };

  constructor(
    private readonly journal: Journal,
    counts: (definition: Definition) => boolean = () => true,
  ) {
    const all = (holder: Holder): Definition[] => definitionsIn(journal, holder).filter(counts);
    // A character takes them up one at a time, so a removal must keep its place among the definitions.
    const inOrder = all("character").sort(
      (one, other) => ledgerPosition(journal, one) - ledgerPosition(journal, other),
    );
    this.#all = { party: all("party"), character: inOrder };
  }

  has(holder: Holder): boolean {
    return this.#all[holder].length > 0;
  }

  /** The first day after `day` on which they may hold others; Infinity if there is none. */
  nextDay(kind: Holder, id: string, day: number): number {
    return this.#stretch(kind, id, day).until;
  }

  at(kind: Holder, id: string, day: number, when: TimeOfDay): readonly Held[] {
    if (!this.has(kind)) return NONE;
    const { held, arriving } = this.#stretch(kind, id, day);
    if (arriving.length === 0 || when === "dawn") return held;
    const now = when === "now" ? Number.POSITIVE_INFINITY : ledgerPosition(this.journal, when as GameEvent);
    const hasCome = (each: Definition): boolean => arriving.includes(each) && ledgerPosition(this.journal, each) < now;
    return this.#all[kind].filter((each) => held.includes(asHeld(each)) || hasCome(each)).map(asHeld);
  }

  #stretch(kind: Holder, id: string, day: number): Stretch {
    const known = this.#stretches[kind].get(id);
    if (known && known.from <= day && day < known.until) return known;
    const [held, arriving]: [Held[], Definition[]] = [[], []];
    let until = Number.POSITIVE_INFINITY;
    for (const definition of this.#all[kind]) {
      const start = startDayOf(this.journal, definition, { kind, id });
      // It can hold for the rest of the day before its first dawn.
      const first =
        isFromNextDawn(definition) && !storedStartDays(this.journal, definition).together ? start - 1 : start;
      if (start <= day) held.push(asHeld(definition));
      else until = Math.min(until, Math.max(first, day + 1));
      if (first === day && start > day) arriving.push(definition);
    }
    const stretch = { from: day, until, held, arriving };
    this.#stretches[kind].set(id, stretch);
    return stretch;
  }
}
