import { type Member, numberIn, type Shape, variant } from "@waybread/core";
import { InvalidArgumentError } from "commander";

/** The word for null, where an amount may be left uncounted. */
const UNTRACKED = "untracked";

/** Case and hyphens aside, so that `CON` is `con` and `max-hp` is `maxHp`. A die may be `d10`. */
function choiceOf(choices: readonly unknown[], text: string): unknown {
  const plain = (word: unknown): string =>
    String(word)
      .toLowerCase()
      .replaceAll("-", "")
      .replace(/^d(?=\d)/, "");
  const choice = choices.find((each) => plain(each) === plain(text));
  if (choice === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  return choice;
}

const requiredOf = (fields: readonly Member[]): Member[] => fields.filter(({ required }) => required);

/** `Thaw=30` or `Yule=1=intercalary`: an object's required values in order, then the names of any flags that are set. */
function rowOf(members: readonly Member[], text: string): unknown {
  const [fields, cells] = [requiredOf(members), text.split("=")];
  const flags = members.filter(({ required, shape }) => !required && variant(shape, "flag")).map(({ name }) => name);
  const set = cells.slice(fields.length);
  if (cells.length < fields.length || !set.every((flag) => flags.includes(flag))) {
    const more = flags.map((flag) => `, and add =${flag} where it applies`).join("");
    throw new InvalidArgumentError(`Write each as ${fields.map(({ name }) => name.toUpperCase()).join("=")}${more}.`);
  }
  return Object.fromEntries([
    ...fields.map(({ name, shape }, place) => [name, readValue(shape, cells[place] ?? "")]),
    ...set.map((flag) => [flag, true]),
  ]);
}

/** `torch=6,oil=2` */
function countsOf({ of, count }: { of: string; count: Shape }, text: string): unknown {
  const pairs = text.split(",").map((pair) => pair.split("=").map((part) => part.trim()));
  if (pairs.some((pair) => pair.length !== 2))
    throw new InvalidArgumentError(`Write each as ${of.toUpperCase()}=COUNT.`);
  return Object.fromEntries(pairs.map(([item, number = ""]) => [item, readValue(count, number)]));
}

/** Turns a word into the type that a shape takes. Its limits are left to the schema. */
export function readValue(shape: Shape, text: string): unknown {
  const [first] = shape.variants;
  if (first?.kind === "list") return text.split(",").map((item) => readValue(first.item, item.trim()));
  if (first?.kind === "counts") return countsOf(first, text);
  if (first?.kind === "group") return rowOf(first.members, text);
  if (variant(shape, "flag")) return choiceOf([true, false], text);
  const number = variant(shape, "number") && numberIn(text);
  if (number !== undefined) return number;
  const isText = variant(shape, "text") && !variant(shape, "number");
  if (text === UNTRACKED && variant(shape, "null") && !isText) return null;
  if (variant(shape, "text")) return text;
  const choice = variant(shape, "choice");
  if (choice) return choiceOf(choice.choices, text);
  throw new InvalidArgumentError(`Give a number${variant(shape, "null") ? `, or ${UNTRACKED}` : ""}.`);
}

/** What stands for a value in the help. */
export function placeholderOf(shape: Shape): string {
  const [first] = shape.variants;
  if (first?.kind === "choice") return "choice";
  if (first?.kind === "list") return `${placeholderOf(first.item)},...`;
  if (first?.kind === "group")
    return requiredOf(first.members)
      .map(({ name }) => name)
      .join("=");
  if (first?.kind === "counts") return `${first.of}=count,...`;
  if (variant(shape, "number") && ["food", "water"].includes(variant(shape, "text")?.holds ?? ""))
    return variant(shape, "null") ? `amount|${UNTRACKED}` : "amount";
  if (variant(shape, "text")) return variant(shape, "number") ? "day" : "text";
  return variant(shape, "null") ? `number|${UNTRACKED}` : "number";
}

/** A value as it is typed in a shell. PowerShell would split one with bare commas. */
export function written(value: unknown): string {
  const text = String(value);
  return /^[\w.=-]+$/.test(text) ? text : `"${text}"`;
}
