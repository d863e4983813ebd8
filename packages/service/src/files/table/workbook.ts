import { Refusal } from "@waybread/projections";
import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { tooLarge, unreadable } from "../fault.ts";
import type { Unpacked } from "../formats/zip.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Grid, TOP_ROWS } from "./grid.ts";
import { hiddenIn } from "./hidden-cells.ts";
import { titlesSecrets } from "./secrecy.ts";

/** The reader fills in every cell up to the furthest, so one far corner would take all the memory there is. */
function refuseFarCells(parts: readonly Uint8Array[], spent: { cells: number }): void {
  for (const part of parts) {
    let [rows, columns] = [0, 1];
    for (const [, , letters = "", row] of strFromU8(part).matchAll(/\sr\s*=\s*(["'])([A-Z]*)(.*?)\1/g)) {
      const column = [...letters].reduce((before, letter) => before * 26 + letter.charCodeAt(0) - 64, 0);
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
    }
    spent.cells += rows * columns;
  }
  if (!(spent.cells <= FILE_LIMITS.cells))
    tooLarge(`This workbook spans over ${FILE_LIMITS.cells} cells. Save the one sheet as CSV.`);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "#DATE!" : cell.toISOString().slice(0, 10);
  return String(cell ?? "");
}

/** `spent` counts the cells of every workbook in one import. */
export async function sheetsOf(unpacked: Unpacked, spent: { cells: number }): Promise<Grid[]> {
  try {
    const parts = Object.fromEntries([...unpacked].filter(([name]) => /\.(xml|rels)$/.test(name)));
    refuseFarCells(Object.values(parts), spent);
    const hidden = hiddenIn(unpacked);
    // The reader is given only what was counted.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]));
    // A chart can have a sheet to itself, with no cells.
    return sheets.map(({ sheet, data = [] }, index) => {
      const cells = data.map((row) => row.map(textOf));
      return {
        format: "an Excel workbook",
        sheet,
        secretTitle: titlesSecrets(sheet.slice(0, 100)) ? sheet : undefined,
        hidden: hidden[index],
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
