import { CsvError, type Options, parse } from "csv-parse/sync";
import { at, unreadable } from "../fault.ts";
import { unguarded } from "../formulas.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Cells, type Grid, TOP_ROWS } from "./grid.ts";

const FORMATS = { "\t": "cells with tabs", ",": "CSV", ";": "CSV with semicolons", "|": "a Markdown table" };
const TOP_LENGTH = 100_000;

const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

function split(text: string, delimiter: string): Cells {
  try {
    return parse(text, { ...LENIENT, delimiter, to: FILE_LIMITS.rows + 1 }).map((cells) => cells.map(unguarded));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    const fault =
      error.code === "CSV_QUOTE_NOT_CLOSED" ? "A quotation mark opens here and never closes." : error.message;
    return at({ label: `Row ${row}`, row }, () => unreadable(fault));
  }
}

/** Text as a table, once for each separator. The one that brings out a header is the right one. */
export function gridsOf(text: string): Grid[] {
  return Object.entries(FORMATS).map(([delimiter, format]) => ({
    format,
    hasDecimalPoint: delimiter === ",",
    top: parse(text.slice(0, TOP_LENGTH), { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true }),
    all: () => split(text, delimiter),
  }));
}
