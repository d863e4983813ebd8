// What each column of a table is for, and so which results it has.
import { words } from "@waybread/core";
import { at, type FilePlace, quoted, unreadable } from "../fault.ts";
import type { ReadContext } from "../read-context.ts";
import { keyOf } from "../table/grid.ts";
import type { Block, Line } from "./blocks.ts";
import { namesIn, type When, whenIn } from "./conditions.ts";
import { diceIn, type Range, rangeIn } from "./ranges.ts";

export interface Result {
  readonly range: Range;
  readonly when: When;
  readonly words: string;
  /** The table to roll on next. */
  readonly next?: string | undefined;
}

type Role = "range" | "high" | "weight" | "when" | "place" | "next" | "words";

interface Column {
  readonly index: number;
  readonly header: string;
  readonly role: Role;
  /** What its header asks for. */
  readonly when: When | undefined;
}

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["range", /^(?:min(?:imum)?|from|low|range|roll)$/],
  ["high", /^(?:max(?:imum)?|to|high)$/],
  ["weight", /^(?:weight|chance|probability|percent)$/],
  ["when", /^(?:season|terrain|environment|biome)s?$/],
  ["place", /^places?$/],
  ["next", /^then(?:rollon)?$/],
];
const ANY = /^(?:any|all)?$/i;

function columnsOf({ header, rows }: Block, { campaign }: ReadContext): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const all = Array.from({ length: width }, (_, index) => {
    const [title = "", cells] = [header[index], rows.flatMap((row) => row.cells[index] || [])];
    const when = whenIn(title, campaign);
    const hasRanges = cells.filter((cell) => rangeIn(cell)).length * 2 > cells.length;
    const named = ROLES.find(([, pattern]) => pattern.test(keyOf(title)))?.[0];
    const isRange = hasRanges && (index === 0 || when || diceIn(title).roll);
    return { index, header: title, when, isEmpty: cells.length === 0, role: named ?? (isRange ? "range" : "words") };
  });
  const used = all.filter(({ isEmpty, when }) => when || !isEmpty);
  // Alone, a column headed Terrain is what is rolled for.
  return used.some(({ role }) => role === "words")
    ? used
    : used.map((each) => (each.role === "when" || each.role === "place" ? { ...each, role: "words" } : each));
}

/** Columns for seasons or terrains hold either the numbers or the words, and make a result each. */
export function resultsIn(block: Block, context: ReadContext, placeOf: (row: Line) => FilePlace): Result[] {
  const { findings, campaign } = context;
  const columns = columnsOf(block, context);
  const having = (role: Role): Column[] => columns.filter((column) => column.role === role);
  const [[high], [weight], ranges, texts] = [having("high"), having("weight"), having("range"), having("words")];
  const conditional = ranges.length > 1 ? [] : texts.filter(({ when }) => when);
  for (const { header, when } of conditional.length > 1 ? texts : [])
    if (!when) findings.ignored.add("Columns that name no season or terrain", header);
  if (ranges.length === 0 && !weight) findings.assumed.add("With no numbers given, each row is as likely as the next");

  const isInShares =
    ranges.length === 0 && weight && block.rows.every(({ cells }) => /^0(?:\.\d+)?$/.test(cells[weight.index] ?? ""));
  let last = 0;
  const numbersOf = ({ cells }: Line, column: Column | undefined, isFirst: boolean): Range | undefined => {
    const source = column ?? weight;
    const cell = source ? (cells[source.index] ?? "") : "1";
    if (column && !cell) return undefined;
    if (isFirst) last = 0;
    // A workbook keeps 25% as 0.25.
    const figures = isInShares ? `${Number((Number(cell) * 100).toFixed(6))}` : cell.replace(/ ?%$/, "");
    const range = rangeIn([figures, high && cells[high.index]].filter(Boolean).join("-"), isFirst || !column, last);
    if (!range || range[0] > range[1]) unreadable(`${quoted(cell)} is not a number, or a range such as 3-5.`);
    last = column ? range[1] : last + range[0];
    if (column) return range;
    return range[0] > 0 ? [last - range[0] + 1, last] : undefined;
  };
  const askedBy = ({ cells }: Line): When[] =>
    [...having("when"), ...having("place")].map(({ index, role }) => {
      const cell = cells[index] ?? "";
      if (ANY.test(cell)) return {};
      return role === "place"
        ? { place: namesIn(cell) }
        : (whenIn(cell, campaign) ?? unreadable(`${quoted(cell)} is no season or terrain of this campaign.`));
    });
  const wordsOf = ({ cells }: Line, among: readonly Column[]): string =>
    among
      .map(({ index, header }, place) => cells[index] && words(place > 0 && header && `${header}:`, cells[index]))
      .filter(Boolean)
      .join(block.header.length > 1 ? "; " : ", ");

  return (ranges.length > 0 ? ranges : [undefined]).flatMap((column, place) => {
    // A long table may go on beside itself.
    const isBeside = ranges.length > 1 && !column?.when;
    const own = texts.filter(
      ({ index }) => !isBeside || (index > (column?.index ?? 0) && index < (ranges[place + 1]?.index ?? Infinity)),
    );
    return block.rows.flatMap((row, index) =>
      at(placeOf(row), () => {
        const range = numbersOf(row, column, index === 0);
        if (!range) return [];
        const when: When = Object.assign({}, column?.when, ...askedBy(row));
        if (conditional.length < 2)
          return { range, when, words: wordsOf(row, own), next: row.cells[having("next")[0]?.index ?? -1] };
        if (row.cells.length === 2 && block.header.length > 2)
          unreadable("It is not clear where each column starts. Put a tab or a | between them.");
        return conditional.map((each) => ({ range, when: { ...when, ...each.when }, words: wordsOf(row, [each]) }));
      }),
    );
  });
}
