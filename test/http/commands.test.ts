import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer, temporaryServer } from "../product/server.ts";
import { jepper } from "./cast.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

test("a preview stores nothing, and its basis gives exactly that or a conflict", async () => {
  const gm = await server.campaign("adnd", jepper);
  const send = (query) =>
    server.call("POST", `${gm.path}/commands?${query}`, { type: "pass-days", days: 9, water: "none" });
  const before = await gm.read("export");
  const preview = await send("preview=true");
  expect(preview.status).toBe(200);
  expect((await send("prevew=true")).body).toMatchObject({ status: 400, detail: 'That has no field called "prevew".' });
  expect(await gm.read("export")).toBe(before);
  const faces = ({ body }) => body.events.map(({ id, face }) => [id, face]);
  expect(faces(await send(`basis=${preview.body.basis}`))).toEqual(faces(preview));
  expect((await send(`basis=${preview.body.basis}`)).status).toBe(409);
});

test("a retry is stored once, at the same moment or after a kill, and a key is its sender's own", async () => {
  const first = await temporaryServer();
  const gm = await first.campaign("adnd", jepper);
  const player = await gm.invite("player", "jepper");
  const eat = (table, pounds = 1) =>
    table.send("eat", { character: "jepper", pounds }, { headers: { "idempotency-key": "lunch" } });
  const answers = await Promise.all([eat(gm), eat(gm), eat(gm)]);
  await first.stop("SIGKILL");
  const second = await temporaryServer(first);
  const again = second.open(gm.id);
  answers.push(await eat(again));
  expect(answers.map(({ status, body }) => [status, body.entry])).toEqual(Array(4).fill([201, answers[0].body.entry]));
  expect((await eat(again, 2)).status).toBe(422);
  expect((await again.read("characters/jepper")).today.pounds).toBe(1);
  await eat(second.open(gm.id, player.token));
  expect((await again.read("characters/jepper")).today.pounds).toBe(2);
});

test("a problem carries what lets the caller try again", async () => {
  const gm = await server.campaign({ preset: "adnd", tableDice: true }, jepper);
  const asked = await gm.send("poison", { character: "jepper", lethality: 1 });
  expect(asked.body).toMatchObject({ status: 422, dice: [{ character: "jepper" }] });
  const commands = [
    { type: "note", text: "Rain" },
    { type: "eat", character: "jeper" },
  ];
  expect((await gm.send("batch", { commands })).body).toEqual({
    type: "about:blank",
    title: "Unprocessable Entity",
    status: 422,
    detail: 'There is no character "jeper". Did you mean "jepper"?',
    command: 1,
  });
  const { head } = await gm.read("");
  await gm.do("eat", { character: "jepper" });
  expect((await gm.send("undo", { entry: head })).body).toMatchObject({ status: 422, stranded: [{ type: "ate" }] });
});

test.each(["__proto__", "constructor", "import", "demo", "Åsa-龍", "龍".repeat(64)])("%s is just an id", async (id) => {
  expect((await server.call("POST", "/api/campaigns", { id, name: id, rules: "adnd" })).body).toEqual({ id });
  const gm = server.open(id);
  await gm.do("add-character", { id, name: id, maxHp: 30, party: null });
  await gm.do("form-party", { id, name: id, characters: [id] });
  const { events } = await gm.do("poison", { character: id, lethality: 1, dice: { [id]: [3] } });
  expect(events).toContainEqual(expect.objectContaining({ type: "rolled", face: 3, source: "table" }));
  const player = await gm.invite("player", id);
  await player.do("eat", { character: id });
  expect(await player.read("")).toMatchObject({ id });
  expect(await player.read(`characters/${encodeURIComponent(id)}`)).toMatchObject({ id, party: id });
  expect(await player.read(`parties/${encodeURIComponent(id)}`)).toMatchObject({ id, characters: [id] });
  const { headers } = await server.call("GET", `${gm.path}/export`);
  expect(decodeURIComponent(headers.get("content-disposition"))).toContain(`${id}-with-secrets.jsonl`);
});

test("every kind of mistake is a problem that names its cause", async () => {
  const { path } = await server.campaign("adnd", jepper);
  const mistakes = [
    [400, /not JSON/, "POST", `${path}/commands`, '{"type":'],
    [400, /no such command/, "POST", `${path}/commands`],
    [400, /no such command/, "POST", `${path}/commands`, "null"],
    [400, /__proto__/, "POST", `${path}/commands`, '{"type":"redo","__proto__":{"cascade":true}}'],
    [400, /^Food: Give pounds/, "POST", `${path}/commands`, '{"type":"eat","character":"jepper","pounds":1e999}'],
    [400, /idempotency-key/, "POST", `${path}/commands`, { type: "redo" }, { "idempotency-key": "k".repeat(256) }],
    [400, /"soon" is not a day/, "GET", `${path}/days/soon`],
    [400, /day/, "GET", `${path}/characters?day=1&day=2`],
    [400, /asOf/, "GET", `${path}/export?asOf=x`],
    [400, /200 characters/, "GET", `${path}/characters/${"j".repeat(201)}`],
    [400, /url/, "GET", `${path}/characters/%E0%A4`],
    [404, /Did you mean "jepper"/, "GET", `${path}/characters/jeper`],
    [404, /no route PUT/, "PUT", `${path}/commands`, {}],
    [409, /already a campaign/, "POST", "/api/campaigns", { id: path.split("/").at(-1), name: "Test", rules: "adnd" }],
    [413, /nested at most 16/, "POST", `${path}/commands`, "[".repeat(17)],
    [
      415,
      /application\/json/,
      "POST",
      `${path}/commands`,
      "type=redo",
      { "content-type": "application/x-www-form-urlencoded" },
    ],
    [415, /application\/x-ndjson/, "POST", "/api/campaigns/import", {}],
    [422, /cut short/, "POST", "/api/campaigns/import"],
    [431, /16 KiB/, "GET", `${path}/events?text=${"x".repeat(20_000)}`],
  ];
  for (const [status, detail, method, address, body, headers] of mistakes) {
    const answer = await server.call(method, address, body, { headers });
    expect(answer.body).toMatchObject({ status, title: expect.any(String), detail: expect.stringMatching(detail) });
    expect([answer.status, answer.headers.get("content-type").split(";")[0]]).toEqual([
      status,
      "application/problem+json",
    ]);
  }
});
