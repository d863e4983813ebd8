import pLimit from "p-limit";
import type { Aggregate } from "../ledger/aggregate.ts";
import { Chain, Damaged } from "../ledger/chain.ts";
import { retryOnConflict } from "../ledger/conflict.ts";
import { randomHex } from "../ledger/random.ts";
import { type Store, StoreFailure } from "../store/store.ts";
import type { Base, Device, DeviceEvent } from "./evening.ts";
import type { Stretch } from "./stretch.ts";

/** The largest ledger that a device keeps, in characters. */
const LONGEST_COPY = 50_000_000;

/** Asks the server for what follows some entries. It throws if there is no answer. */
export type FetchStretch = (count: number, hash: string) => Promise<Stretch>;

interface Place {
  readonly chain: Chain;
  length: number;
}

/** The server's entries on a device. Nothing but what the server has stored is ever added. */
export class Copy {
  readonly #reading = pLimit(1);
  readonly #fetching = pLimit(1);
  #place: Place | undefined;

  constructor(
    private readonly store: Store,
    private readonly device: Aggregate<DeviceEvent, Device>,
    private readonly longest: number = LONGEST_COPY,
  ) {}

  /** As far as it goes, if it has once been level with the server. */
  async base(): Promise<Base> {
    const chain = (await this.device.read()).isFilled ? (await this.#end())?.chain : undefined;
    if (!chain) throw new StoreFailure("This device has no whole copy of the campaign.");
    return { stream: chain.stream, count: chain.position };
  }

  /** Fetches all that it lacks. */
  catchUp(fetch: FetchStretch): Promise<void> {
    return this.#fetching(async () => {
      while (await retryOnConflict(() => this.#fetchMore(fetch)));
    });
  }

  /** Whether there is more to come. */
  async #fetchMore(fetch: FetchStretch): Promise<boolean> {
    const place = await this.#end();
    if (!place) return false;
    const { chain } = place;
    const { stream, position: count } = chain;
    const { follows, entries, more } = await fetch(count, chain.hash);
    if (!follows) return this.#replace(stream);
    const length = entries.reduce((sum, { text }) => sum + text.length, 0);
    // What waits can be sent only through the copy, whatever its size.
    if (place.length + length > this.longest && !(await this.device.read()).evening) return this.#replace(stream, null);
    const isAdded = await this.#reading(async () => {
      // Another tab may have added them meanwhile.
      if (chain.position !== count) return false;
      if (entries.length > 0) await chain.append(entries.map(({ text }) => text));
      place.length += length;
      return true;
    });
    if (more || !isAdded) return true;
    await this.device.write((device) => (device.isFilled || device.stream !== stream ? [] : { type: "copy-filled" }));
    return false;
  }

  async #replace(old: string, stream: string | null = `copy-${randomHex(8)}`): Promise<boolean> {
    await this.device.write((device) => (device.stream === old ? { type: "copy-replaced", stream } : []));
    await this.release(old);
    return stream !== null;
  }

  /** Removes a stream, unless it is the copy or an evening still stands on it. */
  async release(stream: string): Promise<void> {
    const device = await this.device.read();
    if (stream !== device.stream && stream !== device.evening?.base.stream) await this.store.remove(stream);
  }

  /** The end of the copy, with whatever other tabs have added. */
  #end(): Promise<Place | undefined> {
    return this.#reading(async () => {
      for (;;) {
        const { stream } = await this.device.read();
        if (stream === null) return undefined;
        if (this.#place?.chain.stream !== stream) this.#place = { chain: new Chain(this.store, stream), length: 0 };
        const place = this.#place;
        try {
          for await (const page of place.chain.unread()) for (const { text } of page) place.length += text.length;
          return place;
        } catch (error) {
          if (!(error instanceof Damaged)) throw error;
          await this.#replace(stream);
        }
      }
    });
  }
}
