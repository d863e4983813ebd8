import { PassThrough } from "node:stream";
import { idSchema } from "@waybread/core";
import { stretchAfter, stretchQuery, stretchView } from "@waybread/service/away/stretch.ts";
import { CAMPAIGN } from "@waybread/service/operations/operation.ts";
import { Problem } from "@waybread/service/operations/problem.ts";
import * as z from "zod";
import { version } from "../../../../package.json";
import { HOSTED_OPERATIONS } from "../operations/operations.ts";
import { operation } from "./context.ts";
import { opening } from "./live/news.ts";
import { SIGN_IN } from "./sign-in.ts";

const LISTENERS_PER_INVITE = 250;

const health = z.object({ status: z.literal("ok") });
const OK = { status: "ok" } as const;

const backups = z.object({
  folder: z.string(),
  latest: z.string().nullable().describe("When the latest was made"),
  problem: z.string().optional().describe("Why the last try failed, or the damage that it found"),
});

/** Everything that a server answers. */
export const HTTP_OPERATIONS = {
  ...HOSTED_OPERATIONS,
  ...SIGN_IN,
  health: operation("GET", "/healthz", {
    access: "open",
    summary: "Whether the server is running",
    answer: health,
    run: () => OK,
  }),
  readiness: operation("GET", "/readyz", {
    access: "open",
    summary: "Whether the server can read its store",
    answer: health,
    run: (_, { campaigns }) => campaigns.list().then(() => OK),
  }),
  openApi: operation("GET", "/api/openapi.json", {
    summary: "This document",
    answer: z.looseObject({ openapi: z.string() }),
    run: (_, { request }) => request.server.swagger() as { openapi: string },
  }),
  backups: operation("GET", "/api/backups", {
    access: "owner",
    summary: "How the automatic backups stand",
    answer: z.object({ backups: backups.nullable().describe("Null for a store that is not a file") }),
    run: (_, context) => ({ backups: context.backups?.status() ?? null }),
  }),
  stretch: operation("GET", `${CAMPAIGN}/copy`, {
    access: "gm",
    summary: "The entries that come next for a GM's copy of the ledger",
    query: stretchQuery,
    answer: stretchView.extend({ release: z.string(), gm: z.string().describe("The caller's id") }),
    run: async (query, { campaigns, ledger, caller }) => ({
      ...(await stretchAfter(campaigns.store, ledger.stream, query)),
      release: version,
      gm: caller.id,
    }),
  }),
  live: operation("GET", `${CAMPAIGN}/live`, {
    summary: "Server-sent events: entry for each new entry, refresh when only its effects can be seen",
    description: "A Last-Event-ID header resumes just after that entry.",
    query: z.strictObject({ after: idSchema.optional().describe("Start just after this entry") }),
    produces: "text/event-stream",
    answer: z.instanceof(PassThrough),
    async run({ campaign, ...query }, { ledger, caller, feeds, request: { admission, headers, socket }, reply }) {
      const after = (headers["last-event-id"] as string | undefined) || query.after;
      const { text, told } = await ledger.read(caller, {}, (view) => opening(view, after));
      const theirs = [...feeds.listeners].filter(({ key }) => key === admission.key);
      if (admission.campaign !== undefined && theirs.length >= LISTENERS_PER_INVITE)
        throw new Problem(429, `An invite can have at most ${LISTENERS_PER_INVITE} live connections.`);
      const stream = new PassThrough();
      stream.write(`retry: 1500\n\n${text}`);
      // A caller who left while the campaign was opening would never be seen to leave.
      if (socket.destroyed) stream.end();
      else feeds.join({ ...admission, campaign, ledger, stream, told });
      // This stops nginx from holding events back.
      reply.header("x-accel-buffering", "no");
      return stream;
    },
  }),
};
