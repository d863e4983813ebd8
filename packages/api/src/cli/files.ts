import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { ABILITIES, counted } from "@waybread/core";
import { Refusal } from "@waybread/projections";
import type { SentFile } from "@waybread/service/files/contents.ts";
import { type FileRemedy, tooLarge } from "@waybread/service/files/fault.ts";
import {
  type CharacterRead,
  type DownloadQuery,
  downloadQuery,
  FILE_LIMITS,
  type Imported,
  type ImportQuery,
  importQuery,
  reportQuery,
} from "@waybread/service/files/queries.ts";
import type { Context } from "@waybread/service/operations/operation.ts";
import * as z from "zod";
import { campaignCommand, type Subcommand } from "./grammar/define.ts";
import { kebab } from "./help.ts";
import { datesOf, outcomeLines } from "./outcome.ts";
import type { Dates } from "./show/journal.ts";
import { newFile, readIn, writeOut } from "./streams.ts";
import { section, table } from "./table.ts";
import { print, said } from "./terminal.ts";

const MANY_ROWS = 500;
const PROGRESS_MS = 1_000;

function characterLines(characters: readonly CharacterRead[]): string[] {
  const rows = characters.map(({ name, status, hp, maxHp, level, abilities, differences }) => [
    name,
    `${hp}/${maxHp}`,
    level,
    ...ABILITIES.map((ability) => abilities[ability]),
    differences.join(", ") || status,
  ]);
  return table(rows, ["Name", "HP", "Level", ...ABILITIES.map((ability) => ability.toUpperCase()), ""]);
}

function importedLines({ reading, ...outcome }: Imported, dates: Dates): string[] {
  return [
    `Read ${counted(reading.rows, "row")} of ${reading.format}.`,
    ...section("Characters", characterLines(reading.characters)),
    ...section("Assumed", reading.assumed),
    ...section("Ignored", reading.ignored),
    "",
    ...outcomeLines(outcome, dates),
  ];
}

/** Adds the option that would settle it. */
function inOptions(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const { choice, reading, row }: FileRemedy = error.remedy;
  const unsure = reading?.characters.find(({ status }) => status === "unsure");
  let advice = "";
  if (choice) advice = ` Add --${kebab(choice.option)} ${choice.values.map(({ value }) => value).join(" | ")}`;
  else if (unsure) advice = ` Add --pair "${unsure.inFile}=CHARACTER" or --pair "${unsure.inFile}=new".`;
  else if (reading?.columns.length && reading.rows === 0 && row === undefined && /column/i.test(error.message)) {
    const [headers, fields] = [reading.columns.map(({ header }) => header), reading.fields.map(({ field }) => field)];
    advice = ` Add --columns "HEADER=FIELD,…". Headers: ${headers.join(", ")}. Fields: ${fields.join(", ")}, ignore.`;
  }
  throw new Refusal(error.kind, error.message + advice, error.remedy);
}

/** Each of an option's `NAME=VALUE`s. */
function namedIn(option: string, example: string, typed: readonly string[]): [name: string, value: string][] {
  return typed.map((each) => {
    const [, name, value] = /^(.+)=([^=]+)$/.exec(each) ?? [];
    if (name && value) return [name.trim(), value.trim()];
    throw new Refusal("malformed", `Write each ${option}, such as ${example}, not "${each}".`);
  });
}

function choicesIn({ columns, pair, decline }: ByName): Pick<ImportQuery, keyof ByName> {
  const paired = pair && namedIn("pair as NAME=CHARACTER", "Ada the Bold=ada", pair);
  const declined = decline && namedIn("difference as NAME=FIELD", "Ada=level", decline);
  const fieldsOf = (name: string): string[] => declined?.flatMap(([each, field]) => (each === name ? field : [])) ?? [];
  return {
    columns: columns && Object.fromEntries(namedIn("column as HEADER=FIELD", "Vigour=con", columns)),
    pair: paired && Object.fromEntries(paired.map(([name, who]) => [name, who === "new" ? null : who])),
    decline: declined && Object.fromEntries(declined.map(([name]) => [name, fieldsOf(name)])),
  };
}

/** Stops just past the limit, which is enough for the file to be refused. */
async function* upToTheLimit(file: string): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of readIn(file)) {
    yield chunk;
    size += chunk.length;
    if (size > FILE_LIMITS.bytes) return;
  }
}

async function filesAt(paths: readonly string[]): Promise<SentFile[]> {
  const files: SentFile[] = [];
  let size = 0;
  for (const path of paths) {
    const bytes = await buffer(upToTheLimit(path));
    size += bytes.length;
    files.push({ name: path === "-" ? undefined : basename(path), bytes });
    if (files.length > FILE_LIMITS.files || size > FILE_LIMITS.unpackedBytes)
      tooLarge(
        `One import takes at most ${FILE_LIMITS.files} files, and ${FILE_LIMITS.unpackedBytes / 2 ** 20} MiB in all.`,
      );
  }
  return files;
}

const list = z.array(z.string()).optional();
const BY_NAME = z.object({ columns: list, pair: list, decline: list });
type ByName = z.output<typeof BY_NAME>;

const FOR_ROSTERS = { town: true, hitDie: true, pair: true, decline: true, state: true } as const;
const FOR_LOGS = { dateOrder: true, repeats: true, checks: true } as const;
const FOR_TABLES = { ...FOR_ROSTERS, ...FOR_LOGS, party: true, columns: true, sheet: true, decimal: true } as const;

/** The options that each kind of import has no use for. */
const UNUSED: { readonly [Kind in ImportQuery["kind"]]?: { [Option in keyof ImportQuery]?: true } } = {
  roster: { ...FOR_LOGS, calendar: true },
  log: { ...FOR_ROSTERS, calendar: true },
  calendar: FOR_TABLES,
};

export function importCommand(kind: ImportQuery["kind"], description: string, examples: string[]): Subcommand {
  const unused = UNUSED[kind] ?? { ...FOR_TABLES, calendar: true };
  return campaignCommand({
    name: `import-${kind}`,
    description,
    schema: () =>
      importQuery.extend({ ...BY_NAME.shape, file: z.string() }).omit({ kind: true, filename: true, ...unused }),
    bare: ["file"],
    help: {
      file: `The file${kind === "calendar" ? "" : ", several, or a zip of them"}; - for standard input`,
      columns: "HEADER=FIELD or HEADER=ignore, for each that needs it",
      pair: "NAME=CHARACTER or NAME=new: who a name in the file is",
      decline: "NAME=FIELD, such as Ada=name: what stays as it is",
    },
    examples,
    takesMoreWords: true,
    async run({ file, ...options }, call, command) {
      const query = { ...options, kind, ...choicesIn(options) };
      const body = await filesAt([file, ...command.args.slice(1)]);
      const imported = await call("importFile", { ...query, body }, { progress: progressLines() }).catch(inOptions);
      return said(imported, importedLines(imported, await datesOf(call)));
    },
  });
}

/** Says nothing about work that is over within a second. */
function progressLines(): Context["progress"] {
  let told = performance.now();
  return {
    rows(count) {
      if (count >= MANY_ROWS) print([`The file is read. Playing its ${count} rows…`], process.stderr);
    },
    written(share) {
      if (performance.now() - told < PROGRESS_MS) return;
      told = performance.now();
      print([`${Math.floor(share * 100)}% written…`], process.stderr);
    },
  };
}

function exportCommand(kind: "report" | "logCsv" | "sheetsCsv", description: string, examples: string[]): Subcommand {
  return campaignCommand({
    name: { report: "report", logCsv: "export-log", sheetsCsv: "export-sheets" }[kind],
    description,
    schema: () => downloadQuery.extend({ ...(kind === "report" && reportQuery.shape), file: newFile }),
    bare: ["file"],
    examples,
    run: async ({ file, ...query }, call) =>
      writeOut(file, (await call(kind, query as DownloadQuery, { progress: progressLines() })).text),
  });
}

export const FILES: readonly Subcommand[] = [
  importCommand("roster", "Bring in characters from spreadsheets, notes or other tools, or update them", [
    "party.xlsx --preview",
    "ada.json bo.json cy.md",
    "party.csv --town --columns Vigour=con",
  ]),
  importCommand("log", "Bring in a campaign's log from a spreadsheet or a Markdown diary", [
    "diary.csv --preview",
    "diary.md --repeats skip",
  ]),
  importCommand("calendar", "Bring in a calendar from Simple Calendar, Calendarium or fantasy-calendar.com", [
    "harptos.json --preview",
    "data.json --calendar Barovia",
  ]),
  exportCommand("report", "Write days or an expedition as Markdown, for Discord or Obsidian", [
    "--from-day 7 --to-day 7",
    "expedition.md --party party --audience gm",
  ]),
  exportCommand("logCsv", "Write the log as CSV", ["log.csv", "handout.csv --audience players"]),
  exportCommand("sheetsCsv", "Write every day's sheets as CSV", ["sheets.csv"]),
];
