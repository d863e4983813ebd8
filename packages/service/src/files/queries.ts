import { LIMITS, nameSchema, namesOfKind, RULEBOOK } from "@waybread/core";
import { outcomeView, rangeQuery } from "@waybread/projections";
import * as z from "zod";

export const FILE_LIMITS = {
  bytes: 10 * 2 ** 20,
  unpackedBytes: 30 * 2 ** 20,
  rows: 100_000,
  columns: 200,
  cells: 2_000_000,
  files: 1_000,
  /** Of JSON or YAML, with every alias written out. */
  values: 500_000,
  depth: 64,
  /** The blocks and cells of a Markdown page. */
  markdownParts: 100_000,
} as const;

export const ENCODINGS = {
  "windows-1252": "Western European, as Excel saves plain CSV",
  "utf-16le": "Unicode Text, as Excel saves it",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  macintosh: "Western European, from an older Mac",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
} as const;

export const LIBRARY_FORMATS = ["yaml", "json"] as const;
export type LibraryFormat = (typeof LIBRARY_FORMATS)[number];

const text = z.string();
const flag = z.union([z.boolean(), z.stringbool()]);

/** JSON with a value for each of some names. */
function byName<Value>(value: z.ZodType<Value>, message: string): z.ZodType<Record<string, Value>, string> {
  return text.max(LIMITS.textLength).transform((json, context) => {
    try {
      return z.record(text, value).parse(JSON.parse(json));
    } catch {
      context.addIssue({ code: "custom", message });
      return z.NEVER;
    }
  });
}

const DEFINITIONS = RULEBOOK.definitions.map(({ type }) => namesOfKind(type).path);

export const importQuery = z.strictObject({
  kind: z.enum(["roster", "log", "calendar", ...DEFINITIONS, "house-rules"]),
  filename: text.max(1_000).optional().describe("Kept in the entry's note"),
  party: nameSchema.optional().describe("The party of rows that name none"),
  town: flag.optional().describe("Leave a roster in town"),
  columns: byName(text, 'Give a field for each header, such as {"Vigour": "con"}')
    .optional()
    .describe('JSON: a field, or "ignore", for each header'),
  pair: byName(nameSchema.nullable(), 'Give a character or null for each name, such as {"Ada the Bold": "ada"}')
    .optional()
    .describe("JSON: who each name in a roster is, or null for someone new"),
  decline: byName(z.array(text), 'Give a list of fields for each name, such as {"Ada the Bold": ["name"]}')
    .optional()
    .describe("JSON: the fields that stay as they are, for each name in a roster"),
  state: z
    .enum(["keep", "take"])
    .optional()
    .describe("Whether those already there take a roster's hit points and exhaustion; keep unless given"),
  sheet: nameSchema.optional().describe("Which sheet of a workbook, or table of a Markdown page"),
  calendar: nameSchema.optional().describe("Which calendar, of a file that has several"),
  encoding: z
    .enum(["utf-8", ...Object.keys(ENCODINGS)])
    .optional()
    .describe("How the text was saved; utf-8 unless given"),
  decimal: z.enum(["point", "comma"]).optional().describe("The decimal mark, where 1.250 could be either"),
  dateOrder: z.enum(["day-first", "month-first"]).optional().describe("Where 3/4/1492 could be either"),
  hitDie: z.enum(["d4", "d6", "d8", "d10", "d12"]).optional().describe("For characters whose file gives none"),
  repeats: z.enum(["skip", "enter"]).optional().describe("What to do with rows that an earlier import brought in"),
  checks: z
    .enum(["apply", "ignore"])
    .optional()
    .describe("Whether a log that Waybread wrote must give the same sheets; apply unless given"),
  preview: flag.optional().describe("Store nothing"),
  basis: text.max(LIMITS.nameLength).optional().describe("From a preview: do exactly that, or refuse"),
});
export type ImportQuery = z.output<typeof importQuery>;

export const choiceView = z.object({
  option: text.describe("The query parameter that settles it"),
  title: text,
  values: z.array(z.object({ value: text, title: text })),
});
export type Choice = z.output<typeof choiceView>;

const characterRead = z.object({
  name: text,
  inFile: text.describe("Their name for pair and decline. A second of one name is numbered"),
  pairedWith: text.nullable().describe("The id of whoever was already there"),
  status: z.enum(["new", "changed", "unchanged", "unsure"]),
  hp: z.number(),
  maxHp: z.number(),
  level: z.number(),
  abilities: z.record(text, z.number()),
  differences: z.array(text).describe("For someone who was already there: what changes, and what follows from it"),
  offered: z.array(z.object({ field: text, text, isDeclined: z.boolean() })).describe("What can be declined"),
});
export type CharacterRead = z.output<typeof characterRead>;

/** What was made of a file. */
export const readingView = z.object({
  format: text,
  rows: z.number(),
  characters: z.array(characterRead).describe("Each one in a roster, as the import leaves them"),
  assumed: z.array(text),
  ignored: z.array(text),
  columns: z.array(z.object({ header: text, field: text.nullable() })),
  fields: z.array(z.object({ field: text, title: text })).describe("What a column can hold"),
  choices: z.array(choiceView).describe("What the GM may settle otherwise"),
});
export type Reading = z.output<typeof readingView>;

export const importView = outcomeView.extend({ reading: readingView });
export type Imported = z.output<typeof importView>;

const audience = z.enum(["gm", "players"]);

export const downloadQuery = rangeQuery.extend({
  party: nameSchema.optional().describe("Only this party's expedition"),
  session: nameSchema.optional().describe("Only this session's days and party: its number or id, or latest"),
  audience: audience.optional().describe("The players' version has no secrets; all that you may see, unless given"),
});
export type DownloadQuery = z.output<typeof downloadQuery>;

export const reportQuery = downloadQuery.extend({
  audience: audience.default("players").describe("The players' version has no secrets"),
});
