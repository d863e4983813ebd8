import {
  type Character,
  characterIn,
  type Entry,
  endsDowntime,
  type Finding,
  type GameEvent,
  type Party,
  RULEBOOK,
  wholePartyIn,
} from "@waybread/core";
import type { Caller } from "../caller.ts";
import type { History } from "../history.ts";
import { isAuthors } from "../journal/journal.ts";
import { packedEventsOf } from "../journal/packed-meals.ts";
import { isDisclosure } from "../journal/secrets.ts";
import { eventsBehind, latestVersionsOf } from "../journal/versions.ts";
import { Refusal } from "../refusal.ts";
import type { Work } from "../work.ts";
import { type HiddenNow, hiddenNow } from "./hidden-now.ts";
import { holdsForId, isHiddenBy, isKeptFromPlayers, isRemarkWithdrawn, isSecret, isWorldNote } from "./secrecy.ts";

const PLAYERS: Caller = { id: "players", name: "Players", role: "viewer", characters: [] };

function unknownEntry(id: string): Refusal {
  return new Refusal("unknown", `There is no entry "${id}".`);
}

/** A history as one caller may see it. Every read takes one of these, and learns of secrets from nowhere else. */
export class Viewpoint {
  readonly isGm: boolean;
  #reachedDay: number | undefined;

  private constructor(
    readonly history: History,
    readonly caller: Caller,
    private readonly hiddenNow?: HiddenNow,
  ) {
    this.isGm = caller.role === "gm";
  }

  static of(history: History, caller: Caller): Viewpoint {
    return new Viewpoint(history, caller);
  }

  /** What anyone who is no GM sees. */
  static ofPlayers(history: History): Viewpoint {
    return new Viewpoint(history, PLAYERS);
  }

  /** The ledger as it stood just after an entry, less what is hidden from the caller now. */
  *asOf(position: number): Work<Viewpoint> {
    const { history, caller } = this;
    const hidden = this.isGm ? undefined : yield* hiddenNow(history.journal, position, this.#dayReached());
    return new Viewpoint(yield* history.asOf(position), caller, hidden);
  }

  /** The same viewpoint, on another history of the same ledger. */
  on(history: History): Viewpoint {
    return new Viewpoint(history, this.caller, this.hiddenNow);
  }

  /** Whether a GM has an event to reveal: a secret, its dice, or a word about nothing else. */
  isSecret(event: GameEvent): boolean {
    const { journal } = this.history;
    return isHiddenBy(journal, event, (each) => isSecret(journal, each));
  }

  shows(event: GameEvent): boolean {
    // What a redating did is in the outcome of its correction.
    if (event.type === "rules-redated") return false;
    const { journal, timeline } = this.history;
    // Nobody entered it, and it has turned out not to be needed.
    if (wholePartyIn(event)?.added && timeline.verdicts.get(event)?.flag && journal.stands(event)) return false;
    return this.isGm || !isHiddenBy(journal, event, this.#hides);
  }

  /** An event with its fields as the caller may have them. */
  fieldsOf(event: GameEvent): GameEvent {
    const instead = this.isGm ? undefined : RULEBOOK.actionFor(event)?.forPlayers?.(event);
    return instead ? { ...event, ...instead } : event;
  }

  hidesId(id: string | undefined): boolean {
    return !this.isGm && holdsForId(this.history.journal, id, this.#hides);
  }

  readonly #hides = (event: GameEvent): boolean =>
    isKeptFromPlayers(this.history.journal, event) ||
    this.hiddenNow?.events.has(event.id) ||
    (isWorldNote(event) && event.day > this.#dayReached());

  /** The day that someone is living. In town, a secret on a later day takes their clock there for GMs alone. */
  clockOf(character: Character): number {
    const { journal } = this.history;
    let day = this.history.clockOf(character);
    if (this.isGm || character.party !== null) return day;
    const arrivals = journal.subjects.clockDays(journal.subjects.character(character.id));
    const isOpenArrival = (event: GameEvent): boolean =>
      endsDowntime(event) && characterIn(event) === character.id && this.shows(event);
    while (day > character.inTownSince && !journal.eventsInOrder(day).some(isOpenArrival)) day = arrivals.before(day);
    return Math.max(day, character.inTownSince);
  }

  /** A world note reaches a player when one of their characters gets to its day. */
  #dayReached(): number {
    if (this.#reachedDay !== undefined) return this.#reachedDay;
    const { history, caller } = this;
    const own = history.characters().filter(({ id }) => caller.characters.includes(id));
    const day = own.length > 0 ? Math.max(...own.map((each) => this.clockOf(each))) : history.latestDay();
    this.#reachedDay = Math.min(day, this.hiddenNow?.reachedDay ?? day);
    return this.#reachedDay;
  }

  /** An entry of nothing but secrets is hidden, whatever meals and dice the ledger added to it. */
  showsEntry(entry: Entry): boolean {
    return this.isGm || packedEventsOf(entry).some((event) => isAuthors(event) && this.shows(event));
  }

  /** An entry's note may be about any of its events. It is the remark on the first, and is withdrawn with that. */
  noteOnEntry(entry: Entry): string | undefined {
    if (this.isGm || entry.note === undefined) return entry.note;
    const entered = packedEventsOf(entry).filter((event) => isAuthors(event));
    const isShown = entered.every((event) => this.#isWhollyOpen(event)) && entered[0] && this.#keepsRemark(entered[0]);
    return isShown ? entry.note : undefined;
  }

  noteOn(event: GameEvent): string | undefined {
    if (this.isGm || event.note === undefined) return event.note;
    return this.#isWhollyOpen(event) && this.#keepsRemark(event) ? event.note : undefined;
  }

  #keepsRemark(event: GameEvent): boolean {
    return !isRemarkWithdrawn(this.history.journal, event) && !this.hiddenNow?.remarks.has(event.id);
  }

  /** The reason for an undo or a reveal may be about any of the events that it names, however many undos lie between. */
  #isWhollyOpen(event: GameEvent): boolean {
    const { journal } = this.history;
    if (event.type === "retracted") {
      const struck = eventsBehind(journal, event.events);
      // Or about one that was entered with them, and had been moved or undone by itself.
      const entries = new Set(struck.flatMap((each) => (isAuthors(each) && journal.entryOf(each)) || []));
      const beside = [...entries].flatMap((entry) => packedEventsOf(entry).filter((each) => isAuthors(each)));
      return struck.every((each) => this.#isWhollyOpen(each)) && beside.every((each) => this.shows(each));
    }
    const named = isDisclosure(event) ? latestVersionsOf(journal, event.events) : [];
    return [event, ...named].every((each) => this.shows(each));
  }

  /** The position of an entry that the caller may see, or once could: their page may have kept its place by it. */
  positionOf(id: string): number {
    const { journal } = this.history;
    const position = journal.positionOf(id) ?? -1;
    const wasShown = (event: GameEvent): boolean =>
      isAuthors(event) && !isHiddenBy(journal, event, (each) => journal.secrets.wasAlwaysSecret(each));
    const entry = position < 0 ? undefined : journal.entries.at(position);
    if (!entry || !(this.isGm || packedEventsOf(entry).some(wasShown))) throw unknownEntry(id);
    return position;
  }

  /** An entry that the caller may see. */
  entryCalled(id: string): Entry {
    const entry = this.history.journal.entries.at(this.positionOf(id));
    if (!entry || !this.showsEntry(entry)) throw unknownEntry(id);
    return entry;
  }

  /** A character with their true numbers, but without the conditions from secrets that nobody would notice. */
  see(character: Character): Character {
    return this.isGm ? character : RULEBOOK.asSeen(character, (id) => this.hidesId(id));
  }

  /** As `see`, and without anything that secrets gave them, for the parts of a sheet that name their own cause. */
  known(character: Character): Character {
    return this.isGm ? character : RULEBOOK.asKnown(character, (id) => this.hidesId(id));
  }

  /** A party without what secrets gave it, to look ahead with. */
  knownParty(party: Party): Party {
    const isSecret = (id: string | undefined): boolean => this.hidesId(id);
    return this.isGm ? party : RULEBOOK.partySteps.withoutSecrets.reduce((known, step) => step(known, isSecret), party);
  }

  /** Whether the reason for a condition would give a secret away. */
  hidesFinding({ origins = [] }: Finding): boolean {
    return origins.some((id) => this.hidesId(id));
  }
}
