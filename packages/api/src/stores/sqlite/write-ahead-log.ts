// SQLite commits to a log beside the file, FILE-wal, and knows the two belong together by their names alone. It would
// delete the log of a file that is missing, and lay it over any other file that took that name.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { DatabaseSyncInstance as Database } from "@photostructure/sqlite";
import { StoreFailure } from "@waybread/service/store/store.ts";
import { hasEntries, isSound, readOnly } from "./database.ts";
import { isDamage } from "./failure.ts";

/** Refuses to go on if the log that lies beside the file was written for another. Touches neither. */
export function refuseForeignLog(file: string): void {
  const log = statSync(`${file}-wal`, { throwIfNoEntry: false });
  if (!log?.size) return;
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.size && (found.ctimeMs < log.mtimeMs || logFits(file, "every page"))) return;
  throw new StoreFailure(
    `${file}-wal holds the latest entries of a ledger that is no longer at ${file}. Nothing was changed. ` +
      `Put that ledger back, or run "waybread restore". To go on without those entries, move ${file}-wal elsewhere.`,
  );
}

/** A log does not fit if the file is sound without it, and with it is shorter, is damaged or lacks a campaign. */
export function logFits(file: string, check: "every page" | "the catalog"): boolean {
  const alone = `${pathToFileURL(file)}?immutable=1`;
  const listed = read(alone, (database) =>
    database.prepare("SELECT position, hash FROM entries WHERE stream = 'catalog' ORDER BY 1 DESC LIMIT 1").get(),
  );
  const pages = read(alone, pageCount) ?? 0;
  const fits = read(file, (database) => {
    if (pageCount(database) < pages) return false;
    const same = database.prepare("SELECT 1 FROM entries WHERE stream = 'catalog' AND position = ? AND hash = ?");
    return (!listed || same.get(listed.position, listed.hash)) && (check === "the catalog" || isSound(database));
  });
  // Partway through a fold, the file alone is not sound. It needs its log.
  return Boolean(fits) || !read(alone, isSound) || !read(alone, hasEntries);
}

function pageCount(database: Database): number {
  return database.prepare("PRAGMA page_count").get().page_count;
}

/** Nothing if the file is damaged, or has no table yet. */
function read<Result>(file: string, use: (database: Database) => Result): Result | undefined {
  try {
    return readOnly(file, use);
  } catch (error) {
    if (isDamage(error) || /no such table/.test((error as Error).message)) return undefined;
    throw error;
  }
}
