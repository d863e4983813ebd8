// In each case: a clear error, sheets that never run ahead of the store, and recovery in the same process.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { temporaryDouble, temporaryFolder } from "./places.ts";
import { newCampaign, WriteLoad } from "./write-load.ts";

const succeeds = (program, ...words) => spawnSync(program, words).status === 0;

async function playing(options = {}) {
  const server = await temporaryServer(options);
  const table = await newCampaign(server);
  const load = new WriteLoad();
  await load.store(table);
  return { server, table, load };
}

function expectUnavailable(answer, cause) {
  expect(answer.status, answer.text).toBe(503);
  expect(answer.body.detail).toMatch(cause);
}

/** Writes until the store refuses. A long march must then be refused too, and leave the sheets as they were. */
async function expectWritesRefused({ table, load }, cause) {
  let answer = await load.send(table);
  for (let tries = 0; answer.status === 201 && tries < 1000; tries++) answer = await load.send(table);
  expectUnavailable(answer, cause);
  const sheets = await table.read("characters");
  expectUnavailable(await table.send("pass-days", { days: 300 }), cause);
  expect(await table.read("characters")).toEqual(sheets);
}

async function expectRecovery({ server, table, load }) {
  for (const mark of load.unacknowledged) await load.store(table, mark);
  await load.store(table);
  await load.expectAllStored(server, table);
  const sheets = await table.read("characters");
  await server.stop("SIGKILL");
  expect(await (await temporaryServer({ db: server.db })).open(table.id).read("characters")).toEqual(sheets);
}

test("a full disk", async ({ skip }) => {
  const disk = temporaryFolder();
  skip(!succeeds("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", disk), "mounting a small disk takes root on Linux");
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const game = await playing({ db: join(disk, "ledger.db") });
  const ballast = join(disk, "ballast");
  expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 21))).toThrow("ENOSPC");

  await expectWritesRefused(game, /the disk is full/);
  const typed = await game.server.cli("pass-days", "300");
  expect(typed).toMatchObject({ code: 1, stderr: expect.stringContaining("the disk is full") });
  rmSync(ballast);
  await expectRecovery(game);
});

test("a limit on the size of files", async ({ skip }) => {
  skip(!succeeds("prlimit", "--version"), "changing a running process's limits takes prlimit");
  const game = await playing();
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${game.server.process.pid}`, `--fsize=${bytes}:`]);
  // Partway through a page, so that a write is torn.
  limit(statSync(`${game.server.db}-wal`).size + 30_000);
  await expectWritesRefused(game, /may be full/);
  limit("unlimited");
  await expectRecovery(game);
});

test("a read-only file", async ({ skip }) => {
  // Root writes to read-only files, unless it gives up the right to.
  const wrapper = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  skip(wrapper.length > 0 && !succeeds(...wrapper, "true"), "as root this takes setpriv");
  const { server: first, table, load } = await playing();
  await first.stop();
  chmodSync(first.db, 0o400);
  const server = await temporaryServer({ db: first.db, wrapper });
  const game = { server, table: server.open(table.id), load };

  await expectWritesRefused(game, /read-only/);
  chmodSync(first.db, 0o600);
  await expectRecovery(game);
});

test("a file that goes away and comes back", async ({ skip }) => {
  skip(process.platform === "win32", "Windows does not let an open file be moved");
  const game = await playing();
  const { db } = game.server;
  renameSync(db, `${db}.away`);
  await expectWritesRefused(game, /moved, deleted or replaced/);
  renameSync(`${db}.away`, db);
  await expectRecovery(game);
});

test("an EventStoreDB that goes away in the middle of an append, and comes back", async () => {
  const double = await temporaryDouble();
  const game = await playing({ db: double.address });
  const { server, table, load } = game;
  const statusOf = async (path) => (await server.call("GET", path)).status;
  double.faults.append.push({ written: true, trouble: "unanswered" });
  double.log.once("event", () => setImmediate(() => double.stop()));

  expectUnavailable(await load.send(table), /EventStoreDB at .* is not answering/);
  expectUnavailable(await server.call("GET", `${table.path}/characters`), /is not answering/);
  expect([await statusOf("/healthz"), await statusOf("/readyz")]).toEqual([200, 503]);
  expect(await server.cli("status")).toMatchObject({ code: 1, stderr: expect.stringContaining("is not answering") });

  await double.start();
  await expect.poll(() => statusOf("/readyz"), { timeout: 60_000 }).toBe(200);
  await expectRecovery(game);
});
