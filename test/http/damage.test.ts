import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { temporaryDouble } from "../stores/places.ts";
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
