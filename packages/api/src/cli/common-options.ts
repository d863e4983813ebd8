import { join } from "node:path";
import type { Caller } from "@waybread/projections";
import { type Command, Option } from "commander";
import envPaths, { type Paths } from "env-paths";
import { namedOwner } from "../access/owner.ts";

export function folders(): Paths {
  return envPaths("waybread", { suffix: "" });
}

/** Whoever uses the command line is the owner. */
export function owner(): Caller {
  return namedOwner(folders().data);
}

/** What every command takes, before or after its name. */
export interface CommonOptions {
  readonly db: string;
  readonly campaign?: string;
  readonly json?: boolean;
}

export function addCommonOptions(program: Command): void {
  const db = new Option("--db <file>", "A ledger file, or an esdb:// address").env("WAYBREAD_DB");
  program
    .addOption(new Option("-c, --campaign <id>", "The campaign, if there are several").env("WAYBREAD_CAMPAIGN"))
    .addOption(db.default(join(folders().data, "waybread.db"), "in your data folder"))
    .option("--json", "Answer in JSON, as the HTTP API does");
}

export function commonOptions(command: Command): CommonOptions {
  return command.optsWithGlobals();
}
