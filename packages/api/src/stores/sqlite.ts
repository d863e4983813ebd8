import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { DatabaseSyncInstance as Database, StatementSyncInstance as Statement } from "@photostructure/sqlite";
import { shuttingDown } from "./shutting-down.ts";
import { resultCodeOf, resultCodes, sqliteFailure } from "./sqlite-failure.ts";
import { createPrivately, lockWaitMilliseconds, openLedgerFile, upgradeFormat } from "./sqlite-file.ts";
import { type Store, type StoredEntry, StoreFailure } from "./store.ts";

export { backUp } from "./sqlite-file.ts";

const pollMilliseconds: number = 100;
/** A page ends once it holds this much text. */
const pageCharacters: number = 256 * 1024;

interface Connection {
  readonly database: Database;
  readonly insertAtEnd: Statement;
  readonly selectFrom: Statement;
  readonly dataVersion: Statement;
  /** The file is known to be marked with the present format. */
  upgraded?: true;
}

interface Page {
  readonly entries: StoredEntry[];
  /** Where the next page starts, if there may be one. */
  next?: number;
  failure?: StoreFailure;
}

/** The embedded store: one row per entry, in a file that any number of processes may share. */
export async function openSqliteStore(path: string): Promise<Store> {
  const file = resolve(path);
  const giveUpAt = performance.now() + lockWaitMilliseconds;
  for (;;) {
    try {
      createPrivately(file);
      return new SqliteStore(file);
    } catch (error) {
      // SQLite does not wait for the lock when two processes turn on a new file's log at once.
      if (resultCodeOf(error) !== resultCodes.busy || performance.now() > giveUpAt) throw sqliteFailure(file, error);
      await pause(10);
    }
  }
}

class SqliteStore implements Store {
  readonly #file: string;
  readonly #inode: bigint | undefined;
  readonly #polls = new Set<NodeJS.Timeout>();
  #connection: Connection | undefined;
  #closed = false;

  constructor(file: string) {
    this.#file = file;
    this.#inode = inodeOf(file);
    this.#connected();
  }

  async append(stream: string, position: number, entries: readonly StoredEntry[]): Promise<"appended" | "conflict"> {
    try {
      this.#checkInPlace();
      return this.#writing((connection) => insert(connection, stream, position, entries)) ? "appended" : "conflict";
    } catch (error) {
      throw sqliteFailure(this.#file, error);
    }
  }

  async *read(stream: string, position: number): AsyncIterable<readonly StoredEntry[]> {
    for (let from: number | undefined = position; from !== undefined; ) {
      const { entries, next, failure }: Page = this.#page(stream, from);
      if (entries.length > 0) yield entries;
      if (failure) throw failure;
      from = next;
    }
  }

  follow(grown: (stream?: string) => void): () => void {
    let seen = this.#version();
    const poll = setInterval(() => {
      const version = this.#version();
      if (version === seen) return;
      seen = version;
      grown();
    }, pollMilliseconds).unref();
    this.#polls.add(poll);
    return () => {
      clearInterval(poll);
      this.#polls.delete(poll);
    };
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const poll of this.#polls) clearInterval(poll);
    this.#disconnect();
  }

  /** Reads a page without pausing, so that no statement is left open while the caller works. */
  #page(stream: string, from: number): Page {
    const page: Page = { entries: [] };
    let rows: IterableIterator<[number, string, string]> | undefined;
    try {
      rows = this.#connected().selectFrom.iterate(stream, from);
      let characters = 0;
      for (const [position, hash, text] of rows) {
        page.entries.push({ hash, text });
        characters += text.length;
        if (characters >= pageCharacters) return { ...page, next: position + 1 };
      }
      return page;
    } catch (error) {
      // Unless the statement is reset, the next read of any stream gets this error too.
      rows?.return?.();
      return { ...page, failure: sqliteFailure(this.#file, error) };
    }
  }

  /** Changes whenever another connection commits. A failure is left for the next read to report. */
  #version(): number | undefined {
    try {
      return this.#connected().dataVersion.get()[0];
    } catch {
      return undefined;
    }
  }

  /** SQLite would go on writing to a deleted file, and what it acknowledged would be gone at exit. */
  #checkInPlace(): void {
    if (inodeOf(this.#file) === this.#inode) return;
    throw new StoreFailure(
      "unavailable",
      `${this.#file} was moved, deleted or replaced while in use. Put it back, or start Waybread again.`,
    );
  }

  /** A connection that found the file read-only stays so, whatever has become of the file since. */
  #writing(write: (connection: Connection) => boolean): boolean {
    try {
      return write(this.#connected());
    } catch (error) {
      if (resultCodeOf(error) !== resultCodes.readOnly) throw error;
      this.#disconnect();
      return write(this.#connected());
    }
  }

  #connected(): Connection {
    if (this.#closed) throw shuttingDown();
    this.#connection ??= connect(this.#file);
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.database.close();
    this.#connection = undefined;
  }
}

function connect(file: string): Connection {
  const database = openLedgerFile(file);
  const prepare = (sql: string): Statement => database.prepare(sql, { returnArrays: true });
  return {
    database,
    insertAtEnd: prepare(`
      INSERT INTO entries SELECT :stream, :position, :hash, :text
      WHERE :position = coalesce((SELECT max(position) FROM entries WHERE stream = :stream) + 1, 0)`),
    selectFrom: prepare("SELECT position, hash, text FROM entries WHERE stream = ? AND position >= ? ORDER BY 1"),
    dataVersion: prepare("PRAGMA data_version"),
  };
}

function insert(connection: Connection, stream: string, position: number, entries: readonly StoredEntry[]): boolean {
  const { database, insertAtEnd } = connection;
  if (!connection.upgraded) upgradeFormat(database);
  connection.upgraded = true;
  const insertOne = ({ hash, text }: StoredEntry, index: number): boolean =>
    insertAtEnd.run({ stream, position: position + index, hash, text }).changes === 1;
  // One statement is its own transaction.
  if (entries.length === 1) return entries.every(insertOne);
  database.exec("BEGIN IMMEDIATE");
  try {
    const inserted = entries.every(insertOne);
    if (inserted) database.exec("COMMIT");
    return inserted;
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

function inodeOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}
