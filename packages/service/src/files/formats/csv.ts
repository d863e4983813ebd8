import { stringify } from "csv-stringify/sync";

// A spreadsheet that expects another separator starts a new cell at any of these.
const CELL_START = String.raw`(?<=^|[;\t\r\n])`;
const FORMULA = String.raw`(?=(?:'|[^\S\t\r\n])*[=+\-@＝＋－＠])`;
const UNGUARDED = new RegExp(CELL_START + FORMULA, "g");
const GUARDED = new RegExp(`${CELL_START}'${FORMULA}`, "g");

/** Puts an apostrophe before whatever a spreadsheet would take for a formula. */
export function guarded(text: string): string {
  return text.replace(UNGUARDED, "'");
}

/** Undoes `guarded` exactly. */
export function unguarded(text: string): string {
  return text.replace(GUARDED, "");
}

export type Cell = string | number | null | undefined;

export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return stringify([...rows], { record_delimiter: "windows", quoted_match: /[\r\n;\t]/, cast: { string: guarded } });
}

/** Without the byte-order mark, Excel garbles accents. */
export function csvHeader(headers: readonly string[]): string {
  return `\ufeff${csvRows([headers])}`;
}
