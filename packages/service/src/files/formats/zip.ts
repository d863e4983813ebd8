import { Refusal } from "@waybread/projections";
import { Unzip, UnzipInflate } from "fflate";
import { concatUint8Arrays, includes } from "uint8array-extras";
import { tooLarge, unreadable } from "../fault.ts";
import { FILE_LIMITS } from "../queries.ts";

const SIP_BYTES = 4_096;
const SWOLLEN = `This unpacks to over ${FILE_LIMITS.unpackedBytes / 2 ** 20} MiB. Bring in one sheet, or fewer files.`;
const END_OF_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6);

/** Files by their paths. */
export type Unpacked = ReadonlyMap<string, Uint8Array>;

/**
 * A zip can lie about its sizes, so it is unpacked a little at a time, and what comes out is counted in `spent`.
 * Files that are not `wanted` stay packed.
 */
export function unzipped(bytes: Uint8Array, wanted: (path: string) => boolean, spent: { bytes: number }): Unpacked {
  const files = new Map<string, Uint8Array>();
  let unfinished = 0;
  const zip = new Unzip((file) => {
    if (!wanted(file.name)) return;
    if (files.size + ++unfinished > FILE_LIMITS.files) tooLarge(`A zip can hold at most ${FILE_LIMITS.files} files.`);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      spent.bytes += chunk.length;
      if (spent.bytes > FILE_LIMITS.unpackedBytes) tooLarge(SWOLLEN);
      chunks.push(chunk);
      if (!isLast) return;
      files.set(file.name, concatUint8Arrays(chunks));
      unfinished--;
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    // A zip that is cut short between two files would pass for a whole one.
    if (!includes(bytes, END_OF_ZIP)) throw new Error("it is cut short");
    for (let start = 0; start < bytes.length; start += SIP_BYTES)
      zip.push(bytes.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= bytes.length);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    unreadable(`This workbook or zip is damaged (${error instanceof Error ? error.message : error}). Save it again.`);
  }
  return files;
}
