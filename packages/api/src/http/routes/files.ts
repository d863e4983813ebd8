import { Readable } from "node:stream";
import { rangeQuery } from "@waybread/projections";
import * as z from "zod";
import { exportLog, exportReport, exportSheets } from "../../files/export.ts";
import { FILE_LIMITS, importQuery, importView, reportQuery } from "../../files/queries.ts";
import type { App } from "../context.ts";
import { download } from "../download.ts";

const BYTES = "application/octet-stream";
const asText = { 200: z.any().meta({ type: "string" }) };

const SPREADSHEETS = [
  { name: "log.csv", summary: "What stands in the log, as CSV that imports again", write: exportLog },
  { name: "sheets.csv", summary: "Every sheet on every day, as CSV", write: exportSheets },
];

function streamOf(text: AsyncIterable<string>): Readable {
  return Readable.from(text, { objectMode: false });
}

export function fileRoutes(app: App): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(BYTES, { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  app.post(
    "/imports",
    {
      config: { access: "gm" },
      bodyLimit: FILE_LIMITS.bytes,
      schema: {
        summary: "Enter a roster or a log from a file, as one entry, or preview it",
        description: "A refusal may have row, column, reading, and a choice to settle with a further parameter.",
        consumes: [BYTES],
        querystring: importQuery,
        headers: z.looseObject({ "idempotency-key": z.string().min(1).max(255).optional() }),
        response: { 200: importView, 201: importView },
      },
    },
    async ({ seat: { ledger, caller }, body, query, headers }, reply) => {
      const { importFile } = await import("../../files/import.ts");
      const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
      const imported = await importFile(ledger, caller, bytes, query, { idempotencyKey: headers["idempotency-key"] });
      return reply.code(query.preview ? 200 : 201).send(imported);
    },
  );

  app.get(
    "/report.md",
    {
      schema: {
        summary: "Days or an expedition, as Markdown for Discord or Obsidian",
        produces: ["text/markdown"],
        querystring: reportQuery,
        response: asText,
      },
    },
    async ({ seat: { campaign, ledger, caller }, query }, reply) => {
      const report = await exportReport(ledger, caller, query);
      return download(reply, `${campaign}-report.md`, "text/markdown; charset=utf-8").send(streamOf(report));
    },
  );

  for (const { name, summary, write } of SPREADSHEETS) {
    app.get(
      `/${name}`,
      { schema: { summary, produces: ["text/csv"], querystring: rangeQuery, response: asText } },
      async ({ seat: { campaign, ledger, caller }, query }, reply) => {
        const rows = await write(ledger, caller, query);
        return download(reply, `${campaign}-${name}`, "text/csv; charset=utf-8").send(streamOf(rows));
      },
    );
  }
}
