import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { everyStore, temporaryDouble, temporaryFile } from "./places.ts";
import { newCampaign, WriteLoad } from "./write-load.ts";

const commands = Number(process.env.WAYBREAD_TEST_COMMANDS ?? 200);
const clients = 20;

test.for(everyStore)(
  `two servers and the command line share ${commands} commands from ${clients} clients, on %s`,
  { timeout: 120_000 + commands * 200 },
  async ([, newAddress], { annotate }) => {
    const db = await newAddress();
    const servers = await Promise.all([temporaryServer({ db }), temporaryServer({ db })]);
    const campaign = await newCampaign(servers[0]);
    const tables = servers.map((server) => server.open(campaign.id));
    const load = new WriteLoad();

    let [unsent, typed] = [commands, 0];
    const client = async (_, index) => {
      while (unsent-- > 0) await load.store(tables[index % 2]);
    };
    const typist = async () => {
      for (; unsent > 0; typed++) await load.storeByCommandLine(servers[0], campaign);
    };
    await Promise.all([typist(), ...Array.from({ length: clients }, client)]);

    expect(load.acknowledged).toBe(commands + typed);
    for (const server of servers) await load.expectAllStored(server, campaign);
    const replayed = (await temporaryServer({ db })).open(campaign.id);
    const sheets = await replayed.read("characters");
    const today = sheets.characters[0].day;
    expect(today).toBeGreaterThan(commands / 5);
    for (const day of [1, 2, Math.floor(today / 2), today - 1, today]) {
      const expected = await replayed.read("characters", { day });
      for (const table of tables) expect(await table.read("characters", { day })).toEqual(expected);
    }
    const status = await servers[0].cli("status", "--campaign", campaign.id, "--json");
    expect(JSON.parse(status.stdout).characters).toEqual(sheets.characters);
    for (const server of servers) expect(await server.stop()).toBe(0);
    await annotate(`${commands} commands by HTTP and ${typed} by the command line`);
  },
);

test("a backup made under write load is a whole ledger, and the start of the one that goes on", async () => {
  const server = await temporaryServer();
  const table = await newCampaign(server);
  const [load, copy] = [new WriteLoad(), temporaryFile()];
  await load.store(table);
  let backingUp = true;
  const write = async () => {
    while (backingUp) await load.store(table);
  };
  const backup = server.cli("backup", copy).finally(() => (backingUp = false));
  const [{ code, stderr }] = await Promise.all([backup, write(), write()]);
  expect(code, stderr).toBe(0);

  const restored = await temporaryServer({ db: copy });
  expect((await restored.cli("verify")).code).toBe(0);
  const saved = (await restored.open(table.id).read("export")).trim().split("\n").slice(0, -1).join("\n");
  expect(saved).toContain('"mark-0"');
  expect((await table.read("export")).startsWith(saved)).toBe(true);
});

test("a campaign copied to EventStoreDB and back has the same export, hashes and all", async () => {
  const [server, double, back] = [await temporaryServer(), await temporaryDouble(), temporaryFile()];
  const table = await newCampaign(server);
  const load = new WriteLoad();
  for (let count = 0; count < 30; count++) await load.store(table);

  for (const [from, to] of [
    [server.db, double.address],
    [double.address, back],
  ]) {
    const { code, stdout, stderr } = await server.cli("copy", "--from", from, "--to", to);
    expect(code, stdout + stderr).toBe(0);
    expect(await (await temporaryServer({ db: to })).open(table.id).read("export")).toBe(await table.read("export"));
  }
});
