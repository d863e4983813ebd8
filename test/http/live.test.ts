import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer, temporaryServer } from "../product/server.ts";
import { everyStore } from "../stores/places.ts";
import { ada, jepper } from "./cast.ts";
import { eventually, listen } from "./listener.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

const idsOf = (listener) => listener.events().map(({ id }) => id);

async function notes(gm, count, text = "Rain"): Promise<string[]> {
  const entries = [];
  while (entries.length < count) entries.push((await gm.do("note", { text, note: text })).entry);
  return entries;
}

test("an entry arrives as the log shows it, and its text cannot forge an event", async () => {
  const gm = await server.campaign("adnd", jepper);
  const { head } = await gm.read("");
  const listener = await listen(server, gm);
  expect(listener.response.headers["content-type"]).toBe("text/event-stream");
  expect(listener.text()).toContain(`id: ${head}\n\n`);
  const [entry] = await notes(gm, 1, "one\n\nevent: refresh\ndata: {}\r\n\r\ntwo");
  await listener.hears(entry);
  expect(listener.events()).toEqual([{ event: "entry", id: entry, data: (await gm.read("entries")).entries[0] }]);
});

test("a listener resumes after a restart with nothing missed or doubled, while more is written", async () => {
  const first = await temporaryServer();
  const gm = await first.campaign("adnd", jepper);
  const early = await listen(first, gm);
  const [last] = await notes(gm, 1);
  await early.hears(last);
  const missed = await notes(gm, 230);
  expect(await first.stop()).toBe(0);
  await early.closed;

  const second = await temporaryServer(first);
  const again = second.open(gm.id);
  const [byHeader, byQuery, more] = await Promise.all([
    listen(second, again, { "last-event-id": last }),
    listen(second, again, {}, `?after=${last}`),
    notes(again, 20),
  ]);
  for (const listener of [byHeader, byQuery]) {
    await listener.hears(more.at(-1));
    expect(idsOf(listener)).toEqual([...missed, ...more]);
  }
});

test("a player who resumes is told to refresh only if a secret has done something", async () => {
  const gm = await server.campaign("adnd", jepper);
  const player = await gm.invite("player", "jepper");
  const resume = { "last-event-id": (await player.read("")).head };
  const { entry } = await gm.do("poison", { character: "jepper", lethality: 2, secret: true });
  const [spared, fromSecret, fromNowhere] = [
    await listen(server, player, resume),
    await listen(server, player, { "last-event-id": entry }),
    await listen(server, player, { "last-event-id": "nowhere" }),
  ];
  expect(fromSecret.text()).toBe(fromNowhere.text());
  expect(fromNowhere.events()).toEqual([{ event: "refresh", data: {} }]);

  await gm.do("damage", { character: "jepper", hp: 2, secret: true });
  const late = await listen(server, player, resume);
  await eventually(() => expect(late.events()).toHaveLength(1));
  const [dusk] = await notes(gm, 1);
  for (const listener of [spared, late]) {
    await listener.hears(dusk);
    expect(listener.events().map(({ event }) => event)).toEqual(["refresh", "entry"]);
  }
});

test("each of 200 listeners gets what their own outlook shows, in order", async () => {
  const gm = await server.campaign("adnd", jepper, { ...ada, party: null });
  await gm.do("form-party", { id: "north", name: "North", characters: ["ada"] });
  await gm.do("pass-days", { party: "north", days: 3 });
  const tables = [gm, await gm.invite("player", "ada"), await gm.invite("player", "jepper"), await gm.invite("viewer")];
  const listeners = await Promise.all(Array.from({ length: 200 }, (_, index) => listen(server, tables[index % 4])));
  const secret = (await gm.do("note", { text: "A trap", secret: true })).entry;
  const [dayFour] = await notes(gm, 1);
  const meal = (await gm.do("eat", { character: "jepper" })).entry;
  const expected = [[secret, dayFour, meal], [dayFour, meal], [meal], [dayFour, meal]];
  for (const [index, listener] of listeners.entries()) {
    await listener.hears(meal);
    expect(idsOf(listener)).toEqual(expected[index % 4]);
  }
});

test("a listener who stops reading holds nobody up, and later gets everything", async () => {
  const gm = await server.campaign("adnd");
  const [slow, quick] = [await listen(server, gm), await listen(server, gm)];
  slow.response.pause();
  // Each character is six bytes in JSON, so this is far more than the sockets' buffers hold.
  const entries = await notes(gm, 250, "\u0001".repeat(10_000));
  await quick.hears(entries.at(-1));
  expect(slow.events().length).toBeLessThan(entries.length);
  slow.response.resume();
  await slow.hears(entries.at(-1));
  expect(idsOf(slow)).toEqual(entries);
});

test.each(everyStore)("on %s, entries, invites and revocations reach the other server", async (_, address) => {
  const db = await address();
  const [here, there] = [await temporaryServer({ db }), await temporaryServer({ db })];
  const gm = await here.campaign("adnd", jepper);
  const player = await gm.invite("player", "jepper");
  const [near, far, gmFar] = [await listen(here, player), await listen(there, player), await listen(there, gm)];
  const [before] = await notes(gm, 1);
  await Promise.all([near.hears(before), far.hears(before)]);

  expect((await here.call("DELETE", `${gm.path}/invites/${player.inviteId}`)).status).toBe(204);
  for (const each of [here, there]) expect((await each.call("GET", gm.path, undefined, player)).status).toBe(401);
  const [after] = await notes(there.open(gm.id), 1);
  await Promise.all([near.closed, far.closed, gmFar.hears(after)]);
  expect([idsOf(near), idsOf(far)]).toEqual([[before], [before]]);
  expect(await there.open(gm.id).read("invites")).toEqual({ invites: [] });
});
