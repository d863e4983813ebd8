import * as z from "zod";
import type { App, Context } from "../context.ts";

const config = { access: "gm" } as const;
const done = { 204: z.undefined().describe("Done") };

export function discordRoutes(app: App, { webhooks }: Context): void {
  app.get(
    "/discord",
    {
      config,
      schema: {
        summary: "Whether the campaign has a Discord webhook. Its address is never shown",
        response: { 200: z.object({ webhook: z.enum(["none", "connected", "gone"]) }) },
      },
    },
    async ({ access }) => ({ webhook: await webhooks.status(access.campaign) }),
  );

  app.put(
    "/discord",
    {
      config,
      schema: {
        summary: "Keep a Discord webhook's address, in place of any other. Nothing is posted",
        body: z.strictObject({ url: z.string().max(1_000) }),
        response: done,
      },
    },
    async ({ access, body }, reply) => {
      await webhooks.connect(access.campaign, body.url);
      return reply.code(204).send(undefined);
    },
  );

  app.delete(
    "/discord",
    { config, schema: { summary: "Erase the webhook's address", response: done } },
    async ({ access }, reply) => {
      await webhooks.disconnect(access.campaign);
      return reply.code(204).send(undefined);
    },
  );
}
