import type { Field } from "../forms/fields.ts";
import type { OfferedCommand } from "../forms/offered-commands.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** One way to understand what was typed. */
export interface Interpretation {
  readonly action: OfferedCommand;
  readonly characters: readonly Named[];
  readonly values: Readonly<Record<string, unknown>>;
  /** The field that the last word filled with a number. A unit after it may move it to another. */
  readonly counted?: string | undefined;
  /** Lower is likelier. */
  readonly doubt: number;
}

export interface Vocabulary {
  readonly actions: readonly OfferedCommand[];
  /** The party on show: they are who "all" means, and they win a tie. */
  readonly near: readonly Named[];
  readonly everyone: readonly Named[];
}

const MOST_READINGS = 8;
const SECRET_MARK = /[\s,;–—-]+[([]?secret[)\].!]*$|^(?:secret[:,]|[([]secret[)\]])\s*/i;
const ALL = ["all", "everyone"];

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Which word of a name or title the typed word begins, or −1. */
export function wordBegun(typed: string, text: string): number {
  return plain(text)
    .split(/\s+/)
    .findIndex((word) => word.startsWith(plain(typed)));
}

function open({ action, values }: Interpretation, kind: Field["kind"]): Field[] {
  const fields = action.fields.filter((field) => field.kind === kind && !(field.name in values));
  return fields.toSorted((one, other) => Number(other.name === action.main) - Number(one.name === action.main));
}

function filled(meaning: Interpretation, name: string, value: unknown, doubt = 0): Interpretation {
  const counted = typeof value === "number" ? name : undefined;
  return { ...meaning, values: { ...meaning.values, [name]: value }, counted, doubt: meaning.doubt + doubt };
}

function asName(meaning: Interpretation, word: string, { near, everyone }: Vocabulary): Interpretation[] {
  if (!meaning.action.accepts.has("characters")) return [];
  if (ALL.includes(plain(word))) return [{ ...meaning, characters: near }];
  return everyone
    .filter(({ name }) => wordBegun(word, name) >= 0)
    .map((named) => {
      // A further word of a name that is already understood.
      if (meaning.characters.includes(named)) return meaning;
      const doubt = (near.includes(named) ? 0.5 : 1.5) + (plain(named.name) === plain(word) ? 0 : 0.1);
      return { ...meaning, characters: [...meaning.characters, named], doubt: meaning.doubt + doubt };
    });
}

function asValue(meaning: Interpretation, word: string): Interpretation[] {
  const number = Number(word.replace(",", "."));
  if (Number.isFinite(number))
    return open(meaning, "number")
      .slice(0, 1)
      .map(({ name }) => filled(meaning, name, number));
  const choices = open(meaning, "choice").flatMap(({ name, options }) =>
    options.filter(({ title }) => wordBegun(word, title) >= 0).map(({ value }) => filled(meaning, name, value, 1)),
  );
  const flags = open(meaning, "flag").filter(({ title }) => word.length > 2 && wordBegun(word, title) >= 0);
  return [...choices, ...flags.map(({ name }) => filled(meaning, name, true, 1))];
}

/** "200 pints", "40 lb", "3 days". */
function asUnit(meaning: Interpretation, word: string): Interpretation[] {
  if (meaning.counted === undefined) return [];
  const { [meaning.counted]: number, ...values } = meaning.values;
  const unit = word.replace(/^lbs?$/i, "pounds");
  return open({ ...meaning, values }, "number")
    .filter(({ name, title }) => wordBegun(unit, `${name} ${title}`) >= 0)
    .map(({ name }) => ({ ...filled({ ...meaning, values }, name, number, 0.25), counted: undefined }));
}

/** Text that ends in "secret" is taken for a secret first, since that mistake can be put right and the other cannot. */
function asText(meaning: Interpretation, field: string, text: string): Interpretation[] {
  const unmarked = text.replace(SECRET_MARK, "");
  if (unmarked === text || unmarked === "" || !meaning.action.accepts.has("secret"))
    return [filled(meaning, field, text)];
  return [filled(filled(meaning, field, unmarked), "secret", true), filled(meaning, field, text, 0.01)];
}

function understood(start: Interpretation, words: readonly string[], vocabulary: Vocabulary): Interpretation[] {
  return words.reduce(
    (interpret, word) =>
      interpret
        .flatMap((meaning) => [
          ...asName(meaning, word, vocabulary),
          ...asValue(meaning, word),
          ...asUnit(meaning, word),
        ])
        .sort((one, other) => one.doubt - other.doubt)
        .slice(0, MOST_READINGS),
    [start],
  );
}

function interpretAs(action: OfferedCommand, words: readonly string[], vocabulary: Vocabulary): Interpretation[] {
  const titleWords = action.title.split(" ").length;
  const text = action.fields.find(({ name, kind }) => name === action.main && kind === "text");
  return words.flatMap((word, at) => {
    const begun = wordBegun(word, action.title);
    if (begun < 0) return [];
    const length = wordBegun(words[at + 1] ?? "\0", action.title) > begun ? 2 : 1;
    const [before, after] = [words.slice(0, at), words.slice(at + length)];
    const start: Interpretation = { action, characters: [], values: {}, doubt: begun + (titleWords - length) / 4 };
    // Whatever follows "note" is the note.
    if (text && after.length > 0)
      return asText(start, text.name, after.join(" ")).flatMap((meaning) => understood(meaning, before, vocabulary));
    return understood(start, [...before, ...after], vocabulary);
  });
}

/** Only names so far: everything that can be done to them. */
function interpretAsNames(words: readonly string[], vocabulary: Vocabulary): Interpretation[] {
  return vocabulary.actions
    .flatMap((action) => understood({ action, characters: [], values: {}, doubt: 5 }, words, vocabulary))
    .filter(({ values }) => Object.keys(values).length === 0);
}

/** "jep dri 4" is Jepper, drink, 4 pints. Words may be cut short, and come in any order. Likeliest first. */
export function interpret(typed: string, vocabulary: Vocabulary): Interpretation[] {
  const words = typed.split(/\s+/).filter(Boolean);
  const found = vocabulary.actions.flatMap((action) => interpretAs(action, words, vocabulary));
  if (found.length === 0 || words.length === 1) found.push(...interpretAsNames(words, vocabulary));
  const distinct = new Map<string, Interpretation>();
  for (const meaning of found.sort((one, other) => one.doubt - other.doubt)) {
    const key = JSON.stringify([meaning.action.type, meaning.characters.map(({ id }) => id), meaning.values]);
    if (!distinct.has(key)) distinct.set(key, meaning);
  }
  return [...distinct.values()];
}
