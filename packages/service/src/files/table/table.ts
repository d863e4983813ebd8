import { counted } from "@waybread/core";
import { pick } from "@waybread/projections";
import { at, choiceOf, quoted, refuseOver, unreadable } from "../fault.ts";
import { FILE_LIMITS } from "../queries.ts";
import type { ReadContext } from "../read-context.ts";
import { delimitedGrids } from "./delimited.ts";
import { type Cells, type Grid, type GridSource, isBlank, keyOf, tidied } from "./grid.ts";
import { type Column, type Fields, HeaderReader } from "./header.ts";
import { markdownGrids } from "./markdown-tables.ts";
import { markShownBy } from "./numbers.ts";
import { Row } from "./row.ts";
import { hasSecretTag, isSecretLabel, namesSecrets } from "./secrecy.ts";

const SUMMARIES = ["total", "totals", "grandtotal", "sum", "average", "averages"];

const HEADER_LENGTH = 100;
const SECRECY_COLUMNS = 10;

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => !isBlank(cell.trim()));

const isFigure = (cell: string): boolean => /^\d+$/.test(cell.trim());

/** The first, of equals. */
function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((one, other) => measure(other) - measure(one))[0];
}

/** "GM: Sam" only says who runs the game. */
const marksSecrets = (cell: string): boolean =>
  hasSecretTag(cell) || (namesSecrets(cell.slice(0, HEADER_LENGTH)) && !/^[gd]m ?: ?\S+(?: \S+)?$/i.test(cell));

/** A line to itself above the header is about the whole table. */
const isSecretTitle = (row: readonly string[]): boolean => filled(row).length === 1 && marksSecrets(row[0] ?? "");

/** "GM only" over a header is part of that header. */
function withLabels(header: readonly string[], above: Cells): string[] {
  return header.map((cell, index) => [...above.map((row) => row[index] ?? "").filter(marksSecrets), cell].join(" "));
}

/** What a roster or a log asks of a table. */
export interface TableKind<Field extends string> {
  readonly fields: Fields<Field>;
  /** What a hidden column holds instead, where players would read its words. With null it is not read. */
  readonly ifHidden: Readonly<Partial<Record<Field, Field | null>>>;
  /** Says which column is lacking, if any is. */
  lacks(has: (field: Field) => boolean): string | undefined;
  /** Is told how many rows with something in them have been read so far, so that too long a file is refused at once. */
  refuseIfTooLong?(rows: number): void;
}

/** Every way to see a file as a table. */
export function gridsOf(file: GridSource): readonly Grid[] {
  return "text" in file ? [...markdownGrids(file.text), ...delimitedGrids(file.text)] : file.sheets;
}

/** The table in a file: the grid, and the row of it, that make the best header. */
export class Table<Field extends string> {
  /** Whether its header names at least two fields. */
  readonly isRecognised: boolean;
  /** Whether its header names all the fields that are needed. */
  readonly isComplete: boolean;
  readonly #reader: HeaderReader<Field>;
  readonly #grid: Grid;
  /** From 0; −1 where the first row is no header. */
  readonly #headerRow: number;

  constructor(
    private readonly context: ReadContext,
    private readonly file: GridSource,
    private readonly kind: TableKind<Field>,
    readonly grids: readonly Grid[] = gridsOf(file),
  ) {
    const reader = new HeaderReader(kind.fields, context.query.columns);
    const rows = this.#sheetsAsked(grids).flatMap((grid) =>
      grid.top.map((row, index) => {
        const cells = filled(row.slice(0, FILE_LIMITS.columns).map((cell) => cell.slice(0, HEADER_LENGTH)));
        const named = reader.fieldsNamed(cells);
        const bonus = kind.lacks((field) => named.has(field)) ? 0 : FILE_LIMITS.columns * (grid.hidden?.sheet ? 1 : 2);
        return { grid, index, cells, score: named.size, bonus };
      }),
    );
    const named = greatest(rows, ({ score, bonus }) => score + bonus);
    this.isRecognised = (named?.score ?? 0) >= 2;
    this.isComplete = Boolean(named?.bonus);
    const best =
      (this.isRecognised ? named : greatest(rows, ({ cells }) => cells.length)) ?? unreadable("The file is empty.");
    const isData = !this.isRecognised && best.cells.some(isFigure);
    [this.#reader, this.#grid, this.#headerRow] = [reader, best.grid, isData ? -1 : best.index];
  }

  /** Whether it has columns of bare numbers, and so is a table even with no header that we know. */
  get looksTabular(): boolean {
    const rows = this.#grid.top.map(filled).filter((cells) => cells.length > 0);
    const hasHeader = this.#headerRow >= 0 && !/\d/.test(rows[0]?.join() ?? "") && rows[0]?.length === rows[1]?.length;
    const isWordless = !rows.flat().some((cell) => /\p{L} \d|\d ?\p{L}/u.test(cell));
    const hasFigures = rows.some((cells) => cells.length > (hasHeader ? 1 : 2) && cells.some(isFigure));
    return hasFigures && (hasHeader || isWordless);
  }

  #sheetsAsked(grids: readonly Grid[]): readonly Grid[] {
    const { sheet } = this.context.query;
    const sheets = grids.flatMap((thing) => (thing.sheet ? { id: thing.sheet, name: thing.sheet, thing } : []));
    const isForAnotherFile = this.file.label !== undefined && !sheets.some(({ name }) => name === sheet);
    return sheet === undefined || isForAnotherFile ? grids : [pick("sheet", sheet, sheets, "impossible").thing];
  }

  #offerOtherSheets(): void {
    const { choices, ignored } = this.context.findings;
    const sheets = this.grids.flatMap(({ sheet, top }) => (sheet === undefined || top.length === 0 ? [] : sheet));
    if (sheets.length < 2) return;
    const [one, others] = "text" in this.file ? ["Table", "Other tables"] : ["Sheet", "Other sheets"];
    choices.add(choiceOf("sheet", one, sheets));
    for (const sheet of sheets) if (sheet !== this.#grid.sheet) ignored.add(others, sheet);
  }

  rows(): Row<Field>[] {
    const { findings, query } = this.context;
    const { format, noun = "Row", hasDecimalPoint, hidden } = this.#grid;
    findings.formats.add(format);
    this.#offerOtherSheets();
    const cells = this.#cells();
    const header = cells[this.#headerRow] ?? [];
    const above = cells.slice(0, Math.max(0, this.#headerRow));
    const title = above.find(isSecretTitle)?.[0];
    const labels = above.filter((row) => !isSecretTitle(row));
    const columns = this.#columns(withLabels(header, labels), cells.slice(this.#headerRow + 1));
    const lack = this.kind.lacks((field) => columns.some((column) => column.field === field));
    if (lack) unreadable(hidden?.columns.size ? `${lack} Hidden columns are kept from players.` : lack);

    const data = this.#dataRows(cells, header);
    if (data.length === 0) unreadable("There are no rows below the header.");
    const shown = markShownBy(data.flatMap(({ row }) => row.filter((_, index) => columns[index]?.field)));
    const mark = query.decimal ?? shown ?? (hasDecimalPoint ? "point" : undefined);
    const secretTitle = this.#grid.secretTitle ?? title ?? this.file.secretName;
    const secretBecause = hidden?.sheet ? "on a hidden sheet" : secretTitle && `under ${quoted(secretTitle)}`;
    let layout = { noun, file: this.file.label, columns, mark, secretBecause };
    const ofHiddenRows = { ...layout, secretBecause: "hidden or filtered out" };
    return data.flatMap(({ number, row }) => {
      const [label = "", another] = filled(row);
      if (another !== undefined || !isSecretLabel(label))
        return new Row(hidden?.rows.has(number - 1) ? ofHiddenRows : layout, number, row);
      // A row that says only "GM only" is the title of all that are below it.
      layout = { ...layout, secretBecause: `under ${quoted(label)}` };
      return [];
    });
  }

  #cells(): Cells {
    let given = 0;
    const cells = this.#grid.all((row) => filled(row).length > 0 && this.kind.refuseIfTooLong?.(++given));
    refuseOver(FILE_LIMITS.rows, cells.length, "A table", "rows");
    return cells.map((row) => {
      refuseOver(FILE_LIMITS.columns, row.findLastIndex(Boolean) + 1, "A table", "columns");
      const kept = row.slice(0, FILE_LIMITS.columns);
      for (const cell of kept) this.context.count(cell);
      return kept.map(tidied);
    });
  }

  #columns(header: readonly string[], below: Cells): Column<Field>[] {
    const { findings } = this.context;
    const width = below.reduce((most, row) => Math.max(most, row.length), header.length);
    const cellsOf = (index: number): string[] => filled(below.map((row) => row[index] ?? ""));
    const columns = this.#reader.columnsOf(header, width, cellsOf);
    for (const [index, column] of columns.entries()) {
      const instead = column.field && column.rank >= 0 ? this.kind.ifHidden[column.field] : undefined;
      if (instead === undefined || !this.#grid.hidden?.columns.has(index)) continue;
      column.field = instead;
      findings.assumed.add("A hidden column is kept from players", column.header);
    }
    const used = columns.filter((_, index) => header[index] || cellsOf(index).length > 0);
    const aboutSecrets = used.filter(({ field }) => field && this.kind.fields[field].claims);
    refuseOver(SECRECY_COLUMNS, aboutSecrets.length, "A table", "columns about secrets");
    let tie: string | undefined;
    const surest = new Map<Field, Column<Field>>();
    for (const column of used.toSorted((one, other) => one.rank - other.rank)) {
      if (!column.field || this.kind.fields[column.field].claims) continue;
      const rival = surest.get(column.field);
      if (!rival) surest.set(column.field, column);
      else if (rival.rank < column.rank) column.field = null;
      else tie ??= `Columns ${quoted(rival.header)} and ${quoted(column.header)} hold the same thing. Leave one out.`;
    }
    for (const { header, field } of used) findings.columns.set(header, field);
    findings.fields = this.#reader.names.map((field) => ({ field, title: this.kind.fields[field].title }));
    const stray = [...this.#reader.chosen.keys()].find(
      (chosen) => !columns.some(({ header }) => header.toLowerCase() === chosen),
    );
    if (stray !== undefined && this.file.label === undefined) unreadable(`There is no column ${quoted(stray)}.`);
    if (tie) unreadable(tie);
    for (const { header, field } of used) if (!field) findings.ignored.add("Columns that are not read", header);
    return columns;
  }

  #dataRows(cells: Cells, header: readonly string[]): { number: number; row: readonly string[] }[] {
    const { ignored } = this.context.findings;
    const { firstRow = 1 } = this.#grid;
    const heading = filled(header).map(keyOf).join();
    return cells.flatMap((row, index) => {
      const [number, given] = [index + firstRow, filled(row)];
      const leaveOut = (what: string): [] => {
        ignored.add(what, `row ${number}`);
        return [];
      };
      if (given.length === 0 || index === this.#headerRow) return [];
      if (index < this.#headerRow) return leaveOut("What is above the header");
      if (given[0] === filled(header)[0] && given.map(keyOf).join() === heading)
        return leaveOut("The header, repeated");
      if (SUMMARIES.includes(keyOf(given[0] ?? ""))) return leaveOut("Totals");
      // A separator inside a cell would put everything after it in the wrong column.
      if (header.length > 0 && filled(row.slice(header.length)).length > 0) {
        const fault = `It has more cells than the header's ${counted(header.length, "column")}. Put quotation marks around a cell with a separator in it.`;
        at({ label: `Row ${number}`, row: number }, () => unreadable(fault));
      }
      return [{ number, row }];
    });
  }
}
