// A number, with the words before or after it that say what it is of.
import { ABILITY_NAMES } from "../model/abilities.ts";
import { readDuration } from "../model/duration.ts";
import { readLegs } from "../model/legs.ts";
import { numberIn } from "../model/numbers.ts";
import { PROVISIONS } from "../model/party.ts";
import { shownUnit, UNITS, unitCalled } from "../model/units.ts";
import { callsOf, namesOf, optionsCalled } from "./calling.ts";
import type { Field } from "./fields.ts";
import {
  after,
  asking,
  filled,
  type Interpretation,
  type Line,
  type Reader,
  type Step,
  textOf,
  unfilled,
} from "./interpretation.ts";
import { isJoining, type Word } from "./words.ts";

const DICE = /^[+-]?\d*d\d+([+-]\d+)?$/;
const GAINS = /\bgain/i;
const SPELT_OUT = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const KEPT = [UNITS.pounds, UNITS.pints] as readonly unknown[];

function numberOf(word: Word | undefined, { mark }: Line): number | undefined {
  return word && (numberIn(word.text, mark) ?? (SPELT_OUT.indexOf(word.text) + 1 || undefined));
}

export function isAmount(word: Word | undefined, line: Line): boolean {
  return numberOf(word, line) !== undefined || DICE.test(word?.text ?? "");
}

/** Nothing unless the field can take it. */
function amountFor(
  field: Field,
  word: Word | undefined,
  { subtracts, command }: Interpretation,
  line: Line,
): number | string | undefined {
  const number = numberOf(word, line);
  if (number === undefined) {
    const dice = field.takesDice && word && DICE.test(word.text) ? word.text.replace(/^\+/, "") : undefined;
    return dice && subtracts ? dice.replace(/^-?/, "-") : dice;
  }
  if ((field.whole || field.kind === "counts") && !Number.isInteger(number)) return undefined;
  // "+1 level" is a change, where an edit takes the total.
  if (command.whom?.one && /^[+-]/.test(word?.text ?? "")) return undefined;
  if (number < 0 && (field.least ?? -1) >= 0 && !line.isWritten) return undefined;
  return subtracts && (field.least ?? -1) < 0 ? -Math.abs(number) : number;
}

/** The number at the start of the words, for one field, with its unit if one follows. */
function into(field: Field, meaning: Interpretation, words: readonly Word[], line: Line, guesswork: number): Step[] {
  const amount = amountFor(field, words[0], meaning, line);
  if (amount === undefined) return [];
  const { name, provision } = field;
  const withUnit = (word: string | undefined): number | string =>
    word === undefined || (provision && KEPT.includes(unitCalled(word, provision)))
      ? amount
      : `${Number(Number(amount).toFixed(6))} ${word}`;
  const typed = words[1]?.text ?? "";
  if (provision && unitCalled(typed, provision)) {
    // Days are of food, unless water follows.
    const said = words.slice(2, 4).find(({ text }) => text !== "of")?.text;
    const lean =
      PROVISIONS.indexOf(provision) / 20 + (name === provision ? 0 : meaning.command.fields.indexOf(field) / 50);
    const next = filled(meaning, { [name]: withUnit(typed) }, guesswork + (said === provision ? -0.1 : lean));
    const mayBeTime =
      (meaning.subtracts || /\b(left|have)\b/i.test(line.typed)) &&
      said !== provision &&
      !unitCalled(typed, provision)?.of;
    return [[2, asking(next, mayBeTime && "say whether it is of food or of water")]];
  }
  const shown =
    provision && line.rules && shownUnit(provision, line.rules).names[Math.abs(Number(amount)) === 1 ? 0 : 1];
  return [[1, filled(meaning, { [name]: withUnit(shown) }, guesswork)]];
}

/** "4", "2d6", "3 waterskins". */
const asBare: Reader = (meaning, words, line) => {
  const { main, amount = [], fields } = meaning.command;
  const numbers = fields.filter(({ kind }) => kind === "number");
  const usual = [meaning.main, main, ...amount].flatMap((name) => numbers.filter((each) => each.name === name))[0];
  const open = unfilled(meaning, "number");
  const meant =
    open.find((field) => field === usual) ??
    open.find((field) => amountFor(field, words[0], meaning, line) !== undefined);
  const isGuess = meant !== usual && (numbers.length > 1 || (!usual && !line.isWritten));
  const either = open.map(({ name, title }) => (line.isWritten ? name : title.toLowerCase())).join(" or ");
  return open.flatMap((field) =>
    into(field, meaning, words, line, 0).flatMap(([length, next]): Step[] => {
      if (length > 1) return [[length, filled(next, {}, field === usual ? 0 : 0.1)]];
      if (field !== meant || (field.title === "Dice" && typeof next.values[field.name] === "number")) return [];
      return [[1, isGuess ? asking(filled(next, {}, 0.5), `say whether it is ${either}`) : next]];
    }),
  );
};

/** "6 hit points", "water 10", "down to 3". */
const asNamed: Reader = (meaning, words, line) =>
  unfilled(meaning, "number").flatMap((field, place) => {
    const names = namesOf(field, line);
    const isLast = ([length]: Step): boolean => length === 1;
    // After a number a name is given whole, or "4 hit by Ada" and "6 to STR" would name a field.
    const calls = isJoining(words[1]?.text) ? [] : callsOf(words.slice(1), names, { ...line, isWritten: true });
    const numberFirst = calls.flatMap(({ length, guesswork }) =>
      after(length, into(field, meaning, words, line, guesswork + place / 50).filter(isLast)),
    );
    const nameFirst = callsOf(words, names, line).flatMap(({ length, guesswork }) => {
      const next = length + Number(/^(of|by|is|at)$/.test(words[length]?.text ?? ""));
      return after(next, into(field, meaning, words.slice(next), line, guesswork + 0.05 + place / 50));
    });
    return [...numberFirst, ...nameFirst];
  });

/** "6 torches", "stress +2". */
const asCount: Reader = (meaning, words, line) =>
  unfilled(meaning, "counts").flatMap((field) => {
    const counts = Object(meaning.values[field.name]);
    const counting = (thing: string | number, word: Word | undefined, length: number, guesswork: number): Step[] => {
      const amount = amountFor(field, word, meaning, line);
      if (amount === undefined || Object.hasOwn(counts, thing)) return [];
      const by = (each: number | string): Interpretation =>
        filled(meaning, { [field.name]: { ...counts, [thing]: each } }, guesswork);
      const saysWhichWay =
        meaning.subtracts || /^[+-]/.test(word?.text ?? "") || GAINS.test(line.typed.slice(0, word?.start));
      if (field.holds !== "meter" || line.isWritten || saysWhichWay) return [[length, by(amount)]];
      // "2 stress" is likely a gain, and "2 sanity" a loss.
      const eitherWay = [amount, typeof amount === "number" ? -amount : `-${amount}`];
      return eitherWay.map((each) => [length, asking(by(each), "say + or −, for a gain or a loss")]);
    };
    if (line.isWritten) {
      const end = words.findIndex((word, place) => place > 0 && (isAmount(word, line) || word.text === "and"));
      const thing = words.slice(1, end < 0 ? undefined : end);
      const isThing = thing.length > 0 && !PROVISIONS.some((each) => each === thing[0]?.text);
      return isThing ? counting(textOf(line, thing), words[0], thing.length + 1, 2) : [];
    }
    // "str" is strength, and not the start of stress.
    const called = (some: readonly Word[]): ReturnType<typeof optionsCalled> =>
      optionsCalled(some, field, line).filter(
        ({ guesswork }) => guesswork < 0.5 || !Object.hasOwn(ABILITY_NAMES, some[0]?.text ?? ""),
      );
    return [
      ...called(words.slice(1)).flatMap(({ value, length, guesswork }) =>
        counting(value, words[0], length + 1, guesswork),
      ),
      ...called(words).flatMap(({ value, length, guesswork }) =>
        counting(value, words[length], length + 1, guesswork + 0.05),
      ),
    ];
  });

/** "in 3 turns", "for 1d4 hours". Where it has only one such field, its name can go unsaid. */
const asDuration: Reader = (meaning, words, line) => {
  const fields = unfilled(meaning, "text").filter(({ isDuration }) => isDuration);
  return fields.flatMap((field) => {
    const named = callsOf(words, namesOf(field, line), line).map(({ length }) => length);
    return [...named, ...(fields.length === 1 ? [0] : [])].flatMap((from): Step[] => {
      const [count = "", unit] = words.slice(from).map(({ text }) => text);
      const isOne = from > 0 && readDuration(`1 ${count}`);
      const text = isOne ? `1 ${count}` : `${/^an?$/.test(count) ? 1 : SPELT_OUT.indexOf(count) + 1 || count} ${unit}`;
      return readDuration(text) ? [[from + (isOne ? 1 : 2), filled(meaning, { [field.name]: text }, 0.1)]] : [];
    });
  });
};

/** The "food" of "2 lb of food", which says again what the amount is of. */
const asProvision: Reader = (meaning, [word]) => {
  const fields = meaning.command.fields.filter(({ provision }) => provision);
  const said = word?.text === "rations" ? "food" : word?.text;
  const isSaid = fields.some(
    ({ name, provision }) => provision === said && (name in meaning.values || fields.length === 1),
  );
  return isSaid ? [[1, filled(meaning, {}, 0.3)]] : [];
};

/** "60 miles forest, then 12 of road". The command reads them again, in the campaign's own unit. */
const asLegs: Reader = (meaning, words, line) =>
  unfilled(meaning, "legs").flatMap(({ name }) =>
    words.flatMap((word, last): Step[] => {
      const text = textOf(line, words.slice(0, last + 1));
      return !isJoining(word.text) && readLegs(text) ? [[last + 1, filled(meaning, { [name]: text })]] : [];
    }),
  );

export const AMOUNT_READERS: readonly Reader[] = [asLegs, asBare, asNamed, asCount, asDuration, asProvision];
