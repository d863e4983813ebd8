import { statSync } from "node:fs";
import { backUp, type CheckEntries } from "../stores/sqlite/backup.ts";
import { backupsOf, nextBackup, rotateBackups } from "../stores/sqlite/backup-folder.ts";
import { hasEntries, readOnly } from "../stores/sqlite/database.ts";
import { StoreFailure } from "../stores/store.ts";
import { linkHash, START } from "./chain.ts";

const BACKUP_EVERY_MS = 3_600_000;

/** A damaged copy must never push out a good one, nor be restored. */
export const checkHashes: CheckEntries = (entries) => {
  let previous = START;
  for (const { position, hash, text } of entries) {
    if (linkHash(position === 0 ? START : previous, text) !== hash) {
      throw new StoreFailure("unavailable", 'A campaign in that file is damaged. "waybread verify" says which.');
    }
    previous = hash;
  }
};

/** When anything was last written to a ledger file, in milliseconds. */
export function changedAt(file: string): number {
  const written = [file, `${file}-wal`].map((each) => statSync(each, { throwIfNoEntry: false }));
  return Math.max(0, ...written.map((status) => (status?.size ? status.mtimeMs : 0)));
}

export function isBackupDue(file: string): boolean {
  // One from the future was made while the clock was wrong.
  const latest =
    backupsOf(file)
      .map(({ at }) => Date.parse(at))
      .find((at) => at <= Date.now()) ?? 0;
  // The blank ledger that is made when a file is lost must not become the backup that is restored.
  return changedAt(file) > latest && Date.now() - latest >= BACKUP_EVERY_MS && readOnly(file, hasEntries);
}

/** Adds a verified copy to the backup folder, drops those that are no longer kept, and returns the copy's path. */
export function makeBackup(file: string): string {
  const copy = nextBackup(file);
  backUp(file, copy, checkHashes);
  rotateBackups(file);
  return copy;
}
