import stringWidth from "fast-string-width";
import { printable } from "./terminal.ts";

export type Cell = string | number | null | undefined;

/** Rows in aligned columns. A column with nothing in it is left out, heading and all. */
export function table(rows: readonly (readonly Cell[])[], headings?: readonly string[]): string[] {
  const body = rows.map((row) => row.map((cell) => printable(String(cell ?? ""))));
  const columns = [...(body[0] ?? []).keys()].filter((column) => body.some((row) => row[column]));
  const all = (headings && body.length > 0 ? [headings, ...body] : body).map((row) =>
    columns.map((column) => row[column] ?? ""),
  );
  const widths = columns.map((_, place) => all.reduce((most, row) => Math.max(most, stringWidth(row[place] ?? "")), 0));
  const padded = (cell: string, place: number): string =>
    place === columns.length - 1 ? cell : cell + " ".repeat((widths[place] ?? 0) - stringWidth(cell));
  return all.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Lines under a heading, after a blank line; nothing if there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
}

/** A table or, if it would be empty, a sentence. */
export function listing(rows: readonly (readonly Cell[])[], ifNone: string, headings?: readonly string[]): string[] {
  return rows.length > 0 ? table(rows, headings) : [ifNone];
}
