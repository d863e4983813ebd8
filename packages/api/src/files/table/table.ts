import { counted } from "@waybread/core";
import { pick } from "@waybread/projections";
import type { Contents } from "../contents.ts";
import { at, choiceOf, quoted, tooLarge, unreadable } from "../fault.ts";
import type { Plan } from "../plan.ts";
import { FILE_LIMITS } from "../queries.ts";
import { gridsOf } from "./delimited.ts";
import { type Cells, type Grid, isBlank, keyOf, tidied } from "./grid.ts";
import { type Column, type Fields, HeaderReader } from "./header.ts";
import { markShownBy } from "./numbers.ts";
import { Row } from "./row.ts";

const SUMMARIES = ["total", "totals", "grandtotal", "sum", "average", "averages"];

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => !isBlank(cell.trim()));

const isFigure = (cell: string): boolean => /^\d+$/.test(cell.trim());

function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, each) => (!best || measure(each) > measure(best) ? each : best),
    undefined,
  );
}

/** The table in a file: the sheet or separator, and the row, that make the best header. */
export class Table<Field extends string> {
  /** Whether its header names at least two fields. */
  readonly isRecognised: boolean;
  readonly #reader: HeaderReader<Field>;
  readonly #grid: Grid;
  /** From 0; −1 where the first row is no header. */
  readonly #headerRow: number;

  constructor(
    private readonly plan: Plan,
    contents: Contents,
    fields: Fields<Field>,
  ) {
    const reader = new HeaderReader(fields, plan.query.columns);
    const all = "text" in contents ? gridsOf(contents.text) : contents.sheets;
    const rows = this.#sheetsAsked(all).flatMap((grid) =>
      grid.top.map((cells, index) => ({ grid, index, cells: filled(cells), score: reader.score(filled(cells)) })),
    );
    const named = greatest(rows, ({ score }) => score);
    this.isRecognised = (named?.score ?? 0) >= 2;
    const best =
      (this.isRecognised ? named : greatest(rows, ({ cells }) => cells.length)) ?? unreadable("The file is empty.");
    const isData = !this.isRecognised && best.cells.some(isFigure);
    [this.#reader, this.#grid, this.#headerRow] = [reader, best.grid, isData ? -1 : best.index];

    const sheets = all.flatMap(({ sheet, top }) => (sheet === undefined || top.length === 0 ? [] : sheet));
    if (sheets.length < 2) return;
    plan.findings.choices.push(choiceOf("sheet", "Sheet", Object.fromEntries(sheets.map((each) => [each, each]))));
    for (const sheet of sheets) if (sheet !== best.grid.sheet) plan.findings.ignored.add("Other sheets", sheet);
  }

  /** Whether it has columns of bare numbers, and so is a table even with no header that we know. */
  get looksTabular(): boolean {
    const rows = this.#grid.top.map(filled).filter((cells) => cells.length > 0);
    const hasHeader = this.#headerRow >= 0 && !/\d/.test(rows[0]?.join() ?? "") && rows[0]?.length === rows[1]?.length;
    const isWordless = !rows.flat().some((cell) => /\p{L} \d|\d ?\p{L}/u.test(cell));
    return (
      rows.some((cells) => cells.length > (hasHeader ? 1 : 2) && cells.some(isFigure)) && (hasHeader || isWordless)
    );
  }

  #sheetsAsked(grids: readonly Grid[]): readonly Grid[] {
    const { sheet } = this.plan.query;
    const sheets = grids.flatMap((thing) => (thing.sheet ? { id: thing.sheet, name: thing.sheet, thing } : []));
    return sheet === undefined ? grids : [pick("sheet", sheet, sheets, "impossible")];
  }

  /** `needs` is shown the fields that have columns, and refuses if one is lacking. */
  rows(needs: (has: (field: Field) => boolean) => void): Row<Field>[] {
    const { findings, query } = this.plan;
    findings.format = this.#grid.format;
    const cells = this.#cells();
    const header = cells[this.#headerRow] ?? [];
    const columns = this.#columns(header, cells.slice(this.#headerRow + 1));
    const headers = Object.fromEntries(columns.flatMap(({ field, header }) => (field ? [[field, header]] : [])));
    needs((field) => field in headers);

    const data = this.#dataRows(cells, header);
    if (data.length === 0) unreadable("There are no rows below the header.");
    findings.rows = data.length;
    const known = data.map(({ number, row }) => ({
      number,
      pairs: columns.flatMap(({ field }, index) =>
        field && !isBlank(row[index] ?? "") ? [[field, row[index] ?? ""] as const] : [],
      ),
    }));
    const shown = markShownBy(known.flatMap(({ pairs }) => pairs.map(([, cell]) => cell)));
    const mark = query.decimal ?? shown ?? (this.#grid.hasDecimalPoint ? "point" : undefined);
    type ByField = Partial<Record<Field, string>>;
    return known.map(
      ({ number, pairs }) => new Row("Row", number, Object.fromEntries(pairs) as ByField, mark, headers),
    );
  }

  #cells(): Cells {
    const cells = this.#grid.all();
    if (cells.length > FILE_LIMITS.rows) tooLarge(`A table can have at most ${FILE_LIMITS.rows} rows.`);
    return cells.map((row) => {
      if (row.findLastIndex(Boolean) >= FILE_LIMITS.columns)
        tooLarge(`A table can have at most ${FILE_LIMITS.columns} columns.`);
      return row.slice(0, FILE_LIMITS.columns).map(tidied);
    });
  }

  #columns(header: readonly string[], below: Cells): Column<Field>[] {
    const { findings } = this.plan;
    const width = below.reduce((most, row) => Math.max(most, row.length), header.length);
    const columns = this.#reader.columnsOf(header, width);
    const hasValues = (index: number): boolean => below.some((row) => !isBlank(row[index] ?? ""));
    const used = columns.filter((_, index) => header[index] || hasValues(index));
    let tie: string | undefined;
    const surest = new Map<Field, Column<Field>>();
    for (const column of used.toSorted((one, other) => one.doubt - other.doubt)) {
      if (!column.field) continue;
      const rival = surest.get(column.field);
      if (!rival) surest.set(column.field, column);
      else if (rival.doubt < column.doubt) column.field = null;
      else tie ??= `Columns ${quoted(rival.header)} and ${quoted(column.header)} hold the same thing. Leave one out.`;
    }
    findings.columns = used.map(({ header, field }) => ({ header, field }));
    findings.fields = this.#reader.offered;
    const stray = this.#reader.strayChoice(columns);
    if (stray !== undefined) unreadable(`There is no column ${quoted(stray)}.`);
    if (tie) unreadable(tie);
    for (const { header, field } of used) if (!field) findings.ignored.add("Columns that are not read", header);
    return columns;
  }

  #dataRows(cells: Cells, header: readonly string[]): { number: number; row: readonly string[] }[] {
    const { ignored } = this.plan.findings;
    const heading = filled(header).map(keyOf).join();
    return cells.flatMap((row, index) => {
      const [number, given] = [index + 1, filled(row)];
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
