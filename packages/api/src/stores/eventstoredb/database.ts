import { setTimeout as pause } from "node:timers/promises";
import { NotLeaderError } from "@eventstore/db-client";
import { shuttingDown } from "../shutting-down.ts";
import type { Address } from "./address.ts";
import { Connection } from "./connection.ts";
import { refusalOf, unreachable } from "./failure.ts";

const pausesMilliseconds: readonly number[] = [50, 200, 800];

/** The server, through whichever connection works now. */
export class Database {
  readonly #address: Address;
  #connection: Connection | undefined;
  #closed = false;

  constructor(address: Address) {
    this.#address = address;
  }

  /** Makes one try. A connection that fails is replaced, since the client remembers some failures for ever. */
  async once<Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> {
    if (this.#closed) throw shuttingDown();
    this.#connection ??= new Connection(this.#address);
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
  async persistently<Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> {
    const giveUpAt = performance.now() + 2 * this.#address.patienceMilliseconds;
    for (let tries = 0; ; tries++) {
      try {
        return await this.once(call);
      } catch (error) {
        const wait = pausesMilliseconds[tries];
        const refusal = refusalOf(error);
        if (refusal) throw refusal;
        if (wait === undefined || performance.now() > giveUpAt) throw unreachable(this.#address.hosts, error);
        await pause(wait);
      }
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
