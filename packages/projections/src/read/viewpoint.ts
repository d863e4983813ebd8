import { type Character, diagnosis, type Entry, type GameEvent } from "@waybread/core";
import type { Caller } from "../caller.ts";
import type { History } from "../history.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import { eventsBehind, latestVersionOf } from "../journal/versions.ts";
import { Refusal } from "../refusal.ts";
import { withoutSecrets } from "./without-secrets.ts";

const PLAYERS: Caller = { id: "players", name: "Players", role: "viewer", characters: [] };

/** A history as one caller may see it. Every read takes one of these, and learns of secrets from nowhere else. */
export class Viewpoint {
  readonly history: History;
  readonly caller: Caller;
  readonly isGm: boolean;

  private constructor(history: History, caller: Caller) {
    this.history = history;
    this.caller = caller;
    this.isGm = caller.role === "gm";
  }

  static of(history: History, caller: Caller): Viewpoint {
    return new Viewpoint(history, caller);
  }

  /** What anyone who is no GM sees. */
  static ofPlayers(history: History): Viewpoint {
    return new Viewpoint(history, PLAYERS);
  }

  /** Whether an event is hidden from players: a secret, its dice, or a word about nothing else. */
  isSecret(event: GameEvent): boolean {
    if (event.type === "rolled") return this.#isSecretId(event.cause) || this.#isSecretId(event.poison);
    if (event.type === "revealed") return event.events.every((id) => this.#isSecretId(id));
    if (event.type === "hidden") return true;
    const { journal } = this.history;
    if (event.type === "retracted") return eventsBehind(journal, event.events).every((each) => this.isSecret(each));
    const status = journal.secrets.statusOf(event);
    // Revealing a secret shows it as it now reads, and not what was amended away.
    return status === "revealed" ? latestVersionOf(journal, event) !== event : status === "secret";
  }

  latestVersions(ids: readonly string[]): string[] {
    const { journal } = this.history;
    return eventsBehind(journal, ids).map((event) => (latestVersionOf(journal, event) ?? event).id);
  }

  #isSecretId(id: string | undefined): boolean {
    const { journal } = this.history;
    const event = id === undefined ? undefined : journal.find(id);
    return event !== undefined && event.type !== "rolled" && this.isSecret(latestVersionOf(journal, event) ?? event);
  }

  hidesId(id: string | undefined): boolean {
    return !this.isGm && this.#isSecretId(id);
  }

  shows(event: GameEvent): boolean {
    return this.isGm || !(this.isSecret(event) || this.#isYetToCome(event));
  }

  /** A world note reaches a player when one of their characters gets to its day. */
  #isYetToCome(event: GameEvent): boolean {
    if (event.type !== "noted" || event.party !== undefined || event.character !== undefined) return false;
    const { history, caller } = this;
    const own = history.characters().filter(({ id }) => caller.characters.includes(id));
    return event.day > (own.length > 0 ? Math.max(...own.map((each) => history.clockOf(each))) : history.latestDay());
  }

  /** An entry of nothing but secrets is hidden, whatever meals and dice the ledger added to it. */
  showsEntry(entry: Entry): boolean {
    return this.isGm || entry.events.some((event) => !isLedgersOwn(event) && this.shows(event));
  }

  /** An entry's note may be about any of its events. */
  showsNoteOf(entry: Entry): boolean {
    return this.isGm || entry.events.every((event) => isLedgersOwn(event) || this.#isWhollyOpen(event));
  }

  noteOn(event: GameEvent): string | undefined {
    return event.note !== undefined && (this.isGm || this.#isWhollyOpen(event)) ? event.note : undefined;
  }

  /** The reason for an undo may be about any of the events that it strikes, however many undos lie between. */
  #isWhollyOpen(event: GameEvent): boolean {
    return (
      this.shows(event) &&
      (event.type !== "retracted" ||
        !eventsBehind(this.history.journal, event.events).some((each) => this.isSecret(each)))
    );
  }

  /** The position of an entry that the caller may see. */
  positionOf(id: string): number {
    const { journal } = this.history;
    const position = journal.positionOf(id) ?? -1;
    const entry = journal.entries[position];
    if (!entry || !this.showsEntry(entry)) throw new Refusal("unknown", `There is no entry "${id}".`);
    return position;
  }

  /** A character with their true numbers, but without secret poisons and afflictions, or the conditions from them. */
  see(character: Character): Character {
    if (this.isGm) return character;
    const poisons = character.poisons.filter(({ origin }) => !this.hidesId(origin));
    const afflictions = character.afflictions.filter(({ origin }) => !this.hidesId(origin));
    if (poisons.length === character.poisons.length && afflictions.length === character.afflictions.length)
      return character;
    const seen = { ...character, poisons, afflictions };
    return { ...seen, condition: diagnosis(seen) };
  }

  /** As `see`, and less the steps and negative levels that secrets gave, since those figures name their own cause. */
  known(character: Character): Character {
    const { journal } = this.history;
    const seen = this.see(character);
    if (!this.veils(character)) return seen;
    const origins = character.secrets.filter((id) => this.hidesId(id)).flatMap((id) => journal.find(id) ?? []);
    return withoutSecrets(
      seen,
      origins.flatMap((origin) => journal.standing.current(origin) ?? []),
    );
  }

  /** Whether a secret is behind some of a character's steps or negative levels. */
  veils(character: Character): boolean {
    return character.secrets.some((id) => this.hidesId(id));
  }
}
