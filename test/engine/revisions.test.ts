// A campaign from 1.0.0 takes up the mended rules, and keeps its past.
import { PRESETS, REVISION } from "@waybread/core";
import { finish, forecast, forecastQuery, log, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

/** On day 5, with Cy in town since day 1. */
function upgraded(rules = "3e") {
  const table = Table.inRevision1(rules, hero("ada"), hero("bo"), hero("cy", {}, { party: null }));
  table.do("pass-days", { days: 4 });
  return table.upgrade();
}

/** A digit for each day so far. */
function revisions({ history }: Table, id = "ada") {
  const track = history.partyWithId(id) ? history.partyTrack(id) : history.characterTrack(id);
  const days = Array.from({ length: history.latestDay() }, (_, index) => track.at(index + 1));
  return days.map((state) => state?.rules?.revision ?? state?.revision ?? "-").join("");
}

const takeUps = ({ entries }: Table) => entries.filter(({ events }) => events[0].type === "revision-taken-up");

test("a new campaign starts in the newest revision, and has nothing to take up", () => {
  const table = new Table("3e", hero("ada"));
  expect(revisions(table)).toBe(`${REVISION}`);
  expect(takeUps(table)).toEqual([]);
  expect(table.refusal("mend-rules", { day: 1 }).message).toMatch(/already/);
});

test("the first new entry takes up the mended rules once, from each one's next dawn", () => {
  const table = upgraded();
  table.preview("pass-days", { days: 1 });
  table.refusal("revive", { character: "ada" });
  expect(takeUps(table)).toEqual([]);

  table.do("pass-days", { days: 2 });
  table.do("join", { character: "cy" });
  expect(["ada", "party", "cy"].map((id) => revisions(table, id))).toEqual(["1111133", "1111133", "1333333"]);
  expect(takeUps(table)).toHaveLength(1);
});

test("no undo strikes the take-up", () => {
  const table = upgraded();
  table.do("note", { text: "First" });
  expect(table.do("undo").sentence).toMatch(/First/);
  const [{ id, events }] = takeUps(table);
  for (const target of [{ entry: id }, { event: events[0].id }])
    expect(table.refusal("undo", target).message).toMatch(/ledger's own/);
  expect(table.refusal("amend", { event: events[0].id, with: { day: 1 } }).message).toMatch(/ledger's own/);
  table.do("pass-days", { days: 1 });
  expect(revisions(table)).toBe("111113");
  expect(takeUps(table)).toHaveLength(1);
});

test("an undo as the first new entry strikes what 1.0.0 stored last, and the next dawn follows", () => {
  const table = upgraded();
  expect(table.do("undo").sentence).toMatch(/Days 1–4/);
  table.do("pass-days", { days: 2 });
  expect(revisions(table)).toBe("133");
});

test("days that 1.0.0 stored and undid come back as they were", () => {
  const table = Table.inRevision1("3e", hero("ada"));
  table.do("pass-days", { days: 4 });
  table.do("undo");
  table.upgrade().do("redo");
  table.do("pass-days", { days: 1 });
  expect(revisions(table)).toBe("111113");
});

test("it shows nothing of a secret first entry", () => {
  const [secret, open] = [upgraded(), upgraded()];
  secret.do("poison", { character: "ada", lethality: 1, secret: true, note: "The wine" });
  open.do("note", { text: "Rain", day: 2 });
  const seen = (table) =>
    log(Viewpoint.ofPlayers(table.history), { limit: 2 }).entries.map(({ at, ...entry }) => entry);
  expect(seen(secret)[0]).toEqual(seen(open)[1]);
  expect(seen(secret)[0]).toMatchObject({
    author: { name: "Waybread" },
    sentence: expect.stringMatching(/mended some rules/),
  });
});

test("a change of rules leaves each day's revision alone, on the open day and backdated past the take-up", () => {
  const table = upgraded();
  table.do("set-rules", { rules: "5e" });
  expect(revisions(table)).toBe("11111");
  table.do("undo");
  table.do("pass-days", { days: 2 });
  table.do("set-rules", { rules: "adnd", day: 3 });
  expect(revisions(table)).toBe("1111133");
  expect(table.history.characterTrack("ada").at(3).rules.preset).toBe("adnd");
});

test.each([3, 5])("days that are played again after a rewind to day %i use the newest revision", (day) => {
  const table = upgraded();
  table.do("pass-days", { days: 2 });
  table.do("rewind", { day });
  expect([revisions(table), revisions(table, "party")]).toEqual(Array(2).fill(`${"1".repeat(day - 1)}3`));
  table.do("undo");
  expect(revisions(table)).toBe("1111133");
});

test("someone who is put into the old days plays them as the party did", () => {
  const table = upgraded();
  table.do("pass-days", { days: 2 });
  table.do("join", { character: "cy", day: 2 });
  table.do("add-character", { ...hero("di"), day: 3 });
  expect([revisions(table, "cy"), revisions(table, "di")]).toEqual(["1111133", "--11133"]);
});

test("a party that lags takes it up at its own next dawn, and one that splits off, with its parent", () => {
  const table = Table.inRevision1("3e", hero("ada"), hero("bo"), hero("cy"));
  table.do("split", { name: "Rear", characters: ["bo"] });
  table.do("pass-days", { party: "party", days: 4 });
  table.upgrade().do("split", { party: "party", name: "Scouts", characters: ["cy"] });
  table.do("merge", { party: "rear", into: "party" });
  table.do("pass-days", { party: "scouts", days: 1 });
  expect(["rear", "party", "scouts"].map((id) => revisions(table, id).slice(0, 5))).toEqual([
    "13333",
    "11111",
    "----1",
  ]);
  expect(revisions(table, "cy")).toBe("111113");
});

test("mend-rules applies them to the past, as a correction that can be undone", () => {
  const table = upgraded();
  table.do("mend-rules", { day: 3 });
  expect(table.entries.at(-1).correction).toBe(true);
  expect([revisions(table), revisions(table, "party")]).toEqual(["11333", "11333"]);
  expect(table.refusal("mend-rules", { day: 4 }).message).toMatch(/already/);
  expect(table.refusal("mend-rules", { day: 6 }).message).toMatch(/day 6/);
  table.do("undo");
  table.do("pass-days", { days: 1 });
  expect(revisions(table)).toBe("111113");
});

test("a setting that came with the mended rules follows the day's revision, even through a backdated change", () => {
  const table = upgraded("adnd");
  const stored = table.history.characterTrack("ada").at(1).rules;
  expect({ ...stored, revision: REVISION }).not.toEqual(PRESETS.adnd.rules);
  table.do("pass-days", { days: 2 });
  table.do("set-rules", { rules: { foodPounds: 2 }, day: 3 });
  const track = table.history.characterTrack("ada");
  expect(track.at(5).rules).toEqual({ ...stored, foodPounds: 2 });
  expect(track.at(6).rules).toEqual({ ...PRESETS.adnd.rules, foodPounds: 2 });
});

test("a forecast made before the first new entry already goes by the mended rules", () => {
  const table = Table.inRevision1({ preset: "bx", sustenance: "hunger-die" }, hero("ada")).upgrade();
  const ahead = () => finish(forecast(table.view, "party", forecastQuery.parse({ days: 8, water: "quarter" })));
  const before = ahead();
  table.do("note", { text: "Back at the table" });
  expect(before).toEqual(ahead());
});
