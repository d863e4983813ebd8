// Whatever was stored comes back, and what does not come back leaves nothing.
import { hash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { campaignWith, JEPPER, shell } from "../cli/shell.ts";
import { launch } from "../product/server.ts";
import { temporaryDouble } from "./places.ts";

const note = (length) => ({ type: "note", text: "Rain. ".repeat(length / 6) });

/** An export of that many notes, each an entry of its own. */
async function exported(notes, length) {
  const gm = await campaignWith([JEPPER]);
  for (let count = 0; count < notes; count++) await gm.say("batch", { input: JSON.stringify([note(length)]) });
  return { gm, saved: await gm.say("export") };
}

function rowsIn(file) {
  const database = new DatabaseSync(file, { readOnly: true });
  const { rows } = database.prepare("SELECT count(*) AS rows FROM entries").get();
  database.close();
  return rows;
}

test("an entry of over 32 MB comes back, in either store", async () => {
  const crowd = Array.from({ length: 400 }, (_, index) => ({ ...JEPPER, id: `p${index}`, name: `Porter ${index}` }));
  const gm = await campaignWith([...crowd, { ...note(99_000), characters: crowd.map(({ id }) => id) }]);
  await gm.say("export salt.jsonl");
  expect(fs.statSync(join(gm.home, "salt.jsonl")).size).toBeGreaterThan(39_000_000);
  expect(await gm.say("import salt.jsonl --db other.db")).toContain("Restored");

  const double = Object.assign(await temporaryDouble(), { maxAppendBytes: 2 ** 20 });
  await gm.say(`import salt.jsonl --db ${double.address}`);
  await gm.say(`export back.jsonl --db ${double.address}`);
  const [sent, back] = ["salt", "back"].map((name) => fs.readFileSync(join(gm.home, `${name}.jsonl`)));
  expect(back.equals(sent)).toBe(true);

  const appends = double.calls.append;
  const input = JSON.stringify([{ ...note(99_000), characters: crowd.map(({ id }) => id) }]);
  expect(await gm.refused(`batch --db ${double.address}`, { input })).toContain("takes 15 MiB. Nothing was stored");
  expect(double.calls.append).toBe(appends);
});

test("what a killed import left is erased by an import a day later, and not before", async () => {
  const { gm, saved } = await exported(6, 90_000);
  const clean = rowsIn(gm.db);
  const importing = launch(["import", "-", "--db", gm.db], gm);
  importing.stdin.on("error", () => {}).write(saved.slice(0, -100));
  await expect.poll(() => rowsIn(gm.db), { timeout: 30_000 }).toBeGreaterThan(clean);
  importing.kill("SIGKILL");
  await once(importing, "exit");
  const left = rowsIn(gm.db) - clean;

  await gm.say("import - --id second", { input: saved });
  expect(rowsIn(gm.db)).toBe(2 * clean + left);
  const tomorrow = "data:text/javascript,const { now } = Date; Date.now = () => now() + 25 * 3_600_000";
  await gm.say("import - --id third", { input: saved, nodeOptions: ["--import", tomorrow] });
  expect(rowsIn(gm.db)).toBe(3 * clean);
});

test("an import that fails, or is interrupted, leaves none of its entries in either store", async () => {
  const { saved } = await exported(6, 90_000);
  const [gm, double] = [shell(), await temporaryDouble()];
  const input = saved.slice(0, -100);
  await gm.refused("import -", { input });
  expect(rowsIn(gm.db)).toBe(0);
  expect(fs.readFileSync(gm.db).includes("Rain.")).toBe(false);
  await gm.refused(`import - --db ${double.address}`, { input });
  expect([double.calls.append, double.log.streams.size]).toEqual([1, 0]);

  const importing = launch(["import", "-", "--db", gm.db], gm);
  importing.stdin.write(input);
  await expect.poll(() => rowsIn(gm.db), { timeout: 30_000 }).toBeGreaterThan(0);
  importing.kill("SIGINT");
  await once(importing, "exit");
  expect(rowsIn(gm.db)).toBe(0);
});

test.each([
  ["that was played", false],
  ["that was imported, and so is listed last", true],
])("with the end of its file cut off, a campaign %s is saved up to the damage", async (_what, isImported) => {
  const { gm: first, saved } = await exported(5, 3_000);
  const gm = isImported ? shell() : first;
  if (isImported) await gm.say("import -", { input: saved });
  fs.truncateSync(gm.db, fs.statSync(gm.db).size - 4096);
  const cut = fs.readFileSync(gm.db);

  expect(await gm.refused("damage jepper 1")).toContain("--up-to-damage");
  expect((await gm.run("verify")).code).toBe(1);
  expect(await gm.run("export saved.jsonl --up-to-damage")).toMatchObject({ code: 0 });
  expect(fs.readFileSync(gm.db).equals(cut)).toBe(true);
  await gm.say("import saved.jsonl --db new.db");
  const entries = (text) => text.trimEnd().split("\n").slice(1, -1);
  expect(entries(await gm.say("export --db new.db"))).toEqual(entries(saved).slice(0, -1));
});

test("with its index ruined, a campaign is saved whole", async () => {
  const { gm, saved } = await exported(2, 3_000);
  const indexPage = 2 * 4096;
  fs.writeFileSync(gm.db, fs.readFileSync(gm.db).fill(0xff, indexPage, indexPage + 4096));
  expect(await gm.say("export")).toBe(saved);
  expect(await gm.run("verify")).toMatchObject({ code: 1, stderr: expect.stringContaining("damaged") });
});

test.each([
  ["by itself", "", "longer than any"],
  ["in an entry", `{"hash":"${"0".repeat(64)}","entry":{"events":`, "Line 2 does not match its hash"],
])("30 MB of junk %s is refused in little memory", async (_what, start, cause) => {
  const input = `{"waybread":"ledger","format":2}\n${start}[${"{},".repeat(10_000_000)}{}]}}\n`;
  expect(await shell().refused("import -", { input, nodeOptions: ["--max-old-space-size=200"] })).toContain(cause);
});

const HEAD = '"id":"a","at":"2027-01-01T00:00:00Z","author":{"id":"a","name":"A"},"writer":"a","command":"undo"';
const EVENT = '"id":"1-0123456789ab","day":1,"type":"retracted"';

test.each([
  ["as its events", () => `{${HEAD},"events":[${"{},".repeat(10_000_000)}{}]}`],
  ["before its events", () => `{"note":[${"{},".repeat(10_000_000)}{}],"events":[{}]}`],
  ["after its events", () => `{${HEAD},"events":[{${EVENT},"events":["1-a"]}],"more":[${"{},".repeat(10_000_000)}{}]}`],
  ["inside an event", () => `{${HEAD},"events":[{${EVENT},"events":[${"0,".repeat(15_000_000)}0]}]}`],
  ["in a short line", () => `{${HEAD},"events":[{${EVENT},"events":[${"0,".repeat(490_000)}0]}]}`],
])("junk %s, under a hash that matches, is refused in little memory", async (_where, entry) => {
  const input = `{"waybread":"ledger","format":2}\n{"hash":"${hash("sha256", entry())}","entry":${entry()}}\n`;
  const said = await shell().refused("import -", { input, nodeOptions: ["--max-old-space-size=200"] });
  expect(said).toMatch(/^Line 2 is not a valid entry/);
});

test("a correction that strikes 300,000 events is not taken for junk", async () => {
  const [header, first] = (await (await campaignWith([JEPPER])).say("export")).split("\n");
  const ids = Array.from({ length: 300_000 }, (_, index) => `1-${index.toString(16).padStart(12, "0")}`);
  const entry = `{${HEAD},"events":[{${EVENT},"events":${JSON.stringify(ids)}}]}`;
  const last = hash("sha256", JSON.parse(first).hash + entry);
  const input = [header, first, `{"hash":"${last}","entry":${entry}}`, `{"count":2,"hash":"${last}"}`].join("\n");
  expect(await shell().say("import -", { input })).toContain("Restored");
});
