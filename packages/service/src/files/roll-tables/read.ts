// Roll tables as books, spreadsheets, Markdown pages and Foundry have them.
import { clipped, HAZARD_LIMITS, LIMITS, ROLL_TABLE_LIMITS, readDice } from "@waybread/core";
import { idFor } from "@waybread/projections";
import { isNoteAmongOthers, type OpenFile } from "../contents.ts";
import { at, type FilePlace, quoted, refuseOver, tooLarge, unreadable } from "../fault.ts";
import { countOf } from "../formats/count.ts";
import { looksLikeJson, parsedJson } from "../formats/json.ts";
import { splitFrontMatter, withoutWikilinks } from "../formats/markdown.ts";
import type { ReadContext } from "../read-context.ts";
import { type Cells, type Grid, oneLine, unfenced } from "../table/grid.ts";
import { headsSecrets, isSecretLabel, saysSecret, titlesSecrets } from "../table/secrecy.ts";
import { SecretScope } from "../table/secret-page.ts";
import { gridsOf } from "../table/table.ts";
import { type Block, blocksIn, type Line, numbered, textOf } from "./blocks.ts";
import { foundryBlocks } from "./foundry.ts";
import { cellsInText } from "./page-text.ts";
import { diceIn, likeliestRoll, rangeIn, spanOf } from "./ranges.ts";
import { type Result, resultsIn } from "./results.ts";

const MOST = { letters: 1_000_000, lines: 5_000, columns: 50, cellLength: 2_000 } as const;
const NO_NAME =
  /^(?:|results?|outcomes?|entry|text|name|description|roll|range|min|max|from|to|weight|chance|then|table|sheet ?\d*|.*\b(?:export|untitled)\b.*)$/i;
const OWN_YAML = /^[ -]{0,20}(?:rollTables|rows): *(?:$|[[#])/im;
const DICE_IN_WORDS = /\{[^{}]*\}|(?:dice: ?)?\b(\d{0,3}d\d{1,4}(?: ?[+−-] ?\d{1,4}(?!\d*d))?)\b/gi;

/** A table as it is written, and where. */
interface Found extends Block {
  readonly grid?: Grid;
  /** Whether something above it or around it in the file keeps it from players. */
  readonly isCovered?: boolean;
}

/** Ligatures and other printer's forms as plain letters. */
function plainLetters(text: string): string {
  return text.replace(/[\u00a0\u2000-\u200a\u202f\ufb00-\ufb06\uff01-\uff5e]/g, (mark) => mark.normalize("NFKC"));
}

function refuseLong(lines: number): void {
  if (lines > MOST.lines) tooLarge(`Roll tables can be read from at most ${MOST.lines} lines at once.`);
}

function blocksOf(cells: Cells, context: ReadContext, firstRow?: number): Block[] {
  refuseLong(cells.length);
  for (const row of cells) refuseOver(MOST.columns, row.findLastIndex(Boolean) + 1, "A roll table", "columns");
  const margin = Math.min(...cells.map((row) => (row.some(Boolean) ? row.findIndex(Boolean) : MOST.columns)));
  const tidy = (cell: string): string => {
    context.count(cell);
    return oneLine(plainLetters(cell.slice(0, MOST.cellLength)));
  };
  const trimmed = cells.map((row) => row.slice(margin, MOST.columns).map(tidy));
  const leaveOut = ({ number }: Line): void => context.findings.ignored.add("What is in no table", `line ${number}`);
  return blocksIn(numbered(trimmed, firstRow), leaveOut).filter(({ rows }) => rows.length > 0);
}

const hasNumbers = ({ rows }: Block): boolean => rows.some(({ cells }) => cells.some((cell) => rangeIn(cell)));

/** Whether text that is split at a separator comes out as numbers beside words. */
function isSplitWell({ top }: Grid): boolean {
  const rows = top.map((cells) => cells.map(oneLine).filter(Boolean)).filter(({ length }) => length > 0);
  const withNumbers = rows.filter((cells) => cells.length > 1 && cells.some((cell) => rangeIn(cell)));
  return withNumbers.length * 2 >= Math.max(1, rows.length - 2);
}

function tablesIn(context: ReadContext, file: OpenFile): Found[] {
  const { findings, campaign } = context;
  if ("text" in file) refuseLong(countOf(file.text, "\n"));
  if ("text" in file && file.text.length > MOST.letters)
    tooLarge(`Roll tables can be read from at most ${MOST.letters} characters at once.`);
  const grids = gridsOf(file);
  const sheets = grids.filter(({ sheet }) => sheet !== undefined);
  const chosen = sheets.length > 0 ? sheets : grids.filter(isSplitWell).slice(0, 1);
  const found = chosen.flatMap((grid) => {
    findings.formats.add(grid.format);
    const cells = grid.all();
    const blocks = blocksOf(cells, context, grid.firstRow);
    const label = cells.findIndex((row) => isSecretLabel(row.join("")));
    const from = label < 0 ? Infinity : label + (grid.firstRow ?? 1);
    return blocks.map((block) => ({ ...block, grid, isCovered: block.rows.some(({ number }) => number >= from) }));
  });
  if (found.length > 0 || !("text" in file)) return found;
  findings.formats.add("a list");
  const text = plainLetters(unfenced(withoutWikilinks(splitFrontMatter(file.text).body)));
  for (const { length } of text.split("\n")) refuseOver(MOST.cellLength, length, "A line", "characters");
  const scope = new SecretScope(file.text);
  const secret = text.split("\n").map((line) => scope.line(line.trim()));
  const blocks = blocksOf(cellsInText(text, campaign), context);
  return blocks.map((block) => ({ ...block, isCovered: block.rows.some(({ number }) => secret[number - 1]) }));
}

function nameOf({ title, header, grid }: Found, { name }: OpenFile): string {
  const [head, another] = new Set(header.map((each) => diceIn(each).words).filter((each) => !NO_NAME.test(each)));
  const sheet = grid?.sheet?.replace(/, line \d+$/, "");
  const names = [title, sheet, another ? undefined : head, name?.replace(/\.\w+$/, "")];
  const words = names.map((each) => diceIn(each ?? "").words.replace(/^table\b[^:]{0,9}: ?/i, ""));
  return (words.find((each) => !NO_NAME.test(each)) ?? "Roll table").slice(0, HAZARD_LIMITS.nameLength).trim();
}

function isSecret({ title = "", header, rows, grid, isCovered }: Found, { secretName }: OpenFile): boolean {
  const { sheet, rows: hiddenRows, columns } = grid?.hidden ?? {};
  const isHidden = Boolean(secretName ?? grid?.secretTitle ?? (sheet || hiddenRows?.size || columns?.size));
  const isMarked = rows.map(textOf).some((text) => saysSecret(text) || /%%|<!--/.test(text));
  return isHidden || isCovered || isMarked || titlesSecrets(title) || header.some(headsSecrets);
}

function rollFor({ title = "", header }: Block, results: Result[], name: string, { findings }: ReadContext): string {
  const given = [...header, title].map((each) => diceIn(each).roll).find(Boolean);
  const likeliest = likeliestRoll(results.map(({ range }) => range));
  if (given && !spanOf(given)) unreadable(`Waybread cannot roll ${given}. Give one kind of die, such as 2d10.`);
  // A d100 that is read from 00 to 99.
  if (given && `${given}-1` !== likeliest) return given;
  findings.assumed.add(`Going by its numbers, it is rolled with ${likeliest}`, name);
  return likeliest;
}

function definitionOf(table: Found, name: string, context: ReadContext, file: OpenFile): object {
  const { assumed, ignored } = context.findings;
  const placeOf = ({ number }: Line): FilePlace => ({ label: `${table.grid?.noun ?? "Row"} ${number}`, row: number });
  const results = resultsIn(table, context, placeOf);
  refuseOver(ROLL_TABLE_LIMITS.rows, results.length, "A roll table", "rows");
  if (!results.some(({ words, next }) => words || next))
    unreadable(`${quoted(name)} has no results beside its numbers.`);
  const roll = rollFor(table, results, name, context);
  const [least = 1, most = 1] = spanOf(roll) ?? [];
  const rows = results.map(({ range: [low, high], when, words, next }) => {
    const from = low === -Infinity ? Math.min(least, high) : low;
    const to = high === Infinity ? Math.max(most, low) : high;
    const say = words.replaceAll("\u00ad", "").replace(DICE_IN_WORDS, (text, dice) => {
      if (!dice || (readDice(dice)?.sides ?? 0) < 2) return text;
      assumed.add("Dice in a result are rolled", name);
      return `{${dice.toLowerCase().replaceAll(" ", "")}}`;
    });
    if (say.length > LIMITS.sayLength) ignored.add(`All but the first ${LIMITS.sayLength} letters of a result`, name);
    const asked = Object.entries(when).map(([field, names]) => [field, names.length > 1 ? names : names[0]]);
    return {
      range: from === to ? from : `${from}-${to}`,
      ...(asked.length > 0 && { when: Object.fromEntries(asked) }),
      // biome-ignore lint/suspicious/noThenProperty: it is text, so no row is taken for a promise
      ...(next && { then: next }),
      ...(say && { say: say.length > LIMITS.sayLength ? clipped(say, LIMITS.sayLength - 1) : say }),
    };
  });
  const secret = isSecret(table, file);
  if (secret) assumed.add("Secret, and kept from players", name);
  return { name, roll, ...(secret && { secret }), rows };
}

/** The roll tables in a file, as definitions that are still to be checked. Nothing if it is in Waybread's own form. */
export function rollTablesIn(context: ReadContext, file: OpenFile): object[] | undefined {
  const text = "text" in file ? file.text : "";
  const isJson = looksLikeJson(text);
  if (isJson ? !text.includes('"results"') : OWN_YAML.test(text)) return undefined;
  const all = isJson ? foundryBlocks(parsedJson(text), context.findings) : tablesIn(context, file);
  refuseOver(ROLL_TABLE_LIMITS.tables, all.length, "A campaign", "roll tables");
  // A list with no numbers is a table only if it is all that was given.
  const isAlone = all.length === 1 && !isNoteAmongOthers(file);
  const ids = new Set<string>();
  return all.flatMap((table) => {
    const name = nameOf(table, file);
    if (!isAlone && !hasNumbers(table)) {
      context.findings.ignored.add("Tables with no numbers to roll", name);
      return [];
    }
    const id = idFor(name, (each) => ids.has(each));
    ids.add(id);
    return { id, ...at({ label: quoted(name) }, () => definitionOf(table, name, context, file)) };
  });
}
