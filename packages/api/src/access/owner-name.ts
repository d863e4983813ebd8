import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Caller, OWNER } from "@waybread/projections";

const nameFile = (dataFolder: string): string => join(dataFolder, "owner-name");

/** The owner, under the name that they chose. It is read afresh, so the command line and a server agree at once. */
export function namedOwner(dataFolder: string): Caller {
  const file = nameFile(dataFolder);
  return { ...OWNER, name: (existsSync(file) && readFileSync(file, "utf8").trim()) || OWNER.name };
}

export function nameOwner(dataFolder: string, name: string): void {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(nameFile(dataFolder), `${name}\n`, { mode: 0o600 });
}
