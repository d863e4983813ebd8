import { renameSync, statSync } from "node:fs";
import { backUp } from "../stores/sqlite/backup.ts";
import { backupsOf, nextBackup, rotateBackups } from "../stores/sqlite/backup-folder.ts";
import { hasEntries, readOnly } from "../stores/sqlite/database.ts";

const BACKUP_EVERY_MS = 3_600_000;

/** When anything was last written to a ledger file, in milliseconds. */
export function changedAt(file: string): number {
  const written = [file, `${file}-wal`].map((each) => statSync(each, { throwIfNoEntry: false }));
  return Math.max(0, ...written.map((status) => (status?.size ? status.mtimeMs : 0)));
}

export function isBackupDue(file: string): boolean {
  const latest = Date.parse(backupsOf(file).find(({ inFuture }) => !inFuture)?.at ?? "1970");
  // The blank ledger that is made when a file is lost must not become the backup that is restored.
  return changedAt(file) > latest && Date.now() - latest >= BACKUP_EVERY_MS && readOnly(file, hasEntries);
}

function damageText(cutShort: ReadonlySet<string>): string {
  return cutShort.size === 0
    ? 'The ledger is damaged, but the new backup is whole. To mend the ledger, stop Waybread, run "waybread backup", then "waybread restore".'
    : 'The ledger is damaged. The new backup has what is damaged as far as it is whole, and all of the rest. "waybread verify" says where the damage is.';
}

/**
 * Makes a verified copy, and says what the owner must know if the ledger is damaged. Unless it is `named`, the copy goes
 * in the backup folder, and those that are no longer kept are dropped.
 */
export function makeBackup(ledger: string, named?: string): { file: string; damage: string | undefined } {
  const written = named ?? nextBackup(ledger);
  const cutShort = backUp(ledger, written);
  const file = !named && cutShort?.size ? written.replace(/\.db$/, "-up-to-damage.db") : written;
  if (file !== written) renameSync(written, file);
  if (!named) rotateBackups(ledger);
  return { file, damage: cutShort && damageText(cutShort) };
}
