import { isUtf8 } from "node:buffer";
import { createReadStream, createWriteStream, openSync } from "node:fs";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Refusal } from "@waybread/projections";
import * as z from "zod";
import { NewFile } from "../stores/new-file.ts";
import { printable } from "./terminal.ts";

type Chunks = Iterable<string> | AsyncIterable<string>;

/** A file, or standard input for `-` or nothing. A file that cannot be opened throws at once. */
export function readIn(file: string | undefined): Readable {
  return file === undefined || file === "-" ? process.stdin : createReadStream(file, { fd: openSync(file, "r") });
}

/** All of what `readIn` gives, without any byte-order mark. */
export async function readText(file: string | undefined): Promise<string> {
  const bytes = await buffer(readIn(file));
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw new Refusal("malformed", "This is not UTF-8 text. Save it again, as UTF-8.");
}

async function* forTerminal(chunks: Chunks): AsyncGenerator<string> {
  for await (const chunk of chunks) yield chunk.split(/\r?\n/).map(printable).join("\n");
}

export const newFile = z.string().optional().describe("A new file; standard output unless given");

/** To a new file, whole or not at all; or to standard output for `-` or nothing. */
export async function writeOut(file: string | undefined, chunks: Chunks): Promise<void> {
  if (file === undefined || file === "-") {
    return pipeline(process.stdout.isTTY ? forTerminal(chunks) : chunks, process.stdout, { end: false });
  }
  const target = new NewFile(file);
  try {
    await pipeline(chunks, createWriteStream(target.draft));
    target.finish();
  } finally {
    target.discard();
  }
}
