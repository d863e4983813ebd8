import { at, type Spot, unreadable } from "../fault.ts";
import type { DecimalMark } from "./numbers.ts";

/** One row of a table or line of a list, with its cells that are not blank. */
export class Row<Field extends string> {
  constructor(
    private readonly noun: "Row" | "Line",
    readonly number: number,
    readonly cells: Readonly<Partial<Record<Field, string>>>,
    readonly mark: DecimalMark,
    private readonly headers: Readonly<Record<string, string>> = {},
  ) {}

  /** As a remark names it. */
  get name(): string {
    return `${this.noun.toLowerCase()} ${this.number}`;
  }

  hasColumn(field: Field): boolean {
    return field in this.headers;
  }

  spot(field?: Field): Spot {
    const column = field && this.headers[field];
    return { label: `${this.noun} ${this.number}${column ? `, column ${column}` : ""}`, row: this.number, column };
  }

  refuse(field: Field, message: string): never {
    return at(this.spot(field), () => unreadable(message));
  }

  /** Nothing if the cell is blank. A refusal names the row and the column. */
  read<Value>(field: Field, parse: (cell: string) => Value): Value | undefined {
    const cell = this.cells[field];
    return cell === undefined ? undefined : at(this.spot(field), () => parse(cell));
  }
}
