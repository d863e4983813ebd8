import {
  type AnyEvent,
  type AskedDie,
  characterIn,
  type DayLog,
  type DieKey,
  type Effect,
  type GameEvent,
  type Held,
  LIMITS,
  type Meal,
  type Provision,
  type Rules,
  seasonOn,
  type TimeOfDay,
  type Verdict,
} from "@waybread/core";
import { calendarOf } from "../journal/campaign.ts";
import { DefinitionsInForce } from "../journal/definitions.ts";
import type { Journal } from "../journal/journal.ts";
import type { Roll } from "../journal/journal-day.ts";
import { nextRulesDay, revisionOn, rulesOn } from "../journal/rules-in-force.ts";
import type { Subject, Whose } from "../journal/subjects.ts";
import type { Timeline } from "./timeline.ts";

/** Lets the rules read what is stored, and adds nothing to it. What they find goes to the timeline, if there is one. */
export class StoredDayLog implements DayLog {
  readonly serve: DayLog["serve"] = undefined;
  /** Every character's rules are asked for at every dawn, and seldom change. */
  readonly #rules = new Map<string, { readonly from: number; readonly until: number; readonly rules: Rules }>();
  #definitions: DefinitionsInForce | undefined;

  constructor(
    readonly journal: Journal,
    protected readonly timeline?: Timeline,
    private readonly told?: Effect[],
  ) {}

  lastEnded(party: string): number {
    return this.journal.subjects.daysEnded(party).last;
  }

  hasEnded(party: string, day: number): boolean {
    return this.journal.subjects.daysEnded(party).has(day);
  }

  lastArrival(character: string): number {
    return this.journal.subjects.arrivals(character).last;
  }

  rulesOn(character: string, day: number): Rules {
    let known = this.#rules.get(character);
    if (!known || day < known.from || day >= known.until) {
      const until = nextRulesDay(this.journal, { kind: "character", id: character }, day);
      known = { from: day, until, rules: rulesOn(this.journal, character, day) };
      this.#rules.set(character, known);
    }
    return known.rules;
  }

  /** To be called when events have been entered in the journal, or struck out. */
  forgetRules(): void {
    this.#rules.clear();
    this.#definitions = undefined;
  }

  seasonOn(day: number): string | undefined {
    return seasonOn(calendarOf(this.journal), day);
  }

  revisionOn(party: string, day: number): number {
    return revisionOn(this.journal, { kind: "party", id: party }, day);
  }

  get definitions(): DefinitionsInForce {
    this.#definitions ??= new DefinitionsInForce(this.journal);
    return this.#definitions;
  }

  /** The first day after `day` on which other rules or definitions may hold for someone. */
  nextChangeDay(whose: Whose, day: number): number {
    return Math.min(nextRulesDay(this.journal, whose, day), this.definitions.nextDay(whose.kind, whose.id, day));
  }

  hasDefinitions(holder: Subject["kind"]): boolean {
    return this.definitions.has(holder);
  }

  definitionsFor(holder: Subject["kind"], id: string, day: number, when: TimeOfDay): readonly Held[] {
    return this.definitions.at(holder, id, day, when);
  }

  /** A ledger written under older rules may lack a die. It still opens, with the face just above the middle. */
  roll(key: AskedDie, target: number | undefined, during?: AnyEvent): { readonly face: number; readonly id?: string } {
    const roll = this.rollFor(key, target);
    if (roll) this.timeline?.rollsInUse.set(roll, during ?? true);
    if (roll && key.shared) {
      const others = this.#sharersBut(roll, key.shared.party);
      this.timeline?.sharedBy.set(roll, [...others, key.shared.party].sort());
    }
    return roll ?? { face: Math.floor(key.sides / 2) + 1 };
  }

  protected rollFor(key: DieKey, _target: number | undefined): Roll | undefined {
    return this.journal.roll(key);
  }

  meal(character: string, provision: Provision, day: number): Meal | "skipped" | undefined {
    return this.journal.servings.helping(character, provision, day);
  }

  judged(event: GameEvent, verdict: Verdict): void {
    // Of a party's own event there is nothing to remember, unless it reports or records something, or is flagged.
    this.timeline?.verdicts.set(
      event,
      verdict.flag || verdict.reports || verdict.recorded || characterIn(event) !== undefined ? verdict : undefined,
    );
  }

  turned(character: string, day: number): void {
    this.timeline?.markTurningDay(this.journal.subjects.character(character), day);
  }

  effectsOf(_event: GameEvent | undefined): Effect[] | undefined {
    return this.told && this.told.length < LIMITS.effectsToldOfDay ? this.told : undefined;
  }

  /** A day is about to be played again, and this roll may not be asked for. */
  release(roll: Roll): void {
    this.timeline?.rollsInUse.set(roll, undefined);
  }

  /** Likewise, by one party, of a roll that the world shares. */
  releaseShared(roll: Roll, party: string): void {
    const others = this.#sharersBut(roll, party);
    this.timeline?.sharedBy.set(roll, others.length > 0 ? others : undefined);
    if (others.length === 0) this.release(roll);
  }

  #sharersBut(roll: Roll, party: string): string[] {
    return this.timeline?.sharedBy.get(roll)?.filter((each) => each !== party) ?? [];
  }

  /** A day has been played for these subjects. */
  played(_day: number, _subjects: Iterable<Subject>): void {}
}
