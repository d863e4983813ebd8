import { nameSchema } from "@waybread/core";
import * as views from "@waybread/projections";
import * as z from "zod";
import { recapText } from "../../discord/recap-text.ts";
import { editedText, postRecap, postSchema, withMessages } from "../../discord/recaps.ts";
import type { App, Context } from "../context.ts";
import { read } from "./reads.ts";

const config = { access: "gm" } as const;
const params = z.object({ campaign: z.string(), id: nameSchema });
const recapView = z.object({
  text: z.string(),
  messages: z.array(z.string()).describe("The text, in pieces that fit Discord"),
});

export function marchesRoutes(app: App, { webhooks }: Context): void {
  read(app, "/roster", {
    summary: "Everyone, where they are, and from when they are free",
    query: views.whenQuery,
    answer: z.object({ characters: z.array(views.rosterRow) }),
    look: (view, query) => ({ characters: views.roster(view, query) }),
  });
  read(app, "/stores", {
    summary: "What the town's stores hold",
    query: views.whenQuery,
    answer: views.storesView,
    look: views.stores,
  });
  read(app, "/sessions", {
    summary: "The sessions that have been played",
    query: views.sessionsQuery,
    answer: views.sessionsView,
    look: views.sessions,
  });

  app.get(
    "/sessions/:id/recap",
    {
      schema: {
        summary: "A session as the players may read it, whoever asks",
        params,
        querystring: views.asOfQuery,
        response: { 200: recapView },
      },
    },
    async ({ access: { ledger, caller }, params, query }) => {
      // What is hidden now must stay so in the past, which only a player's viewpoint sees to.
      const reader = caller.role === "gm" ? { ...caller, role: "viewer" as const, characters: [] } : caller;
      return withMessages(recapText(await ledger.read(reader, query, (view) => views.recap(view, params.id))));
    },
  );

  app.post(
    "/sessions/:id/recap",
    {
      config,
      schema: {
        summary: "Cut an edited recap into pieces that fit Discord. Nothing is stored or posted",
        params,
        body: z.strictObject({ text: editedText }),
        response: { 200: recapView },
      },
    },
    ({ body }) => withMessages(body.text),
  );

  app.post(
    "/sessions/:id/post",
    {
      config,
      schema: {
        summary: "Post a session's recap to Discord, or go on with a post that failed",
        params,
        body: postSchema.nullish(),
        response: { 200: z.object({ posted: z.number().describe("This time"), messages: z.number() }) },
      },
    },
    ({ access, params, body }) => postRecap({ ...access, webhooks }, params.id, body ?? {}),
  );
}
