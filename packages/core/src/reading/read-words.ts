// What can be understood of a command's fields, a few words at a time.
import type { Values } from "../model/about.ts";
import type { DecimalMark } from "../model/numbers.ts";
import { callsOf, namesOf, optionsCalled } from "./calling.ts";
import {
  blank,
  distinct,
  filled,
  type Interpretation,
  type Line,
  type Readable,
  type Reader,
  type Step,
  textOf,
  unfilled,
} from "./interpretation.ts";
import { AMOUNT_READERS, isAmount } from "./read-amounts.ts";
import { isJoining, type Word, wordsIn } from "./words.ts";

const MOST_KEPT = 12;
const DENIALS = ["no", "not", "without", "dont"];
const LONGEST_DATE = 6;

/** "bad", "half food", "water none". Of two fields that have a choice, it is the first's unless it names the other. */
const asChoice: Reader = (meaning, words, line) =>
  unfilled(meaning, "choice", "named").flatMap((field, place) => {
    const naming = (some: readonly Word[]): number[] =>
      callsOf(some, namesOf(field, line), line).map(({ length }) => length);
    return [0, ...naming(words)].flatMap((before) =>
      optionsCalled(words.slice(before), field, line).flatMap(({ value, length, guesswork }) =>
        [0, ...(before > 0 ? [] : naming(words.slice(length)))].map(
          (more): Step => [
            before + length + more,
            filled(meaning, { [field.name]: value }, guesswork + place / 50 + (before ? 0.1 : 0)),
          ],
        ),
      ),
    );
  });

/** In a file, what is no other word is the name of the thing. */
const asAnyName: Reader = (meaning, words, line) => {
  const field = line.isWritten && unfilled(meaning, "named").find(({ name }) => name === meaning.command.main);
  if (!field || isAmount(words[0], line)) return [];
  return words.map((_, last) => [
    last + 1,
    filled(meaning, { [field.name]: textOf(line, words.slice(0, last + 1)) }, 1 + last),
  ]);
};

/** "secret", "no deep breath". */
const asFlag: Reader = (meaning, words, line) => {
  const isDenied = DENIALS.includes(words[0]?.text ?? "");
  const from = isDenied ? 1 + Number(isJoining(words[1]?.text)) : 0;
  return unfilled(meaning, "flag").flatMap((field) =>
    callsOf(words.slice(from), namesOf(field, line), line).map(
      ({ length, guesswork }): Step => [from + length, filled(meaning, { [field.name]: !isDenied }, guesswork + 0.02)],
    ),
  );
};

/** Whether the command has all of these fields, as its rules stand, and none is given yet. */
export function canTake({ command, values }: Interpretation, given: Values = {}): boolean {
  const has = (name: string): boolean => name === "day" || command.fields.some((field) => field.name === name);
  return Object.keys(given).every((name) => has(name) && !(name in values));
}

const asQualifier: Reader = (meaning, words, line) =>
  Object.entries(meaning.command.qualifiers ?? {}).flatMap(([text, values]) =>
    (canTake(meaning, values) ? callsOf(words, [text], { ...line, isWritten: true }) : []).map(
      ({ length }): Step => [length, filled(meaning, values, 0.15)],
    ),
  );

/** "yesterday", "on day 7", "on 4 Hammer". A bare number is a day only after its field's name, or where one is needed. */
const asDay: Reader = (meaning, words, line) => {
  const dated = (name: string, from: number, isComing: boolean, takesNumber: boolean): Step[] =>
    words.slice(from, from + LONGEST_DATE).flatMap((word, last): Step[] => {
      if (last === 0 && !takesNumber && isAmount(word, line)) return [];
      const said = textOf(line, words.slice(from, from + last + 1));
      const day = line.dayCalled ? line.dayCalled(said, isComing) : Number(said);
      return day ? [[from + last + 1, filled(meaning, { [name]: day }, 0.1)]] : [];
    });
  const on = Number(words[0]?.text === "on");
  const own = unfilled(meaning, "day").flatMap((field) => {
    const { name, title, required, isComing = false } = field;
    const named = callsOf(words, [title], line).flatMap(({ length }) => dated(name, length, isComing, true));
    return [...named, ...(required || isComing ? dated(name, on, isComing, required || on > 0) : [])];
  });
  const canBackdate = meaning.command.accepts?.has("day") && !("day" in meaning.values);
  return own.length > 0 || !canBackdate ? own : dated("day", on, false, false);
};

/** "to 5" is a total to reach, which no amount is. In "jep killed it", the last word is who died. */
const asJoining: Reader = (meaning, [word, next], line) =>
  isJoining(word?.text) &&
  !(word?.text === "to" && isAmount(next, line)) &&
  !(word?.text === "it" && !next && meaning.characters.length > 0)
    ? [[1, filled(meaning, {}, 0.35)]]
    : [];

export const FIELD_READERS: readonly Reader[] = [
  ...AMOUNT_READERS,
  asChoice,
  asAnyName,
  asFlag,
  asQualifier,
  asDay,
  asJoining,
];

/** For each number of words, from none to all: the likeliest interpretations in which every one of them has a meaning. */
export function understood(
  starts: readonly Interpretation[],
  words: readonly Word[],
  line: Line,
  readers: readonly Reader[],
): Interpretation[][] {
  const reached = [[...starts], ...words.map((): Interpretation[] => [])];
  return reached.map((found, place) => {
    const kept = distinct(found, ({ characters, values }) => [characters, values]).slice(0, MOST_KEPT);
    const rest = words.slice(place);
    for (const meaning of rest.length > 0 ? kept : [])
      for (const [length, next] of readers.flatMap((read) => read(meaning, rest, line)))
        reached[place + length]?.push(next);
    return kept;
  });
}

/** The likeliest interpretations of all the words. */
export function inFull(...reading: Parameters<typeof understood>): Interpretation[] {
  return understood(...reading).at(-1) ?? [];
}

/** The fields that some written words give a command, or why they give none. */
export function readFields(typed: string, command: Readable, mark: DecimalMark): Values | string {
  // In a cell of its own, "1 200" can only be one number.
  const words = wordsIn(typed.replace(/(?<=\d) (?=\d{3}\b)/g, "\u00a0"));
  const line = { typed, mark, isWritten: true, near: [], everyone: [], words, commands: [] };
  const reached = understood([blank(command)], words, line, FIELD_READERS);
  const [likeliest] = reached.at(-1) ?? [];
  if (likeliest) return likeliest.question ?? likeliest.values;
  const stuck = reached.findLastIndex(({ length }) => length > 0);
  return `"${textOf(line, words.slice(stuck, stuck + 1))}" means nothing there`;
}
