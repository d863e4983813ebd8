import type { Entry } from "@waybread/core";
import { History } from "@waybread/projections";
import { concatUint8Arrays, stringToUint8Array, uint8ArrayToString } from "uint8array-extras";
import { hash } from "#platform";
import type { Chain } from "./chain.ts";
import { givingWay } from "./give-way.ts";

/** Somewhere to keep one campaign's checkpoints between starts. They hold its secrets. */
export interface CachePlace {
  /** Tells this build of the rules from any other. */
  readonly build: string;
  read(): Promise<Uint8Array | undefined>;
  write(bytes: Uint8Array): Promise<void>;
  remove(): Promise<void>;
}

/** How many entries make it worth keeping checkpoints at all, and how many more make it worth keeping newer ones. */
const USUAL_LIMITS = { first: 1_000, further: 200 };

/**
 * What the rules made of a campaign up to some entry, so that opening it plays only what came since. It is only a
 * cache: whatever is wrong with it, it gives nothing, and every rule is played.
 */
export class CheckpointCache {
  /** Of how many entries the checkpoints in the place are known to be. */
  #length = 0;
  #saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly place: CachePlace,
    private readonly limits: typeof USUAL_LIMITS = USUAL_LIMITS,
  ) {}

  /** Ties checkpoints to the entries behind them and to this build, and shows any damage to them. */
  #sealOf(checkpoints: Uint8Array, head: string | undefined): string {
    return hash("sha256", `${this.place.build} ${head} ${hash("sha256", checkpoints)}`);
  }

  /** The history of all the entries that `chain` has read and checked, if the cache is of some of them. */
  async history(entries: readonly Entry[], chain: Chain): Promise<History | undefined> {
    try {
      const bytes = (await this.place.read()) ?? new Uint8Array();
      const [header = "", count, seal] = /^(\d+) (\w+)\n/.exec(uint8ArrayToString(bytes.subarray(0, 100))) ?? [];
      const [length, checkpoints] = [Number(count), bytes.subarray(header.length)];
      if (!(length <= entries.length) || seal !== this.#sealOf(checkpoints, await chain.hashAt(length - 1)))
        return undefined;
      const then = await givingWay(History.from(entries.slice(0, length), checkpoints));
      const history = length === entries.length ? then : await givingWay(then.after(entries.slice(length)));
      this.#length = length;
      return history;
    } catch {
      return undefined;
    }
  }

  /** If it is far enough behind. A place that cannot be written to costs nothing but time. */
  save(history: History, head: string): Promise<void> {
    const { length } = history.journal.entries;
    if (length - this.#length < (this.#length > 0 ? this.limits.further : this.limits.first)) return this.#saving;
    this.#length = length;
    this.#saving = this.#saving
      .then(() => givingWay(history.checkpoints()))
      .then((checkpoints) => {
        const header = stringToUint8Array(`${length} ${this.#sealOf(checkpoints, head)}\n`);
        return this.place.write(concatUint8Arrays([header, checkpoints]));
      })
      .catch(() => {});
    return this.#saving;
  }

  /** Not before what is being saved is there, or that would bring it back. */
  async remove(): Promise<void> {
    await this.#saving;
    await this.place.remove();
  }
}
