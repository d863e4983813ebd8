import { Tinypool } from "tinypool";
import { tooLarge } from "./fault.ts";
import type { FilesRead, FilesToRead } from "./read-files.ts";

const IDLE_MS = 60_000;
/** Enough for any file within the limits. With none, the thread would be slow to give memory back. */
const MEMORY = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 32 } as const;

/** Reads files beside the server's own thread, since no parser gives way. One at a time, which bounds the memory. */
export class ReadingThread {
  readonly #pool = new Tinypool({
    // The build gives this module a file of its own.
    filename: new URL("read-files.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: MEMORY,
  });

  readonly read = (files: FilesToRead): Promise<FilesRead> =>
    this.#pool.run(files).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ERR_WORKER_OUT_OF_MEMORY")
        tooLarge("This takes too much memory to read. Bring it in in parts.");
      throw error;
    });

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
