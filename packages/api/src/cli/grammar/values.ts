import { InvalidArgumentError } from "commander";
import type * as z from "zod";

export type Shape = z.core.JSONSchema.JSONSchema;

/** The word for null, where an amount may be left uncounted. */
const UNTRACKED = "untracked";
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/** A union's alternatives, or the shape itself. */
export function branchesOf(shape: Shape): Shape[] {
  return shape.anyOf?.flatMap(branchesOf) ?? [shape];
}

export function takes(shape: Shape, ...types: string[]): boolean {
  return branchesOf(shape).some(({ type }) => [type].flat().some((each) => types.includes(each ?? "")));
}

/** Case and hyphens aside, so that `CON` is `con` and `max-hp` is `maxHp`. A die may be `d10`. */
function choiceOf(choices: NonNullable<Shape["enum"]>, text: string): unknown {
  const plain = (word: unknown): string =>
    String(word)
      .toLowerCase()
      .replaceAll("-", "")
      .replace(/^d(?=\d)/, "");
  const choice = choices.find((each) => plain(each) === plain(text));
  if (choice === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  return choice;
}

/** `Thaw=30`: an object's values, in the order of its fields. */
function rowOf(fields: readonly [string, Shape][], text: string): unknown {
  const cells = text.split("=");
  if (cells.length !== fields.length) {
    throw new InvalidArgumentError(`Write each as ${fields.map(([name]) => name.toUpperCase()).join("=")}.`);
  }
  return Object.fromEntries(fields.map(([name, shape], place) => [name, readValue(shape, cells[place] ?? "")]));
}

/** Turns a word into the type that a shape takes. Its limits are left to the schema. */
export function readValue(shape: Shape, text: string): unknown {
  if (shape.enum) return choiceOf(shape.enum, text);
  if (shape.items) return text.split(",").map((item) => readValue(shape.items as Shape, item.trim()));
  if (shape.properties) return rowOf(Object.entries(shape.properties) as [string, Shape][], text);
  if (takes(shape, "boolean")) return choiceOf([true, false], text);
  if (takes(shape, "number", "integer") && NUMBER.test(text)) return Number(text);
  if (takes(shape, "string")) return text;
  if (takes(shape, "null") && text === UNTRACKED) return null;
  throw new InvalidArgumentError(`Give a number${takes(shape, "null") ? `, or ${UNTRACKED}` : ""}.`);
}

/** What stands for a value in the help. */
export function placeholderOf(shape: Shape): string {
  if (shape.enum) return "choice";
  if (shape.items) return `${placeholderOf(shape.items as Shape)},...`;
  if (shape.properties) return Object.keys(shape.properties).join("=");
  if (takes(shape, "string")) return takes(shape, "number", "integer") ? "day" : "text";
  return takes(shape, "null") ? `number|${UNTRACKED}` : "number";
}

/** A value as it is typed in a shell. */
export function written(value: unknown): string {
  const text = String(value);
  return /^[\w,.=-]+$/.test(text) ? text : `"${text}"`;
}
