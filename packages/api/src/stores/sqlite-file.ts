import { chmodSync, closeSync, constants, existsSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type DatabaseSyncInstance as Database, DatabaseSync } from "@photostructure/sqlite";
import { FORMAT } from "./format.ts";
import { notOurs, resultCodeOf, resultCodes, sqliteFailure } from "./sqlite-failure.ts";
import { StoreFailure } from "./store.ts";

/** "WYBR" in ASCII. */
const applicationId: number = 0x57594252;
export const lockWaitMilliseconds: number = 5000;

// A rowid table keeps the long texts out of the key's tree: WITHOUT ROWID makes the file three times the size.
const layout: string = `
  BEGIN IMMEDIATE;
  CREATE TABLE IF NOT EXISTS entries (
    stream TEXT NOT NULL,
    position INTEGER NOT NULL,
    hash TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  ) STRICT;
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${FORMAT};
  COMMIT`;

/** Makes an empty file that only its user can read, unless one is there. SQLite gives its side files the same mode. */
export function createPrivately(file: string): "created" | "exists" {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(file, "wx", 0o600));
    return "created";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return "exists";
    throw error;
  }
}

/** Opens a ledger file for writing, and lays it out if it is blank. Refuses any other file. */
export function openLedgerFile(file: string): Database {
  if (statSync(file).isDirectory()) {
    throw new StoreFailure(
      "not-ours",
      `${file} is a folder. Give the path of a file, such as ${join(file, "waybread.db")}.`,
    );
  }
  const contents = readOnly(file, (database) => contentsOf(file, database));
  unlockSideFiles(file);
  const database = new DatabaseSync(file, { timeout: lockWaitMilliseconds });
  try {
    database.exec("PRAGMA synchronous = FULL");
    if (database.prepare("PRAGMA journal_mode").get().journal_mode !== "wal") {
      // By way of MEMORY, or a crash here leaves a journal that a read-only connection cannot get past.
      database.exec("PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL");
    }
    if (contents === "blank") database.exec(layout);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Marks a file of an older format before it is written to, so that the release which made it will refuse it. */
export function upgradeFormat(database: Database): void {
  if (database.prepare("PRAGMA user_version").get().user_version >= FORMAT) return;
  database.exec(`PRAGMA user_version = ${FORMAT}`);
}

/** Copies a ledger file as it stands at one moment, even while a server writes to it. Never overwrites. */
export function backUp(file: string, to: string): void {
  const [source, copy] = [resolve(file), resolve(to)];
  if (!existsSync(source)) throw new StoreFailure("unavailable", `There is no ledger at ${source} to back up.`);
  try {
    readOnly(source, (database) => {
      if (contentsOf(source, database) === "blank") throw notOurs(source);
      copyInto(database, copy);
    });
  } catch (error) {
    throw sqliteFailure(source, error);
  }
}

function copyInto(database: Database, copy: string): void {
  let created = false;
  try {
    created = createPrivately(copy) === "created";
    if (!created) throw new StoreFailure("unavailable", `${copy} already exists. Choose another name for the backup.`);
    database.exec("PRAGMA synchronous = FULL");
    database.prepare("VACUUM INTO ?").run(copy);
  } catch (error) {
    if (created) rmSync(copy);
    throw resultCodeOf(error) === resultCodes.corrupt ? error : sqliteFailure(copy, error);
  }
}

/** Side files that were made while the ledger was read-only would keep it so. */
function unlockSideFiles(file: string): void {
  const { mode } = statSync(file);
  for (const side of [`${file}-wal`, `${file}-shm`]) {
    const sideMode = statSync(side, { throwIfNoEntry: false })?.mode ?? mode;
    if (mode & ~sideMode & constants.S_IWUSR) chmodSync(side, mode);
  }
}

/** A connection that may write would fold another program's log into its file on closing. This one cannot. */
function readOnly<Result>(file: string, use: (database: Database) => Result): Result {
  const database = new DatabaseSync(file, { readOnly: true, timeout: lockWaitMilliseconds });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

function contentsOf(file: string, database: Database): "blank" | "ledger" {
  // SQLite takes a file of one byte for an empty one.
  if (statSync(file).size === 1) throw notOurs(file);
  const found: { application_id: number; user_version: number; tables: number } = database
    .prepare("SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version")
    .get();
  if (found.application_id === 0 && found.user_version === 0 && found.tables === 0) return "blank";
  if (found.application_id !== applicationId) throw notOurs(file);
  if (found.user_version > FORMAT) {
    throw new StoreFailure(
      "not-ours",
      `${file} was written by a newer Waybread (format ${found.user_version}; this one reads format ${FORMAT}), ` +
        "so it was left untouched. Upgrade Waybread to open it.",
    );
  }
  return "ledger";
}
