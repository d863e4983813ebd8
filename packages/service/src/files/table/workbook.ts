import { Refusal } from "@waybread/projections";
import { strFromU8, zipSync } from "fflate";
import { resolve } from "pathe";
import readWorkbook from "read-excel-file/universal";
import { Parser } from "saxen";
import { tooLarge, unreadable } from "../fault.ts";
import type { Unpacked } from "../formats/zip.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Grid, type Hidden, TOP_ROWS } from "./grid.ts";
import { titlesSecrets } from "./secrecy.ts";

type Attributes = Partial<Record<string, string>>;

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Calls the visitor of each element that has one. */
function visit(xml: Uint8Array | undefined, visitors: Readonly<Record<string, (element: Attributes) => void>>): void {
  const byName = new Map(Object.entries(visitors));
  const parser = new Parser().on("openTag", (name, attributes, decode) => {
    const plain = ([key, value]: [string, string]): string[] => [unprefixed(key), decode(value)];
    byName.get(unprefixed(name))?.(Object.fromEntries(Object.entries(attributes()).map(plain)));
  });
  parser.parse(new TextDecoder().decode(xml));
}

/** Dragging a row or a column shut hides it too. */
const isHidden = ({ hidden, ht, width }: Attributes): boolean =>
  hidden === "1" || hidden === "true" || Number(ht ?? width) === 0;

function hiddenCells(xml: Uint8Array | undefined): Omit<Hidden, "sheet"> {
  const [rows, columns] = [new Set<number>(), new Set<number>()];
  let number = 0;
  visit(xml, {
    row(row) {
      number = Number(row.r ?? number + 1);
      if (isHidden(row)) rows.add(number - 1);
    },
    col(span) {
      const last = isHidden(span) ? Math.min(Number(span.max), FILE_LIMITS.columns) : 0;
      for (let column = Math.max(1, Number(span.min)); column <= last; column++) columns.add(column - 1);
    },
  });
  return { rows, columns };
}

/** What is hidden in each sheet, in their order. The reader of workbooks gives every cell alike. */
function hiddenIn(parts: Unpacked): Hidden[] {
  const paths = new Map<unknown, string>();
  visit(parts.get("xl/_rels/workbook.xml.rels"), {
    Relationship: ({ Id, Target = "" }) => paths.set(Id, resolve("/xl", Target).slice(1)),
  });
  const sheets: Hidden[] = [];
  const taken = new Set<string>();
  visit(parts.get("xl/workbook.xml"), {
    sheet({ name, id, state = "visible" }) {
      const path = paths.get(id) ?? "";
      // What was counted once must not be read many times.
      if (taken.has(path)) throw new Error("two sheets share their cells");
      taken.add(path);
      if (name) sheets.push({ sheet: state !== "visible", ...hiddenCells(parts.get(path)) });
    },
  });
  return sheets;
}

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
