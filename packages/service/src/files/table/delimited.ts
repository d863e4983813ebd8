import { CsvError, type Options, parse } from "csv-parse/sync";
import { at, refuseOver, unreadable } from "../fault.ts";
import { countOf } from "../formats/count.ts";
import { unguarded } from "../formats/csv.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Cells, type Grid, TOP_ROWS, unfenced } from "./grid.ts";

const FORMATS = { "\t": "cells with tabs", ",": "CSV", ";": "CSV with semicolons", "|": "cells with bars" };
const TOP_LENGTH = 100_000;

function lenient(delimiter: string): Options {
  // Copied cells are not quoted, so there a cell such as "Lucky" Pete goes on past its quotation mark.
  const rtrim = delimiter === "," || delimiter === ";";
  return { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true, ltrim: true, rtrim };
}

const QUOTING_FAULTS: Partial<Record<CsvError["code"], string>> = {
  CSV_QUOTE_NOT_CLOSED: "A quotation mark opens here and never closes.",
  CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE: "A cell goes on after its closing quotation mark.",
};

function split(text: string, delimiter: string, onRow?: (cells: readonly string[]) => void): Cells {
  // Counted first, since a cell takes far more memory than its separator.
  refuseOver(FILE_LIMITS.cells, countOf(text, delimiter), "A table", "cells");
  try {
    const read = (cells: string[]): string[] => {
      onRow?.(cells);
      return cells.map(unguarded);
    };
    return parse(text, { ...lenient(delimiter), to: FILE_LIMITS.rows + 1, on_record: read });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    const fault = QUOTING_FAULTS[error.code] ?? error.message;
    return at({ label: `Row ${row}`, row }, () => unreadable(fault));
  }
}

/** Text as a table, once for each separator. The one that brings out a header is the right one. */
export function delimitedGrids(fenced: string): Grid[] {
  const text = unfenced(fenced);
  return Object.entries(FORMATS).map(([delimiter, format]) => ({
    format,
    hasDecimalPoint: delimiter === ",",
    top: parse(text.slice(0, TOP_LENGTH), { ...lenient(delimiter), to: TOP_ROWS, skip_records_with_error: true }),
    all: (onRow) => split(text, delimiter, onRow),
  }));
}
