import { chmodSync, closeSync, constants, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type DatabaseSyncInstance as Database, DatabaseSync } from "@photostructure/sqlite";
import { FORMAT } from "@waybread/service/store/format.ts";
import { newerFormat, StoreFailure } from "@waybread/service/store/store.ts";
import { notOurs, unlessDamaged } from "./failure.ts";

/** "WYBR" in ASCII. */
const applicationId: number = 0x57594252;
export const lockWaitMilliseconds: number = 5000;

// On macOS a plain fsync stops at the drive's cache. Secure delete overwrites what is removed.
const settings: string = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

// A rowid table keeps the long texts out of the key's tree: WITHOUT ROWID makes the file three times the size.
export const layout: string = `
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
export function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

export function refuseFolder(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.isDirectory()) return;
  const advice = `Give the path of a file, such as ${join(file, "waybread.db")}.`;
  throw new StoreFailure(`${file} is a folder. ${advice}`, { kind: "not-ours" });
}

/** Opens a ledger file, and lays it out if it is blank. Refuses any other file. One that is cut short is only read. */
export function openLedgerFile(file: string): { readonly database: Database; readonly isCutShort: boolean } {
  const sound = unlessDamaged(() => openToWrite(file));
  if (sound) return { database: sound, isCutShort: false };
  const database = new DatabaseSync(file, { readOnly: true, defensive: false, timeout: lockWaitMilliseconds });
  return closingOnFailure(database, () => {
    // With this, SQLite reads a file that is shorter than its header says.
    database.exec("PRAGMA writable_schema = ON");
    contentsOf(file, database);
    return { database, isCutShort: true };
  });
}

function openToWrite(file: string): Database {
  const contents = readOnly(file, (database) => contentsOf(file, database));
  unlockSideFiles(file);
  const database = new DatabaseSync(file, { timeout: lockWaitMilliseconds });
  return closingOnFailure(database, () => {
    database.exec(settings);
    if (database.prepare("PRAGMA journal_mode").get().journal_mode !== "wal") {
      // By way of MEMORY, or a crash here leaves a journal that a read-only connection cannot get past.
      database.exec("PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL");
    }
    if (contents === "blank") database.exec(layout);
    return database;
  });
}

function closingOnFailure<Result>(database: Database, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    database.close();
    throw error;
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
export function readOnly<Result>(file: string, use: (database: Database) => Result): Result {
  const database = new DatabaseSync(file, { readOnly: true, timeout: lockWaitMilliseconds });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Whether SQLite finds every page and index sound. It reads the whole file. */
export function isSound(database: Database): boolean {
  return unlessDamaged(() => database.prepare("PRAGMA integrity_check(1)").get().integrity_check) === "ok";
}

export function hasEntries(database: Database): boolean {
  return database.prepare("SELECT 1 FROM entries LIMIT 1").get() !== undefined;
}

export function contentsOf(file: string, database: Database): "blank" | "ledger" {
  // SQLite takes a file of one byte for an empty one.
  if (statSync(file).size === 1) throw notOurs(file);
  const found: { application_id: number; user_version: number; tables: number } = database
    .prepare("SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version")
    .get();
  if (found.application_id === 0 && found.user_version === 0 && found.tables === 0) return "blank";
  if (found.application_id !== applicationId) throw notOurs(file);
  if (found.user_version > FORMAT) throw newerFormat(file, found.user_version);
  return "ledger";
}
