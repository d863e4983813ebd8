import { request } from "node:http";
import { BODY_LIMITS } from "@waybread/api/http/app.ts";
import { serve } from "@waybread/api/http/serve.ts";
import { LIMITS } from "@waybread/core";
import { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { QUESTIONS_PER_CALLER } from "@waybread/service/ledger/give-way.ts";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { clientOf, OWNER_TOKEN, type Server, startServer } from "../product/server.ts";
import { opened, temporaryFile, temporaryFolder } from "../stores/places.ts";
import { jepper } from "./cast.ts";
import { eventually, listen } from "./listener.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer({ nodeOptions: ["--max-old-space-size=192"] });
});
afterAll(() => server.remove());

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const crowd = (count) => many(count, (index) => ({ type: "add-character", name: `Porter ${index}`, maxHp: 200 }));
const NEARLY = BODY_LIMITS.values - 10;

test.each([
  ["a body of 40 MB", 413, () => `"${"x".repeat(40_000_000)}"`],
  ["nesting a million deep", 413, () => `${"[".repeat(1e6)}${"]".repeat(1e6)}`],
  ["a million empty objects", 413, () => ({ type: "batch", commands: many(1e6, () => ({})) })],
  ["as many wrong commands as a body holds", 400, () => ({ type: "batch", commands: many(NEARLY, () => 0) })],
  [
    "as many empty commands as a body holds",
    400,
    () => ({ type: "batch", commands: many(NEARLY / 2, () => ({ type: "amend" })) }),
  ],
  ["as many unknown fields as a body holds", 400, () => ({ type: "redo", ...many(NEARLY, () => 0) })],
  ["as many wrong dice as a body holds", 400, () => ({ type: "redo", dice: { jepper: many(NEARLY, () => 0) } })],
  ["too long a text", 400, () => ({ type: "note", text: "x".repeat(LIMITS.textLength + 1) })],
  ["too large a number", 400, () => ({ type: "set-supplies", pounds: LIMITS.number + 1 })],
  ["too late a day", 400, () => ({ type: "form-party", name: "Late", startDay: LIMITS.day + 1 })],
  ["too many days", 400, () => ({ type: "pass-days", days: LIMITS.daysPerCommand + 1 })],
  ["too many rounds", 400, () => ({ type: "pass-rounds", rounds: LIMITS.roundsPerCommand + 1 })],
  ["too many characters", 422, () => ({ type: "batch", commands: crowd(LIMITS.characters + 1) })],
  ["too many events", 413, () => ({ type: "batch", commands: [...crowd(900), { type: "pass-days", days: 1_000 }] })],
])("%s is refused in a few words, within a small heap, and stores nothing", async (_, status, body) => {
  const gm = await server.campaign("adnd", jepper);
  const before = await gm.read("export");
  const answer = await server.call("POST", `${gm.path}/commands`, body());
  expect(answer.status, answer.text.slice(0, 300)).toBe(status);
  expect(answer.body.detail.length).toBeLessThan(2_000);
  expect(await gm.read("export")).toBe(before);
});

test("real use fits: brackets and quotes in a long text, a late day, and a wagon train", async () => {
  const gm = await server.campaign("adnd", jepper);
  const text = '[{,\\"'.repeat(LIMITS.textLength / 5);
  expect((await gm.do("note", { text })).events[0].text).toBe(text);
  await gm.do("set-supplies", { pounds: 100_000 });
  await gm.do("form-party", { name: "Late", startDay: 100_000 });
});

test("an import that is wrong, endless or abandoned leaves nothing", async () => {
  const ledger = await (await server.campaign("adnd", jepper)).read("export");
  const headers = { "content-type": "application/x-ndjson" };
  const load = (text) => server.call("POST", "/api/campaigns/import?id=copy", text, { headers });
  expect((await load("not a ledger\n".repeat(2_000_000))).body).toMatchObject({
    status: 422,
    detail: expect.stringMatching(/^Line 1 /),
  });
  expect((await load("x".repeat(40_000_000))).status).toBe(413);

  const abandoned = request(`${server.origin}/api/campaigns/import?id=copy`, {
    method: "POST",
    headers: { ...headers, authorization: `Bearer ${OWNER_TOKEN}` },
  });
  await new Promise((sent) => abandoned.on("error", () => {}).write(ledger.slice(0, -20), sent));
  expect((await server.call("GET", "/api/campaigns/copy")).status).toBe(404);
  abandoned.destroy();
  expect((await load(ledger)).body).toEqual({ id: "copy" });
  expect(await server.open("copy").read("export")).toBe(ledger);
  expect(server.printed()).not.toMatch(/error/i);
});

test("forecasts hold nothing up, are bounded, and stop when their callers leave", async () => {
  const [gm, small] = [await server.campaign("adnd"), await server.campaign("adnd", jepper)];
  await gm.do("batch", { commands: crowd(20) });
  const viewer = await gm.invite("viewer");
  const forecast = (query, signal?) =>
    server.call("GET", `${gm.path}/parties/party/forecast?${query}`, undefined, { token: viewer.token, signal });
  expect((await forecast("days=365&runs=1000")).status).toBe(413);

  const leaving = new AbortController();
  const statuses = [];
  const long = many(QUESTIONS_PER_CALLER + 1, () =>
    forecast("days=100&runs=1000&food=none", leaving.signal).then(({ status }) => statuses.push(status)),
  );
  await Promise.race(long);
  await gm.do("note", { text: "Still here" });
  expect((await small.read("parties/party/forecast", { days: 3 })).days).toBe(3);
  expect(statuses).toEqual([429]);

  leaving.abort();
  await Promise.allSettled(long);
  // Were they still running, there would be no room for these.
  await small.read("");
  await eventually(async () => {
    const short = await Promise.all(many(QUESTIONS_PER_CALLER, () => forecast("days=1")));
    expect(short.every(({ status }) => status === 200)).toBe(true);
  });
});

test("an idle campaign leaves memory, unless someone is listening to it", async () => {
  vi.stubEnv("WAYBREAD_TOKEN", OWNER_TOKEN);
  const campaigns = new Campaigns(await opened(temporaryFile()), { idleMs: 20 });
  const { origin, close } = await serve({ campaigns, host: "127.0.0.1", port: 0, dataFolder: temporaryFolder() });
  onTestFinished(close);
  const client = clientOf(origin);
  const watched = await client.campaign("adnd");
  const listener = await listen(client, watched);
  const idle = await client.campaign("adnd", jepper);
  await eventually(() => expect(campaigns.opened).toEqual([watched.id]));
  await listener.hears((await watched.do("note", { text: "Rain" })).entry);
  listener.response.destroy();
  await eventually(() => expect(campaigns.opened).toEqual([]));
  expect((await idle.read("characters/jepper")).hp).toBe(jepper.maxHp);
});

test("a player's notes are limited in length and in number, and a GM's are not held up by that", async () => {
  const gm = await server.campaign("adnd", jepper);
  const player = await gm.invite("player", "jepper");
  const write = (table, length, note?) => table.send("note", { character: "jepper", text: "x".repeat(length), note });
  expect((await write(player, 5_000)).status).toBe(201);
  expect((await write(player, 5_001)).body).toMatchObject({ status: 413, detail: expect.stringContaining("5000") });
  expect((await write(player, 4_000, "y".repeat(1_001))).status).toBe(413);
  const statuses = (await Promise.all(many(120, () => write(player, 1)))).map(({ status }) => status);
  expect(statuses.filter((status) => status === 429)).toHaveLength(3);
  expect((await write(gm, 100_000)).status).toBe(201);
});

test("a long hazard or a storm of reminders makes no huge answer, for a GM or a viewer, within a small heap", async () => {
  const gm = await server.campaign("5e");
  await gm.do("batch", { commands: [...crowd(30), { type: "set-orders", food: "found", water: "found" }] });
  const hazard = {
    id: "drip",
    name: "Drip",
    kind: "curse",
    stages: [{ name: "a", every: "1 hour", each: { say: "Drip" } }],
  };
  await gm.do("expose", { party: "party", hazard });
  const dripping = await gm.send("pass-days", { days: 1_000 });

  const other = await server.campaign("5e", jepper);
  await other.do("batch", {
    commands: many(200, (index) => ({ type: "remind", text: `Bell ${index}`, every: "1 round" })),
  });
  const ringing = await other.send("batch", { commands: many(8, () => ({ type: "pass-rounds", rounds: 1_000 })) });
  const day = await server.call("GET", `${other.path}/days/1`, undefined, await other.invite("viewer"));
  for (const { status, text } of [dripping, ringing, day]) {
    expect(status, text.slice(0, 300)).toBeLessThan(500);
    expect(text.length).toBeLessThan(10_000_000);
  }
});
