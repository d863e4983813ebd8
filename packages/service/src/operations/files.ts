import { idSchema } from "@waybread/core";
import * as z from "zod";
import type { SentFile } from "../files/contents.ts";
import type { ExportKind } from "../files/export.ts";
import {
  type DownloadQuery,
  downloadQuery,
  FILE_LIMITS,
  importQuery,
  importView,
  reportQuery,
} from "../files/queries.ts";
import { Chain, Damaged } from "../ledger/chain.ts";
import { exportLedger } from "../ledger/export.ts";
import type { Chunks } from "../ledger/import.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { created } from "./campaigns.ts";
import { Download, download, WITH_SECRETS } from "./download.ts";
import { CAMPAIGN, type Context, operation } from "./operation.ts";

const JSON_LINES = "application/x-ndjson";

/** A body that a page sends as a `Blob`, and that arrives as `Bytes`. */
function upload<Bytes>(): z.ZodType<Bytes, Blob> {
  return z.any();
}

function written(
  kind: ExportKind,
  extension: string,
): (input: DownloadQuery & { campaign: string }, context: Context & { ledger: Ledger }) => Promise<Download> {
  return async ({ campaign, ...query }, { ledger, caller, progress }) => {
    const { exportFile } = await import("../files/export.ts");
    const warning = caller.role === "gm" && query.audience !== "players" ? WITH_SECRETS : "";
    const text = await exportFile(kind, ledger, caller, query, progress?.written);
    // Release 2.0.0 put the warning into the id of a campaign that it restored.
    return new Download(`${campaign.replaceAll(WITH_SECRETS, "")}-${kind}${warning}.${extension}`, text);
  };
}

/** The number of the first entry that cannot be read. It is looked for first, since a file's name goes before it. */
async function firstBadEntry(chain: Chain): Promise<number | undefined> {
  try {
    for await (const _page of chain.unread());
    return undefined;
  } catch (error) {
    if (chain.position === 0 && !(error instanceof Damaged)) throw error;
    return chain.position + 1;
  }
}

export const FILES = {
  importFile: operation("POST", `${CAMPAIGN}/imports`, {
    access: "gm",
    summary: "Enter a roster, a log, a calendar or definitions from a file or a zip, as one entry, or preview it",
    description: "A refusal may have row, column, reading, and a choice to settle with a further parameter.",
    query: importQuery,
    keyed: true,
    consumes: { type: "application/octet-stream", limitBytes: FILE_LIMITS.bytes },
    body: upload<Uint8Array | SentFile[] | null>(),
    status: 201,
    answer: importView,
    async run({ campaign: _, body, key, ...query }, { ledger, caller, readFiles, progress }) {
      const { importFiles } = await import("../files/import.ts");
      const read = readFiles ?? (await import("../files/read-files.ts")).readFiles;
      const sent = Array.isArray(body) ? body : [{ name: query.filename, bytes: body ?? new Uint8Array() }];
      return importFiles(ledger, caller, sent, query, { read, idempotencyKey: key, onRead: progress?.rows });
    },
  }),
  report: operation("GET", `${CAMPAIGN}/report.md`, {
    summary: "Days or an expedition, as Markdown for Discord or Obsidian",
    query: reportQuery,
    ...download("text/markdown; charset=utf-8"),
    run: written("report", "md"),
  }),
  logCsv: operation("GET", `${CAMPAIGN}/log.csv`, {
    summary: "What stands in the log, as CSV that imports again",
    query: downloadQuery,
    ...download("text/csv; charset=utf-8"),
    run: written("log", "csv"),
  }),
  sheetsCsv: operation("GET", `${CAMPAIGN}/sheets.csv`, {
    summary: "Every sheet on every day, as CSV",
    query: downloadQuery,
    ...download("text/csv; charset=utf-8"),
    run: written("sheets", "csv"),
  }),
  exportLedger: operation("GET", `${CAMPAIGN}/export`, {
    access: "gm",
    summary: "The whole ledger, as JSON Lines",
    description:
      "Of a damaged campaign, what is whole; the Waybread-Damaged-Entry header then names the first bad entry.",
    ...download(JSON_LINES),
    async run({ campaign }, { campaigns, ledger }) {
      const bad = await firstBadEntry(new Chain(campaigns.store, ledger.stream));
      // A failure that was not announced breaks the download, so that part of a ledger never passes for all of it.
      return new Download(
        `${campaign}${WITH_SECRETS}${bad ? "-up-to-the-damage" : ""}.jsonl`,
        exportLedger(campaigns, campaign, bad ? () => {} : undefined),
        bad ? { "waybread-damaged-entry": bad } : {},
      );
    },
  }),
  importLedger: operation("POST", "/api/campaigns/import", {
    access: "owner",
    summary: "Make a campaign from an export, if all of it verifies",
    query: z.strictObject({ id: idSchema.optional().describe("Made from the name unless given") }),
    consumes: { type: JSON_LINES },
    body: upload<Chunks>(),
    status: 201,
    answer: created,
    run: async ({ id, body }, { campaigns }) => ({
      id: await (await import("../ledger/import.ts")).importLedger(campaigns, id, body),
    }),
  }),
};
