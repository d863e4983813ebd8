import { Refusal } from "@waybread/projections";
import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { tooLarge, unreadable } from "../fault.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Grid, TOP_ROWS } from "./grid.ts";

const SIP_BYTES = 4_096;

/** A zip can lie about its sizes, so it is unpacked a little at a time, and what comes out is counted. */
function unpacked(bytes: Buffer): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > FILE_LIMITS.unpackedBytes)
        tooLarge(
          `This workbook unpacks to over ${FILE_LIMITS.unpackedBytes / 2 ** 20} MiB. Save the one sheet as CSV.`,
        );
      chunks.push(chunk);
      if (isLast) parts[file.name] = Buffer.concat(chunks);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SIP_BYTES)
    zip.push(bytes.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= bytes.length);
  return parts;
}

/** The reader fills in every cell up to the furthest, so one far corner would take all the memory there is. */
function refuseFarCells(parts: readonly Uint8Array[]): void {
  let cells = 0;
  for (const part of parts) {
    let [rows, columns] = [0, 1];
    for (const [, , letters = "", row] of strFromU8(part).matchAll(/\sr\s*=\s*(["'])([A-Z]*)(.*?)\1/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
  }
  if (!(cells <= FILE_LIMITS.cells))
    tooLarge(`This workbook spans over ${FILE_LIMITS.cells} cells. Save the one sheet as CSV.`);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "#DATE!" : cell.toISOString().slice(0, 10);
  return String(cell ?? "");
}

export async function sheetsOf(bytes: Buffer): Promise<Grid[]> {
  try {
    const parts = unpacked(bytes);
    if (!parts["xl/workbook.xml"]) unreadable("This is not an .xlsx workbook. Save it as .xlsx or CSV.");
    refuseFarCells(Object.values(parts));
    // The reader is given only what was counted.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]));
    return sheets.map(({ sheet, data }) => {
      const cells = data.map((row) => row.map(textOf));
      return {
        format: "an Excel workbook",
        sheet,
        hasDecimalPoint: true,
        top: cells.slice(0, TOP_ROWS),
        all: () => cells,
      };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return unreadable(`This workbook is damaged (${error instanceof Error ? error.message : error}). Save it again.`);
  }
}
