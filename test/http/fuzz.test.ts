import { PRESETS } from "@waybread/core";
import { expect, test } from "vitest";
import * as z from "zod";
import { OWNER_TOKEN, temporaryServer } from "../product/server.ts";
import { ada, jepper } from "./cast.ts";
import { Inventor } from "./invent.ts";

// WAYBREAD_FUZZ=100-160 tries those seeds in place of the usual few.
const [FIRST, LAST = FIRST] = (process.env.WAYBREAD_FUZZ ?? "1-2").split("-").map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
const CALLS = 700;
const FILES = [
  "Name,HP\nMaren,31\n",
  "Day,Character,Action\n1,Jepper,eat\n",
  "Maren, fighter 4, 31 hp",
  '{"name":',
  "PK\u0003\u0004",
  "",
];

function operationsOf({ paths }) {
  return Object.keys(paths).flatMap((path) =>
    Object.entries(paths[path]).map(([method, operation]) => {
      const answers = new Map();
      /** The documented schema of an answer. */
      const answerSchema = (status) => {
        const { schema } = operation.responses[status].content["application/json"];
        // zod would read a pattern without the u flag.
        const plain = () => JSON.parse(JSON.stringify(schema, (key, value) => (key === "pattern" ? undefined : value)));
        return answers.get(status) ?? answers.set(status, z.fromJSONSchema(plain())).get(status);
      };
      return { ...operation, method: method.toUpperCase(), path, answerSchema };
    }),
  );
}

function inventCall(inventor: Inventor, { path, parameters = [], requestBody }, ledger: string) {
  const [query, headers] = [new URLSearchParams(), {}];
  let address = path;
  for (const { name, schema, required, in: place } of parameters) {
    if (!required && !inventor.chance(name === "basis" ? 2 : 15)) continue;
    const field = name === "id" && place === "path" ? path.split("/")[4] : name;
    const text = String(inventor.value(schema, field)).toWellFormed();
    if (place === "path") address = address.replace(`{${name}}`, encodeURIComponent(text));
    else if (place === "query") query.append(name, text);
    else headers[name] = encodeURIComponent(text);
  }
  const [type, { schema } = {}] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  if (type) headers["content-type"] = type;
  const cut = inventor.between(0, ledger.length);
  const bodies = {
    "application/json": () => JSON.stringify(inventor.value(schema)),
    "application/x-ndjson": () => ledger.slice(0, cut) + ledger.slice(cut + inventor.between(0, 1)),
    "application/octet-stream": () => inventor.oneOf(FILES),
  };
  return { address: `${address}?${query}`, headers, body: type && bodies[type]() };
}

test.each(SEEDS)(
  "seed %i: no call is a fault, answers are as documented, and what was stored replays",
  async (seed) => {
    const server = await temporaryServer();
    const inventor = new Inventor(seed);
    const presets = Object.keys(PRESETS);
    const gm = await server.campaign(presets[seed % presets.length], jepper, ada, {
      ...ada,
      id: "__proto__",
      name: "Proto",
    });
    const player = await gm.invite("player", "jepper");
    const ledger = await gm.read("export");
    const [characters, parties, entries, events, invites] = [["jepper", "ada", "__proto__"], ["party"], [], [], []];
    const days = [1, 2, 3, 4, 6, 9];
    Object.assign(inventor.known, {
      ...{ campaign: [gm.id], character: characters, characters, party: parties, parties, into: parties, invites },
      ...{ entry: entries, entries, asOf: entries, since: entries, event: events, before: events, cursor: events },
      ...{ day: days, fromDay: days, toDay: days, runs: [1, 5], type: ["rolled", "ate"], token: [player.token] },
      dice: [{ jepper: [1] }, { ada: [2, 3] }],
      with: [
        { face: 1 },
        { pounds: 3 },
        { hp: 70 },
        { day: 2 },
        { character: "ada" },
        { secret: true },
        { type: "ate" },
        { note: null },
      ],
    });

    // The live feed never ends, the demonstration takes no input, and the campaign is needed to the end.
    const operations = operationsOf((await server.call("GET", "/api/openapi.json")).body).filter(
      ({ method, path }) => !/\/(live|demo)$/.test(path) && !(method === "DELETE" && path.endsWith("{campaign}")),
    );
    const commands = operations.find(({ path }) => path.endsWith("/commands"));
    let stored = 0;
    for (let count = 0; count < CALLS; count++) {
      const operation = count % 2 ? commands : operations[(count / 2) % operations.length];
      const { address, headers, body } = inventCall(inventor, operation, ledger);
      const token = inventor.chance(operation.method === "GET" ? 40 : 5) ? player.token : OWNER_TOKEN;
      const answer = await server.call(operation.method, address, body, { token, headers });
      const call = `call ${count}: ${operation.method} ${address} ${body}`;
      expect(answer.status, `${call}\n${server.printed()}`).toBeLessThan(500);
      if (answer.status >= 400) expect(answer.body.detail, call).toBeTruthy();
      else if (answer.body)
        expect(operation.answerSchema(answer.status).safeParse(answer.body).error, call).toBeUndefined();

      if (answer.status !== 201) continue;
      if (answer.body.token && answer.body.id) invites.push(answer.body.id);
      if (operation !== commands) continue;
      stored++;
      entries.push(answer.body.entry);
      for (const event of answer.body.events.slice(0, 3)) {
        events.push(event.id);
        if (event.type === "character-added") characters.push(event.character);
        if (event.type === "party-formed" || event.type === "party-split") parties.push(event.into ?? event.party);
      }
    }
    expect(stored).toBeGreaterThan(CALLS / 20);

    const verified = await server.cli("verify");
    expect(verified.code, verified.stdout + verified.stderr).toBe(0);
    const headers = { "content-type": "application/x-ndjson" };
    const copied = await server.call("POST", "/api/campaigns/import?id=replayed", await gm.read("export"), { headers });
    expect(copied.body).toEqual({ id: "replayed" });
    for (const what of ["characters", "parties"])
      expect(await server.open("replayed").read(what)).toEqual(await gm.read(what));
  },
);
