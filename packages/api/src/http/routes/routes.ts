import compress from "@fastify/compress";
import * as z from "zod";
import type { App, Context } from "../context.ts";
import { openApi } from "../openapi.ts";
import { backupRoutes } from "./backups.ts";
import { campaignRoutes } from "./campaigns.ts";
import { commandRoutes } from "./commands.ts";
import { discordRoutes } from "./discord.ts";
import { exportRoutes } from "./export.ts";
import { fileRoutes } from "./files.ts";
import { hazardRoutes } from "./hazards.ts";
import { healthRoutes } from "./health.ts";
import { importRoutes } from "./import.ts";
import { inviteRoutes } from "./invites.ts";
import { liveRoutes } from "./live.ts";
import { marchesRoutes } from "./marches.ts";
import { readRoutes } from "./reads.ts";
import { signInRoutes } from "./sign-in.ts";

type Routes = (app: App, context: Context) => void;

const OF_THE_SERVER: readonly Routes[] = [healthRoutes, signInRoutes, campaignRoutes, importRoutes, backupRoutes];
const OF_A_CAMPAIGN: readonly Routes[] = [
  commandRoutes,
  readRoutes,
  hazardRoutes,
  liveRoutes,
  inviteRoutes,
  marchesRoutes,
  discordRoutes,
  exportRoutes,
  fileRoutes,
];
/** Everyone's sheets shrink to a fifteenth. Groups that stream their answers send them as they are. */
const COMPRESSED: readonly Routes[] = [readRoutes, hazardRoutes, marchesRoutes];

const noQuery = z.strictObject({});

/** Each group has a scope of its own, so that a kind of body that it accepts is accepted nowhere else. */
export async function routes(app: App, context: Context): Promise<void> {
  // A query that a route would ignore is a mistake, as an unknown field is.
  app.addHook("onRoute", (route) => {
    route.schema = { querystring: noQuery, ...route.schema };
  });
  await openApi(app);
  for (const group of OF_THE_SERVER) await app.register(async (scope: App) => group(scope, context));
  for (const group of OF_A_CAMPAIGN) {
    async function add(scope: App): Promise<void> {
      if (COMPRESSED.includes(group)) await scope.register(compress, { globalDecompression: false });
      group(scope, context);
    }
    await app.register(add, { prefix: "/api/campaigns/:campaign" });
  }
}
