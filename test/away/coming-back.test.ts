import { OWNER } from "@waybread/projections";
import { Away } from "@waybread/service/away/away.ts";
import { Ledger } from "@waybread/service/ledger/ledger.ts";
import { expect, test } from "vitest";
import { hero, Table } from "../engine/table.ts";
import { Evening, historyOf } from "./evening.ts";

const begin = (rules = "adnd") => Evening.after(new Table(rules as never, hero("ada"), hero("bo")));
const standing = async ({ server }: Evening, type) =>
  (await historyOf(server)).journal.ofType(type).map(({ day, hp }) => ({ day, hp }));

test("what was played on a day that has since ended can be put on it, with all the rest", async () => {
  const evening = await begin();
  const wound = await evening.atTable("damage", { character: "ada", hp: 3 });
  await evening.atTable("damage", { character: "bo", hp: 4 });
  await evening.atTable("pass-days", { days: 1 });
  await evening.atTable("damage", { character: "bo", hp: 5 });
  await evening.meanwhile("pass-days", { days: 1 });

  const first = await evening.comeBack();
  expect(first).toMatchObject({
    saw: { sentence: wound.sentence, day: 1 },
    options: { anyway: { account: { day: 2 } } },
  });
  expect(await standing(evening, "damaged")).toEqual([]);
  await evening.away.choose(first, "on-its-day", true);
  const second = await evening.comeBack();
  expect(Object.keys(second.options), "a day cannot end twice").toEqual(["anyway"]);
  await evening.away.choose(second, "drop");
  expect(await evening.comeBack()).toBeUndefined();
  expect(await standing(evening, "damaged")).toEqual([
    { day: 1, hp: 3 },
    { day: 1, hp: 4 },
    { day: 2, hp: 5 },
  ]);
});

test.each([
  ["at another hour", ["pass-hours", { hours: 2 }]],
  ["with another effect", ["damage", { character: "ada", hp: 1 }]],
  ["that is refused", ["kill", { character: "ada" }]],
])("a command %s is not sent unasked", async (_, [type, fields]) => {
  const evening = await begin();
  await evening.atTable("damage", { character: "ada", hp: 3 });
  await evening.meanwhile(type, fields);
  expect(await evening.comeBack()).toMatchObject({ key: "key-0" });
  expect(evening.stored.size).toBe(0);
});

test("nor are days on which the food now runs out sooner", async () => {
  const table = new Table("adnd", hero("ada"));
  table.do("set-supplies", { pounds: 2 });
  const evening = await Evening.after(table);
  await evening.atTable("pass-days", { days: 2 });
  await evening.meanwhile("set-supplies", { pounds: 1 });
  const { saw, options } = await evening.comeBack();
  expect([saw.lines[0], options.anyway.account.lines[0]]).toEqual([
    "Day 2: The food has run out",
    "The food has run out",
  ]);
});

test("nor is the undoing of a line that another GM has amended", async () => {
  const table = new Table("adnd", hero("ada"));
  const [{ id: event }] = table.do("note", { character: "ada", text: "A door" }).events;
  const evening = await Evening.after(table);
  await evening.atTable("undo", { event });
  await evening.meanwhile("amend", { event, with: { text: "A trapped door" } });
  expect(await evening.comeBack()).toMatchObject({ key: "key-0" });
});

test("a player's drink changes only what is served, and a world note can be amended on the day that it gets", async () => {
  const table = new Table("adnd", hero("ada"), { ...hero("far"), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far"] });
  const evening = await Evening.after(table);
  const { events } = await evening.atTable("note", { text: "War" });
  await evening.atTable("amend", { event: events[0].id, with: { text: "Peace" } });
  const day = await evening.atTable("pass-days", { party: "party", days: 1 });
  await evening.atTable("undo", { entry: day.entry });
  await evening.meanwhile("drink", { character: "ada" }, { id: "p", name: "P", role: "player", characters: ["ada"] });
  await evening.meanwhile("pass-days", { party: "far", days: 4 });
  expect(await evening.comeBack()).toBeUndefined();
  expect((await historyOf(evening.server)).journal.ofType("noted")).toMatchObject([{ day: 5, text: "Peace" }]);
});

test("what the GM agreed to is asked again if the ledger moves before it is sent", async () => {
  const evening = await begin();
  await evening.atTable("damage", { character: "ada", hp: 3 });
  await evening.meanwhile("pass-days", { days: 1 });
  await evening.away.choose(await evening.comeBack(), "anyway");
  await evening.meanwhile("pass-days", { days: 1 });
  expect(await evening.comeBack()).toMatchObject({ options: { anyway: { account: { day: 3 } } } });
});

test("a server that was put back to a backup is copied afresh, and the evening is kept whole", async () => {
  const evening = await begin();
  const backup = evening.serversStore.streams.get("campaign");
  await evening.meanwhile("pass-days", { days: 1 });
  await evening.comeBack();
  await evening.atTable("damage", { character: "ada", hp: 3 });
  evening.serversStore.streams.set("campaign", backup);
  evening.server = new Ledger(evening.serversStore, "campaign");

  const question = await evening.comeBack();
  evening.reload();
  let saved = "";
  for await (const lines of evening.away.export()) saved += lines;
  expect(saved).toMatch(/"day-elapsed".*\n.*"damaged"/);
  await evening.away.choose(question, "anyway");
  await evening.comeBack();
  expect(await standing(evening, "damaged")).toEqual([{ day: 1, hp: 3 }]);
  expect([...evening.devicesStore.streams.keys()]).not.toContain("copy");
});

test("two tabs play one evening, and send it once", async () => {
  const evening = await begin();
  const tabs = [evening.away, new Away(evening.devicesStore, OWNER)];
  const wound = (tab, hp) => tab.send({ type: "damage", character: "ada", hp }, { idempotencyKey: `wound-${hp}` });
  await Promise.all([1, 2, 3, 4].map((hp) => wound(tabs[hp % 2], hp)));
  await Promise.all(tabs.map((tab) => wound(tab, 4)));
  expect(await Promise.all(tabs.map((tab) => tab.comeBack(evening.line)))).toEqual([undefined, undefined]);
  expect((await standing(evening, "damaged")).map(({ hp }) => hp).sort()).toEqual([1, 2, 3, 4]);
});

test("a campaign that outgrows the limit is no longer kept", async () => {
  const evening = await begin();
  const away = new Away(evening.devicesStore, OWNER, 20_000);
  await evening.meanwhile("note", { text: "x".repeat(20_000) });
  await away.comeBack(evening.line);
  expect(await away.status()).toEqual({ copy: "too-large", waiting: 0 });
  expect([...evening.devicesStore.streams.keys()]).toEqual(["device"]);
});

test("a command is not stored if the day ends while it is on its way", async () => {
  const evening = await begin();
  await evening.atTable("damage", { character: "ada", hp: 3 });
  evening.onSend = () => evening.meanwhile("pass-days", { days: 1 });
  expect(await evening.comeBack()).toMatchObject({ key: "key-0" });
  expect(await standing(evening, "damaged")).toEqual([]);
});

test("a rewind past a definition is undone without a question, though another party has played in between", async () => {
  const table = new Table("adnd", hero("ada"), { ...hero("far"), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far"] });
  table.do("pass-days", { party: "party", days: 1 });
  table.do("define-item", { name: "Firewood" });
  const evening = await Evening.after(table);
  const { entry } = await evening.atTable("rewind", { party: "party", day: 1 });
  await evening.atTable("undo", { entry });
  evening.onLine = async () => {
    if (evening.stored.size === 0) return;
    evening.onLine = () => {};
    await evening.meanwhile("pass-days", { party: "far", days: 1 });
  };
  expect(await evening.comeBack()).toBeUndefined();
  expect(evening.stored.size).toBe(2);
});

test("weather that another party has rolled meanwhile is the same weather, and holds nothing up", async () => {
  const table = new Table("adnd", hero("ada"), { ...hero("far"), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far"] });
  const rows = [{ say: "{1d100} crows" }];
  table.do("define-roll-table", { rollTable: { id: "sky", name: "Sky", every: "dawn", shared: true, rows } });
  const evening = await Evening.after(table);
  await evening.atTable("pass-days", { party: "party", days: 2 });
  await evening.meanwhile("pass-days", { party: "far", days: 3 });
  expect(await evening.comeBack()).toBeUndefined();
  expect(evening.stored.size).toBe(1);
});

test("nor does it hold up a rewind, which now leaves the weather's dice to the other party", async () => {
  const table = new Table("adnd", hero("ada"), { ...hero("far"), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far"] });
  const rows = [{ say: "{1d100} crows" }];
  table.do("define-roll-table", { rollTable: { id: "sky", name: "Sky", every: "dawn", shared: true, rows } });
  table.do("pass-days", { party: "party", days: 2 });
  const evening = await Evening.after(table);
  await evening.atTable("rewind", { party: "party", day: 1 });
  await evening.meanwhile("pass-days", { party: "far", days: 3 });
  expect(await evening.comeBack()).toBeUndefined();
  expect(evening.stored.size).toBe(1);
});

test("someone who has healed in town sets out without a question, though another party has gone on", async () => {
  const table = new Table("adnd", hero("ada"), hero("far"));
  table.do("damage", { character: "ada", hp: 20 });
  table.do("leave", { character: "ada" });
  table.do("pass-days", { days: 5 });
  const evening = await Evening.after(table);
  await evening.atTable("form-party", { name: "North", characters: ["ada"] });
  await evening.meanwhile("pass-days", { party: "party", days: 3 });
  expect(await evening.comeBack()).toBeUndefined();
  expect(await standing(evening, "party-formed")).toEqual([{ day: 6 }]);
});

test("a roll table made at the table gives the same results, though the party furthest behind has moved on", async () => {
  const table = new Table("adnd", hero("ada"), { ...hero("far"), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far"] });
  table.do("pass-days", { party: "party", days: 5 });
  const evening = await Evening.after(table);
  const rows = [{ say: "{1d100} crows" }];
  await evening.atTable("define-roll-table", { rollTable: { id: "birds", name: "Birds", every: "night", rows } });
  await evening.atTable("pass-days", { party: "party", days: 3 });
  await evening.meanwhile("pass-days", { party: "far", days: 2 });
  expect(await evening.comeBack()).toBeUndefined();
  expect(evening.stored.size).toBe(2);
});
