import {
  aboutOf,
  type COMMANDS,
  type DefinitionKind,
  type Command as GameCommand,
  RULEBOOK,
  variant,
} from "@waybread/core";
import { Refusal } from "@waybread/projections";
import { type Command, Option } from "commander";
import { kebab } from "../help.ts";
import { readText } from "../streams.ts";
import { readDice, readPartyDice } from "../table-dice.ts";
import { readAmendments } from "./amendments.ts";
import { described, type Field, fieldsOf, type Input } from "./fields.ts";
import { checked, takeFields } from "./schema-command.ts";
import { written } from "./values.ts";

export type GameSchema = (typeof COMMANDS)[number];

/** The fields that are written in a way of their own. */
const SPECIAL = ["dice", "party-dice", "with", "commands"];
const SEVERAL = "An id or a name; several with commas between";

/** The kind of definition that it takes whole, as a file of JSON. */
function kindDefinedBy({ shape }: GameSchema): DefinitionKind | undefined {
  return RULEBOOK.definitions.find(({ define, field }) => field && define.commandType === shape.type.value);
}

/** Whether the command is done to somebody, who is then its first word. */
export function hasSubject(schema: GameSchema): boolean {
  return "character" in aboutOf(schema).example;
}

function bareFlags(schema: GameSchema): string[] {
  const { main } = aboutOf(schema);
  return [...(hasSubject(schema) ? ["character"] : []), ...(main ? [kebab(main)] : [])];
}

function fieldsFor(schema: GameSchema): Field[] {
  // A whole party can take the place of some characters, unless it is the one that they join.
  const takesParty = hasSubject(schema) && "party" in schema.shape && aboutOf(schema).main !== "party";
  const alternative = takesParty ? "party" : undefined;
  const partyHelp = alternative
    ? "All its living members, in the place of <character>"
    : "Needed once two parties have members";
  const isPlain = ({ flag, path }: Field): boolean =>
    !SPECIAL.includes(flag) &&
    path[0] !== kindDefinedBy(schema)?.field &&
    !(flag === "characters" && "character" in schema.shape);
  const asTyped = (field: Field): Field => {
    if (field.flag === "character") return { ...described(field, SEVERAL), required: hasSubject(schema), alternative };
    if (field.flag === "party") return described(field, partyHelp);
    // Settings alone change what is in force.
    return field.path.at(-1) === "preset" ? { ...field, required: false } : field;
  };
  return fieldsOf(schema).filter(isPlain).map(asTyped);
}

async function readJson(file: string | undefined, what: string): Promise<unknown> {
  if (file === undefined && process.stdin.isTTY)
    throw new Refusal("malformed", `Name a file with the ${what}, or pipe it in.`);
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("malformed", `The ${what} is not JSON: ${(error as Error).message}.`);
  }
}

async function readBatch(file: string | undefined): Promise<Input> {
  const batch = await readJson(file, "batch");
  return Array.isArray(batch) ? { commands: batch } : Object(batch);
}

/** Where one word serves for two of the schema's fields. */
function sorted({ character, entry, ...input }: Input): Input {
  const characters = typeof character === "string" ? character.split(",") : [];
  if (characters.length > 0) Object.assign(input, characters.length > 1 ? { characters } : { character });
  const isEvent = input.type === "undo" && input.event === undefined && /^\d+-/.test(String(entry));
  if (entry !== undefined) input[isEvent ? "event" : "entry"] = entry;
  return input;
}

/** Gives a command the words and options of its schema. Returns the function that reads what was typed. */
export function takeGameCommand(command: Command, schema: GameSchema): () => Promise<GameCommand> {
  const type = schema.shape.type.value;
  const fields = fieldsFor(schema);
  const typed = takeFields(command, fields, bareFlags(schema));
  if (fields.some(({ flag, shape }) => flag === "party" && variant(shape, "null"))) {
    command.addOption(new Option("--town", "Leave them in town, with no party").conflicts("party"));
  }
  command.option("--dice <character=face,...>", `${schema.shape.dice.description}`, readDice);
  command.option("--party-dice <face,...>", `${schema.shape.partyDice.description}`, readPartyDice);
  const kind = kindDefinedBy(schema);
  const takeFile = (help: string): Command => command.argument("[file]", help).usage("[file] [options]");
  if (type === "batch") takeFile("A JSON list of commands; standard input unless given");
  if (kind) takeFile(`One ${kind.noun}, as JSON; standard input unless given. See also import-${kind.type}s`);
  if (type === "amend") {
    command.argument("[field=value...]", "What to change; null removes a field");
    command.usage("<event> <field=value...> [options]");
  }

  return async () => {
    const { town, dice, partyDice } = command.opts();
    const last = command.processedArgs.at(-1);
    const input = {
      ...(type === "batch" && (await readBatch(last))),
      ...(kind && { [`${kind.field}`]: await readJson(last, kind.noun) }),
      ...(type === "amend" && { with: readAmendments(last) }),
      ...sorted({ type, ...typed() }),
      ...(town && { party: null }),
      ...(dice && { dice }),
      ...(partyDice && { partyDice }),
    };
    const isEmpty = ["rules", "calendar"].some((choice) => choice in schema.shape && !(choice in input));
    if (isEmpty) throw new Refusal("malformed", `Give a preset, or a setting. See "waybread help ${type}".`);
    return checked(schema, fields, input);
  };
}

function valueAt(example: unknown, [name, ...rest]: Field["path"]): unknown {
  if (name === undefined || (name === "preset" && typeof example === "string")) return example;
  return valueAt((example as Input | undefined)?.[name], rest);
}

/** The schema's own example, as it is typed after the command's name. */
export function exampleLine(schema: GameSchema): string {
  const { example } = aboutOf(schema);
  const [bare, kind] = [bareFlags(schema), kindDefinedBy(schema)];
  const given = fieldsFor(schema)
    .map(({ flag, path }) => ({ flag, value: valueAt(example, path) }))
    .filter(({ value }) => value !== undefined);
  return [
    ...bare.flatMap((name) => given.filter(({ flag }) => flag === name).map(({ value }) => written(value))),
    ...Object.entries(example.with ?? {}).map(([field, value]) => written(`${kebab(field)}=${value}`)),
    ...(example.commands ? [`commands.json  # which holds ${JSON.stringify(example.commands)}`] : []),
    ...(kind ? [`${kind.type}.json  # which holds ${JSON.stringify(example[`${kind.field}`])}`] : []),
    ...given
      .filter(({ flag }) => !bare.includes(flag))
      .map(({ flag, value }) =>
        typeof value === "boolean" ? `--${value ? "" : "no-"}${flag}` : `--${flag} ${written(value)}`,
      ),
  ].join(" ");
}
