import { PassThrough } from "node:stream";
import { idSchema } from "@waybread/core";
import * as z from "zod";
import type { App, Context } from "../context.ts";
import { LISTENERS_PER_INVITE } from "../live/feeds.ts";
import { opening } from "../live/news.ts";
import { Problem } from "../problems.ts";

export function liveRoutes(app: App, { feeds }: Context): void {
  app.get(
    "/live",
    {
      schema: {
        summary: "Server-sent events: entry for each new entry, refresh when only its effects can be seen",
        querystring: z.strictObject({ after: idSchema.optional().describe("Start just after this entry") }),
        headers: z.looseObject({ "last-event-id": z.string().optional().describe("Resume just after this entry") }),
        produces: ["text/event-stream"],
        response: { 200: z.unknown().meta({ type: "string" }) },
      },
    },
    async ({ access: { ledger, caller }, admission: { key, campaign }, headers, query, socket }, reply) => {
      const after = headers["last-event-id"] || query.after;
      const { text, told } = await ledger.read(caller, {}, (view) => opening(view, after));
      if (campaign !== undefined && feeds.countWith(ledger, key) >= LISTENERS_PER_INVITE) {
        throw new Problem(429, `An invite can have at most ${LISTENERS_PER_INVITE} live connections.`);
      }
      const stream = new PassThrough();
      stream.write(`retry: 1500\n\n${text}`);
      // A caller who left while the campaign was opening would never be seen to leave.
      if (socket.destroyed) stream.end();
      else feeds.join(ledger, { key, caller, stream, told });
      // The header stops nginx from holding events back.
      return reply.type("text/event-stream").header("x-accel-buffering", "no").send(stream);
    },
  );
}
