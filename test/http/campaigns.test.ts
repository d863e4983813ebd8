import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { everyStore, temporaryDouble } from "../stores/places.ts";
import { jepper } from "./cast.ts";
import { listen } from "./listener.ts";

async function archived(server) {
  const gm = await server.campaign("adnd", jepper);
  await gm.do("note", { text: "The duke is the lich" });
  expect((await server.call("DELETE", gm.path)).status).toBe(409);
  await server.call("POST", `${gm.path}/archive`);
  return gm;
}

test.each(everyStore)(
  "on %s, a deleted campaign is gone for every server, and its links open no other",
  async (_, address) => {
    const db = await address();
    const [one, other] = [await temporaryServer({ db }), await temporaryServer({ db })];
    const gm = await archived(one);
    const { token } = await gm.invite("gm");
    await other.open(gm.id).read("");
    const listener = await listen(one, gm);

    expect((await one.call("DELETE", gm.path)).status).toBe(204);
    await listener.closed;
    expect((await one.call("GET", gm.path)).status).toBe(404);
    await expect.poll(async () => (await other.call("GET", gm.path)).status, { timeout: 10_000 }).toBe(404);

    await one.call("POST", "/api/campaigns", { id: gm.id, name: "Another", rules: "5e" });
    expect((await other.open(gm.id).read("")).name).toBe("Another");
    expect((await other.call("GET", gm.path, undefined, { token })).body.revoked).toBe("campaign-deleted");
  },
);

test("no word of a deleted campaign's ledger is left in the file, and the others are whole", async () => {
  const server = await temporaryServer();
  const [gm, kept] = [await archived(server), await server.campaign("adnd", jepper)];
  const bytes = () =>
    [server.db, `${server.db}-wal`]
      .filter(existsSync)
      .map((file) => readFileSync(file, "latin1"))
      .join();
  expect(bytes()).toContain("is the lich");
  expect((await server.cli("delete", gm.id)).stderr).toContain("Save it first");
  expect((await server.cli("delete", gm.id, "--confirm", "Test")).stdout).toBe("Test is deleted.\n");
  expect(bytes().includes("is the lich")).toBe(false);
  expect((await server.cli("verify")).stdout).toMatch(new RegExp(`^${kept.id} +Whole: 2 entries\n$`));
});

test("EventStoreDB is told to delete the stream for good", async () => {
  const double = await temporaryDouble();
  const server = await temporaryServer({ db: double.address });
  await server.call("DELETE", (await archived(server)).path);
  expect([...double.tombstones]).toEqual([expect.stringMatching(/^waybread-campaign-/)]);
});

test("the list has a campaign's name through a renaming, its undoing and a restore", async () => {
  const server = await temporaryServer();
  const gm = await server.campaign("adnd");
  const names = async () => (await server.call("GET", "/api/campaigns")).body.campaigns.map(({ name }) => name);
  await server.cli("rename-campaign", "Saltmarch");
  await gm.do("rename-campaign", { name: "A slip" });
  expect(await names()).toEqual(["A slip"]);
  await gm.do("undo");
  await server.call("POST", "/api/campaigns/import", await gm.read("export"), {
    headers: { "content-type": "application/x-ndjson" },
  });
  expect(await names()).toEqual(["Saltmarch", "Saltmarch"]);
});

test("no name of a deleted campaign, or of its people, is left in the file, whoever had it open", async () => {
  const server = await temporaryServer();
  const kept = await (await server.campaign("adnd")).invite("viewer");
  await server.call("POST", "/api/campaigns", { name: "Saltmarch", rules: "5e" });
  const { path } = server.open("saltmarch");
  const first = (await server.call("POST", `${path}/invites`, { name: "Rosalind", role: "gm" })).body;
  await server.call("PUT", `${path}/discord`, { url: "https://discord.com/api/webhooks/1/a" });
  await server.cli("backup");
  for (const words of ["replace-link Rosalind", "archive saltmarch", "delete saltmarch --confirm Saltmarch"])
    expect((await server.cli(...words.split(" "), "-c", "saltmarch")).code).toBe(0);

  const files = [server.db, `${server.db}-wal`].filter(existsSync);
  expect(files.filter((file) => /saltmarch|rosalind/i.test(readFileSync(file, "latin1")))).toEqual([]);
  expect((await server.call("GET", "/api/campaigns")).body.campaigns).toMatchObject([{ id: kept.id }]);
  expect((await kept.read("")).me.role).toBe("viewer");
  await server.call("POST", "/api/campaigns", { name: "Saltmarch", rules: "5e" });
  expect(await server.open("saltmarch").read("discord")).toEqual({ webhook: "none" });
  expect((await server.call("GET", path, undefined, first)).status).toBe(401);

  const { stdout } = await server.cli("backups", "--json");
  expect((await server.cli("backup")).stdout).not.toContain("damage");
  await server.stop();
  await server.cli("restore", JSON.parse(stdout).backups[0].file);
  expect((await server.cli("invites", "-c", "saltmarch")).stdout).toBe("Nobody is invited.\n");
});
