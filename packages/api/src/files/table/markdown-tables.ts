import { markdownBlocks, plainText } from "../formats/markdown.ts";
import { type Cells, type Grid, oneLine } from "./grid.ts";

/** The row of hyphens under a header. Other text is spared the parser. */
const RULE = /^[ \t>|:]{0,20}-[- \t:]{0,500}\|[- \t:|]{0,5000}$/m;

const plain = (rows: Cells): Cells => rows.map((cells) => cells.map(plainText));

/** Each table in a Markdown page, under the name of the heading above it. */
export function markdownGrids(text: string): Grid[] {
  if (!RULE.test(text)) return [];
  const tables: { heading: string; line: number; rows: string[][] }[] = [];
  let [heading, within] = ["", ""];
  for (const { type, content, map } of markdownBlocks(text)) {
    if (type === "table_open") tables.push({ heading, line: (map?.[0] ?? 0) + 1, rows: [] });
    else if (type === "tr_open") tables.at(-1)?.rows.push([]);
    else if (type === "inline" && within === "heading_open") heading = content.slice(0, 100);
    else if (type === "inline" && /^t[hd]_open$/.test(within)) tables.at(-1)?.rows.at(-1)?.push(content);
    within = type;
  }
  return tables.map(({ heading, line, rows: [header = [], ...below] }) => ({
    format: "a Markdown table",
    sheet: `${oneLine(plainText(heading)) || "Table"}, line ${line}`,
    noun: "Line",
    firstRow: line,
    hasDecimalPoint: false,
    top: plain([header]),
    all: () => plain([header, [], ...below]),
  }));
}
