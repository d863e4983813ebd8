import { type DatabaseSyncInstance as Database, DatabaseSync } from "@photostructure/sqlite";
import type { StoredEntry } from "../store.ts";
import { layOut } from "./database.ts";
import { isDamage, resultCodeOf, resultCodes } from "./failure.ts";

/** Whether an entry is whole, and comes after that one. */
export type Follows = (entry: StoredEntry, previous: StoredEntry | undefined) => boolean;

type Key = [rowid: number, stream: string, position: number];

function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error) || resultCodeOf(error) === resultCodes.notADatabase) return undefined;
    throw error;
  }
}

/** The index and the table each list every entry, so one ruined page hides none. */
function keysIn(database: Database): Key[] {
  const keys = (from: string): Key[] =>
    database.prepare(`SELECT rowid, stream, position FROM ${from} ORDER BY 2, 3`, { returnArrays: true }).all();
  return unlessDamaged(() => keys("entries")) ?? keys("entries NOT INDEXED");
}

/**
 * Writes the whole entries of a damaged ledger to a blank file. One that is not whole is taken from the `earlier` copy.
 * Returns the streams that end early, since neither had it.
 */
export function salvage(damaged: Database, earlier: string | undefined, to: string, follows: Follows): Set<string> {
  const copy = new DatabaseSync(to);
  const spare = earlier ? new DatabaseSync(earlier, { readOnly: true }) : undefined;
  try {
    layOut(copy);
    const own = damaged.prepare("SELECT hash, text FROM entries WHERE rowid = ?");
    const kept = unlessDamaged(() =>
      spare?.prepare("SELECT hash, text FROM entries WHERE stream = ? AND position = ?"),
    );
    const insert = copy.prepare("INSERT INTO entries VALUES (?, ?, ?, ?)");
    const cutShort = new Set<string>();
    let previous: StoredEntry | undefined;
    copy.exec("BEGIN");
    for (const [rowid, stream, position] of keysIn(damaged)) {
      if (cutShort.has(stream)) continue;
      const ifWhole = (entry: StoredEntry | undefined): StoredEntry | undefined =>
        entry && follows(entry, position === 0 ? undefined : previous) ? entry : undefined;
      previous =
        ifWhole(unlessDamaged(() => own.get(rowid))) ?? ifWhole(unlessDamaged(() => kept?.get(stream, position)));
      if (previous) insert.run(stream, position, previous.hash, previous.text);
      else cutShort.add(stream);
    }
    copy.exec("COMMIT");
    return cutShort;
  } finally {
    spare?.close();
    copy.close();
  }
}
