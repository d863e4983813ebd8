import { setTimeout as pause } from "node:timers/promises";
import { AccessDeniedError, type RecordedEvent } from "@eventstore/db-client";
import type { Database } from "./database.ts";
import { metadataOf, streamPrefix } from "./native-events.ts";

const pollsAfterDenial: number = 3600;

type Follower = (stream?: string) => void;

/** One subscription for all followers and all streams: a server allows only so many calls at once. */
export class Subscription {
  readonly #followers = new Set<{ readonly grown: Follower }>();
  #running: AbortController | undefined;

  constructor(private readonly database: Database) {}

  follow(grown: Follower): () => void {
    const follower = { grown };
    this.#followers.add(follower);
    if (!this.#running) {
      this.#running = new AbortController();
      void this.#run(this.#running.signal);
    }
    return () => {
      this.#followers.delete(follower);
      if (this.#followers.size === 0) this.stop();
    };
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  /** It keeps no place in the log. Each time it starts, followers hear that anything may have grown, and read on. */
  async #run(stop: AbortSignal): Promise<void> {
    const tell = (event?: RecordedEvent): void => {
      if (stop.aborted || (event && !metadataOf(event)?.end)) return;
      for (const { grown } of this.#followers) grown(event?.streamId.slice(streamPrefix.length));
    };
    while (!stop.aborted) {
      try {
        await this.database.once((connection) => connection.subscribe(streamPrefix, tell, stop));
      } catch (error) {
        // By default only administrators may follow the whole log. Other users poll, and seldom ask again.
        const isDenied = error instanceof AccessDeniedError;
        for (let left = isDenied ? pollsAfterDenial : 1; left > 0 && !stop.aborted; left--) {
          if (isDenied) tell();
          await pause(1000, undefined, { ref: false });
        }
      }
    }
  }
}
