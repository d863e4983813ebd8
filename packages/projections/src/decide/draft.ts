import { type Character, type CommandOf, type Entry, type GameEvent, LIMITS, type Party } from "@waybread/core";
import type { Caller } from "../caller.ts";
import type { Decision, Stop } from "../decision.ts";
import { History } from "../history.ts";
import { isAuthors } from "../journal/journal.ts";
import type { Roll } from "../journal/journal-day.ts";
import { characterCalled, dayCalled, onlyParty, partyCalled } from "../lookup.ts";
import { Refusal, refuse } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import { finish, type Work } from "../work.ts";
import { daysBetween } from "./days-between.ts";
import { DraftingDayLog } from "./drafting-day-log.ts";
import { EventIds } from "./event-ids.ts";
import type { Place } from "./just-before.ts";
import type { Chance, NewEvent } from "./new-event.ts";
import { watchStartDays } from "./redating.ts";
import { retraction } from "./strike.ts";
import { askingFor } from "./table-dice.ts";
import { eventsMissing } from "./whole-party.ts";

/** For each character: two meals, and room for dice. */
const EVENTS_A_DAY = 6;

/** A step of a draft has left these events with no character, party or date. */
export class Stranded extends Error {
  constructor(
    readonly step: number,
    readonly events: readonly GameEvent[],
    readonly reason: string,
    readonly cascade: boolean,
  ) {
    super(reason);
  }
}

/** A step of a draft has moved a change of rules, or put someone with a party, and must be played again with these. */
export class Incomplete extends Error {
  constructor(
    readonly step: number,
    readonly events: readonly NewEvent[],
  ) {
    super("The step needs more events");
  }
}

export interface Backdating {
  readonly day?: number | string | undefined;
  readonly before?: string | undefined;
}

/** An entry in the making, on a fork of the history: its events take effect there, and nowhere else. */
export class Draft {
  readonly history: History;
  readonly dayLog: DraftingDayLog;
  readonly ids: EventIds;
  stopped: Stop | undefined;
  /** The command in hand: its note goes on its first event. */
  currentCommand: { note: string | undefined; cascade: boolean } = { note: undefined, cascade: false };
  /** What only follows from a correction is left without effect, where a command would be refused. */
  isInSequels = false;
  /** It only undoes the entry before, which puts every change of rules and every span back as it was. */
  takesBackLatest = false;
  #step = 0;
  #characterDays: number | undefined;

  constructor(
    readonly base: History,
    readonly caller: Caller,
    readonly entry: Entry & { correction?: true | undefined },
    readonly chance: Chance,
    /** By step: the ids that earlier attempts found stranded. */
    private readonly cascades: ReadonlyMap<number, readonly string[]> = new Map(),
    /** By step: the events that earlier attempts found it to need. */
    private readonly additions: ReadonlyMap<number, readonly NewEvent[]> = new Map(),
  ) {
    this.history = new History(base);
    this.ids = new EventIds(chance);
    finish(this.history.journal.append(entry));
    this.dayLog = new DraftingDayLog(Viewpoint.of(this.history, caller), chance, (fields) => {
      const event = this.#record(fields, this.ids.named(fields));
      this.history.journal.add(event, entry);
      return event;
    });
  }

  get isCorrection(): boolean {
    return this.entry.correction === true;
  }

  set isCorrection(isCorrection: boolean) {
    this.entry.correction = isCorrection || undefined;
  }

  /** Refuses at once an entry that would be too large. */
  makeRoomFor(events: number): void {
    const excess = this.entry.events.length + events - LIMITS.eventsPerEntry;
    if (excess <= 0) return;
    // A correction cannot be made in parts, so it also has room to serve and roll every day again.
    this.#characterDays ??= this.base.characters().length * this.base.latestDay();
    if (this.isCorrection && excess <= EVENTS_A_DAY * this.#characterDays) return;
    throw new Refusal("too-large", `One command can store at most ${LIMITS.eventsPerEntry} events. Do it in parts.`);
  }

  #record(fields: NewEvent, id: string = this.ids.entered(fields.day)): GameEvent {
    const { events } = this.entry;
    this.makeRoomFor(1);
    const event: Record<string, unknown> = { id };
    for (const field in fields) {
      const value = fields[field as keyof NewEvent];
      if (value !== undefined) event[field] = value;
    }
    events.push(event as GameEvent);
    return event as GameEvent;
  }

  /** Enters events together and plays what they affect. Refuses if any of them is impossible. */
  *enter(events: readonly NewEvent[]): Work {
    const { history, dayLog, currentCommand } = this;
    const step = this.#step++;
    if (events.some(({ day }) => day > LIMITS.day)) refuse(`A campaign ends on day ${LIMITS.day}.`);
    const cascade = this.cascades.get(step)?.flatMap((id) => history.journal.find(id) ?? []);
    const additions = this.additions.get(step) ?? [];
    const all = [...events, ...(cascade?.length ? [yield* retraction(history, cascade)] : []), ...additions];
    const unchanged = step === 0 ? this.base : undefined;
    const shifted = this.isCorrection && !this.takesBackLatest ? watchStartDays(history, all, unchanged) : undefined;
    const entered = all.map((fields) => {
      const event = this.#record(currentCommand.note ? { ...fields, note: currentCommand.note } : fields);
      currentCommand.note = undefined;
      dayLog.effects.set(event, []);
      return event;
    });
    yield* history.change(() => this.#file(entered), dayLog);
    const strands = (event: GameEvent): boolean => history.timeline.verdicts.get(event)?.flag?.kind === "stranded";
    const meetings = [...dayLog.flagged].some(strands) ? [] : [...dayLog.meetings.values()];
    // The whole party's lines come first, since they have a say in the day on which new rules find someone.
    const lines = meetings.flatMap((each) => eventsMissing(history, each));
    // What is stranded may have a place again under the rules that should hold.
    const missing = lines.length > 0 ? lines : (shifted?.() ?? []);
    if (missing.length > 0) throw new Incomplete(step, missing);
    dayLog.meetings.clear();
    for (const dice of dayLog.tableDice) dice.refuseMisfit();
    this.#check(step, entered);
  }

  *#file(entered: readonly GameEvent[]): Work {
    const { history, entry } = this;
    yield* history.journal.addAll(entered, entry);
    const ends = this.isCorrection ? daysBetween(history, entered) : [];
    for (const end of ends) history.journal.add(this.#record(end), entry);
  }

  /** Another draft, in which an event is struck out, whatever that strands. It is only to be read. */
  *without(event: GameEvent): Work<Draft> {
    const other = new Draft(this.history, this.caller, { ...this.entry, events: [] }, this.chance);
    const struck = { id: "", type: "retracted" as const, day: event.day, events: [event.id] };
    yield* other.history.change((journal) => journal.addAll([struck], other.entry));
    return other;
  }

  get decision(): Decision {
    const { entry, history, dayLog, stopped } = this;
    const isReplaced = (roll: Roll): boolean => roll.source !== "ledger" && !history.timeline.rollsInUse.has(roll);
    const effects = [...dayLog.effects.values()].flat();
    const replacedDice = [...dayLog.released].filter(isReplaced);
    return { entry, history, effects, flagged: [...dayLog.flagged], replacedDice, stopped };
  }

  #check(step: number, entered: readonly GameEvent[]): void {
    const { history, dayLog } = this;
    const { verdicts } = history.timeline;
    const stranded: GameEvent[] = [];
    for (const event of dayLog.flagged) {
      const flag = verdicts.get(event)?.flag;
      if (!flag) continue;
      // With a die missing, what is impossible is not yet known.
      const certain = dayLog.wanted.size === 0 || flag.kind !== "impossible";
      const isAsked = !this.isInSequels && entered.includes(event) && isAuthors(event);
      if (flag.kind === "clash" || (certain && isAsked)) refuse(flag.reason);
      if (flag.kind === "stranded") stranded.push(event);
    }
    const reason = stranded[0] && verdicts.get(stranded[0])?.flag?.reason;
    if (reason) throw new Stranded(step, stranded, reason, this.currentCommand.cascade);

    if (dayLog.wanted.size > 0) throw askingFor(history, [...dayLog.wanted.values()], [...dayLog.foreseen.values()]);
  }

  /** The characters that a command names, as they now stand. */
  characters({ character, characters }: Pick<CommandOf<"eat">, "character" | "characters">): Character[] {
    const typed = character === undefined ? characters : [character];
    if (!typed || (character !== undefined && characters))
      throw new Refusal("malformed", "Give either character or characters.");
    const found = typed.map((each) => characterCalled(this.history, each));
    const twice = found.find((each, place) => found.indexOf(each) !== place);
    return twice ? refuse(`${twice.profile.name} is named twice.`) : found;
  }

  /** The party that a command names or, while only one has members, that one. */
  party(typed: string | undefined): Party {
    return typed === undefined ? onlyParty(this.history) : partyCalled(this.history, typed);
  }

  /** Where a command for a party goes. */
  placeWithParty(command: Backdating & { readonly party?: string | undefined }): Place & { party: string } {
    const party = this.party(command.party);
    return { ...this.place(command, this.history.partyClock(party)), party: party.id };
  }

  /** Where in game time a command goes: at the end of `today`, unless it is backdated. */
  place({ day, before }: Backdating, today: number): Place {
    const { journal } = this.history;
    const asked = day === undefined ? undefined : dayCalled(this.history, day, "impossible", { near: today });
    if (before === undefined) {
      this.isCorrection ||= asked !== undefined && asked < today;
      return { day: asked ?? today, before };
    }
    const next = journal.find(before) ?? refuse(`There is no event "${before}".`);
    if (asked !== undefined && asked !== next.day) refuse(`That event is on day ${next.day}, not day ${asked}.`);
    this.isCorrection = true;
    // A roll has the place of what called for it, and all of a day's end comes after anything entered.
    const anchor = next.type === "rolled" ? journal.find(next.cause) : journal.origin(next);
    const hasPlace = anchor && anchor.type !== "day-elapsed" && journal.day(next.day).entered.includes(anchor);
    return { day: next.day, before: hasPlace ? anchor.id : undefined };
  }
}
