// What people do to a ledger's files, with a real server on them.
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { openLedgerFile } from "@waybread/api/stores/sqlite/database.ts";
import { describe, expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { longNote } from "./entries.ts";
import { opened, temporaryFile } from "./places.ts";

const NOTES = 50;
const sizeOf = (file) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
const folded = (db) => expect.poll(() => sizeOf(`${db}-wal`), { timeout: 30_000 }).toBe(0);

async function write(table, notes) {
  for (let count = 0; count < notes; count++) await table.do("note", { text: `Rain. ${"More rain. ".repeat(40)}` });
}

/** A server with a backup of a short campaign, which has grown since. The last notes are still in the log. */
async function playing() {
  const server = await temporaryServer();
  const table = await server.campaign("adnd");
  await write(table, NOTES / 2);
  const backup = `${server.db}.backup`;
  await server.cli("backup", backup);
  await write(table, NOTES / 2 - 1);
  await folded(server.db);
  await write(table, 1);
  return { server, table, backup, db: server.db };
}

async function expectRefused(table, cause) {
  const { status, body } = await table.send("note", { text: "Lost?" });
  expect([status, body.detail]).toEqual([503, expect.stringMatching(cause)]);
}

async function expectWhole(server, notes) {
  expect(await server.cli("verify")).toMatchObject({ code: 0, stdout: `test  Whole: ${notes + 1} entries\n` });
}

/** The files as a crash leaves them, with one more campaign's entries still in the log. */
async function crashed(pages) {
  const [live, file] = [temporaryFile(), temporaryFile()];
  const store = await opened(live);
  const listed = longNote(pages);
  await store.append("catalog", 0, [listed]);
  await store.append(
    "camp",
    0,
    Array.from({ length: pages }, () => longNote(3000)),
  );
  await folded(live);
  await store.append("camp", pages, [longNote(3000)]);
  for (const ending of ["", "-wal"]) fs.copyFileSync(live + ending, file + ending);
  return file;
}

describe.skipIf(process.platform === "win32")("while a server runs", () => {
  test.each(["SIGTERM", "SIGKILL"])(
    "a file that is renamed keeps every entry, after %s and a new start",
    async (signal) => {
      const { server, table, db } = await playing();
      fs.renameSync(db, `${db}.away`);
      await expectRefused(table, /Put it back/);
      await server.stop(signal);
      // It starts on a blank ledger if the log was folded in time, and is refused otherwise.
      await temporaryServer({ db }).then(
        (next) => next.stop(),
        (error) => expect(error.message).toContain("Put that ledger back"),
      );
      fs.renameSync(`${db}.away`, db);
      await expectWhole(server, NOTES);
    },
  );

  test("a copy made by hand, a moment after the last entry, is whole", async () => {
    const { server, db } = await playing();
    await folded(db);
    fs.copyFileSync(db, `${db}.copy`);
    await server.stop();
    fs.renameSync(`${db}.copy`, db);
    await expectWhole(server, NOTES);
  });

  test.each([
    ["at once", async () => {}],
    ["later", folded],
  ])("a backup that is copied over the file %s takes no entries, and is not harmed", async (_when, wait) => {
    const { server, table, backup, db } = await playing();
    await wait(db);
    // The log empties a moment before the fold is over, and the server answers only after that.
    await table.read("");
    fs.copyFileSync(backup, db);
    await expectRefused(table, /copied over|damaged/);
    await pause(400);
    await server.stop();
    expect(fs.readFileSync(db).equals(fs.readFileSync(backup))).toBe(true);
  });

  test("a backup of the same size that is copied over the file takes no entries", async () => {
    const server = await temporaryServer();
    const table = await server.campaign("adnd");
    await server.cli("backup", "early.db");
    await table.do("note", { text: "Rain." });
    await folded(server.db);
    expect(sizeOf(`${server.home}/early.db`)).toBe(sizeOf(server.db));
    fs.copyFileSync(`${server.home}/early.db`, server.db);
    await expectRefused(table, /no longer holds/);
    await server.stop();
    expect((await server.cli("verify")).stdout).toContain("Whole: 1 entry");
  });

  test.each(["-wal", "-shm"])("with its %s deleted it takes no entries, and loses none", async (ending) => {
    const { server, table, db } = await playing();
    fs.rmSync(db + ending);
    await expectRefused(table, /Start Waybread again/);
    await server.stop();
    await expectWhole(server, NOTES);
  });
});

describe("a log that a crash left", () => {
  test.each([
    ["is missing", (file) => fs.rmSync(file)],
    ["is empty", (file) => fs.truncateSync(file)],
    ["is a shorter ledger", async (file) => fs.copyFileSync(await crashed(5), file)],
    ["is a longer ledger", async (file) => fs.copyFileSync(await crashed(90), file)],
  ])("is neither discarded nor used, if the file %s", async (_what, change) => {
    const file = await crashed(40);
    await change(file);
    const contents = () => [file, `${file}-wal`].map((each) => fs.existsSync(each) && fs.readFileSync(each, "hex"));
    const before = contents();
    await expect(opened(file)).rejects.toThrow("Put that ledger back");
    expect(contents()).toEqual(before);
  });

  test("is used when its own file comes back", async () => {
    const file = await crashed(40);
    fs.renameSync(file, `${file}.away`);
    await pause(20);
    fs.renameSync(`${file}.away`, file);
    expect(await (await opened(file)).append("camp", 41, [longNote(1)])).toBe("appended");
  });
});

test("a commit waits for the drive itself, on macOS too", async () => {
  const file = temporaryFile();
  await opened(file);
  const { database } = openLedgerFile(file);
  expect([database.prepare("PRAGMA fullfsync").get(), database.prepare("PRAGMA synchronous").get()]).toEqual([
    { fullfsync: 1 },
    { synchronous: 2 },
  ]);
  database.close();
});
