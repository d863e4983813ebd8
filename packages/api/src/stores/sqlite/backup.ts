import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { type DatabaseSyncInstance as Database, DatabaseSync } from "@photostructure/sqlite";
import { follows } from "@waybread/service/ledger/chain.ts";
import { StoreFailure } from "@waybread/service/store/store.ts";
import { NewFile } from "../new-file.ts";
import { backupsOf, nextBackup, timeInName } from "./backup-folder.ts";
import { contentsOf, isSound, readOnly, refuseFolder } from "./database.ts";
import { damaged, isDamage, notOurs, resultCodeOf, resultCodes, sqliteFailure, unlessDamaged } from "./failure.ts";
import { salvage } from "./salvage.ts";
import { refuseForeignLog } from "./write-ahead-log.ts";

/** Has `write` fill a new file from a ledger as it stands at one moment, even while a server writes to it. */
function copied<Result>(file: string, to: string, write: (source: Database, draft: string) => Result): Result {
  const [source, target] = [resolve(file), resolve(to)];
  if (!existsSync(source)) throw new StoreFailure(`There is no ledger at ${source}.`);
  let copy: NewFile | undefined;
  // Damage is always the source's.
  let fileToBlame = source;
  try {
    refuseFolder(source);
    refuseForeignLog(source);
    return readOnly(source, (database) => {
      if (contentsOf(source, database) === "blank") throw notOurs(source);
      fileToBlame = target;
      mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
      copy = new NewFile(target);
      const result = write(database, copy.draft);
      copy.finish();
      return result;
    });
  } catch (error) {
    throw sqliteFailure(isDamage(error) ? source : fileToBlame, error);
  } finally {
    copy?.discard();
  }
}

/** Whether every page is sound, and every entry follows the one before it. */
function isWhole(database: Database): boolean {
  if (!isSound(database)) return false;
  let previous: string | undefined;
  for (const entry of database.prepare("SELECT * FROM entries ORDER BY stream, position").iterate()) {
    if (!follows(entry.stream, entry, entry.position === 0 ? undefined : previous)) return false;
    previous = entry.hash;
  }
  return true;
}

/** Throws if the ledger is damaged. */
function copyWhole(file: string, to: string, check: (copy: Database) => boolean = isWhole): "whole" {
  return copied(file, to, (source, draft) => {
    try {
      source.prepare("VACUUM INTO ?").run(draft);
    } catch (error) {
      // SQLite reports some ruined pages as a full disk.
      throw isSound(source) ? error : damaged(resolve(file));
    }
    if (readOnly(draft, check)) return "whole";
    throw damaged(resolve(file));
  });
}

/** Never overwrites. If the ledger is damaged, saves what it can, and returns the streams that end early in the copy. */
export function backUp(file: string, to: string): Set<string> | undefined {
  if (unlessDamaged(() => copyWhole(file, to))) return undefined;
  return copied(file, to, (source, draft) => {
    const cutShort = salvage(source, backupsOf(file)[0]?.file, draft);
    // The copy would have lost whole campaigns, and nothing can be played meanwhile.
    if (cutShort.has("catalog")) throw damaged(resolve(file));
    return cutShort;
  });
}

/** A file too damaged to copy is upgraded all the same, or one bad campaign would stop every other. */
export function backUpBeforeUpgrade(file: string): void {
  unlessDamaged(() => copyWhole(file, nextBackup(file, "-before-upgrade"), isSound));
}

/** Puts a copy of the backup in the ledger's place. Returns the new name of the file that was there, if one was. */
export function restore(backup: string, ledger: string): string | undefined {
  const file = resolve(ledger);
  const { dir, name, ext } = parse(file);
  const incoming = `${file}.${process.pid}.restoring`;
  const setAside = join(dir, `${name}-replaced-${timeInName()}${ext}`);
  refuseFolder(file);
  copyWhole(backup, incoming);
  try {
    if (isInUse(file)) throw new StoreFailure(`${file} is in use. Stop Waybread, then restore it.`);
    const present = ["", "-wal"].filter((ending) => existsSync(file + ending));
    for (const ending of present) renameSync(file + ending, setAside + ending);
    rmSync(`${file}-shm`, { force: true });
    renameSync(incoming, file);
    return present[0] === undefined ? undefined : setAside + present[0];
  } finally {
    rmSync(incoming, { force: true });
  }
}

/** A file that is missing, damaged or beside another's log cannot be asked, and takes no entries either. */
function isInUse(file: string): boolean {
  if (!existsSync(file)) return false;
  let database: Database | undefined;
  try {
    refuseForeignLog(file);
    database = new DatabaseSync(file);
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    return false;
  } catch (error) {
    return resultCodeOf(error) === resultCodes.busy;
  } finally {
    database?.close();
  }
}

/** What is wrong with the file as a whole, if anything is. A campaign in it may be whole all the same. */
export function problemWithFile(file: string): string | undefined {
  return readOnly(file, isSound) ? undefined : damaged(resolve(file)).message;
}
