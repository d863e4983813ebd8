import { stripVTControlCharacters } from "node:util";
import { folded } from "@waybread/projections";

/** Rows of cells, blank rows included, so that they are numbered as a spreadsheet numbers them. */
export type Cells = readonly (readonly string[])[];

/** One way to see a file as a table: a sheet of a workbook, or text split at one separator. */
export interface Grid {
  readonly format: string;
  readonly sheet?: string;
  /** Whether the format itself says that a point is the decimal mark. */
  readonly hasDecimalPoint: boolean;
  /** The first rows, among which the header is looked for. */
  readonly top: Cells;
  all(): Cells;
}

export const TOP_ROWS = 30;

/** Without what nobody sees in a cell. */
export function tidied(cell: string): string {
  return stripVTControlCharacters(cell)
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])[\p{Cc}\u200b\ufeff]/gu, "")
    .normalize()
    .trim();
}

export function oneLine(text: string): string {
  return tidied(text).replace(/\s+/g, " ");
}

/** A header or an action, however it is spelled: "Max. HP" and "max_hp" are both "maxhp". */
export function keyOf(text: string): string {
  return folded(text).replace(/[^\p{L}\p{N}]/gu, "");
}

/** What people write in a cell to say that it has nothing. */
export function isBlank(cell: string): boolean {
  return /^([-–—:=]*|n\/a)$/i.test(cell);
}
