import * as z from "zod";
import type { App, Context } from "../context.ts";

const config = { access: "open" } as const;
const response = { 200: z.object({ status: z.literal("ok") }) };

export function healthRoutes(app: App, { campaigns }: Context): void {
  app.get(
    "/healthz",
    { config, exposeHeadRoute: true, schema: { summary: "Whether the server is running", response } },
    () => ({ status: "ok" as const }),
  );

  app.get(
    "/readyz",
    { config, exposeHeadRoute: true, schema: { summary: "Whether the server can read its store", response } },
    async () => {
      await campaigns.list();
      return { status: "ok" as const };
    },
  );
}
