import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { NewFile } from "../new-file.ts";
import { type StoredEntry, StoreFailure } from "../store.ts";
import { nextBackup, timeInName } from "./backup-folder.ts";
import { contentsOf, isSound, readOnly, refuseFolder } from "./database.ts";
import { damaged, isDamage, notOurs, resultCodeOf, resultCodes, sqliteFailure } from "./failure.ts";
import { refuseForeignLog } from "./write-ahead-log.ts";

/** Is given every entry of a copy, a stream at a time and in order, and throws if the copy should not be kept. */
export type CheckEntries = (entries: Iterable<StoredEntry & { readonly position: number }>) => void;

/** Copies a ledger file as it stands at one moment, even while a server writes to it. Never overwrites. */
export function backUp(file: string, to: string, check?: CheckEntries): void {
  const [source, target] = [resolve(file), resolve(to)];
  if (!existsSync(source)) throw new StoreFailure("unavailable", `There is no ledger at ${source}.`);
  let copy: NewFile | undefined;
  // Whichever file is in hand is the one to blame, but damage is always the source's.
  let inHand = source;
  try {
    refuseFolder(source);
    refuseForeignLog(source);
    readOnly(source, (database) => {
      if (contentsOf(source, database) === "blank") throw notOurs(source);
      inHand = target;
      mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
      copy = new NewFile(target);
      database.prepare("VACUUM INTO ?").run(copy.draft);
      readOnly(copy.draft, (copied) => {
        if (!isSound(copied)) throw damaged(source);
        check?.(copied.prepare("SELECT position, hash, text FROM entries ORDER BY stream, position").iterate());
      });
      copy.finish();
    });
  } catch (error) {
    throw sqliteFailure(isDamage(error) ? source : inHand, error);
  } finally {
    copy?.discard();
  }
}

/** A file too damaged to copy is upgraded all the same, or one bad campaign would stop every other. */
export function backUpBeforeUpgrade(file: string): void {
  try {
    backUp(file, nextBackup(file, "-before-upgrade"));
  } catch (error) {
    if (!isDamage((error as Error).cause)) throw error;
  }
}

/** Puts a copy of the backup in the ledger's place. Returns the new name of the file that was there, if one was. */
export function restore(backup: string, ledger: string, check: CheckEntries): string | undefined {
  const file = resolve(ledger);
  const { dir, name, ext } = parse(file);
  const [incoming, setAside] = [
    `${file}.${process.pid}.restoring`,
    join(dir, `${name}-replaced-${timeInName()}${ext}`),
  ];
  refuseFolder(file);
  backUp(backup, incoming, check);
  try {
    if (isInUse(file)) throw new StoreFailure("unavailable", `${file} is in use. Stop Waybread, then restore it.`);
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
  let database: InstanceType<typeof DatabaseSync> | undefined;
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
