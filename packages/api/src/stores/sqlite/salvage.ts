import { type DatabaseSyncInstance as Database, DatabaseSync } from "@photostructure/sqlite";
import { follows } from "@waybread/service/ledger/chain.ts";
import type { StoredEntry } from "@waybread/service/store/store.ts";
import { layout } from "./database.ts";
import { isDamage, resultCodeOf, resultCodes } from "./failure.ts";

type Key = [rowid: number, stream: string, position: number];

function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamage(error) || resultCodeOf(error) === resultCodes.notADatabase) return undefined;
    throw error;
  }
}

/** The index and the table each list every entry, so damage to one hides none. Neither is trusted to be in order. */
function keysIn(database: Database): Key[] {
  const index = "SELECT rowid, stream, position FROM entries INDEXED BY sqlite_autoindex_entries_1";
  const table = "SELECT rowid, stream, position FROM entries NOT INDEXED";
  const keys = (query: string): Key[] =>
    database.prepare(`SELECT * FROM (${query}) ORDER BY +stream, +position`, { returnArrays: true }).all();
  return ifReadable(() => keys(`${index} UNION ALL ${table}`)) ?? ifReadable(() => keys(index)) ?? keys(table);
}

/**
 * Writes the whole entries of a damaged ledger to a blank file. One that is not whole is taken from the `earlier` copy.
 * Returns the streams that end early, since neither had it.
 */
export function salvage(damaged: Database, earlier: string | undefined, to: string): Set<string> {
  const copy = new DatabaseSync(to);
  const spare = earlier ? new DatabaseSync(earlier, { readOnly: true }) : undefined;
  try {
    copy.exec(layout);
    const own = damaged.prepare("SELECT hash, text FROM entries WHERE rowid = ?");
    const kept = ifReadable(() => spare?.prepare("SELECT hash, text FROM entries WHERE stream = ? AND position = ?"));
    const insert = copy.prepare("INSERT INTO entries VALUES (?, ?, ?, ?)");
    const cutShort = new Set<string>();
    const ends = new Map<string, { readonly length: number; readonly last?: string }>();
    copy.exec("BEGIN");
    for (const [rowid, stream, position] of keysIn(damaged)) {
      const { length, last } = ends.get(stream) ?? { length: 0 };
      if (position < length) continue;
      const ifNext = (read: () => StoredEntry | undefined): StoredEntry | undefined => {
        const entry = position === length ? ifReadable(read) : undefined;
        return entry && follows(stream, entry, last) ? entry : undefined;
      };
      const entry = ifNext(() => own.get(rowid)) ?? ifNext(() => kept?.get(stream, position));
      if (!entry) cutShort.add(stream);
      else {
        cutShort.delete(stream);
        insert.run(stream, position, entry.hash, entry.text);
        ends.set(stream, { length: position + 1, last: entry.hash });
      }
    }
    copy.exec("COMMIT");
    return cutShort;
  } finally {
    spare?.close();
    copy.close();
  }
}
