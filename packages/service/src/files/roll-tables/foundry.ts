// A RollTable as Foundry VTT exports it, from version 11 to 14.
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { at } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { htmlAsText } from "../formats/markdown.ts";
import { flag, listOf, text } from "../formats/values.ts";
import { oneLine } from "../table/grid.ts";
import { type Block, numbered } from "./blocks.ts";

// A result's `type` is not read: an upgrade to version 14 has made some plain texts into documents.
const result = z.object({
  range: z.tuple([z.int(), z.int()]),
  text,
  name: text,
  description: text,
  documentCollection: text,
  documentUuid: text,
});
const rollTable = z.object({ name: z.string(), formula: text, replacement: flag, results: listOf(result) });

/** A link reads as its label, and an inline roll as its dice. */
function wordsIn(html: string | null | undefined): string {
  const unlinked = (html ?? "")
    .replace(/\[\[(?:\/\w+ )?([^\]#]{1,100})(?:#[^\]]{0,100})?\]\](?:\{[^}]{0,200}\})?/g, "$1")
    .replace(/[@&](?:amp;)?\w{1,20}\[([^\]]{0,300})\](?:\{([^}]{0,200})\})?/g, (_, target, label) => label ?? target);
  return oneLine(htmlAsText(unlinked));
}

function blockOf(value: unknown, { ignored }: Findings): Block {
  const { name, formula, replacement, results } = parsed(rollTable, value);
  if (replacement === false) ignored.add("That each result is drawn only once", name);
  // Foundry gives every result with the same numbers at once.
  const byRange = new Map<string, { words: string[]; next: string | undefined }>();
  results.sort((one, other) => one.range[0] - other.range[0]);
  for (const { range, text: older, name: title, description, documentCollection, documentUuid } of results) {
    const words = [...new Set([title, description || older].map(wordsIn))].filter(Boolean);
    const numbers = range.map((end) => Math.max(0, end)).join("-");
    const row = byRange.get(numbers) ?? { words: [], next: undefined };
    if (!row.next && `${documentCollection} ${documentUuid}`.includes("RollTable")) row.next = words[0];
    else row.words.push(words.join(": "));
    byRange.set(numbers, row);
  }
  const rows = [...byRange].map(([range, { words, next = "" }]) => [range, words.filter(Boolean).join("; "), next]);
  return { title: oneLine(name), header: [formula ?? "", "", "Then"], rows: numbered(rows) };
}

/** In an export of one table, or a list of them. */
export function foundryBlocks(exported: unknown, findings: Findings): Block[] {
  const tables = [exported].flat().filter((each) => Array.isArray(Object(each).results));
  if (tables.length > 0) findings.formats.add("Foundry VTT");
  return tables.map((each, index) => at({ label: `Table ${index + 1}` }, () => blockOf(each, findings)));
}
