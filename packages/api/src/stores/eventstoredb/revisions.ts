import { BACKWARDS, END, type ReadStreamOptions, type RecordedEvent } from "@eventstore/db-client";
import type { Database } from "./database.ts";
import { type EventMetadata, foreignEvent, metadataOf } from "./native-events.ts";

/** The entry at `position` starts, or will start, with the event at `revision`. */
export interface EntryStart {
  readonly position: number;
  readonly revision: bigint;
}

/** The port counts entries and the server counts events. This turns one into the other. */
export class Revisions {
  readonly #furthest = new Map<string, EntryStart>();

  constructor(private readonly database: Database) {}

  note(stream: string, start: EntryStart): void {
    if (!this.knownToHold(stream, start.position)) this.#furthest.set(stream, start);
  }

  knownToHold(stream: string, position: number): boolean {
    return position < (this.#furthest.get(stream)?.position ?? 0);
  }

  /** Nothing if the stream has fewer than `position` entries. A ledger that has kept up costs no call. */
  async startOf(stream: string, position: number): Promise<bigint | undefined> {
    if (position === 0) return 0n;
    const furthest = this.#furthest.get(stream);
    return furthest?.position === position ? furthest.revision : this.#search(stream, position);
  }

  async #search(stream: string, position: number): Promise<bigint | undefined> {
    const last = await this.#first(stream, { direction: BACKWARDS, fromRevision: END });
    if (!last || last.position + (last.end ? 1 : 0) < position) return undefined;
    if (last.position < position) return last.revision + 1n;
    let [low, high] = [0n, last.revision];
    while (low < high) {
      const middle = (low + high) / 2n;
      const event = await this.#first(stream, { fromRevision: middle });
      if (event && event.position < position) low = middle + 1n;
      else high = middle;
    }
    return low;
  }

  async #first(stream: string, options: ReadStreamOptions): Promise<(EventMetadata & EntryStart) | undefined> {
    let found: RecordedEvent | undefined;
    await this.database.withRetries((connection) =>
      connection.read(stream, { ...options, maxCount: 1 }, (event) => {
        found = event;
        return "more";
      }),
    );
    if (!found) return undefined;
    const metadata = metadataOf(found);
    if (!metadata) throw foreignEvent(found);
    return { ...metadata, revision: found.revision };
  }
}
