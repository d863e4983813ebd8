// How typed words call a field, or one of its options.
import type { Field, FieldOption } from "./fields.ts";
import type { Line } from "./interpretation.ts";
import { matchesOf, type Word } from "./words.ts";

/** So many words, with what they leave to be guessed. */
export interface Call {
  readonly length: number;
  readonly guesswork: number;
}

const ALSO_CALLED: Readonly<Record<string, readonly string[]>> = { hp: ["damage", "dmg"], maxHp: ["hp", "hit points"] };
const FEWEST_LETTERS = 3;

export function callsOf(words: readonly Word[], texts: readonly string[], { isWritten }: Line): Call[] {
  return texts.flatMap((text) =>
    matchesOf(words, text, isWritten ? Number.POSITIVE_INFINITY : FEWEST_LETTERS)
      .filter(({ missing }) => !isWritten || missing === 0)
      .map(({ length, missing, hasFirst, isCutShort }) => ({
        length,
        guesswork: 0.2 + (missing > 0 ? 0.04 : 0) + (hasFirst ? 0 : 0.04) + (isCutShort ? 0.6 : 0),
      })),
  );
}

/** In a file, "20 water" lacks its unit. */
export function namesOf({ name, title, provision }: Field, { isWritten }: Line): string[] {
  const spaced = name.replace(/[A-Z]/g, " $&");
  return [name, spaced, ...(isWritten && provision ? [] : [title]), ...(ALSO_CALLED[name] ?? [])];
}

export function optionsCalled(words: readonly Word[], field: Field, line: Line): (Call & FieldOption)[] {
  return field.options.flatMap((option) => {
    const names = [option.title, `${option.value}`, ...(option.alsoCalled ?? [])];
    return callsOf(words, names, line).map((call) => ({ ...option, ...call }));
  });
}
