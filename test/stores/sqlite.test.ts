import { execFile } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { DatabaseSync } from "@photostructure/sqlite";
import { openStore } from "@waybread/api/stores/open-store.ts";
import { backUp } from "@waybread/api/stores/sqlite/backup.ts";
import { linked, START } from "@waybread/service/ledger/chain.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { longNote, meals, readAll } from "./entries.ts";
import { opened, temporaryFile, temporaryFolder } from "./places.ts";

const posix = process.platform !== "win32";
const modeOf = (file) => fs.statSync(file).mode & 0o777;
const failure = (kind, words) => ({ kind, message: expect.stringContaining(words) });

function runSql(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

async function ledgerWith(entries, file = temporaryFile()) {
  const store = await openStore(file);
  await store.append("camp", 0, entries);
  await store.close();
  return file;
}

/** Copies a database with its latest changes still in the log, as a crash leaves it. */
function crashedAfter(sql, source, file) {
  const database = new DatabaseSync(source);
  database.exec(`PRAGMA journal_mode = WAL; ${sql}`);
  for (const ending of ["", "-wal"]) fs.copyFileSync(source + ending, file + ending);
  database.close();
}

/** Root may write to anything, so as root the test goes on as somebody else. */
function withoutPrivileges() {
  if (process.geteuid() !== 0) return;
  process.seteuid(65534);
  onTestFinished(() => process.seteuid(0));
}

describe("a new file", () => {
  test.runIf(posix)("is made with its folder, for its user alone", async () => {
    const file = join(temporaryFolder(), "a", "b", "ledger.db");
    await (await opened(file)).append("camp", 0, [meals()]);
    expect([dirname(file), file, `${file}-wal`, `${file}-shm`].map(modeOf)).toEqual([0o700, 0o600, 0o600, 0o600]);
  });

  test("may be made by several processes at once", async () => {
    const folder = temporaryFolder();
    const [racers, rounds] = [4, 25];
    const racer = join(import.meta.dirname, "racing-opener.ts");
    await Promise.all(
      Array.from({ length: racers }, (_, name) =>
        promisify(execFile)(process.execPath, ["--import", "tsx", racer, folder, name, racers, rounds]),
      ),
    );
    for (let round = 0; round < rounds; round++) {
      const store = await opened(join(folder, `${round}.db`));
      for (let name = 0; name < racers; name++) expect(await readAll(store, String(name))).toHaveLength(1);
    }
  });

  test("cannot be a folder", async () => {
    await expect(openStore(temporaryFolder())).rejects.toMatchObject(failure("not-ours", "is a folder"));
  });
});

describe("a file that is not ours", () => {
  const [foreign, newer] = ["not a Waybread ledger", "newer Waybread"];
  const upgrade = "PRAGMA user_version = 99";

  test.each([
    ["text", foreign, (file) => fs.writeFileSync(file, "Day 1: we set out.\n".repeat(400))],
    ["a few words", foreign, (file) => fs.writeFileSync(file, "Day 1")],
    ["one byte", foreign, (file) => fs.writeFileSync(file, "\n")],
    ["another database", foreign, (file) => runSql(file, "CREATE TABLE entries (text)")],
    ["another application's", foreign, (file) => runSql(file, "PRAGMA application_id = 7")],
    ["another database's log", foreign, (file) => crashedAfter("CREATE TABLE spells (name)", temporaryFile(), file)],
    ["a newer format", newer, async (file) => runSql(await ledgerWith([meals()], file), upgrade)],
    ["a newer format's log", newer, async (file) => crashedAfter(upgrade, await ledgerWith([meals()]), file)],
  ])("is refused untouched: %s", async (_what, words, make) => {
    const file = temporaryFile();
    await make(file);
    const before = fs.readFileSync(file);
    await expect(openStore(file)).rejects.toMatchObject(failure("not-ours", words));
    expect(() => backUp(file, `${file}.copy`)).toThrow(words);
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });
});

describe("trouble", () => {
  test("a damaged file gives the entries before the damage, and its other streams", async () => {
    const entries = Array.from({ length: 200 }, () => longNote(1000));
    const file = await ledgerWith(entries);
    const other = meals();
    const writer = await openStore(file);
    await writer.append("other", 0, [other]);
    await writer.close();
    const bytes = fs.readFileSync(file);
    const page = Math.floor(bytes.indexOf(entries[100].text) / 4096) * 4096;
    const firstLost = entries.findIndex(({ text }) => bytes.subarray(page, page + 4096).includes(text));
    fs.writeFileSync(file, bytes.fill(0xff, page, page + 4096));

    const store = await opened(file);
    const read = [];
    await expect(readAll(store, "camp", 0, read)).rejects.toThrow("damaged");
    expect(read).toEqual(entries.slice(0, firstLost));
    expect(await readAll(store, "other")).toEqual([other]);
  });

  test("a locked file is named, and works again once it is let go", async () => {
    const file = temporaryFile();
    const store = await opened(file);
    const other = new DatabaseSync(file);
    other.exec("BEGIN IMMEDIATE");
    await expect(store.append("camp", 0, [meals()])).rejects.toMatchObject(failure("unavailable", "locked"));
    expect(await readAll(store, "camp")).toEqual([]);
    other.close();
    expect(await store.append("camp", 0, [meals()])).toBe("appended");
  });

  test.runIf(posix)("a read-only file can be read, and written again once that is allowed", async () => {
    withoutPrivileges();
    const entries = [meals(), meals()];
    const file = await ledgerWith([entries[0]]);
    fs.chmodSync(file, 0o400);
    const store = await opened(file);
    await expect(store.append("camp", 1, [meals()])).rejects.toMatchObject(failure("unavailable", "read-only"));
    expect(await readAll(store, "camp")).toEqual([entries[0]]);
    fs.chmodSync(file, 0o600);
    expect(await store.append("camp", 1, [entries[1]])).toBe("appended");
    expect(await readAll(store, "camp")).toEqual(entries);
  });

  test.runIf(posix)("a file that is moved away takes no entries until it is back", async () => {
    const file = temporaryFile();
    const store = await opened(file);
    fs.renameSync(file, `${file}.moved`);
    await expect(store.append("camp", 0, [meals()])).rejects.toMatchObject(failure("unavailable", "moved"));
    fs.renameSync(`${file}.moved`, file);
    expect(await store.append("camp", 0, [meals()])).toBe("appended");
  });
});

describe("a backup", () => {
  test("holds what is still in the log, in one private file", async () => {
    const [file, copy] = [temporaryFile(), join(temporaryFolder(), "backups", "it's.db")];
    const store = await opened(file);
    const entries = linked(START, [meals().text, meals(4).text]);
    await store.append("camp", 0, entries);
    backUp(file, copy);
    await store.append("camp", 2, [meals()]);
    expect(fs.readdirSync(dirname(copy))).toEqual(["it's.db"]);
    if (posix) expect(modeOf(copy)).toBe(0o600);
    expect(await readAll(await opened(copy), "camp")).toEqual(entries);
  });

  test("never overwrites", async () => {
    const [file, copy] = [await ledgerWith([meals()]), temporaryFile()];
    fs.writeFileSync(copy, "");
    for (const to of [copy, file]) expect(() => backUp(file, to)).toThrow("already exists");
    expect(fs.readFileSync(copy, "utf8")).toBe("");
    expect(await readAll(await opened(file), "camp")).toHaveLength(1);
  });

  test("of nothing makes nothing", () => {
    const file = temporaryFile();
    expect(() => backUp(file, `${file}.copy`)).toThrow("no ledger at");
    expect(fs.readdirSync(dirname(file))).toEqual([]);
  });
});
