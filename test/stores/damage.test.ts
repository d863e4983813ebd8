import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { newCampaign } from "./write-load.ts";

const pageBytes = 4096;

test.each([
  ["a changed letter", (bytes, at) => bytes.fill("X", at, at + 1)],
  ["a ruined page", (bytes, at) => bytes.fill(0xff, at - (at % pageBytes), at - (at % pageBytes) + pageBytes)],
])("a campaign with %s is not served, blocks no other, and is saved up to the damage", async (_what, damage) => {
  const first = await temporaryServer();
  const [harmed, spared] = [await newCampaign(first), await newCampaign(first)];
  await harmed.do("pass-days", { days: 2, food: "none" });
  const sheets = await harmed.read("characters");
  await harmed.do("note", { text: `${"Rain. ".repeat(2000)}Dragons. ${"Rain. ".repeat(2000)}` });
  await harmed.do("pass-days", { days: 1 });
  await first.stop();
  const bytes = readFileSync(first.db);
  writeFileSync(first.db, damage(bytes, bytes.indexOf("Dragons")));

  const server = await temporaryServer({ db: first.db });
  const refusals = [
    server.call("GET", `${harmed.path}/characters`),
    server.open(harmed.id).send("note", { text: "a" }),
  ];
  for (const answer of await Promise.all(refusals)) {
    expect(answer).toMatchObject({ status: 503, body: { detail: expect.stringContaining("damaged") } });
  }
  await server.open(spared.id).do("pass-days", { days: 1 });
  expect(await server.cli("verify")).toMatchObject({ code: 1, stdout: expect.stringContaining("Entry 6 ") });

  expect((await server.cli("export", "saved.jsonl", "--up-to-damage", "--campaign", harmed.id)).code).toBe(0);
  expect((await server.cli("import", "saved.jsonl", "--id", "saved")).code).toBe(0);
  expect(await server.open("saved").read("characters")).toEqual(sheets);
});
