// The numbers down a roll table's side, and the dice that they are for.
import { isD66, readDice } from "@waybread/core";

/** An open end is infinite. */
export type Range = readonly [low: number, high: number];

const NUMBER = String.raw`\d{1,6}`;
export const RANGE = String.raw`(?:[≤≥<>]=? ?)?${NUMBER}(?: ?(?:[-‐-―−]|to|\.\.) ?${NUMBER}|\+| or (?:more|higher|above|less|lower|below))?`;
const WHOLE_RANGE = new RegExp(`^(?:${RANGE}|${NUMBER}(?:, ?| or )${NUMBER})[.:)]?$`, "i");
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/**
 * What a spreadsheet makes of "1-3" or "1-60", in either order of day and month. The first of March 2020 was "3-20" if
 * it comes `after` 2, and otherwise "1-3".
 */
function rangeInDate(cell: string, after: number | undefined): number[] | undefined {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(cell)?.map(Number) ?? [];
  if (year && month && day) return [month, year < 2000 || (day === 1 && month - 1 === after) ? year % 100 : day];
  const parts = /^(\d\d?)[- .]+([a-z]{3})$|^([a-z]{3})[- ](\d\d?)$|^(\d\d?)\/(\d\d?)\/\d{4}$/i.exec(cell)?.slice(1);
  const numbers = parts?.flatMap((part) => (part ? Number(part) || MONTHS.indexOf(part.toLowerCase()) + 1 : []));
  return numbers?.includes(0) ? undefined : numbers;
}

/** A die's top face is printed as 0 or 00, unless a table starts there. */
export function rangeIn(cell: string, isFirst = false, after?: number): Range | undefined {
  const date = rangeInDate(cell, after);
  if (date) return [Math.min(...date), Math.max(...date)];
  if (!WHOLE_RANGE.test(cell)) return undefined;
  const [low = 0, high = low] = (cell.match(/\d+/g) ?? []).map(
    (figures, place) => Number(figures) || (isFirst && place === 0 ? 0 : 10 ** figures.length),
  );
  if (/^[≤<]|less|lower|below/i.test(cell)) return [-Infinity, /^<[^=]/.test(cell) ? low - 1 : low];
  if (/^[≥>]|\+|more|higher|above/i.test(cell)) return [/^>[^=]/.test(cell) ? low + 1 : low, Infinity];
  return [low, high];
}

const HEADER_LENGTH = 150;
const DICE = /(?<![\p{L}\d])\d{0,2}[dw](?:%|\d{1,4}%?)(?: ?[+−-] ?(?:\d{0,2}d)?\d{1,3})?(?![\p{L}\d])/iu;

/** The dice that a header names, and the rest of its words: "Roll 2d6", "dice: 1d66%", "d% Fen". */
export function diceIn(text: string): { roll: string | undefined; words: string } {
  const header = text.slice(0, HEADER_LENGTH);
  const roll = DICE.exec(header)?.[0]
    .toLowerCase()
    .replace(/ /g, "")
    .replace("w", "d")
    .replace(/d(?:%|00)/, "d100")
    .replace(/^d/, "1d")
    .replace("d66%", "d66");
  const rest = header.replace(DICE, "").replace(/\b(?:roll|dice|die)\b/gi, "");
  const words = roll ? rest.replace(/\(\s*\)/, "") : header;
  return { roll, words: words.replace(/^[\s:–—-]+|[\s:–—-]+$/g, "") };
}

/** The lowest and the highest that some dice can come to. Nothing if Waybread cannot roll them. */
export function spanOf(roll: string): Range | undefined {
  const dice = readDice(roll);
  return isD66(roll) ? [11, 66] : dice && [dice.count + dice.bonus, dice.count * dice.sides + dice.bonus];
}

/** The dice that a table with these ranges is most likely for. */
export function likeliestRoll(ranges: readonly Range[]): string {
  const ends = ranges.flat().filter(Number.isFinite);
  const [least, most] = [ranges.some(([low]) => low < 0) ? 1 : Math.min(...ends), Math.max(...ends)];
  if (least === 11 && most > 20 && ends.every((end) => /^[1-6]{2}$/.test(`${end}`))) return "d66";
  if (least > 1 && most > least && most % least === 0) return `${least}d${most / least}`;
  return least === 0 ? `1d${most + 1}-1` : `1d${Math.max(2, most)}`;
}
