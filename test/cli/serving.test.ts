import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { campaignWith, JEPPER, shell } from "./shell.ts";

async function beside(options = {}) {
  const server = await temporaryServer(options);
  return { server, gm: shell(server.home, server.db) };
}

test("the command line and a server write at once, and give the same answers", async () => {
  const { server, gm } = await beside();
  const table = await server.campaign("adnd", { name: "Jepper", maxHp: 100 });
  await Promise.all(
    Array.from({ length: 4 }, () =>
      gm.say("damage jepper 1").then(() => table.do("damage", { character: "jepper", hp: 10 })),
    ),
  );
  expect((await table.read("characters/jepper")).hp).toBe(56);
  await gm.say("pass-days 9 --food none");

  for (const [line, route, query] of [
    ["status jepper --day 3", "characters/jepper", { day: 3 }],
    ["day 7", "days/7"],
    ["log --limit 3", "entries", { limit: 3 }],
    ["rolls", "events", { type: "rolled" }],
    ["why jepper con", "characters/jepper/why", { figure: "con" }],
    ["changes --from-day 2", "changes", { fromDay: 2 }],
    ["forecast --water none --runs 5", "parties/party/forecast", { water: "none", runs: 5 }],
  ]) {
    expect(await gm.json(line)).toEqual(await table.read(route, query));
  }
  expect(await gm.json("status")).toEqual({ ...(await table.read("parties")), ...(await table.read("characters")) });
  expect(await gm.say("export")).toBe(await table.read("export"));
  await gm.say("backup copy.db");
  expect(await gm.say("export --db copy.db")).toBe(await table.read("export"));
});

test("links, tokens and invites count at once on a running server", async () => {
  const env = { WAYBREAD_TOKEN: undefined };
  const { server, gm } = await beside({ env });
  const statusWith = async (token) => (await server.call("GET", "/api/campaigns", undefined, { token })).status;
  const [link] = /http\S+/.exec(await gm.say(`link --url ${server.origin}`));
  expect((await fetch(link, { redirect: "manual" })).headers.getSetCookie()).toHaveLength(1);

  const old = (await gm.say("token", { env })).trim();
  expect(await statusWith(old)).toBe(200);
  const replaced = (await gm.say("token --replace", { env })).trim();
  expect([await statusWith(old), await statusWith(replaced)]).toEqual([401, 200]);

  await gm.say("new Salt --rules adnd");
  await gm.say("add-character Jepper --max-hp 9");
  const { id, token, url } = await gm.json(`invite Sam --role player --characters Jepper --url ${server.origin}`);
  expect([url, await statusWith(token)]).toEqual([`${server.origin}/invite#${token}`, 200]);
  expect(await gm.say("invites")).toContain(`${id}  Sam   player  jepper`);
  await gm.say(`revoke ${id}`);
  expect(await statusWith(token)).toBe(401);
});

test.for(["SIGINT", "SIGTERM", "SIGHUP"])("the server closes its ledger on %s", async (signal) => {
  const server = await temporaryServer();
  await server.campaign("adnd");
  expect(existsSync(`${server.db}-wal`)).toBe(true);
  expect(await server.stop(signal)).toBe(0);
  expect(existsSync(`${server.db}-wal`)).toBe(false);
});

test("a port in use is explained", async () => {
  const { server, gm } = await beside();
  const { port } = new URL(server.origin);
  expect(await gm.refused(`serve --port ${port}`)).toContain(`Port ${port} is in use.`);
});

test("a computer with no browser still serves", async () => {
  const server = await temporaryServer({ args: ["--open"], env: { PATH: "", BROWSER: "false" } });
  expect((await server.call("GET", "/healthz")).status).toBe(200);
  expect(await server.stop()).toBe(0);
});

test("status loads no server", async () => {
  const gm = await campaignWith([JEPPER]);
  const listing = join(gm.home, "list-modules.cjs");
  writeFileSync(listing, 'process.on("exit", () => console.log(Object.keys(require.cache).join()));');
  const loaded = await gm.say("status", { nodeOptions: ["--import", pathToFileURL(listing).href] });
  expect(loaded).toContain("sqlite");
  expect(loaded).not.toMatch(/fastify|grpc/);
});
