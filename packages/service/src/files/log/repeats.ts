import type { GameEvent } from "@waybread/core";
import { asStored, type Work } from "@waybread/projections";
import { dequal } from "dequal/lite";
import { at, choiceOf, unreadable } from "../fault.ts";
import { IMPORTED_FROM, type Plan } from "../plan.ts";
import type { Happening } from "./happenings.ts";
import { lineOf } from "./log-lines.ts";

const CHOICE = choiceOf("repeats", "Rows that were brought in before", {
  skip: "Leave them out",
  enter: "Enter them again",
});

/** Whom a row is about, by id. */
export interface Subjects {
  readonly party?: string | undefined;
  readonly characters?: readonly string[] | undefined;
}

/** Notices the rows that an earlier import brought in, as when a diary that has grown is brought in again. */
export class Repeats {
  /** The entries that were there before this one. */
  readonly #earlier: number;
  /** By day, the imported events that no row has answered for. So a second blow of the same size on a day is new. */
  readonly #unclaimed = new Map<number, Set<GameEvent>>();
  hasSkipped = false;

  constructor(private readonly plan: Plan) {
    this.#earlier = plan.view.history.journal.entries.length - 1;
  }

  /** Where an event was imported from, unless it was entered by hand or by this import. */
  #sourceOf(event: GameEvent): string | undefined {
    const { journal } = this.plan.view.history;
    const entry = journal.entryOf(journal.origin(event));
    const isEarlier = entry?.command === "batch" && (journal.positionOf(entry.id) ?? this.#earlier) < this.#earlier;
    return isEarlier && entry.note?.startsWith(IMPORTED_FROM) ? entry.note.slice(IMPORTED_FROM.length) : undefined;
  }

  #unclaimedOn(day: number): Set<GameEvent> {
    const { journal } = this.plan.view.history;
    const imported = (): GameEvent[] => journal.eventsInOrder(day).filter((event) => this.#sourceOf(event));
    const events = this.#unclaimed.get(day) ?? new Set(imported());
    this.#unclaimed.set(day, events);
    return events;
  }

  /** An event is compared as it was brought in, whatever has been amended since. */
  #gives(event: GameEvent, { action, fields }: Happening, { party, characters }: Subjects): boolean {
    const { view } = this.plan;
    const line = lineOf(view, view.history.journal.origin(event));
    if (!line || !action || line.action !== action.type || "served" in event) return false;
    if (characters && line.character !== undefined && !characters.includes(line.character)) return false;
    if (party !== undefined && !characters && view.history.partyOf(event) !== party) return false;
    // Three days that pass are three events, none of which has the three.
    const isCount = (field: string): boolean => field === action.main && !(field in event) && field in line.fields;
    const isCompared = (field: string): boolean => !["secret", "party", "note"].includes(field) && !isCount(field);
    // "2 days" and "6 torches" are compared as they would be stored.
    const stored = asStored(view.history, event, fields);
    return Object.keys(fields).every((field) => !isCompared(field) || dequal(stored[field], line.fields[field]));
  }

  /** Whether to leave a row out. Refuses, with the choice, if the GM has not said. */
  *skips(happening: Happening, subjects: Subjects): Work<boolean> {
    const { query, findings } = this.plan;
    if (query.repeats === "enter") return false;
    const { row, day } = happening;
    const unclaimed = this.#unclaimedOn(day);
    const same: GameEvent[] = [];
    for (const event of unclaimed) {
      if (!this.#gives(event, happening, subjects)) yield;
      else if (same.push(event) === 1 && (subjects.characters?.length ?? 0) <= 1) break;
    }
    const [first] = same;
    if (!first) return false;
    const fault = `This was already brought in, from ${this.#sourceOf(first)}. Say whether to leave such rows out.`;
    if (query.repeats === undefined) at(row.place(), () => unreadable(fault, CHOICE));
    for (const id of subjects.characters ?? [undefined])
      unclaimed.delete(same.find((event) => "character" in event && event.character === id) ?? first);
    this.hasSkipped = true;
    findings.ignored.add("Rows that were brought in before", row.name);
    return true;
  }
}
