import { type GameEvent, partyIn } from "@waybread/core";
import type { History } from "../history.ts";
import { ledgerPosition } from "../journal/ledger-position.ts";

/** A change of rules or of a definition, as far as its timing goes. */
export interface PlacedChange {
  /** In the ledger. */
  readonly position: number;
  /** It holds for everyone by this day. */
  readonly latest: number;
  /** It leaves the day that each is living as it is. */
  readonly fromNextDawn: boolean;
  /** The day that each party was living, as was believed when it was entered. */
  readonly believed: ReadonlyMap<string, number>;
  /** Up to this position it followed no correction, so days that were played again kept the old rules. They still do. */
  readonly redatedOnlyAfter?: number | undefined;
  /** Characters have no days of their own for what only parties hold. */
  readonly heldBy?: "party" | "character" | undefined;
}

/** Which day each party was living at a change of rules, had everything been entered correctly. */
export class PartiesAtChange {
  readonly #openDays = new Map<string, number>();
  readonly #foundings = new Map<string, GameEvent>();

  constructor(
    private readonly history: History,
    readonly change: PlacedChange,
  ) {
    const { journal } = history;
    for (const formed of journal.ofType("party-formed")) this.#foundings.set(formed.party, formed);
    for (const split of journal.ofType("party-split")) this.#foundings.set(split.into, split);
    // Oldest first, so whether a split precedes the change is known by then.
    for (const { id, startDay } of history.parties()) {
      const founding = this.#foundings.get(id);
      const believed = change.believed.get(id) ?? (!founding || this.precedes(founding) ? startDay : undefined);
      if (believed === undefined) continue;
      this.#openDays.set(id, Math.min(change.latest, Math.max(startDay, this.#lastOldEnd(id, believed) + 1)));
    }
  }

  get lastOpenDay(): number {
    return Math.max(...this.#openDays.values());
  }

  /** Nothing for town, or for a party that came later. */
  openDay(party: string | null): number | undefined {
    return party === null ? undefined : this.#openDays.get(party);
  }

  /** A party's first day under the change. */
  startDay(party: string | null): number {
    const open = this.openDay(party);
    if (open !== undefined) return this.change.fromNextDawn && !this.wasRewound(party) ? open + 1 : open;
    const founding = this.#foundings.get(party ?? "");
    return this.change.fromNextDawn && founding?.type === "party-split" ? this.startDay(founding.party) : 1;
  }

  /** Whether the day that it was living is being played again from its dawn. */
  wasRewound(party: string | null): boolean {
    const { journal } = this.history;
    const rewinds = (event: GameEvent): boolean =>
      event.type === "retracted" &&
      event.rewinds === party &&
      !journal.standing.isStruck(event) &&
      ledgerPosition(journal, event) > this.change.position;
    return journal.day(this.openDay(party) ?? 0).packed.some(rewinds);
  }

  /** Whether an event was entered before the change, or should have been. */
  precedes(event: GameEvent): boolean {
    const { history, change } = this;
    if (ledgerPosition(history.journal, event) <= change.position) return true;
    const party = partyIn(event) ?? history.timeline.verdicts.get(event)?.party ?? null;
    if (party === null || event.day < change.latest) return event.day < (this.openDay(party) ?? 0);
    // A change that was backdated came after the days that had ended by then, though it holds on them.
    return (
      (this.#endsAmong(history.journal.eventsInOrder(event.day), party)[0] ?? Number.POSITIVE_INFINITY) <=
      change.position
    );
  }

  /** Where in the ledger a party's ends of days are. */
  #endsAmong(events: readonly GameEvent[], party: string): number[] {
    return events
      .filter((event) => event.type === "day-elapsed" && event.party === party)
      .map((event) => ledgerPosition(this.history.journal, event));
  }

  /** The last day that a party ended before the change. Those that it played again afterwards do not count. */
  #lastOldEnd(party: string, believed: number): number {
    const { journal } = this.history;
    const ended = journal.subjects.daysEnded(party);
    const endsOn = (events: readonly GameEvent[]): number[] => this.#endsAmong(events, party);
    const positionOn = (day: number): number => endsOn(journal.eventsInOrder(day))[0] ?? Number.POSITIVE_INFINITY;
    const settled = Math.max(this.change.position, this.change.redatedOnlyAfter ?? 0);
    const isOld = (day: number): boolean => positionOn(day) <= (day < believed ? settled : this.change.position);
    const fillsAnOldGap = (day: number): boolean =>
      day < believed &&
      positionOn(day) > positionOn(ended.after(day)) &&
      endsOn(journal.day(day).entered).filter((position) => position > settled).length === 1;

    let last = ended.before(believed);
    while (last > 0 && !isOld(last)) last = ended.before(last);
    for (let next = ended.after(last); next < this.change.latest && (isOld(next) || fillsAnOldGap(next)); ) {
      last = next;
      next = ended.after(last);
    }
    return last;
  }
}
