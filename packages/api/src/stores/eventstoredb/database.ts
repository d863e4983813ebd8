import { NotLeaderError } from "@eventstore/db-client";
import { shuttingDown } from "@waybread/service/store/store.ts";
import pRetry from "p-retry";
import type { Address } from "./address.ts";
import { Connection } from "./connection.ts";
import { refusalOf, unreachable } from "./failure.ts";

/** The server, through whichever connection works now. */
export class Database {
  #connection: Connection | undefined;
  #closed = false;

  constructor(private readonly address: Address) {}

  /** Makes one try. A connection that fails is replaced, since the client remembers some failures for ever. */
  async once<Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> {
    if (this.#closed) throw shuttingDown();
    this.#connection ??= new Connection(this.address);
    const connection = this.#connection;
    try {
      return await call(connection);
    } catch (error) {
      // A client that has been told where the leader is goes there next.
      const sound = error instanceof NotLeaderError || refusalOf(error) !== undefined;
      if (!sound && connection === this.#connection) await this.#disconnect();
      throw error;
    }
  }

  /** Tries a call that is safe to repeat, for long enough to ride out a dropped connection or a new leader. */
  async withRetries<Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> {
    try {
      return await pRetry(() => this.once(call), {
        shouldRetry: ({ error }) => refusalOf(error) === undefined,
        retries: 3,
        minTimeout: 50,
        factor: 4,
        maxRetryTime: 2 * this.address.timeoutMilliseconds,
      });
    } catch (error) {
      throw refusalOf(error) ?? unreachable(this.address.hosts, error);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#disconnect();
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.close();
  }
}
