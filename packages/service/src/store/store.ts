import { FORMAT } from "./format.ts";

/**
 * One entry as a store keeps it. A store gives back exactly the characters that it was given, since they are hashed.
 *
 * `text` is `JSON.stringify` of an object whose last field is `events`: one or more objects, each with a `type`.
 */
export interface StoredEntry {
  readonly hash: string;
  readonly text: string;
}

/** The text of an entry that has been erased. Its hash stays, so the entries after it still follow. */
export const ERASED = '{"events":[]}';

/** Named, append-only streams of entries. An entry's position is the number of entries before it in its stream. */
export interface Store {
  /**
   * Stores the entries durably, whole or not at all, if the stream holds exactly `position` entries.
   * Throws a `StoreFailure` if it cannot; a later `read` then says whether they are there.
   */
  append(stream: string, position: number, entries: readonly StoredEntry[]): Promise<"appended" | "conflict">;

  /** The same store, for a stream that nobody reads yet: an append may be of any size, and a failure may leave part. */
  inParts?(): Store;

  /** Whole entries from `position` on, in pages. A stream that does not exist is empty. */
  read(stream: string, position: number): AsyncIterable<readonly StoredEntry[]>;

  /** Erases a stream for good. Its name is never used again, and a read of it gives nothing or fails. */
  remove(stream: string): Promise<void>;

  /** Puts `ERASED` in the place of these entries' text, all at once, if the store can change what it holds. */
  erase?(stream: string, positions: readonly number[]): Promise<void>;

  /** The streams that can be found without the list of campaigns, if the store can look. */
  streamsUpToDamage?(): string[] | Promise<string[]>;

  /**
   * Calls back soon after another process may have appended: with the stream, or with nothing if any may have grown.
   * Returns the function that stops it.
   */
  follow(grown: (stream?: string) => void): () => void;

  close(): Promise<void>;
}

/** The store could not do its part. The message names the cause in words that a GM can act on. */
export class StoreFailure extends Error {
  readonly kind: "unavailable" | "too-large" | "not-ours";

  constructor(message: string, options?: ErrorOptions & Partial<Pick<StoreFailure, "kind">>) {
    super(message, options);
    this.kind = options?.kind ?? "unavailable";
  }
}

/** A stream, or a file, that a later release has written to. */
export function newerFormat(what: string, format: number): StoreFailure {
  const formats = `format ${format}; this one reads format ${FORMAT}`;
  const message = `${what} was written by a newer Waybread (${formats}), so it was left untouched. Stop this one, and upgrade.`;
  return new StoreFailure(message, { kind: "not-ours" });
}

/** What a closed store says, in place of opening itself again for a call that came late. */
export function shuttingDown(): StoreFailure {
  return new StoreFailure("Waybread is shutting down.");
}
