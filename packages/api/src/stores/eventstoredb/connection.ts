import {
  type AppendExpectedRevision,
  END,
  type EventData,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamDeletedError,
  StreamNotFoundError,
  streamNameFilter,
  WrongExpectedVersionError,
} from "@eventstore/db-client";
import { StoreFailure } from "@waybread/service/store/store.ts";
import type { Address } from "./address.ts";
import { type PatchedClient, patchedClient } from "./patched-client.ts";

/** Older servers can leave part of an append behind in a crash. */
const oldestServer: string = "23.10";

const appendOptions = {
  requiresLeader: true,
  // It is sent as a time of day, which the server reads on its own clock. Our own timer is the one that counts.
  deadline: 365 * 24 * 3_600_000,
  // The server waits only two seconds for a second chunk, so each is nearly as large as it will take.
  batchAppendSize: 15.5 * 2 ** 20,
} as const;

/** One client, for as long as it works. Every call on it ends: with an answer, with silence, or when it is closed. */
export class Connection {
  readonly #patched: PatchedClient;
  readonly #timeoutMilliseconds: number;
  readonly #pending = new Set<(error: Error) => void>();

  constructor(address: Address) {
    this.#patched = patchedClient(address);
    this.#timeoutMilliseconds = address.timeoutMilliseconds;
  }

  /** Without BatchAppend the client falls back on a call that cannot tell a whole upload from one cut short. */
  checkServer(): Promise<void> {
    return this.#watched(async () => {
      const { version, batchAppend } = await this.#patched.features();
      if (batchAppend && version.localeCompare(oldestServer, "en", { numeric: true }) >= 0) return;
      throw new StoreFailure(
        `Waybread needs EventStoreDB ${oldestServer} or later, or KurrentDB. This server's version is ${version}.`,
      );
    });
  }

  /** Gives the revision of the last event written, or the server's objection. */
  async append(
    stream: string,
    expectedRevision: AppendExpectedRevision,
    events: EventData[],
  ): Promise<bigint | WrongExpectedVersionError> {
    await this.checkServer();
    const options = { ...appendOptions, expectedRevision };
    return this.#watched(() => this.#patched.client.appendToStream(stream, events, options)).then(
      (written) => written.nextExpectedRevision,
      (error: unknown) => (error instanceof WrongExpectedVersionError ? error : Promise.reject(error)),
    );
  }

  async tombstone(stream: string): Promise<void> {
    await this.#watched(() => this.#patched.client.tombstoneStream(stream, { requiresLeader: true })).catch((error) => {
      if (!(error instanceof StreamDeletedError)) throw error;
    });
  }

  /** Hands over events until the read ends or `take` has had enough. The call never waits on a slow consumer. */
  read(stream: string, options: ReadStreamOptions, take: (event: RecordedEvent) => "more" | "enough"): Promise<void> {
    return this.#watched(
      (silence) =>
        new Promise((resolve, reject) => {
          // A follower may be behind, and a ledger must see every entry that has been acknowledged.
          const call = this.#patched.client.readStream(stream, { ...options, requiresLeader: true });
          call.on("error", (error) => (error instanceof StreamNotFoundError ? resolve() : reject(error)));
          call.on("end", () => resolve());
          call.on("data", ({ event }) => {
            silence.refresh();
            if (!event || take(event) === "more") return;
            call.removeAllListeners("data").cancel().catch(reject);
            resolve();
          });
        }),
    );
  }

  /** Follows every stream with the prefix until `stop`, and rejects if it is dropped. On going live it hears no event. */
  subscribe(prefix: string, hear: (event?: RecordedEvent) => void, stop: AbortSignal): Promise<void> {
    const filter = streamNameFilter({ prefixes: [prefix], checkpointInterval: 1000 });
    const call = this.#patched.client.subscribeToAll({ fromPosition: END, filter });
    const unsubscribe = (): Promise<void> => call.unsubscribe().catch(() => undefined);
    stop.addEventListener("abort", unsubscribe);
    return this.#watched<void>(
      (silence) =>
        new Promise((resolve, reject) => {
          call.on("error", reject);
          call.on("end", () => (stop.aborted ? resolve() : reject(new Error("the subscription ended"))));
          // From here on silence is normal, and the channel's keepalive notices a dead server.
          call.on("confirmation", () => clearTimeout(silence));
          for (const signal of ["confirmation", "caughtUp"]) call.on(signal, () => hear());
          call.on("data", ({ event }) => event && hear(event));
        }),
    ).finally(() => stop.removeEventListener("abort", unsubscribe));
  }

  close(): Promise<void> {
    // First, because the client ends a cancelled read as though it were complete.
    for (const fail of this.#pending) fail(new Error("the connection was closed"));
    return this.#patched.close();
  }

  /** The client's deadlines do not cover reads, appends or its look at the server's features. */
  #watched<Result>(call: (silence: NodeJS.Timeout) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settle =
        <Value>(as: (value: Value) => void) =>
        (value: Value): void => {
          clearTimeout(silence);
          this.#pending.delete(fail);
          as(value);
        };
      const fail = settle<Error>(reject);
      const silence = setTimeout(
        () => fail(new Error(`silent for ${this.#timeoutMilliseconds / 1000} s`)),
        this.#timeoutMilliseconds,
      );
      this.#pending.add(fail);
      call(silence).then(settle(resolve), fail);
    });
  }
}
