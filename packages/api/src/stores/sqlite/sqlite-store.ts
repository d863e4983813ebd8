import { resolve } from "node:path";
import { type Store, type StoredEntry, type StoreFailure, shuttingDown } from "@waybread/service/store/store.ts";
import pRetry from "p-retry";
import { Connection, type Row } from "./connection.ts";
import { createPrivately, lockWaitMilliseconds, refuseFolder } from "./database.ts";
import { isDamage, resultCodeOf, resultCodes, sqliteFailure } from "./failure.ts";
import { refuseForeignLog } from "./write-ahead-log.ts";

const pollMilliseconds: number = 100;
/** After this long without a write the log is folded, so that a file which is then moved or copied is whole. */
const foldAfterMilliseconds: number = 200;
/** A page ends once it holds this much text. */
const pageCharacters: number = 256 * 1024;

interface Page {
  readonly entries: StoredEntry[];
  /** Where the next page starts, if there may be one. */
  readonly next?: number;
  readonly failure?: StoreFailure;
}

/** The embedded store: one row per entry, in a file that any number of processes may share. */
export async function openSqliteStore(path: string): Promise<Store> {
  const file = resolve(path);
  const open = (): Store => {
    refuseFolder(file);
    refuseForeignLog(file);
    createPrivately(file);
    return new SqliteStore(file);
  };
  try {
    return await pRetry(open, {
      // SQLite does not wait for the lock when two processes turn on a new file's log at once.
      shouldRetry: ({ error }) => resultCodeOf(error) === resultCodes.busy,
      retries: Number.POSITIVE_INFINITY,
      maxRetryTime: lockWaitMilliseconds,
      minTimeout: 10,
      factor: 1,
    });
  } catch (error) {
    throw sqliteFailure(file, error);
  }
}

class SqliteStore implements Store {
  readonly #idle = setTimeout(() => this.#fold(), foldAfterMilliseconds).unref();
  #connection: Connection | undefined;
  #closed = false;

  constructor(private readonly file: string) {
    this.#connected();
  }

  async append(stream: string, position: number, entries: readonly StoredEntry[]): Promise<"appended" | "conflict"> {
    return this.#writing((connection) => connection.insert(stream, position, entries)) ? "appended" : "conflict";
  }

  async *read(stream: string, position: number): AsyncIterable<readonly StoredEntry[]> {
    for (let from: number | undefined = position; from !== undefined; ) {
      const { entries, next, failure }: Page = this.#page(stream, from);
      if (entries.length > 0) yield entries;
      if (failure) throw failure;
      from = next;
    }
  }

  async remove(stream: string): Promise<void> {
    this.#writing((connection) => connection.remove(stream));
    this.#fold();
  }

  async erase(stream: string, positions: readonly number[]): Promise<void> {
    this.#writing((connection) => connection.erase(stream, positions));
    this.#fold();
  }

  streamsUpToDamage(): string[] {
    const streams: string[] = [];
    try {
      for (const [stream] of this.#connected().scanStreams()) streams.push(stream);
    } catch (error) {
      if (!isDamage(error)) throw sqliteFailure(this.file, error);
    }
    return streams;
  }

  follow(grown: (stream?: string) => void): () => void {
    let seen = this.#version();
    const poll = setInterval(() => {
      if (this.#closed) return clearInterval(poll);
      const version = this.#version();
      if (version === seen) return;
      seen = version;
      grown();
    }, pollMilliseconds).unref();
    return () => clearInterval(poll);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idle);
    this.#disconnect();
  }

  #page(stream: string, from: number): Page {
    const indexed = this.#pageOf(() => this.#connected().rowsFrom(stream, from));
    if (!isDamage(indexed.failure)) return indexed;
    const scanned = this.#pageOf(() => this.#connected().scanFrom(stream, from));
    // A scan that ends early has not got past the damage, whatever it says.
    const least = indexed.entries.length + (scanned.failure ? 1 : 0);
    return scanned.entries.length >= least ? scanned : indexed;
  }

  /** Reads a page without pausing, so that no statement is left open while the caller works. */
  #pageOf(select: () => IterableIterator<Row>): Page {
    const entries: StoredEntry[] = [];
    let rows: IterableIterator<Row> | undefined;
    try {
      rows = select();
      let characters = 0;
      for (const [position, hash, text] of rows) {
        characters += text.length;
        entries.push({ hash, text });
        if (characters >= pageCharacters) return { entries, next: position + 1 };
      }
      return { entries };
    } catch (error) {
      // Unless the statement is reset, the next read of any stream gets this error too.
      rows?.return?.();
      return { entries, failure: sqliteFailure(this.file, error) };
    }
  }

  /** A failure is left for the next read to report. */
  #version(): number | undefined {
    try {
      return this.#connected().version();
    } catch {
      return undefined;
    }
  }

  #writing<Result>(write: (connection: Connection) => Result): Result {
    try {
      try {
        return write(this.#connected());
      } catch (error) {
        // A connection that found the file read-only stays so, whatever has become of the file since.
        if (resultCodeOf(error) !== resultCodes.readOnly) throw error;
        this.#disconnect();
        return write(this.#connected());
      }
    } catch (error) {
      throw sqliteFailure(this.file, error);
    } finally {
      this.#idle.refresh();
    }
  }

  #fold(): void {
    if (this.#connection?.fold() === false) this.#idle.refresh();
  }

  #connected(): Connection {
    if (this.#closed) throw shuttingDown();
    this.#connection ??= new Connection(this.file);
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
