import {
  type DefinitionKind,
  type Definitions,
  type Library,
  type Named,
  nameSchema,
  namesOfKind,
  RULEBOOK,
} from "@waybread/core";
import { asOfQuery, library } from "@waybread/projections";
import * as z from "zod";
import { LIBRARY_FORMATS, type LibraryFormat } from "../files/queries.ts";
import { Download, download } from "./download.ts";
import { CAMPAIGN, type InCampaign, operation } from "./operation.ts";
import { read } from "./read.ts";

type FileQuery = z.ZodType<Record<string, string | undefined>, Record<string, string | undefined>>;

/** Its definitions are under the kind's own key. */
export type LibraryView<Thing> = Omit<Library<Thing>, "definitions">;

function listOf(kind: DefinitionKind): [string, unknown] {
  const { path, key } = namesOfKind(kind.type);
  const list = z.array(kind.schema);
  const own = z.array(z.string()).describe("The ids of those that a GM defined");
  const operation = read(`/${path}`, {
    summary: `For GMs: the campaign's ${kind.noun}s`,
    query: asOfQuery,
    answer: z.object({ [key]: list, own, starters: list.describe("Ready to copy") }) as z.ZodType<object>,
    look(view) {
      const { definitions, ...rest } = library(view, kind);
      return { [key]: definitions, ...rest };
    },
  });
  return [`${kind.type}-list`, operation];
}

function fileOf(type: string, kind: DefinitionKind | undefined, format: LibraryFormat): [string, unknown] {
  const [{ path }, field] = [namesOfKind(type), kind?.field ?? type];
  const file = operation("GET", `${CAMPAIGN}/${path}.${format}`, {
    access: "gm",
    summary: `The campaign's own ${kind?.noun ?? "definition"}s, as a ${format.toUpperCase()} file that imports again`,
    query: z.strictObject(
      kind ? { [field]: nameSchema.optional().describe("Only this one, by id or name") } : {},
    ) as FileQuery,
    ...download(`application/${format}; charset=utf-8`),
    async run({ campaign, [field]: named }, { ledger, caller }) {
      const { libraryFile } = await import("../files/library/file.ts");
      const text = await ledger.read(caller, {}, (view) =>
        libraryFile(view, kind ? [kind] : RULEBOOK.definitions, format, named),
      );
      return new Download(`${named ?? `${campaign}-${path}`}.${format}`, [text]);
    },
  });
  return [`${type}-${format}`, file];
}

/** For each kind of definition, its list and its files; and the files that hold every kind. */
export const LIBRARY = Object.fromEntries([
  ...RULEBOOK.definitions.map(listOf),
  ...LIBRARY_FORMATS.flatMap((format) => [
    ...RULEBOOK.definitions.map((kind) => fileOf(kind.type, kind, format)),
    fileOf("house-rule", undefined, format),
  ]),
]) as Record<`${keyof Definitions}-list`, InCampaign<typeof asOfQuery, LibraryView<Named>>> &
  Record<`${keyof Definitions | "house-rule"}-${LibraryFormat}`, InCampaign<FileQuery, Download>>;
