import { type Phrase, phrasesOf } from "../model/about.ts";
import { optionsCalled } from "./calling.ts";
import {
  asking,
  blank,
  distinct,
  filled,
  type Interpretation,
  type Line,
  type Readable,
  type Reader,
  type Vocabulary,
} from "./interpretation.ts";
import { isAmount } from "./read-amounts.ts";
import { asCharacters } from "./read-characters.ts";
import { asReason } from "./read-reason.ts";
import { withText } from "./read-text.ts";
import { canTake, FIELD_READERS, inFull } from "./read-words.ts";
import { isTimeUnit, matchesOf, type Word, wordsIn, wordsOf } from "./words.ts";

const READERS = [...FIELD_READERS, asCharacters];
const MOST_FURTHER_GUESSWORK = 1.5;
const A_TIE = 0.015;
/** Past this, a line can only be a note. */
const MOST_WORDS = 40;
/** Whoever is named before one of these does it to somebody else. */
const DOES_TO_ANOTHER = /^(hits|hurts|wounds|damages|kills|poisons|curses|cures|raises|revives|drains)$/;

/** The "rest" of "2 weeks rest" is a word of its own, and not the start of "restock". */
function isAnotherWord({ text }: Word, command: Readable, all: readonly Readable[]): boolean {
  const has = (each: Readable): boolean => phrasesOf(each).some((phrase) => wordsOf(phrase.text).includes(text));
  return !has(command) && all.some(has);
}

/** A length of time is not always time that passes: "turn 4", "1 day 2 hours", "in 3 days", "6 hours of oil". */
function doubtOfTime({ values }: Interpretation, line: Line): string | undefined {
  const { words } = line;
  const unit = words.find((word, at) => {
    const [before, next] = [words[at - 1], words[at + 1]];
    if (!isTimeUnit(word) || before?.text === "on") return false;
    const passes = word.text.replace(/s?$/, "s") in values;
    if (isAmount(next, line)) return (passes && !word.text.endsWith("s")) || isAmount(before, line);
    const isExplained = "note" in values && !/^(in|later|\w+ing)$/.test(next?.text ?? "");
    return passes && (words[0]?.text === "in" || next?.text === "rations" || (at === 1 && isExplained));
  });
  return unit && `“${unit.text}” might not be time that passes`;
}

/** With the words that call the command at one place in the line. */
function calledAt(at: number, command: Readable, phrase: Phrase, line: Line): Interpretation[] {
  const { words } = line;
  const { values, main, subtracts } = phrase;
  const matches = matchesOf(words.slice(at), phrase.text, 1);
  if (matches.length === 0 || !canTake(blank(command), { ...values, ...(main && { [main]: 0 }) })) return [];
  const text = command.fields.find(({ name, kind }) => name === command.main && kind === "text" && !main);
  return matches.flatMap(({ length, missing, hasFirst, isCutShort, isInflected }) => {
    const [before, rest, last] = [words.slice(0, at), words.slice(at + length), words[at + length - 1] as Word];
    // A phrase that settles fields is not guessed from its later words alone: "day" does not end one.
    if (!hasFirst && (values || subtracts)) return [];
    // Anything can follow a command that takes text, so its own words must be there: "set" is not "set place".
    const takesText = text && rest.length > 0;
    if (takesText && (missing > 0 || (isCutShort && last.text.length < 3))) return [];
    const guesswork =
      (hasFirst ? 0 : 1) +
      missing / 4 +
      (isInflected ? 0.05 : 0) +
      (phrase.text === command.title ? 0 : isCutShort ? 0.3 : 0.02);
    const isLoose =
      !hasFirst ||
      // "left 3 rations" is not "3 rations left".
      (last.text === "left" && isAmount(rest[0], line)) ||
      (missing > 0 && words.some((word) => word.text.startsWith("+"))) ||
      (isCutShort && (last.text.length < 3 || isAnotherWord(last, command, line.commands))) ||
      // "end half rations" does not end the day.
      (missing > 0 && (subtracts || (values && last.text === "end" && rest.length > 0)));
    const start = asking(
      { ...blank(command, guesswork), values: values ?? {}, main, subtracts },
      isLoose && `this might not be “${phrase.text}”`,
    );
    const starts = inFull([start], before, line, READERS).map((each) =>
      asking(each, each.characters.length > 0 && DOES_TO_ANOTHER.test(last.text) && "say whom it is done to"),
    );
    if (takesText)
      return starts.flatMap((each) => withText(filled(each, {}, isCutShort ? 1 : 0), text, rest, line, last.end));
    if (rest.length > MOST_WORDS) return [];
    // Only a command that is called in full has a reason: "end of day" does not end a session.
    return inFull(starts, rest, line, missing === 0 ? [...READERS, asReason] : READERS).map((each) => {
      const reason = phrase.isVague ? `${each.values.note ?? ""}` : "";
      const isPlain = !reason || /^(by|from) /i.test(reason) || wordsOf(reason).includes(command.title.toLowerCase());
      const doubt = isPlain ? doubtOfTime(each, line) : `“${reason}” might be what is meant, or only the reason`;
      return asking(each, doubt);
    });
  });
}

/** With no word for the command but the value of one of its fields: "jep blinded". */
function calledByValue(command: Readable, line: Line): Interpretation[] {
  const { words } = line;
  const { calledBy } = command;
  const field = command.fields.find(({ name }) => name === calledBy);
  if (!calledBy || !field || words.length > MOST_WORDS) return [];
  if (words.every((_, at) => optionsCalled(words.slice(at), field, line).length === 0)) return [];
  const onceCalled: Reader = (meaning, ...rest) => (calledBy in meaning.values ? asReason(meaning, ...rest) : []);
  return inFull([blank(command, 0.05)], words, line, [...READERS, onceCalled])
    .filter(({ values }) => calledBy in values)
    .map((each) => {
      // "jep slowed" is how he is, and not the treatment that slows a poison.
      const state = words.find(({ text }) => text === `${each.values[calledBy]}`.replace(/e?$/, "ed"));
      return asking(each, state && `“${state.text}” might not be “${command.title}”`);
    });
}

/** Only names so far: everything that can be done to them. */
function onlyNamed(line: Line): Interpretation[] {
  const words = line.words.slice(0, MOST_WORDS);
  return line.commands
    .flatMap((command) => inFull([blank(command, 5)], words, line, [asCharacters]))
    .map((each) => asking(each, words.length > 0 && "say what happens"));
}

/** Whether it is worth offering beside the likeliest: a word that has a meaning of its own is no reason. */
function isRival(meaning: Interpretation, likeliest: Interpretation): boolean {
  // A lone word may begin somebody's name, whatever else it is.
  if (meaning.command !== likeliest.command && meaning.characters.length > likeliest.characters.length) return true;
  return (
    meaning.guesswork <= likeliest.guesswork + MOST_FURTHER_GUESSWORK &&
    (!meaning.values.note || !!likeliest.values.note)
  );
}

/**
 * "jep dri 4" is Jepper, drink, 4 pints. Words may be cut short, and come in any order. Every word counts for something
 * in each interpretation. The likeliest is first, and has a `question` if it could be wrong.
 */
export function interpret<Command extends Readable>(
  typed: string,
  commands: readonly Command[],
  vocabulary: Vocabulary,
): Interpretation<Command>[] {
  const words = wordsIn(typed);
  const line = { ...vocabulary, typed, words, commands };
  const places = [...words.keys()].slice(0, MOST_WORDS);
  const found = commands.flatMap((command) => [
    ...phrasesOf(command).flatMap((phrase) => places.flatMap((at) => calledAt(at, command, phrase, line))),
    ...calledByValue(command, line),
  ]);
  if (found.length === 0 || words.length === 1) found.push(...onlyNamed(line));
  const [likeliest, ...others] = distinct(found, ({ command, characters, values }) => [
    command.title,
    characters,
    Object.entries(values).sort(),
  ]);
  if (!likeliest) return [];
  const isTied = words.length > 0 && others[0] && others[0].guesswork - likeliest.guesswork < A_TIE;
  const rivals = others.filter((meaning) => isRival(meaning, likeliest));
  return [asking(likeliest, isTied && "it could mean more than one thing"), ...rivals] as Interpretation<Command>[];
}
