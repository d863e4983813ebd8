import { type EventData, NO_STREAM } from "@eventstore/db-client";
import { type Store, type StoredEntry, StoreFailure } from "@waybread/service/store/store.ts";
import { parseAddress } from "./address.ts";
import { Database } from "./database.ts";
import { nativeEventsOf, partsOf, refuseLargeAppend, streamPrefix } from "./native-events.ts";
import { type Page, pageAfter } from "./page.ts";
import { Revisions } from "./revisions.ts";
import { Subscription } from "./subscription.ts";

/** The shared store: EventStoreDB or KurrentDB, with any number of Waybread processes on it. */
export async function openEventStore(address: string): Promise<Store> {
  const database = new Database(parseAddress(address));
  try {
    await database.withRetries(async (connection) => {
      // A read comes first because it can be cancelled, and asking a silent server for its features cannot.
      await connection.read(`${streamPrefix}catalog`, { maxCount: 1 }, () => "more");
      await connection.checkServer();
    });
  } catch (error) {
    await database.close();
    throw error;
  }
  return new EventStore(database);
}

class EventStore implements Store {
  readonly #revisions: Revisions;
  readonly #subscription: Subscription;

  constructor(
    private readonly database: Database,
    private readonly isInParts = false,
  ) {
    this.#revisions = new Revisions(database);
    this.#subscription = new Subscription(database);
  }

  inParts(): Store {
    return new EventStore(this.database, true);
  }

  async append(name: string, position: number, entries: readonly StoredEntry[]): Promise<"appended" | "conflict"> {
    const stream = streamPrefix + name;
    if (!this.isInParts) refuseLargeAppend(entries);
    const events = entries.flatMap((entry, index) => nativeEventsOf(stream, position + index, entry));
    if (this.#revisions.knownToHold(stream, position)) return "conflict";
    let revision = await this.#revisions.startOf(stream, position);
    for (const part of this.isInParts ? partsOf(events) : [events]) {
      if (revision !== undefined) revision = await this.#appendAt(stream, revision, part);
    }
    if (revision === undefined) return "conflict";
    this.#revisions.note(stream, { position: position + entries.length, revision });
    return "appended";
  }

  /** Gives the revision of the next event, or nothing if another writer got there first. */
  async #appendAt(stream: string, revision: bigint, events: EventData[]): Promise<bigint | undefined> {
    // Sending the same ids at the same revision settles an unknown outcome: the server writes them at most once.
    const expected = revision === 0n ? NO_STREAM : revision - 1n;
    const outcome = await this.database.withRetries((connection) => connection.append(stream, expected, events));
    if (typeof outcome === "bigint") return outcome + 1n;
    if (outcome.actualVersion !== NO_STREAM && outcome.actualVersion >= revision) return undefined;
    throw new StoreFailure(
      `EventStoreDB no longer holds all of ${stream}. If it was restored from a backup, start Waybread again.`,
    );
  }

  async *read(name: string, position: number): AsyncIterable<readonly StoredEntry[]> {
    const stream = streamPrefix + name;
    const revision = await this.#revisions.startOf(stream, position);
    if (revision === undefined) return;
    let page: Page = { entries: [], next: { position, revision }, unfinished: [], isLast: false };
    while (!page.isLast) {
      page = await this.database.withRetries((connection) => pageAfter(page, stream, connection));
      if (page.next.position > 0) this.#revisions.note(stream, page.next);
      if (page.entries.length > 0) yield page.entries;
      if (page.failure) throw page.failure;
    }
  }

  remove(name: string): Promise<void> {
    return this.database.withRetries((connection) => connection.tombstone(streamPrefix + name));
  }

  follow(grown: (stream?: string) => void): () => void {
    return this.#subscription.follow(grown);
  }

  async close(): Promise<void> {
    this.#subscription.stop();
    await this.database.close();
  }
}
