import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { temporaryDouble } from "../stores/places.ts";
import { storeUnplayable } from "../stores/unplayable.ts";
import { jepper } from "./cast.ts";

function alter(file, from, to) {
  const database = new DatabaseSync(file);
  database.prepare("UPDATE entries SET text = replace(text, ?, ?)").run(from, to);
  database.close();
}

test("a damaged campaign is refused, blocks no other, and is exported up to the damage", async () => {
  const first = await temporaryServer();
  const [damaged, whole] = [await first.campaign("adnd", jepper), await first.campaign("adnd", jepper)];
  const player = await damaged.invite("player", "jepper");
  await damaged.do("damage", { character: "jepper", hp: 5 });
  await damaged.do("note", { text: "Crossed the salt flats" });
  await damaged.do("damage", { character: "jepper", hp: 7 });
  await first.stop();
  alter(first.db, "salt flats", "corn fields");

  const server = await temporaryServer(first);
  const answers = [
    await server.call("GET", `${damaged.path}/characters`),
    await server.call("GET", `${damaged.path}/live`),
    await server.open(damaged.id).send("eat", { character: "jepper" }),
  ];
  for (const { body } of answers)
    expect(body).toMatchObject({ status: 503, detail: expect.stringMatching(/Entry 4 .*Export/) });
  const { body } = await server.call("GET", damaged.path, undefined, player);
  expect(body).toMatchObject({ status: 503, detail: expect.not.stringMatching(/\d/) });
  await server.open(whole.id).do("pass-days", { days: 1 });
  expect((await server.call("GET", "/api/campaigns")).body.campaigns).toHaveLength(2);
  expect((await server.call("GET", "/readyz")).status).toBe(200);

  const saved = await server.call("GET", `${damaged.path}/export`);
  expect(saved.headers.get("waybread-damaged-entry")).toBe("4");
  expect(saved.headers.get("content-disposition")).toContain("up-to-the-damage");
  expect((await server.call("GET", `${whole.path}/export`)).headers.has("waybread-damaged-entry")).toBe(false);
  await server.call("POST", "/api/campaigns/import?id=saved", saved.text, {
    headers: { "content-type": "application/x-ndjson" },
  });
  expect((await server.open("saved").read("characters/jepper")).hp).toBe(jepper.maxHp - 5);
});

test("an altered invite lets nobody in, and does not keep the owner out", async () => {
  const first = await temporaryServer();
  const gm = await first.campaign("adnd", jepper);
  const viewer = await gm.invite("viewer");
  await first.stop();
  alter(first.db, '"role":"viewer"', '"role":"gm"');
  const server = await temporaryServer(first);
  expect((await server.call("GET", `${gm.path}/export`, undefined, viewer)).status).toBe(503);
  await server.open(gm.id).do("pass-days", { days: 1 });
});

test("without its database a server is alive but not ready, and tells strangers no more", async () => {
  const double = await temporaryDouble();
  const server = await temporaryServer({ db: double.address });
  const probe = async (path) => (await server.call("GET", path, undefined, { token: null })).body;
  expect(await probe("/readyz")).toEqual({ status: "ok" });
  await double.stop();
  expect(await probe("/readyz")).toMatchObject({ status: 503, detail: expect.not.stringContaining("127.0.0.1") });
  expect(await probe("/healthz")).toEqual({ status: "ok" });
  expect((await server.call("GET", "/api/campaigns")).body).toMatchObject({
    status: 503,
    detail: expect.stringContaining("127.0.0.1"),
  });
});

test("an entry that makes a replay throw is named, and once it is undone all is as it was", async () => {
  const first = await temporaryServer();
  const warm = await first.campaign("adnd", jepper);
  const { token } = await warm.invite("player", "jepper");
  await warm.do("pass-days", { days: 1 });
  const before = await warm.read("characters");
  await storeUnplayable(first, warm.id, "first", 5);
  expect((await first.call("GET", warm.path)).body).toMatchObject({ status: 422, unplayable: "first" });
  await first.stop();

  const server = await temporaryServer(first);
  const gm = server.open(warm.id);
  for (const { body } of [await gm.send("pass-days", { days: 1 }), await gm.send("undo", { entry: "first" })])
    expect(body).toMatchObject({ unplayable: "first", detail: expect.stringContaining("the 5 after it") });
  const players = await server.open(warm.id, token).send("undo", { entry: "first", cascade: true });
  expect(players.body).toMatchObject({ status: 503, detail: expect.not.stringContaining("first") });
  expect((await server.cli("verify")).stdout).toContain("Entry first (expose, by Owner");
  await gm.do("undo", { entry: "first", cascade: true });
  expect(await gm.read("characters")).toEqual(before);

  // A second fault takes nothing with it that was played since the first.
  await gm.do("damage", { character: "jepper", hp: 3 });
  const since = await gm.read("characters");
  await storeUnplayable(server, gm.id, "second", 0);
  expect(await server.cli("undo")).toMatchObject({ code: 0, stderr: "" });
  expect(await gm.read("characters")).toEqual(since);
  expect((await gm.read("entries")).entries[1]).toMatchObject({ id: "second", retracted: true });
  expect((await server.cli("verify")).stdout).toContain("Whole");
});
