import { parsed, Refusal } from "@waybread/projections";
import { Argument, Command, type HelpContext, Option, type ParseOptionsResult } from "commander";
import type * as z from "zod";
import { type Field, fill, type Input } from "./fields.ts";
import { helpOf, placeholderOf, readValue, takes } from "./values.ts";

/** Reading every schema would slow each start, so a command is defined only once it is run or asked about. */
class LateCommand extends Command {
  constructor(
    name: string,
    private definition: ((command: Command) => void) | undefined,
  ) {
    super(name);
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

export function addLate(
  program: Command,
  name: string,
  description: string,
  define: (command: Command) => void,
): Command {
  const command = new LateCommand(name, define).copyInheritedSettings(program).description(description);
  program.addCommand(command);
  return command;
}

/** A switch has both forms, and the help shows the one that changes anything. */
function optionsFor({ flag, shape }: Field): [Option, ...Option[]] {
  const help = helpOf(shape);
  if (!takes(shape, "boolean")) {
    return [new Option(`--${flag} <${placeholderOf(shape)}>`, help).argParser((text) => readValue(shape, text))];
  }
  const isOn = shape.default === true;
  return [
    new Option(`--${flag}`, help).hideHelp(isOn),
    new Option(`--no-${flag}`, `${help}, unless this is given`).hideHelp(!isOn),
  ];
}

/**
 * Gives a command an option for each field. Those named in `bare` may also be given by place, as the 4 of
 * `drink jepper 4`. Returns the function that collects what was typed.
 */
export function takeFields(command: Command, fields: readonly Field[], bare: readonly string[]): () => Input {
  const placed = bare.flatMap((flag) => fields.find((field) => field.flag === flag) ?? []);
  for (const { flag, shape } of placed) {
    command.addArgument(new Argument(`[${flag}]`, helpOf(shape)).argParser((text) => readValue(shape, text)));
  }
  const readers = fields.map((field) => {
    const options = optionsFor(field);
    for (const option of options) command.addOption(placed.includes(field) ? option.hideHelp() : option);
    return { field, attribute: options[0].attributeName() };
  });
  const needed = fields.filter((field) => field.required && !placed.includes(field));
  command.usage(
    [
      ...placed.map(({ flag, required }) => (required ? `<${flag}>` : `[${flag}]`)),
      ...needed.map((field) => optionsFor(field)[0].flags),
      "[options]",
    ].join(" "),
  );

  return () => {
    const input: Input = {};
    for (const { field, attribute } of readers) {
      const { flag, path, required, shape } = field;
      const given = [command.processedArgs[placed.indexOf(field)], command.getOptionValue(attribute)];
      const [value, again] = given.filter((each) => each !== undefined);
      if (again !== undefined) throw new Refusal("malformed", `--${flag} is given twice, once without its name.`);
      if (value !== undefined) fill(input, path, value);
      else if (required) {
        const missing = `${placed.includes(field) ? `<${flag}>` : `--${flag}`} is missing (${helpOf(shape)}).`;
        throw new Refusal("malformed", `${missing} Usage: ${command.createHelp().commandUsage(command)}`);
      }
    }
    return input;
  };
}

/** The input as its schema reads it, or a refusal that names the options at fault. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  fields: readonly Field[],
  input: Input,
): z.output<Schema> {
  try {
    return parsed(schema, input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const flags = new Map(fields.map(({ path, flag }) => [path.join("."), `--${flag}`]));
    throw new Refusal(
      error.kind,
      error.message.replace(/(?<=^|; )[\w.]+(?=: )/g, (path) => flags.get(path) ?? path),
    );
  }
}
