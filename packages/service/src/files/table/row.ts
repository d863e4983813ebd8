import { at, type FilePlace, unreadable } from "../fault.ts";
import { isBlank, type RowNoun } from "./grid.ts";
import type { DecimalMark } from "./numbers.ts";

/** What the rows of one table share. */
export interface RowLayout<Field extends string> {
  readonly noun: RowNoun;
  /** Given when there are several. */
  readonly file: string | undefined;
  readonly columns: readonly { readonly field: Field | null; readonly header?: string }[];
  readonly mark?: DecimalMark;
  /** Where the rows stand, if that keeps them from players: `under "GM only"`. */
  readonly secretBecause?: string | undefined;
}

export type ByField<Field extends string> = Partial<Record<Field, string>>;

/** One row of a table, or line of a list. */
export class Row<Field extends string> {
  /** Those that are not blank. */
  readonly cells: ByField<Field> = {};

  constructor(
    private readonly layout: RowLayout<Field>,
    readonly number: number,
    private readonly values: readonly string[],
  ) {
    for (const [index, value] of values.entries()) {
      const field = layout.columns[index]?.field;
      if (field && !isBlank(value)) this.cells[field] = value;
    }
  }

  /** A line of text, of which these cells were made. */
  static ofLine<Field extends string>(file: string | undefined, number: number, cells: ByField<Field>): Row<Field> {
    const columns = (Object.keys(cells) as Field[]).map((field) => ({ field }));
    const values = columns.map(({ field }) => cells[field] ?? "");
    return new Row({ noun: "Line", file, columns }, number, values);
  }

  /** A row that was serialized has lost its methods. */
  static revived<Field extends string>({ layout, number, values }: Row<Field>): Row<Field> {
    return new Row(layout, number, values);
  }

  get mark(): DecimalMark {
    return this.layout.mark;
  }

  get #label(): string {
    const { noun } = this.layout;
    return noun === "Properties" ? noun : `${noun} ${this.number}`;
  }

  /** As a remark names it. */
  get name(): string {
    return [this.layout.file, this.#label.toLowerCase()].filter(Boolean).join(" ");
  }

  /** Its place, if where it stands keeps it from players. */
  get secretPlace(): FilePlace | undefined {
    const { secretBecause } = this.layout;
    return secretBecause ? { ...this.place(), label: `${this.#label}, ${secretBecause}` } : undefined;
  }

  hasColumn(field: Field): boolean {
    return this.layout.columns.some((column) => column.field === field);
  }

  hasHeader(header: string): boolean {
    return this.layout.columns.some((column) => column.header === header);
  }

  headerOf(field: Field): string | undefined {
    return this.layout.columns.find((column) => column.field === field)?.header;
  }

  /** Each column of a field that can have many. A blank cell is "". */
  all(field: Field): { cell: string; place: FilePlace }[] {
    return this.layout.columns.flatMap((column, index) => {
      const cell = this.values[index] ?? "";
      return column.field === field ? { cell: isBlank(cell) ? "" : cell, place: this.#under(column.header) } : [];
    });
  }

  #under(column: string | undefined): FilePlace {
    const { noun, file } = this.layout;
    const within = column ? `, ${noun === "Properties" ? "" : "column "}${column}` : "";
    return { label: this.#label + within, file, row: this.number, column };
  }

  place(field?: Field): FilePlace {
    return this.#under(field && this.headerOf(field));
  }

  refuse(field: Field, message: string): never {
    return at(this.place(field), () => unreadable(message));
  }

  /** Nothing if the cell is blank. A refusal names the row and the column. */
  read<Value>(field: Field, parse: (cell: string) => Value): Value | undefined {
    const cell = this.cells[field];
    return cell === undefined ? undefined : at(this.place(field), () => parse(cell));
  }
}
