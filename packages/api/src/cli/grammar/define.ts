import type { Command } from "commander";
import type * as z from "zod";
import { examples } from "../help.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { addLazyCommand, checked, takeFields } from "./schema-command.ts";

export interface Definition<Schema extends z.ZodType> {
  readonly name: string;
  readonly description: string;
  readonly schema: () => Schema;
  /** The fields that are given by place, in order. */
  readonly bare?: readonly string[];
  /** Help for the fields that the schema does not describe. */
  readonly help?: Readonly<Record<string, string>>;
  readonly examples: readonly string[];
  run(input: z.output<Schema>, command: Command): Promise<void>;
}

/** Adds a command whose options are a schema's fields. */
export function define<Schema extends z.ZodType>(program: Command, definition: Definition<Schema>): Command {
  const { name, description, bare = [], help = {}, run } = definition;
  const described = (field: Field): Field => ({
    ...field,
    shape: { ...field.shape, description: field.shape.description ?? help[field.flag] },
  });
  const added = addLazyCommand(program, name, description, (command) => {
    const schema = definition.schema();
    const fields = fieldsOf(schema).map(described);
    const typed = takeFields(command, fields, bare);
    command.action(() => run(checked(schema, fields, typed()), command));
  });
  examples(added, definition.examples);
  return added;
}
