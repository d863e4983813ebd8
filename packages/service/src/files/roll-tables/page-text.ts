// A table as it is copied out of a book, or typed as a list: its cells have only spaces between them.
import type { CampaignFacts } from "../read-context.ts";
import { type Cells, tidied } from "../table/grid.ts";
import { whenIn } from "./conditions.ts";
import { diceIn, RANGE, rangeIn } from "./ranges.ts";

const NUMBERED = new RegExp(`^(${RANGE})(?:([.:)])\\s*(?!\\d)|[.:)]?\\s+(?:[-–—|:] )?|$)(.*)`, "i");
const WIDE_GAP = /\s*[\t|]\s*|\s{2,}/;

interface Start {
  readonly cells: [range: string, words: string];
  readonly low: number;
  readonly high: number;
  /** With no dash or stop, it may as well be a sentence that goes on with a number. */
  readonly isBare: boolean;
}

function startOf(line: string): Start | undefined {
  const [, range = "", stop, words = ""] = NUMBERED.exec(line) ?? [];
  const [low, high] = rangeIn(range) ?? [];
  if (low === undefined || high === undefined) return undefined;
  return { cells: [range, words], low, high, isBare: !stop && /^\d+$/.test(range) };
}

/** Which lines start a row: "30 feet away" does not, between rows 3 and 4. */
function rowStarts(lines: readonly string[]): (Start | undefined)[] {
  const all = lines.map(startOf);
  let [next, most]: [number | undefined, number] = [undefined, Infinity];
  return all.map((start, index) => {
    const coming = all.slice(index + 1, index + 6).filter((each) => each !== undefined);
    if (!start) {
      const sides = /^1d(\d+)$/.exec(diceIn(lines[index] ?? "").roll ?? "")?.[1];
      if (sides && (all[index + 1]?.low ?? 2) <= 1) [next, most] = [undefined, Number(sides)];
      return undefined;
    }
    const isStray = start.low > most || coming.some(({ low }) => low === next);
    const isRepeat = next !== undefined && start.low < next && start.low > 2;
    if (start.isBare && start.low !== next && (isStray || isRepeat)) return undefined;
    if (next !== undefined && start.low < next) most = Infinity;
    next = start.high + 1;
    return start;
  });
}

/** A table in two columns has its second half beside its first: "1 Mist 4 Leeches". */
function inOneColumn(rows: readonly Start[]): Start[] {
  let next = (rows.at(-1)?.high ?? 0) + 1;
  const halves = rows.map((row): Start[] => {
    const [range, words] = row.cells;
    for (const { index } of words.matchAll(/(?<=\s)\d/g)) {
      const beside =
        Number.parseInt(words.slice(index, index + 7), 10) === next ? startOf(words.slice(index)) : undefined;
      if (beside?.low !== next || !beside.cells[1]) continue;
      next = beside.high + 1;
      return [{ ...row, cells: [range, words.slice(0, index).trim()] }, beside];
    }
    return [row];
  });
  const second = halves.flatMap((both) => both.slice(1));
  const isDouble = second.length > 1 && second.length >= rows.length - 1;
  return isDouble ? [...halves.flatMap((both) => both.slice(0, 1)), ...inOneColumn(second)] : [...rows];
}

/** Under so many headings, by wide gaps, or else by capitals or words if those come out even. */
function inColumns(words: string, count: number): string[] {
  const ways = [WIDE_GAP, /\s+(?=\p{Lu})/u, /\s+/].map((gap) => words.split(gap));
  return ways.find(({ length }) => length === count) ?? [words];
}

export function cellsInText(text: string, campaign: CampaignFacts): Cells {
  const lines = text.split("\n").map((line) =>
    tidied(line)
      .replaceAll("**", "")
      .trim()
      .replace(/^(?:#{1,6}|[-*•]) +/, ""),
  );
  const starts = rowStarts(lines);
  const rows = starts.filter((start) => start !== undefined);
  const single = inOneColumn(rows);
  if (single.length > rows.length) {
    const above = lines.slice(0, starts.indexOf(rows[0])).map((line) => [line.replace(/^(.{2,80})(?:\s+\1)+$/, "$1")]);
    return [...above, ...single.map(({ cells }) => cells)];
  }
  let columns = 1;
  return lines.map((line, index) => {
    const [range, words] = starts[index]?.cells ?? [];
    if (range !== undefined) return [range, ...(columns > 1 ? inColumns(words ?? "", columns) : [words ?? ""])];
    const [first = "", ...others] = line.split(WIDE_GAP.test(line) ? WIDE_GAP : " ");
    const isHeader = others.length > 1 && starts[index + 1] && others.every((each) => whenIn(each, campaign));
    if (isHeader || (starts[index + 1]?.low ?? 3) < 3) columns = isHeader ? others.length : 1;
    return isHeader ? [first, ...others] : [line];
  });
}
