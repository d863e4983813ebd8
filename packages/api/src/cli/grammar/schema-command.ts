import { variant } from "@waybread/core";
import { parsed, Refusal } from "@waybread/projections";
import { Command, type HelpContext, Option, type ParseOptionsResult } from "commander";
import type * as z from "zod";
import { type Field, fill, helpOf, type Input } from "./fields.ts";
import { placeholderOf, readValue } from "./values.ts";

/** Reading every schema would slow each start, so a command is defined only once it is run or asked about. */
export class LazyCommand extends Command {
  constructor(
    program: Command,
    name: string,
    description: string,
    private definition: ((command: Command) => void) | undefined,
  ) {
    super(name);
    this.copyInheritedSettings(program).description(description);
  }

  #define(): void {
    this.definition?.(this);
    this.definition = undefined;
  }

  override parseOptions(words: string[]): ParseOptionsResult {
    this.#define();
    return super.parseOptions(words);
  }

  override helpInformation(context?: HelpContext): string {
    this.#define();
    return super.helpInformation(context);
  }
}

function flagsOf({ flag, shape }: Field): string {
  return `--${flag} <${placeholderOf(shape)}>`;
}

/** A switch has both forms, and the help shows the one that changes anything. */
function addSwitch(command: Command, field: Field, take: (value: boolean) => void): void {
  const { flag, shape } = field;
  const isOn = shape.usual === true;
  command
    .addOption(new Option(`--${flag}`, helpOf(field)).hideHelp(isOn))
    .addOption(new Option(`--no-${flag}`, `${helpOf(field)}, unless this is given`).hideHelp(!isOn))
    .on(`option:${flag}`, () => take(true))
    .on(`option:no-${flag}`, () => take(false));
}

/**
 * Gives a command an option for each field. Those named in `bare` may also be given by place, as the 4 of
 * `drink jepper 4`. Returns the function that collects what was typed.
 */
export function takeFields(command: Command, fields: readonly Field[], bare: readonly string[]): () => Input {
  const values = new Map<Field, unknown>();
  const take = (field: Field, value: unknown): void => {
    if (values.has(field)) throw new Refusal("malformed", `--${field.flag} is given twice.`);
    values.set(field, value);
  };
  const read = (field: Field, text: string): void => take(field, readValue(field.shape, text));

  const placed = bare.flatMap((flag) => fields.find((field) => field.flag === flag) ?? []);
  const isReplaced = ({ alternative }: Field): boolean => [...values.keys()].some(({ flag }) => flag === alternative);
  // Options are read first. With one in the place of a word, the other words move up.
  const fieldAt = (place: number): Field | undefined => placed.filter((each) => !isReplaced(each))[place];
  for (const [place, field] of placed.entries())
    command.argument(`[${field.flag}]`, helpOf(field), (text) => read(fieldAt(place) ?? field, text));
  for (const field of fields) {
    const help = placed.includes(field) ? "The same as the argument" : helpOf(field);
    if (variant(field.shape, "flag")) addSwitch(command, field, (value) => take(field, value));
    else command.option(flagsOf(field), help, (text) => read(field, text));
  }
  const words = placed.map(({ flag, required }) => (required ? `<${flag}>` : `[${flag}]`));
  const needed = fields.filter((field) => field.required && !placed.includes(field));
  command.usage([...words, ...needed.map(flagsOf), "[options]"].join(" "));

  return () => {
    const missing = fields.find((field) => field.required && !values.has(field) && !isReplaced(field));
    if (missing) {
      const name = placed.includes(missing) ? `<${missing.flag}>` : `--${missing.flag}`;
      const usage = command.createHelp().commandUsage(command);
      throw new Refusal("malformed", `${name} is missing (${helpOf(missing)}). Usage: ${usage}`);
    }
    const input: Input = {};
    for (const [{ path }, value] of values) fill(input, path, value);
    return input;
  };
}

/** The input as its schema reads it, or a refusal that names the options at fault. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  fields: readonly Field[],
  input: Input,
): z.output<Schema> {
  const flags = new Map(fields.map(({ path, flag }) => [path.join("."), `--${flag}`]));
  return parsed(schema, input, (field) => flags.get(field));
}
