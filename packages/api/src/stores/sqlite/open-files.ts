import { type BigIntStats, statSync } from "node:fs";
import { StoreFailure } from "@waybread/service/store/store.ts";
import { logFits } from "./write-ahead-log.ts";

function statusOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/**
 * The files that a connection has open. SQLite would go on writing to one that was deleted or copied over, and what it
 * acknowledged would be lost.
 */
export class OpenFiles {
  readonly #sideInodes: readonly (readonly [path: string, inode: bigint | undefined])[];
  #seen: BigIntStats;
  #isOverwritten = false;

  constructor(private readonly file: string) {
    this.#seen = statSync(file, { bigint: true });
    this.#sideInodes = [`${file}-wal`, `${file}-shm`].map((path) => [path, statusOf(path)?.ino]);
  }

  /** Throws unless they are all in place. Returns whether anything else has written to the file itself. */
  check(): boolean {
    const hasChanged = this.#look();
    const lost = this.#sideInodes.find(([path, inode]) => statusOf(path)?.ino !== inode)?.[0];
    if (this.#isOverwritten)
      throw new StoreFailure(`Another file was copied over ${this.file} while in use. Start Waybread again.`);
    if (hasChanged === "gone")
      throw new StoreFailure(`${this.file} was moved, deleted or replaced while in use. Put it back to go on.`);
    if (lost)
      throw new StoreFailure(`${lost} was moved or deleted while in use. Start Waybread again, and nothing is lost.`);
    return hasChanged;
  }

  /** Folding follows a file that was moved, and saves a log that was deleted. It must not touch anybody else's. */
  get mayFold(): boolean {
    this.#look();
    const isTaken = ([path, inode]: readonly [string, bigint | undefined]): boolean => {
      const now = statusOf(path);
      return now !== undefined && now.size > 0 && now.ino !== inode;
    };
    return !this.#isOverwritten && !this.#sideInodes.some(isTaken);
  }

  /** After this connection's own write, which may have reached the file. */
  noteOwnWrite(): void {
    const now = statusOf(this.file);
    if (now?.ino === this.#seen.ino) this.#seen = now;
  }

  #look(): boolean | "gone" {
    const [before, now] = [this.#seen, statusOf(this.file)];
    if (now?.ino !== before.ino) return "gone";
    if (now.mtimeNs === before.mtimeNs && now.size === before.size) return false;
    // Another process's fold changes the file too, but never shrinks it, and mostly makes it grow.
    const check = now.size > before.size ? "the catalog" : "every page";
    this.#isOverwritten ||=
      now.size < before.size || (Boolean(statusOf(`${this.file}-wal`)?.size) && !logFits(this.file, check));
    this.#seen = now;
    return true;
  }
}
