import * as z from "zod";
import type { App, Context } from "../context.ts";

const status = z.object({
  folder: z.string(),
  latest: z.string().nullable().describe("When the latest was made"),
  problem: z.string().optional().describe("Why the last try failed, or the damage that it found"),
});

export function backupRoutes(app: App, { backups }: Context): void {
  app.get(
    "/api/backups",
    {
      config: { access: "owner" },
      schema: {
        summary: "How the automatic backups stand",
        response: { 200: z.object({ backups: status.nullable().describe("Null for a store that is not a file") }) },
      },
    },
    () => ({ backups: backups?.status() ?? null }),
  );
}
