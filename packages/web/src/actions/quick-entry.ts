import type { Action } from "./catalogue.ts";
import type { Field } from "./fields.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** One way to understand what was typed. */
export interface Reading {
  readonly action: Action;
  readonly characters: readonly Named[];
  readonly values: Readonly<Record<string, unknown>>;
  /** The field that the last word filled with a number. A unit after it may move it to another. */
  readonly counted?: string | undefined;
  /** Lower is likelier. */
  readonly doubt: number;
}

export interface Vocabulary {
  readonly actions: readonly Action[];
  /** The party on show: they are who "all" means, and they win a tie. */
  readonly near: readonly Named[];
  readonly everyone: readonly Named[];
}

const MOST_READINGS = 8;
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

function open({ action, values }: Reading, kind: Field["kind"]): Field[] {
  const fields = action.fields.filter((field) => field.kind === kind && !(field.name in values));
  return fields.toSorted((one, other) => Number(other.name === action.main) - Number(one.name === action.main));
}

function filled(reading: Reading, name: string, value: unknown, doubt = 0): Reading {
  const counted = typeof value === "number" ? name : undefined;
  return { ...reading, values: { ...reading.values, [name]: value }, counted, doubt: reading.doubt + doubt };
}

function asName(reading: Reading, word: string, { near, everyone }: Vocabulary): Reading[] {
  if (!reading.action.accepts.has("characters")) return [];
  if (ALL.includes(plain(word))) return [{ ...reading, characters: near }];
  return everyone
    .filter(({ name }) => wordBegun(word, name) >= 0)
    .map((named) => {
      // A further word of a name that is already understood.
      if (reading.characters.includes(named)) return reading;
      const doubt = (near.includes(named) ? 0.5 : 1.5) + (plain(named.name) === plain(word) ? 0 : 0.1);
      return { ...reading, characters: [...reading.characters, named], doubt: reading.doubt + doubt };
    });
}

function asValue(reading: Reading, word: string): Reading[] {
  const number = Number(word.replace(",", "."));
  if (Number.isFinite(number))
    return open(reading, "number")
      .slice(0, 1)
      .map(({ name }) => filled(reading, name, number));
  const choices = open(reading, "choice").flatMap(({ name, options }) =>
    options.filter(({ title }) => wordBegun(word, title) >= 0).map(({ value }) => filled(reading, name, value, 1)),
  );
  const flags = open(reading, "flag").filter(({ title }) => word.length > 2 && wordBegun(word, title) >= 0);
  return [...choices, ...flags.map(({ name }) => filled(reading, name, true, 1))];
}

/** "200 pints", "40 lb", "3 days". */
function asUnit(reading: Reading, word: string): Reading[] {
  if (reading.counted === undefined) return [];
  const { [reading.counted]: number, ...values } = reading.values;
  const unit = word.replace(/^lbs?$/i, "pounds");
  return open({ ...reading, values }, "number")
    .filter(({ name, title }) => wordBegun(unit, `${name} ${title}`) >= 0)
    .map(({ name }) => ({ ...filled({ ...reading, values }, name, number, 0.25), counted: undefined }));
}

function understood(start: Reading, words: readonly string[], vocabulary: Vocabulary): Reading[] {
  return words.reduce(
    (readings, word) =>
      readings
        .flatMap((reading) => [
          ...asName(reading, word, vocabulary),
          ...asValue(reading, word),
          ...asUnit(reading, word),
        ])
        .sort((one, other) => one.doubt - other.doubt)
        .slice(0, MOST_READINGS),
    [start],
  );
}

function readingsAs(action: Action, words: readonly string[], vocabulary: Vocabulary): Reading[] {
  const titleWords = action.title.split(" ").length;
  const text = action.fields.find(({ name, kind }) => name === action.main && kind === "text");
  return words.flatMap((word, at) => {
    const begun = wordBegun(word, action.title);
    if (begun < 0) return [];
    const length = wordBegun(words[at + 1] ?? "\0", action.title) > begun ? 2 : 1;
    const [before, after] = [words.slice(0, at), words.slice(at + length)];
    const start: Reading = { action, characters: [], values: {}, doubt: begun + (titleWords - length) / 4 };
    // Whatever follows "note" is the note.
    if (text && after.length > 0) return understood(filled(start, text.name, after.join(" ")), before, vocabulary);
    return understood(start, [...before, ...after], vocabulary);
  });
}

/** Only names so far: everything that can be done to them. */
function readingsAsNames(words: readonly string[], vocabulary: Vocabulary): Reading[] {
  return vocabulary.actions
    .flatMap((action) => understood({ action, characters: [], values: {}, doubt: 5 }, words, vocabulary))
    .filter(({ values }) => Object.keys(values).length === 0);
}

/** "jep dri 4" is Jepper, drink, 4 pints. Words may be cut short, and come in any order. Likeliest first. */
export function readings(typed: string, vocabulary: Vocabulary): Reading[] {
  const words = typed.split(/\s+/).filter(Boolean);
  const found = vocabulary.actions.flatMap((action) => readingsAs(action, words, vocabulary));
  if (found.length === 0 || words.length === 1) found.push(...readingsAsNames(words, vocabulary));
  const distinct = new Map<string, Reading>();
  for (const reading of found.sort((one, other) => one.doubt - other.doubt)) {
    const key = JSON.stringify([reading.action.type, reading.characters.map(({ id }) => id), reading.values]);
    if (!distinct.has(key)) distinct.set(key, reading);
  }
  return [...distinct.values()];
}
