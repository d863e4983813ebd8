import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { temporaryDouble } from "../stores/places.ts";
import { campaignWith, JEPPER, shell } from "./shell.ts";

const played = () => campaignWith([JEPPER, { type: "pass-days", days: 5, food: "none" }]);

test("an export comes back whole, and an altered one not at all", async () => {
  const gm = await played();
  await gm.say("export salt.jsonl");
  const saved = readFileSync(join(gm.home, "salt.jsonl"), "utf8");
  expect(await gm.refused("export salt.jsonl")).toContain("already exists");
  await gm.say("import - --id again", { input: saved });
  expect(await gm.say("export -c again")).toBe(saved);

  writeFileSync(join(gm.home, "altered.jsonl"), saved.replace('"maxHp":12', '"maxHp":99'));
  expect(await gm.refused("import altered.jsonl")).toContain("Line 3 does not match its hash");
  expect((await gm.json("campaigns")).campaigns).toMatchObject([{ id: "salt" }, { id: "again" }]);
});

test("a campaign is copied to EventStoreDB and back, and never over another", async () => {
  const gm = await played();
  const { address } = await temporaryDouble();
  const saved = await gm.say("export");
  expect(await gm.say(`copy --to ${address}`)).toBe("salt  Copied and verified: 2 entries\n");
  await gm.say(`copy --from ${address} --to back.db`);
  await gm.say("copy --to back.db");
  expect(await gm.say("export --db back.db")).toBe(saved);

  await gm.say("eat jepper");
  expect(await gm.run("copy --to back.db")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("already there"),
  });
  expect(await gm.say("export --db back.db")).toBe(saved);
});

test("a damaged campaign is named, blocks no other, and is saved up to the damage", async () => {
  const gm = await played();
  await gm.say("damage jepper 3");
  await gm.say("new Other --rules 5e");
  await gm.say("backup good.db");
  const database = new DatabaseSync(gm.db);
  database.exec(`UPDATE entries SET text = replace(text, '"hp":3', '"hp":1')`);
  database.close();

  expect(await gm.run("verify")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^salt +Entry 3 .*\nother +Whole: 1 entry\n$/),
  });
  expect(await gm.refused("status -c salt")).toContain("export --up-to-damage");
  expect((await gm.run("copy --to copy.db")).code).toBe(1);
  expect((await gm.json("campaigns --db copy.db")).campaigns).toMatchObject([{ id: "other" }]);

  await gm.refused("export salt.jsonl -c salt");
  expect(existsSync(join(gm.home, "salt.jsonl"))).toBe(false);
  expect(await gm.run("export salt.jsonl -c salt --up-to-damage")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Entry 3"),
  });
  await gm.say("import salt.jsonl --id saved");
  expect((await gm.json("status jepper -c saved")).day).toBe(6);
  expect(await gm.say("verify --db good.db")).toMatch(/salt +Whole: 3 entries/);
});

test("an archived campaign is passed over, still opens, and comes back", async () => {
  const gm = shell();
  await gm.say("new Salt --rules adnd");
  await gm.say("new Trial --rules 5e");
  await gm.say("archive trial");
  expect(await gm.say("campaigns")).toContain("Trial (archived)");
  expect(await gm.say("status")).toMatch(/^Salt/);
  expect(await gm.say("status --campaign trial")).toMatch(/^Trial/);
  await gm.say("unarchive trial");
  expect(await gm.refused("status")).toContain("salt, trial");
});
