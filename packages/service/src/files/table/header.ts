import { Refusal } from "@waybread/projections";
import { quoted } from "../fault.ts";
import { keyOf, oneLine } from "./grid.ts";

/** What a column can hold. */
export interface ColumnKind {
  readonly title: string;
  /** As `keyOf` gives them, the surest first. */
  readonly headers: readonly string[];
  /** Claims a column whose header is not known, given its cells that are not blank. Such a field can have many columns. */
  readonly claims?: (header: string, cells: readonly string[]) => boolean;
}

export type Fields<Field extends string> = Readonly<Record<Field, ColumnKind>>;

export function column(title: string, headers: string): ColumnKind {
  return { title, headers: headers.split(" ") };
}

export function claimed(title: string, claims: ColumnKind["claims"]): ColumnKind {
  return { title, headers: [], claims };
}

interface Meaning<Field extends string> {
  field: Field | null;
  /** Its header's place among those of its field. The lowest wins, and the GM's own choice is −1. */
  readonly rank: number;
}
export type Column<Field extends string> = Meaning<Field> & { readonly header: string };

/** Gives the columns of a header row their fields, by the GM's choices and then by the headers that people use. */
export class HeaderReader<Field extends string> {
  readonly names: readonly Field[];
  /** By header, in lower case. */
  readonly chosen = new Map<string, Meaning<Field>>();
  readonly #known: ReadonlyMap<string, Meaning<Field>>;

  constructor(
    private readonly fields: Fields<Field>,
    choices: Readonly<Record<string, string>> = {},
  ) {
    const names = Object.keys(fields) as Field[];
    this.names = names;
    this.#known = new Map(names.flatMap((field) => fields[field].headers.map((key, rank) => [key, { field, rank }])));
    for (const [header, choice] of Object.entries(choices)) {
      const field = choice === "ignore" ? null : names.find((name) => keyOf(name) === keyOf(choice));
      if (field === undefined)
        throw new Refusal("malformed", `A column cannot hold ${quoted(choice)}. Choose ${names.join(", ")} or ignore.`);
      this.chosen.set(header.toLowerCase(), { field, rank: -1 });
    }
  }

  #recognised(cell: string): Meaning<Field> | undefined {
    // "Amount (lb)" has a unit that would be lost, so only a remark without one is dropped.
    return this.#known.get(keyOf(cell)) ?? this.#known.get(keyOf(cell.replace(/\((?:optional|required|score)\)/i, "")));
  }

  /** The fields that a row names, taken as a header. */
  fieldsNamed(cells: readonly string[]): Set<Field> {
    const named = cells.map((cell) => this.#recognised(cell) ?? this.chosen.get(oneLine(cell).toLowerCase()));
    return new Set(named.flatMap((each) => each?.field ?? []));
  }

  /** Every header is made unique and not blank, so that the GM can name it. */
  columnsOf(cells: readonly string[], width: number, below: (index: number) => string[]): Column<Field>[] {
    const seen = new Map<string, number>();
    return Array.from({ length: width }, (_, index) => {
      const cell = oneLine(cells[index] ?? "").slice(0, 100) || `Column ${index + 1}`;
      const count = (seen.get(cell.toLowerCase()) ?? 0) + 1;
      seen.set(cell.toLowerCase(), count);
      const header = count > 1 ? `${cell} (${count})` : cell;
      const meaning = this.chosen.get(header.toLowerCase()) ?? this.#recognised(cell);
      if (meaning) return { header, ...meaning };
      const given = below(index);
      return { header, field: this.names.find((each) => this.fields[each].claims?.(cell, given)) ?? null, rank: 0 };
    });
  }
}
