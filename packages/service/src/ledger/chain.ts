import { hash } from "#platform";
import { ERASED, type Store, type StoredEntry, StoreFailure } from "../store/store.ts";
import { Conflict } from "./conflict.ts";
import { inNextSlice } from "./give-way.ts";

/** What the first entry is chained to. */
export const START = "";

export function linkHash(previous: string, text: string): string {
  return hash("sha256", previous + text);
}

export function linked(previous: string, texts: readonly string[]): StoredEntry[] {
  let hash = previous;
  return texts.map((text) => {
    hash = linkHash(hash, text);
    return { hash, text };
  });
}

/** The lists that all campaigns share. No entry of any other stream is ever erased. */
const ERASABLE: readonly string[] = ["catalog", "invites", "webhooks"];

/** Whether an entry is whole, and comes after the one with that hash. */
export function follows(stream: string, { hash, text }: StoredEntry, previous: string = START): boolean {
  return linkHash(previous, text) === hash || (text === ERASED && ERASABLE.includes(stream));
}

/** A stream that cannot be trusted from some entry on. */
export class Damaged extends Error {}

export type ChainStore = Pick<Store, "read" | "append">;

/** One reader's place in a hash-chained stream. It checks everything that it reads. */
export class Chain {
  /** How many entries have been read or written, and the hash of the last of them. */
  position = 0;
  hash = START;

  constructor(
    private readonly store: ChainStore,
    readonly stream: string,
  ) {}

  /** The entries that it has not yet seen, in pages. At a broken link it yields what came before, then throws. */
  async *unread(): AsyncGenerator<readonly StoredEntry[]> {
    const from = this.position;
    for await (const page of this.store.read(this.stream, from)) {
      if (this.position > from) await inNextSlice(() => {});
      const broken = page.findIndex((entry, index) => !follows(this.stream, entry, page[index - 1]?.hash ?? this.hash));
      yield this.#pass(broken < 0 ? page : page.slice(0, broken));
      if (broken >= 0)
        throw new Damaged(`Entry ${this.position + 1} does not match its hash: it was altered or damaged.`);
    }
  }

  /** Throws a `Conflict` if another writer got there first. */
  async append(texts: readonly string[]): Promise<void> {
    const entries = linked(this.hash, texts);
    if ((await this.store.append(this.stream, this.position, entries)) === "appended") return void this.#pass(entries);
    // A store that was put back to a backup ends before this reader's place, and no retry would get past that.
    if ((await this.hashAt(this.position - 1)) === this.hash) throw new Conflict();
    throw new StoreFailure(
      "The ledger no longer holds entries that it held a moment ago. If a backup was put in its place, start Waybread again.",
    );
  }

  /** The hash that the store now has for an entry. */
  async hashAt(position: number): Promise<string | undefined> {
    if (position < 0) return START;
    for await (const [entry] of this.store.read(this.stream, position)) return entry?.hash;
    return undefined;
  }

  #pass(entries: readonly StoredEntry[]): readonly StoredEntry[] {
    this.hash = entries.at(-1)?.hash ?? this.hash;
    this.position += entries.length;
    return entries;
  }
}
