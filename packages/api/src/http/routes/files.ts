import type { App } from "../context.ts";

/** Under a campaign: /imports, /report.md, /log.csv and /sheets.csv. */
export function fileRoutes(_app: App): void {}
