import { join } from "node:path";
import type { Caller } from "@waybread/projections";
import { type Command, Option } from "commander";
import envPaths from "env-paths";
import { namedOwner } from "../access/owner-name.ts";

const FOLDERS = envPaths("waybread", { suffix: "" });
export const DATA_FOLDER: string = FOLDERS.data;
export const CACHE_FOLDER: string = FOLDERS.cache;

/** Whoever uses the command line is the owner. */
export function owner(): Caller {
  return namedOwner(DATA_FOLDER);
}

/** What every command takes, before or after its name. */
export interface CommonOptions {
  readonly db: string;
  readonly campaign?: string;
  readonly json?: boolean;
}

export const COMMON_OPTIONS: readonly Option[] = [
  new Option("-c, --campaign <id>", "The campaign, if there are several").env("WAYBREAD_CAMPAIGN"),
  new Option("--db <file>", "A ledger file, or an esdb:// address")
    .env("WAYBREAD_DB")
    .default(join(DATA_FOLDER, "waybread.db"), "in your data folder"),
  new Option("--json", "Answer in JSON, as the HTTP API does"),
];

export function commonOptions(command: Command): CommonOptions {
  return command.optsWithGlobals();
}
