import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { StoreFailure } from "@waybread/service/store/store.ts";

export const PARTIAL: string = ".partial";

/** A private file that takes its name only once it is whole, and never the name of another. */
export class NewFile {
  /** Where to write. */
  readonly draft: string;

  constructor(private readonly name: string) {
    if (existsSync(name)) throw new StoreFailure(`${name} already exists. Choose another name.`);
    this.draft = `${name}.${process.pid}${PARTIAL}`;
    closeSync(openSync(this.draft, "w", 0o600));
  }

  finish(): void {
    flush(this.draft, "r+");
    // A rename would overwrite, and a memory stick has no hard links, so the name is claimed first.
    closeSync(openSync(this.name, "wx", 0o600));
    renameSync(this.draft, this.name);
    try {
      flush(dirname(this.name), "r");
    } catch {
      // Windows, and many network and sync folders, cannot flush a folder. The file itself is safe.
    }
  }

  /** Does nothing once it is finished. */
  discard(): void {
    for (const ending of ["", "-journal"]) rmSync(this.draft + ending, { force: true });
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
