import { markdownBlocks, plainText } from "../formats/markdown.ts";
import { type Cells, type Grid, oneLine } from "./grid.ts";
import { namesSecrets, titlesSecrets } from "./secrecy.ts";
import { COMMENT_MARK, isSecretPage } from "./secret-page.ts";

/** The row of hyphens under a header. Other text is spared the parser. */
const RULE = /^[ \t>|:]{0,20}-[- \t:]{0,500}\|[- \t:|]{0,5000}$/m;

const TITLE_LENGTH = 100;

/** A callout, a lead-in or a few bare words are about what follows. "GM: Sam" is not. */
const isLabel = (line: string): boolean => /^\[!|:$|^[^:]{1,40}$/.test(line);

const plain = (rows: Cells): Cells => rows.map((cells) => cells.map(plainText));

/** Follows a page from its top, to say what keeps the place that it has reached from players. */
class SecretScope {
  /** By the level of the heading; the page's own is 0. */
  readonly #titles: (string | undefined)[];
  /** A line such as "GM only:", which holds until the next heading. */
  #label: string | undefined;
  #inComment = false;

  constructor(page: string) {
    this.#titles = [isSecretPage(page) ? "the page's properties" : undefined];
  }

  get title(): string | undefined {
    return this.#titles.find(Boolean) ?? this.#label ?? (this.#inComment ? "a comment" : undefined);
  }

  heading(level: number, text: string): void {
    this.#titles.length = level;
    this.#titles.push(titlesSecrets(text) ? text : undefined);
    this.#label = undefined;
  }

  paragraph(markdown: string): void {
    if ((markdown.match(COMMENT_MARK)?.length ?? 0) % 2 === 1) this.#inComment = !this.#inComment;
    const lines = markdown.split("\n").map((line) => line.slice(0, TITLE_LENGTH).replace(/^[*_=]+|[*_=]+$/g, ""));
    this.#label ??= lines.find((line) => isLabel(line) && namesSecrets(line));
  }
}

/** Each table in a Markdown page, under the name of the heading above it. */
export function markdownGrids(text: string): Grid[] {
  if (!RULE.test(text)) return [];
  const tables: { heading: string; secretTitle: string | undefined; line: number; rows: string[][] }[] = [];
  const scope = new SecretScope(text);
  let [heading, within, level] = ["", "", 0];
  for (const { type, tag, content, map } of markdownBlocks(text)) {
    if (type === "table_open") tables.push({ heading, secretTitle: scope.title, line: (map?.[0] ?? 0) + 1, rows: [] });
    else if (type === "tr_open") tables.at(-1)?.rows.push([]);
    else if (type === "heading_open") level = Number(tag[1]);
    else if (type === "inline" && within === "heading_open") {
      heading = oneLine(plainText(content.slice(0, TITLE_LENGTH)));
      scope.heading(level, heading);
    } else if (type === "inline" && within === "paragraph_open") scope.paragraph(content);
    else if (type === "inline" && /^t[hd]_open$/.test(within)) tables.at(-1)?.rows.at(-1)?.push(content);
    within = type;
  }
  return tables.map(({ heading, secretTitle, line, rows: [header = [], ...below] }) => ({
    format: "a Markdown table",
    sheet: `${heading || "Table"}, line ${line}`,
    secretTitle,
    noun: "Line",
    firstRow: line,
    hasDecimalPoint: false,
    top: plain([header]),
    all: () => plain([header, [], ...below]),
  }));
}
