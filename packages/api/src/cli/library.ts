import {
  type DefinitionKind,
  type Library,
  libraryIn,
  type Named,
  nameSchema,
  namesOfKind,
  RULEBOOK,
} from "@waybread/core";
import { asOfQuery, definitionCalled } from "@waybread/projections";
import { LIBRARY_FORMATS } from "@waybread/service/files/queries.ts";
import * as z from "zod";
import { importCommand } from "./files.ts";
import { campaignCommand, type Subcommand } from "./grammar/define.ts";
import { question, worded } from "./questions.ts";
import { newFile, writeOut } from "./streams.ts";
import { section, table } from "./table.ts";

function listLines(kind: DefinitionKind, { definitions, own, starters }: Library<Named>): string[] {
  const rows = (things: readonly Named[], isOwn: boolean): string[] =>
    table(things.filter(({ id }) => own.includes(id) === isOwn).map((each) => [each.id, kind.summary(each)]));
  return [
    ...section("Your own", rows(definitions, true)),
    ...section("From the game", rows(definitions, false)),
    ...section("Starters, to export and import", rows(starters, false)),
  ].slice(1);
}

function detailLines(kind: DefinitionKind, thing: Named): string[] {
  const heading = kind.tag ? `${thing.name} (${kind.tag(thing)})` : thing.name;
  return [heading, "", ...table(kind.details?.(thing) ?? [[kind.summary(thing)]])];
}

function listCommand(kind: DefinitionKind): Subcommand {
  const [{ path }, field] = [namesOfKind(kind.type), kind.field ?? kind.type];
  return question({
    name: path,
    description: `The ${kind.noun}s on offer, or one of them in full`,
    schema: () => asOfQuery.extend({ [field as "named"]: nameSchema.optional().describe("Its id or its name") }),
    bare: [field],
    async look(call, { asOf, [field as "named"]: named }) {
      const list = await call(`${kind.type}-list`, { asOf });
      const library = libraryIn(kind.type, list);
      if (named === undefined) return worded(list, () => listLines(kind, library));
      return worded(definitionCalled(kind.noun, library, named), (thing) => detailLines(kind, thing));
    },
  });
}

/** With no kind, the files hold them all. */
function fileCommands(kind?: DefinitionKind): Subcommand[] {
  const type = kind?.type ?? "house-rule";
  const [{ path }, field] = [namesOfKind(type), kind?.field ?? type];
  const what = kind ? `${kind.noun}s` : "definitions of every kind";
  const exporting = campaignCommand({
    name: `export-${path}`,
    description: `Write the campaign's own ${what} as YAML or JSON`,
    schema: () =>
      z.strictObject({
        file: newFile,
        ...(kind && { [field]: nameSchema.optional().describe("Only this one, which need not be your own") }),
        format: z.enum(LIBRARY_FORMATS).optional().describe("yaml, unless the file's name ends in .json"),
      }),
    bare: ["file"],
    examples: ["ours.yaml"],
    run: async ({ file, format = /\.json$/i.test(file ?? "") ? "json" : "yaml", ...only }, call) =>
      writeOut(file, (await call(`${type}-${format}`, only)).text),
  });
  return [importCommand(path, `Bring in ${what} from files`, ["ours.yaml --preview"]), exporting];
}

export const LIBRARY: readonly Subcommand[] = [
  ...RULEBOOK.definitions.flatMap((kind) => [listCommand(kind), ...fileCommands(kind)]),
  ...fileCommands(),
];
