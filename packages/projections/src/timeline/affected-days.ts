import { type Character, type EventOf, type GameEvent, RULEBOOK } from "@waybread/core";
import { bySeason } from "../journal/definitions.ts";
import { isLedgersOwn, type Journal } from "../journal/journal.ts";
import { isPacked } from "../journal/packed-meals.ts";
import { isShared } from "../journal/rolls.ts";
import {
  type DatedChange,
  type Definition,
  isDefinition,
  isRulesChange,
  type RulesChange,
  startDayOf,
  storedStartDays,
} from "../journal/start-days.ts";
import type { Subject } from "../journal/subjects.ts";
import type { Timeline } from "./timeline.ts";

/** Days on which a subject must be played again, whatever state it comes to them in. */
export interface DayRange {
  readonly subject: Subject;
  readonly from: number;
  readonly to: number;
}

/** Where a change to the journal touches game time. What follows from there is found by playing on. */
export class AffectedDays {
  readonly #ranges: DayRange[] = [];
  readonly #clocksBefore = new Map<Subject, number>();
  /** By day, for as long as every change is one more event at the end of its day. */
  #appended: Map<number, GameEvent[]> | undefined = new Map();

  constructor(private readonly journal: Journal) {}

  /** To be called before the journal counts the event in or out. */
  touch(event: GameEvent, appended: boolean): void {
    const { journal } = this;
    if (!appended || isDefinition(event) || isRulesChange(event) || event.type === "rules-redated")
      this.#appended = undefined;
    if (this.#appended && !isLedgersOwn(event)) {
      const events = this.#appended.get(event.day) ?? [];
      events.push(event);
      this.#appended.set(event.day, events);
    }

    for (const subject of journal.subjects.namedIn(event)) this.#mark(subject, event.day);
    if (isPacked(event))
      for (const id of event.characters) this.#mark(journal.subjects.meet("character", id), event.day);
    const clocked = journal.subjects.clockedBy(event);
    if (clocked) this.#clocksBefore.set(clocked, this.clockBefore(clocked));
    if (isRulesChange(event)) this.#markRulesChange(event);
    if (isDefinition(event)) this.#markDefinition(event);
    if (event.type === "calendar-set") this.#markSeasons();
    // A new one is rolled by a party that is being played anyway.
    if (!appended && isShared(event)) for (const party of this.#parties) this.#mark(party, event.day);
    if (event.type === "rules-redated") this.#markRedating(event);
  }

  #markRedating(event: EventOf<"rules-redated">): void {
    const { subjects } = this.journal;
    for (const kind of ["character", "party"] as const) {
      for (const { id, day, was } of event[`${kind}Days`])
        for (const start of [day, was]) this.#markAround(subjects[kind](id), start);
    }
    const change = this.journal.find(event.change);
    const stored = change && storedStartDays(this.journal, change as DatedChange);
    if (!stored?.together && !("together" in event)) return;
    // One party's day is everyone's: the latest of those that stay, or one that moves.
    const moved = new Set(event.partyDays.map(({ id }) => id));
    const staying = Math.max(1, ...[...(stored?.party ?? [])].flatMap(([id, day]) => (moved.has(id) ? [] : day)));
    const starts = new Set([staying, ...event.partyDays.flatMap(({ day, was }) => [day, was])]);
    for (const party of this.#parties) {
      const own = stored?.party.get(party.id) ?? subjects.namedOn(party).after(0) + 1;
      for (const start of [own, ...starts]) this.#markAround(party, start);
    }
  }

  get #parties(): Subject[] {
    return this.journal.subjects.everyone.filter(({ kind }) => kind === "party");
  }

  /** A calendar is no part of a party's state, so no divergence would lead from one of its days to the next. */
  #markSeasons(): void {
    const { journal } = this;
    const [first] = bySeason(journal);
    if (!first) return;
    this.#appended = undefined;
    for (const subject of this.#parties) {
      const named = journal.subjects.namedOn(subject);
      const from = Math.max(named.after(0), startDayOf(journal, first, subject) - 1);
      if (from <= named.last + 1) this.#ranges.push({ subject, from, to: named.last + 1 });
    }
  }

  #markRulesChange(change: RulesChange): void {
    for (const subject of this.journal.subjects.everyone) {
      if (subject.kind === "character" || change.type !== "rules-set")
        this.#markRules(subject, startDayOf(this.journal, change, subject));
    }
  }

  #markDefinition(definition: Definition): void {
    const heldBy = RULEBOOK.actionFor(definition)?.timing?.heldBy;
    for (const subject of this.journal.subjects.everyone) {
      if (subject.kind === heldBy) this.#markAround(subject, startDayOf(this.journal, definition, subject));
    }
  }

  /** A definition can hold for the rest of the day before its first dawn. */
  #markAround(subject: Subject, start: number): void {
    for (const day of [start - 1, start]) this.#markRules(subject, day);
  }

  /** Nobody takes up rules before they are in the campaign. */
  #markRules(subject: Subject, day: number): void {
    const first = this.journal.subjects.namedOn(subject).after(0);
    if (Number.isFinite(first)) this.#mark(subject, Math.max(first, day));
  }

  #mark(subject: Subject, day: number): void {
    const last = this.#ranges.at(-1);
    if (last?.subject !== subject || last.from !== day) this.#ranges.push({ subject, from: day, to: day });
  }

  /** The last of a subject's clock days before the change. */
  clockBefore(subject: Subject): number {
    return this.#clocksBefore.get(subject) ?? this.journal.subjects.clockDays(subject).last;
  }

  /** The new events of a day, if all that has changed is that some were added at the ends of their days. */
  appendedOn(day: number): readonly GameEvent[] | undefined {
    return this.#appended && (this.#appended.get(day) ?? []);
  }

  /** Latest first. Moving a clock changes the days that it passes over: they become void, downtime, or the future. */
  ranges(timeline: Timeline): DayRange[] {
    const { subjects } = this.journal;
    const ranges = [...this.#ranges];
    for (const [subject, before] of this.#clocksBefore) {
      const now = subjects.clockDays(subject).last;
      const [from, to] = [Math.min(before, now), Math.max(before, now)];
      if (from === to) continue;
      if (subject.kind === "party") {
        const founded = Math.min(timeline.track(subject).nextChange(0), subjects.namedOn(subject).after(0), to);
        ranges.push({ subject, from: Math.max(from + 1, founded), to: to + 1 });
      } else ranges.push(...daysInTown(timeline, subject, from, to));
    }
    return ranges.sort((one, other) => other.from - one.from);
  }
}

function daysInTown(timeline: Timeline, subject: Subject, from: number, to: number): DayRange[] {
  const track = timeline.track<Character>(subject);
  const ranges: DayRange[] = [];
  for (let since = track.lastChange(to), until = to; since > 0 && until >= from; since = track.lastChange(since - 1)) {
    if (track.at(since)?.party === null) ranges.push({ subject, from: Math.max(from, since), to: until });
    until = since;
  }
  return ranges;
}
