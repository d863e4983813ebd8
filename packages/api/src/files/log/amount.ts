import { shapeOf, variant } from "@waybread/core";
import { quoted, unreadable } from "../fault.ts";
import { keyOf } from "../table/grid.ts";
import { type DecimalMark, numberIn, plainFigures, wholeIn } from "../table/numbers.ts";
import type { LogAction } from "./actions.ts";

const AMOUNT_LENGTH = 200;
const NO_AMOUNT = ["type", "day", "cascade", "startDay", "dice"];
const IN_OTHER_COLUMNS = ["name", "party", "text"];

const OTHER_UNITS: Readonly<Record<string, readonly [field: string, times: number]>> = {
  lb: ["pounds", 1],
  oz: ["pounds", 1 / 16],
  kg: ["pounds", 2.20462],
  pt: ["pints", 1],
  quart: ["pints", 2],
  gal: ["pints", 8],
  gallon: ["pints", 8],
  l: ["pints", 2.11338],
  litre: ["pints", 2.11338],
  liter: ["pints", 2.11338],
  damage: ["hp", 1],
  dmg: ["hp", 1],
};
const FILLERS = ["of", "and", "for", "a"];
const TOKEN =
  /\b\d*d\d+(?: ?[+-] ?\d+)?|[+-]?(?:\d+ )?\d+\/\d+|[+-]?[.,]?\d(?:\d|[.,']\d| \d{3}(?!\d))*(?:e[+-]?\d+)?|\p{L}[\p{L}-]*|[^\s,;:()&.]/giu;

interface Slots {
  readonly numbers: ReadonlyMap<string, { readonly isWhole: boolean; readonly takesDice: boolean }>;
  readonly flags: readonly string[];
  readonly choices: readonly { readonly field: string; readonly value: string }[];
  /** The field that takes any other words, such as the name of a thing. */
  readonly words: string | undefined;
}

const slotsByAction = new Map<LogAction, Slots>();

/** What an amount can say, from the command's own schema. */
function slotsOf(action: LogAction): Slots {
  const known = slotsByAction.get(action);
  if (known) return known;
  const fields = Object.entries(action.shape).flatMap(([field, schema]) =>
    NO_AMOUNT.includes(field) ? [] : [{ field, shape: shapeOf(schema) }],
  );
  const slots = {
    numbers: new Map(
      fields.flatMap(({ field, shape }) => {
        const number = variant(shape, "number");
        return number ? [[field, { isWhole: number.whole, takesDice: !!variant(shape, "text") }] as const] : [];
      }),
    ),
    flags: fields.flatMap(({ field, shape }) => (variant(shape, "flag") ? field : [])),
    choices: fields.flatMap(({ field, shape }) =>
      (variant(shape, "choice")?.choices ?? []).flatMap((value) => (typeof value === "string" ? { field, value } : [])),
    ),
    words: fields.find(
      ({ field, shape }) =>
        field === action.main &&
        !IN_OTHER_COLUMNS.includes(field) &&
        variant(shape, "text") &&
        !variant(shape, "number"),
    )?.field,
  };
  slotsByAction.set(action, slots);
  return slots;
}

/** The field that a number with no unit fills, if the action leaves no doubt. */
function usualField({ type, main }: LogAction, { numbers }: Slots): string | undefined {
  if (main !== undefined && numbers.has(main)) return main;
  if (type === "damage-ability" || type === "restore-ability") return "points";
  return numbers.size === 1 ? [...numbers.keys()][0] : undefined;
}

function unitIn(word: string, { numbers }: Slots): readonly [field: string, times: number] | undefined {
  const singular = (text: string): string => keyOf(text).replace(/s$/, "");
  const own = [...numbers.keys()].find((field) => singular(field) === singular(word));
  if (own) return [own, 1];
  return Object.entries(OTHER_UNITS).find(([unit, [field]]) => unit === singular(word) && numbers.has(field))?.[1];
}

/** The fields that an amount gives: "4", "1/2 lb found", "3 STR", "40 lb, 5 gallons", "half food". */
export function fieldsIn(
  cell: string,
  action: LogAction,
  mark: DecimalMark,
  takesWords = true,
): Record<string, unknown> {
  const slots = slotsOf(action);
  const fields: Record<string, unknown> = {};
  const refuse = (why: string): never => unreadable(`${quoted(cell)} is no amount for ${action.type}: ${why}.`);
  const give = (field: string, value: unknown): void => {
    if (field in fields) refuse(`it gives ${field} twice`);
    fields[field] = value;
  };
  if (cell.length > AMOUNT_LENGTH) refuse("it is too long");
  const tokens = plainFigures(cell).match(TOKEN) ?? [];

  const others: string[] = [];
  let unitBefore: ReturnType<typeof unitIn>;
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    const word = keyOf(token).replace(/^no$/, "none");
    if (/\d/.test(token)) {
      const unitAfter = unitBefore ? undefined : unitIn(tokens[0] ?? "", slots);
      if (unitAfter) tokens.shift();
      const [field = "", times] = unitBefore ?? unitAfter ?? [usualField(action, slots), 1];
      const slot =
        slots.numbers.get(field) ??
        refuse(
          slots.numbers.size > 0 ? `say whether it is ${[...slots.numbers.keys()].join(" or ")}` : "it takes no number",
        );
      unitBefore = undefined;
      if (slot.takesDice && /d/i.test(token)) {
        give(field, token.toLowerCase().replaceAll(" ", ""));
        continue;
      }
      const number =
        (slot.isWhole ? wholeIn : numberIn)(token, mark) ??
        refuse(`${token} is not a ${slot.isWhole ? "whole " : ""}number`);
      give(field, times === 1 ? number : Math.round(number * times * 1_000) / 1_000);
      continue;
    }
    const fitting = slots.choices.filter(
      ({ field, value }) => keyOf(value) === word || (field === "ability" && word.length > 5 && word.startsWith(value)),
    );
    const choice = fitting.find(({ field }) => field === keyOf(tokens[0] ?? "")) ?? fitting[0];
    const flag = slots.flags.find((field) => keyOf(field) === word);
    if (choice) give(choice.field, choice.value);
    else if (flag) give(flag, true);
    else if (unitIn(token, slots) && /\d/.test(tokens[0] ?? "")) unitBefore = unitIn(token, slots);
    else if (slots.words && takesWords) others.push(token);
    else if (!isFiller(word, action, fields)) refuse(`${quoted(token)} means nothing there`);
  }
  if (slots.words && others.length > 0) {
    const asWritten = others.join(" ");
    give(
      slots.words,
      action.shape[slots.words]?.safeParse(asWritten).success ? asWritten : others.join("-").toLowerCase(),
    );
  }
  return fields;
}

/** "2 lb of food" is 2 lb, but "2 rations" is not, and "20 water" must not be taken for food. */
function isFiller(word: string, { type }: LogAction, fields: Readonly<Record<string, unknown>>): boolean {
  if (word === "rations" || word === "weather") return type === "set-orders";
  if (word === "food") return "pounds" in fields || "food" in fields;
  if (word === "water") return type === "drink" || "pints" in fields || "water" in fields;
  return FILLERS.includes(word);
}
