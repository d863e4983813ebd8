import { hash } from "#platform";
import { ERASED, type Store, type StoredEntry, StoreFailure } from "../store/store.ts";
import { Conflict } from "./conflict.ts";
import { inNextSlice } from "./give-way.ts";

/** What the first entry is chained to. */
export const START = "";

export function linkHash(previous: string, text: string): string {
  return hash("sha256", previous + text);
}

/** The lists that all campaigns share. No entry of any other stream is ever erased. */
const ERASABLE: readonly string[] = ["catalog", "invites", "webhooks"];

/** Whether an entry is whole, and comes after the one with that hash. */
export function follows(stream: string, { hash, text }: StoredEntry, previous: string = START): boolean {
  return linkHash(previous, text) === hash || (text === ERASED && ERASABLE.includes(stream));
}

/** A stream that cannot be trusted from some entry on. */
export class Damaged extends Error {
  constructor(
    readonly position: number,
    message: string,
  ) {
    super(message);
  }
}

/** One reader's place in a hash-chained stream. It checks everything that it reads. */
export class Chain {
  #position = 0;
  #hash = START;

  constructor(
    private readonly store: Store,
    private readonly stream: string,
  ) {}

  /** How many entries have been read or written. */
  get position(): number {
    return this.#position;
  }

  get hash(): string {
    return this.#hash;
  }

  /** The entries that it has not yet seen, in pages. At a broken link it yields what came before, then throws. */
  async *unread(): AsyncGenerator<readonly StoredEntry[]> {
    const from = this.#position;
    for await (const page of this.store.read(this.stream, from)) {
      if (this.#position > from) await inNextSlice(() => {});
      const broken = page.findIndex((entry) => !this.#takes(entry));
      yield broken < 0 ? page : page.slice(0, broken);
      if (broken >= 0)
        throw new Damaged(
          this.#position,
          `Entry ${this.#position + 1} does not match its hash: it was altered or damaged.`,
        );
    }
  }

  #takes(entry: StoredEntry): boolean {
    if (!follows(this.stream, entry, this.#hash)) return false;
    this.#hash = entry.hash;
    this.#position++;
    return true;
  }

  /** Throws a `Conflict` if another writer got there first. */
  async append(texts: readonly string[]): Promise<void> {
    let last = this.#hash;
    const entries = texts.map((text) => {
      last = linkHash(last, text);
      return { hash: last, text };
    });
    if ((await this.store.append(this.stream, this.#position, entries)) === "conflict") {
      // A store that was put back to a backup ends before this reader's place, and no retry would get past that.
      if ((await this.hashAt(this.#position - 1)) === this.#hash) throw new Conflict();
      throw new StoreFailure(
        "unavailable",
        "The ledger no longer holds entries that it held a moment ago. If a backup was put in its place, start Waybread again.",
      );
    }
    this.#hash = last;
    this.#position += entries.length;
  }

  /** The hash that the store now has for an entry. */
  async hashAt(position: number): Promise<string | undefined> {
    if (position < 0) return START;
    for await (const [entry] of this.store.read(this.stream, position)) return entry?.hash;
    return undefined;
  }
}
