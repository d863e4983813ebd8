import type { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import type { Command } from "commander";
import * as z from "zod";
import type { Call } from "../calling.ts";
import { type CommonOptions, commonOptions } from "../common-options.ts";
import { examples } from "../help.ts";
import { withCampaign, withExistingStore, withStore } from "../opening.ts";
import { answer, type Said } from "../terminal.ts";
import { fieldsOf } from "./fields.ts";
import { checked, LazyCommand, takeFields } from "./schema-command.ts";

/** A command whose options are a schema's fields. */
export interface Definition<Schema extends z.ZodType> {
  readonly name: string;
  readonly description: string;
  readonly schema?: () => Schema;
  /** The fields that are given by place, in order. */
  readonly bare?: readonly string[];
  /** More words may follow those. */
  readonly takesMoreWords?: true;
  /** Help for the fields that the schema does not describe. */
  readonly help?: Readonly<Record<string, string>>;
  /** What may follow its name, if anything. */
  readonly examples?: readonly string[];
}

/** Makes a command for a program. */
export type Subcommand = (program: Command) => Command;

/** With nothing said, it has written its own answer. */
type Answered = Promise<Said> | Promise<void> | Said;

/** Gives the function that defines commands which run while something is open. */
function needing<Opened>(open: (options: CommonOptions, use: (opened: Opened) => Promise<void>) => Promise<void>) {
  return <Schema extends z.ZodType = z.ZodObject<Record<never, never>>>(
    definition: Definition<Schema> & { run(input: z.output<Schema>, opened: Opened, command: Command): Answered },
  ): Subcommand =>
    (program) => {
      const { name, description, schema: schemaOf = () => z.object({}), bare = [], help = {}, run } = definition;
      return new LazyCommand(program, name, description, (command) => {
        const schema = schemaOf() as Schema;
        const fields = fieldsOf(schema, help);
        const typed = takeFields(command, fields, bare);
        command.allowExcessArguments(definition.takesMoreWords ?? false);
        examples(command, definition.examples ?? [""]).action(() => {
          const input = checked(schema, fields, typed());
          return open(commonOptions(command), async (opened) => {
            const answered = await run(input, opened, command);
            if (answered) answer(command, answered);
          });
        });
      });
    };
}

/** It opens nothing. */
export const plainCommand = needing<CommonOptions>((options, use) => use(options));
/** It makes the ledger's file, if there is none. */
export const startingCommand = needing<Campaigns>(({ db }, use) => withStore(db, use));
export const storeCommand = needing<Campaigns>(({ db }, use) => withExistingStore(db, use));
export const campaignCommand = needing<Call>(withCampaign);
