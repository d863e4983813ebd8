import { existsSync } from "node:fs";
import type { DatabaseSyncInstance as Database, StatementSyncInstance as Statement } from "@photostructure/sqlite";
import { FORMAT } from "@waybread/service/store/format.ts";
import { ERASED, newerFormat, type StoredEntry } from "@waybread/service/store/store.ts";
import { backUpBeforeUpgrade } from "./backup.ts";
import { lockWaitMilliseconds, openLedgerFile, readOnly } from "./database.ts";
import { damaged } from "./failure.ts";
import { OpenFiles } from "./open-files.ts";

export type Row = [position: number, hash: string, text: string];

/** Releases before format 3 look at the format only on opening. They lack this function, so their writes fail by its name. */
const RESTART = "restart_waybread_since_its_ledger_was_upgraded";

/** One connection to a ledger file, and its SQL. */
export class Connection {
  readonly #database: Database;
  readonly #isCutShort: boolean;
  readonly #files: OpenFiles;
  readonly #insertAtEnd: Statement;
  readonly #selectFrom: Statement;
  readonly #dataVersion: Statement;
  readonly #userVersion: Statement;

  constructor(private readonly file: string) {
    ({ database: this.#database, isCutShort: this.#isCutShort } = openLedgerFile(file));
    this.#database.function(RESTART, () => null);
    // Any position but the next becomes null, so the row is ignored. INSERT … SELECT would need a temporary table.
    this.#insertAtEnd = this.#prepare(`
      INSERT OR IGNORE INTO entries VALUES (
        ?1, iif(?2 = coalesce((SELECT max(position) FROM entries WHERE stream = ?1) + 1, 0), ?2, NULL), ?3, ?4)`);
    this.#selectFrom = this.#prepare(
      "SELECT position, hash, text FROM entries WHERE stream = ? AND position >= ? ORDER BY 1",
    );
    this.#dataVersion = this.#prepare("PRAGMA data_version");
    this.#userVersion = this.#prepare("PRAGMA user_version");
    // The first read opens the log.
    this.version();
    this.#files = new OpenFiles(file);
  }

  /** Changes whenever another connection commits. */
  version(): number {
    return this.#dataVersion.get()[0];
  }

  rowsFrom(stream: string, position: number): IterableIterator<Row> {
    this.#format();
    return this.#selectFrom.iterate(stream, position);
  }

  /** The same rows without the index, for when that is damaged. A stream's rows lie in the order that they came. */
  scanFrom(stream: string, position: number): IterableIterator<Row> {
    const scan = "SELECT position, hash, text FROM entries NOT INDEXED WHERE stream = ? AND position >= ?";
    return this.#prepare(scan).iterate(stream, position);
  }

  scanStreams(): IterableIterator<[stream: string]> {
    return this.#prepare("SELECT stream FROM entries NOT INDEXED WHERE position = 0").iterate();
  }

  /** False, with nothing stored, unless the stream holds exactly `position` entries. */
  insert(stream: string, position: number, entries: readonly StoredEntry[]): boolean {
    const insertOne = ({ hash, text }: StoredEntry, index: number): boolean =>
      this.#insertAtEnd.run(stream, position + index, hash, text).changes === 1;
    return this.#write(() => {
      // One statement is its own transaction.
      if (entries.length === 1) return entries.every(insertOne);
      this.#database.exec("BEGIN IMMEDIATE");
      try {
        const inserted = entries.every(insertOne);
        if (inserted) this.#database.exec("COMMIT");
        return inserted;
      } finally {
        if (this.#database.isTransaction) this.#database.exec("ROLLBACK");
      }
    });
  }

  remove(stream: string): void {
    this.#write(() => this.#prepare("DELETE FROM entries WHERE stream = ?").run(stream));
  }

  erase(stream: string, positions: readonly number[]): void {
    const update = "UPDATE entries SET text = ? WHERE stream = ? AND position IN (SELECT value FROM json_each(?))";
    this.#write(() => this.#prepare(update).run(ERASED, stream, JSON.stringify(positions)));
  }

  /** Moves the log's entries into the file. False if it is worth trying again: they are safe in the log meanwhile. */
  fold(): boolean {
    try {
      if (!this.#files.mayFold) return true;
      // Another connection that is in the way is not waited for.
      this.#database.exec("PRAGMA busy_timeout = 0");
      const [isBusy] = this.#prepare("PRAGMA wal_checkpoint(TRUNCATE)").get();
      this.#files.noteOwnWrite();
      return !isBusy;
    } catch {
      return true;
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${lockWaitMilliseconds}`);
    }
  }

  close(): void {
    if (this.#files.mayFold || !existsSync(this.file)) {
      // SQLite folds on closing only if the file is still in its place.
      this.fold();
      this.#database.close();
      return;
    }
    // The last connection to close folds the log, so the last must be one that cannot.
    readOnly(this.file, (last) => {
      try {
        last.exec("PRAGMA data_version");
      } catch {
        // It has its lock even if it finds the file damaged.
      }
      this.#database.close();
    });
  }

  #write<Result>(write: () => Result): Result {
    if (this.#isCutShort) throw damaged(this.file);
    // Pages that are held in memory would hide what was written over them.
    if (this.#files.check()) this.#database.exec("PRAGMA shrink_memory");
    try {
      if (this.#format() < FORMAT) this.#upgradeFormat();
      return write();
    } finally {
      this.#files.noteOwnWrite();
    }
  }

  /** Asked every time, since a newer release may have upgraded the file while this one was running. */
  #format(): number {
    const [format] = this.#userVersion.get();
    if (format > FORMAT) throw newerFormat(this.file, format);
    return format;
  }

  /** Marks a file of an older format before it is written to, so that the release which made it will refuse it. */
  #upgradeFormat(): void {
    backUpBeforeUpgrade(this.file);
    this.#database.exec(`
      CREATE TRIGGER IF NOT EXISTS upgraded BEFORE INSERT ON entries BEGIN SELECT ${RESTART}(); END;
      PRAGMA user_version = ${FORMAT}`);
  }

  #prepare(sql: string): Statement {
    return this.#database.prepare(sql, { returnArrays: true });
  }
}
