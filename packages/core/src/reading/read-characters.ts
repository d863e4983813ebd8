import type { Named } from "../engine/definitions.ts";
import { filled, type Interpretation, type Line, type Reader, type Step } from "./interpretation.ts";
import { matchesOf, type Word } from "./words.ts";

const ALL = /^(all|everyone|everybody|party)$/;
const EXCEPT = /^(except|but|bar|besides)$/;
const MOST_KEPT = 6;

interface Listed {
  readonly length: number;
  readonly named: readonly Named[];
  readonly guesswork: number;
}

export function isEveryone(word: Word | undefined): boolean {
  return ALL.test(word?.text ?? "");
}

/** Each way to read names off the start of some words: "jep, ada and bo". */
function listsIn(words: readonly Word[], line: Line, sofar: readonly Named[] = []): Listed[] {
  const from = Number(sofar.length > 0 && words[0]?.text === "and");
  return line.everyone
    .filter((each) => !sofar.includes(each))
    .flatMap((each) =>
      // The number in "Guard 2" is part of the name.
      matchesOf(words.slice(from), each.name, 1).map(({ length, missing, hasFirst, isCutShort }) => ({
        length: from + length,
        named: [...sofar, each],
        guesswork:
          (line.near.includes(each) ? 0.5 : 1.5) +
          (isCutShort ? 0.1 : 0) +
          (hasFirst ? 0 : 0.05) +
          (missing ? 0.02 : 0),
      })),
    )
    .sort((one, other) => other.length - one.length || one.guesswork - other.guesswork)
    .slice(0, sofar.length > 1 ? 2 : MOST_KEPT)
    .flatMap((first, place) => [
      first,
      // A long list goes on only from its likeliest start.
      ...(place > 0 && sofar.length > 1 ? [] : listsIn(words.slice(first.length), line, first.named)).map((rest) => ({
        ...rest,
        length: first.length + rest.length,
        guesswork: first.guesswork + rest.guesswork,
      })),
    ]);
}

/** Whom it is for. They are named in one place: a name anywhere else may be whoever did it. */
export const asCharacters: Reader = (meaning, words, line) => {
  if (!meaning.command.accepts?.has("characters")) return [];
  const { characters } = meaning;
  const naming = (named: readonly Named[], guesswork: number): Interpretation =>
    filled({ ...meaning, characters: named }, {}, guesswork);
  if (EXCEPT.test(words[0]?.text ?? "")) {
    const from = words[1]?.text === "for" ? 2 : 1;
    return listsIn(words.slice(from), { ...line, everyone: characters })
      .filter(({ named }) => named.length < characters.length)
      .map(({ length, named, guesswork }): Step => {
        const left = characters.filter((each) => !named.includes(each));
        return [from + length, naming(left, guesswork)];
      });
  }
  const before = line.typed.slice(0, words[0]?.start);
  if (characters.length > 0 || /\b(by|from|with)( the)?\s+$/i.test(before)) return [];
  if (isEveryone(words[0])) return [[1, { ...naming(line.near, 0.4), isEveryone: true }]];
  return listsIn(words, line).map(({ length, named, guesswork }) => [length, naming(named, guesswork)]);
};
