import { TIME_UNITS } from "../model/duration.ts";
import { plainFigures } from "../model/numbers.ts";

/** One word, number or dice of a line. */
export interface Word {
  /** In lower case, without accents. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Some typed words, as the words of a name or a title. */
export interface Match {
  readonly length: number;
  /** How many of its words were not typed. */
  readonly missing: number;
  readonly hasFirst: boolean;
  readonly isCutShort: boolean;
  /** Some word is cut short, or has another ending. */
  readonly isInflected: boolean;
}

const WORD =
  /\p{Nd}+(?:st|nd|rd|th)\b|(?:[+−-] ?)?\d*d\d+(?: ?[+−-] ?\d+\b)?(?!\p{L})|(?:(?<![\p{L}\d])[−–-]|\+ ?)?(?:(?:\d+ )?\d+[/⁄]\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|(?:(?<![\p{L}\d])[.,])?\p{Nd}(?:\p{Nd}|[.,'\u00a0\u202f]\p{Nd})*(?:e[+-]?\d+)?)|\p{L}(?:[\p{L}\p{M}]|['’](?=\p{L}))*|[^\s,;:.…!()[\]&"“”'’–—-]/giu;

/** They join other words, and are never the start of a longer one. */
// biome-ignore format: one list
const JOINING = ["a", "an", "and", "are", "at", "by", "for", "from", "get", "gets", "has", "in", "is", "of", "on", "takes", "the", "to", "with",
  "cast", "casts", "have", "it", "its", "take", "they", "we"];

export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

export function wordsIn(line: string): Word[] {
  return [...line.matchAll(WORD)].map(({ 0: typed, index }) => ({
    text: /\p{N}/u.test(typed)
      ? plainFigures(typed)
          .toLowerCase()
          .replace(/ ?([+-]) ?/g, "$1")
      : plain(typed),
    start: index,
    end: index + typed.length,
  }));
}

export function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isJoining(word: string | undefined): boolean {
  return JOINING.includes(word ?? "");
}

export function isTimeUnit(word: Word | undefined): boolean {
  return TIME_UNITS.includes(word?.text.replace(/s$/, "") ?? "");
}

/** "drinks" and "poisoned" are the commands too, and "torch" is one of the torches. */
function isFormOf(typed: string, word: string): boolean {
  const isLonger = (long: string, short: string, endings: RegExp): boolean =>
    short.length > 2 && long.startsWith(short) && endings.test(long.slice(short.length));
  return isLonger(typed, word, /^(e?s|e?d|ing)$/) || isLonger(word, typed, /^e?s$/);
}

/** Titles and names are matched against every word of a line, at every key. */
const wordsOfTitle = new Map<string, readonly string[]>();
const MOST_REMEMBERED = 10_000;

/** Each run at the start of `typed` whose words are all in the text, in any order, or begin one with `fewest` letters. */
export function matchesOf(typed: readonly Word[], text: string, fewest: number): Match[] {
  if (wordsOfTitle.size > MOST_REMEMBERED) wordsOfTitle.clear();
  if (!wordsOfTitle.has(text)) wordsOfTitle.set(text, wordsOf(text));
  const all = wordsOfTitle.get(text) ?? [];
  if (!all.some((word) => word[0] === typed[0]?.text[0])) return [];
  const [left, first] = [[...all], all.find((word) => !isJoining(word))];
  const matches: Match[] = [];
  let [isCutShort, isInflected, saysSomething] = [false, false, false];
  for (const [place, { text: word }] of typed.entries()) {
    const canBegin = word.length >= fewest && /^\p{L}/u.test(word) && !isJoining(word) && !/^not?$/.test(word);
    const whole = left.includes(word) ? word : left.find((each) => isFormOf(word, each));
    const found = whole ?? left.find((each) => canBegin && !isJoining(each) && each.startsWith(word));
    // "end the day"
    if (found === undefined && matches.length > 0 && /^(the|of|an?)$/.test(word)) continue;
    if (found === undefined) break;
    left.splice(left.indexOf(found), 1);
    isCutShort ||= !whole;
    isInflected ||= found !== word;
    saysSomething ||= !isJoining(word) && (/^\p{L}/u.test(word) || first === word);
    const missing = left.filter((each) => !isJoining(each)).length;
    if (saysSomething || left.length === 0)
      matches.push({ length: place + 1, missing, hasFirst: !left.includes(first ?? ""), isCutShort, isInflected });
  }
  return matches;
}
