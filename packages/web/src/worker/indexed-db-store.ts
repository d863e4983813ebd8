import { CheckpointCache } from "@waybread/service/ledger/checkpoint-cache.ts";
import { FORMAT } from "@waybread/service/store/format.ts";
import { ERASED, type Store, type StoredEntry, StoreFailure } from "@waybread/service/store/store.ts";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  entries: { key: [stream: string, position: number]; value: StoredEntry };
  checkpoints: { key: string; value: Uint8Array };
}

const PAGE_LENGTH = 1_000_000;
const FIRST_PAGE_ENTRIES = 4;

function from(stream: string, position: number): IDBKeyRange {
  return IDBKeyRange.bound([stream, position], [stream, Number.POSITIVE_INFINITY]);
}

function failureOf(cause: Error): StoreFailure {
  if (cause instanceof StoreFailure) return cause;
  if (cause.name === "QuotaExceededError") {
    const advice = "Save the campaign to a file, then free some room on the device, or delete an archived campaign.";
    return new StoreFailure(`This browser has no room left, so nothing was stored. ${advice}`, { kind: "too-large" });
  }
  return cause.name === "VersionError"
    ? new StoreFailure("A newer Waybread has used this browser. Close its tabs, then open it again.", {
        kind: "not-ours",
      })
    : new StoreFailure(`This browser's storage cannot be used (${cause.message}).`, { cause });
}

/** Every stream is in one object store. The database's version is the format, so an older release cannot open it. */
export class IndexedDbStore implements Store {
  /** Tells the other tabs of each append. */
  readonly #tabs: BroadcastChannel;
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  #isClosed = false;

  constructor(private readonly name: string) {
    this.#tabs = new BroadcastChannel(`store:${name}`);
  }

  async append(stream: string, position: number, entries: readonly StoredEntry[]): Promise<"appended" | "conflict"> {
    const isAtEnd = await this.#use(async (database) => {
      // Unless it is strict, a browser says that it has committed before the disk has it.
      const { store, done } = database.transaction("entries", "readwrite", { durability: "strict" });
      const written = store.openKeyCursor(from(stream, 0), "prev").then(async (last) => {
        if ((last ? last.key[1] + 1 : 0) !== position) return false;
        await Promise.all(
          entries.map(({ hash, text }, index) => store.add({ hash, text }, [stream, position + index])),
        );
        return true;
      });
      return (await Promise.all([written, done]))[0];
    });
    if (!isAtEnd) return "conflict";
    this.#tell(stream);
    return "appended";
  }

  async *read(stream: string, position: number): AsyncGenerator<readonly StoredEntry[]> {
    for (let [next, count] = [position, FIRST_PAGE_ENTRIES]; ; ) {
      const page = await this.#use((database) => database.getAll("entries", from(stream, next), count));
      if (page.length > 0) yield page;
      if (page.length < count) return;
      next += count;
      // A page is asked for by its count, which is guessed from the one before.
      count = Math.ceil((count * PAGE_LENGTH) / page.reduce((sum, { text }) => sum + text.length, 0));
    }
  }

  async remove(stream: string): Promise<void> {
    await this.#use((database) => database.delete("entries", from(stream, 0)));
    this.#tell(stream);
  }

  erase(stream: string, positions: readonly number[]): Promise<void> {
    return this.#use(async (database) => {
      const { store, done } = database.transaction("entries", "readwrite");
      const erased = positions.map(async (position) => {
        const cursor = await store.openCursor([stream, position]);
        await cursor?.update({ hash: cursor.value.hash, text: ERASED });
      });
      await Promise.all([...erased, done]);
    });
  }

  /** In the same database, so that erasing that erases these too. A worker's script is named by its build's contents. */
  cacheOf(stream: string): CheckpointCache {
    return new CheckpointCache({
      build: location.href,
      read: () => this.#use((database) => database.get("checkpoints", stream)),
      write: (bytes) => this.#use(async (database) => void (await database.put("checkpoints", bytes, stream))),
      remove: () => this.#use((database) => database.delete("checkpoints", stream)),
    });
  }

  streamsUpToDamage(): Promise<string[]> {
    return this.#use(async (database) => {
      const streams: string[] = [];
      let cursor = await database.transaction("entries").store.openKeyCursor();
      for (; cursor; cursor = await cursor.continue([cursor.key[0], Number.POSITIVE_INFINITY]))
        streams.push(cursor.key[0]);
      return streams;
    });
  }

  follow(grown: (stream?: string) => void): () => void {
    const hear = ({ data }: MessageEvent<string>): void => grown(data);
    this.#tabs.addEventListener("message", hear);
    return () => this.#tabs.removeEventListener("message", hear);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#tabs.close();
    this.#letGo();
  }

  #tell(stream: string): void {
    if (!this.#isClosed) this.#tabs.postMessage(stream);
  }

  /** A browser may drop the connection at any time, as Safari does behind another app. The next use opens another. */
  async #use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    if (this.#isClosed) throw new StoreFailure("This browser's storage has been closed.");
    try {
      this.#database ??= openDB<Schema>(this.name, FORMAT, {
        upgrade: (database, earlier) => {
          if (!earlier) for (const name of ["entries", "checkpoints"] as const) database.createObjectStore(name);
        },
        // A newer release wants it, or it is being erased.
        blocking: () => void this.close(),
        terminated: () => this.#letGo(),
      });
      return await work(await this.#database);
    } catch (error) {
      this.#letGo();
      throw failureOf(error as Error);
    }
  }

  #letGo(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }
}
