// "The whole party" is whoever is with it in the history as corrected.
import { audit, dayReport, History, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { everything } from "./snapshots.ts";
import { hero, Table } from "./table.ts";

const trio = (rules: unknown = "3e") => new Table(rules, hero("ada"), hero("bo"), hero("cy"));
const hp = (table) => ["ada", "bo", "cy"].map((id) => table.sheet(id).hp);
const lines = (view, day) => dayReport(view, day).events.map(({ sentence }) => sentence);

/** Bo is sent to town by mistake, and the rest fall 5 feet on day 2. */
function withoutBo(fall = {}, rules?) {
  const table = trio(rules);
  const mistake = table.do("leave", { character: "bo" });
  table.do("pass-days", { days: 1 });
  return { table, mistake, fall: table.do("damage", { party: "party", hp: 5, ...fall }) };
}

test("it reaches someone whose leaving is undone, and lets them go again without a trace", () => {
  const { table, mistake } = withoutBo();
  const before = lines(table.view, 2);
  expect(table.do("undo", { entry: mistake.entry }).sentence).not.toMatch(/more event/);
  expect(hp(table)).toEqual([55, 55, 55]);
  table.do("redo");
  expect([hp(table), lines(table.view, 2)]).toEqual([[55, 60, 55], before]);
  table.do("undo", { entry: mistake.entry });
  expect(hp(table)).toEqual([55, 55, 55]);
  expect(audit(table.history)).toBeUndefined();
  expect(everything(table.history)).toEqual(everything(new History(table.entries)));
});

test("it spares someone whose leaving is backdated", () => {
  const table = trio();
  table.do("pass-days", { days: 1 });
  table.do("damage", { party: "party", hp: 5 });
  table.do("leave", { character: "bo", day: 1 });
  expect(hp(table)).toEqual([55, 60, 55]);
});

test("one who was let off stays let off, and what was amended for one is theirs alone", () => {
  const table = trio();
  table.do("add-character", hero("di", {}, { party: null }));
  table.do("pass-days", { days: 1 });
  const { events } = table.do("damage", { party: "party", hp: 5 });
  table.do("amend", { event: events[0].id, with: { hp: 2 } });
  table.do("undo", { event: events[1].id });
  table.do("join", { character: "di", day: 1 });
  expect([...hp(table), table.sheet("di").hp]).toEqual([58, 60, 55, 55]);
});

test("undoing or hiding the entry takes in those whom it has reached since", () => {
  const { table, mistake, fall } = withoutBo();
  table.do("undo", { entry: mistake.entry });
  table.do("undo", { entry: fall.entry });
  expect(hp(table)).toEqual([60, 60, 60]);

  const other = trio();
  const left = other.do("leave", { character: "bo" });
  const { entry } = other.do("afflict", { party: "party", condition: "charmed" });
  other.do("undo", { entry: left.entry });
  other.do("hide", { entry });
  expect(lines(Viewpoint.ofPlayers(other.history), 1).join()).not.toMatch(/charmed/);
});

test("the table is asked for the newcomer's dice, and a secret stays one", () => {
  const { table, mistake } = withoutBo({ hp: "1d6", dice: { ada: [1], cy: [3] } }, { preset: "3e", tableDice: true });
  table.do("afflict", { party: "party", condition: "charmed", secret: true });
  expect(table.refusal("undo", { entry: mistake.entry }).remedy.dice).toMatchObject([{ character: "bo", sides: 6 }]);
  table.do("undo", { entry: mistake.entry, dice: { bo: [2] } });
  expect([hp(table), table.sheet("bo").conditions]).toEqual([[59, 58, 57], expect.arrayContaining(["charmed"])]);
  expect(lines(Viewpoint.ofPlayers(table.history), 2).join()).not.toMatch(/charmed/);
});

test("it leaves out someone who turns out to have been dead, even from what the dead can be named for", () => {
  const table = trio();
  table.do("pass-days", { days: 1 });
  table.do("set-foraging", { party: "party" });
  const { flagged } = table.do("kill", { character: "bo", day: 1 });
  expect(flagged.map(({ type, character }) => [type, character])).toEqual([["foraging-set", "bo"]]);
});

test("whoever turns out to have been there has a day's water by their own appetite", () => {
  const table = new Table("3e", hero("ox", {}, { appetite: 4 }), hero("bo"));
  const { entry } = table.do("leave", { character: "bo" });
  table.do("drink", { party: "party", pints: "1 day", quality: "milk" });
  const { events } = table.do("undo", { entry });
  expect(events.filter(({ type }) => type === "drank")).toMatchObject([{ character: "bo", pints: 8, quality: "milk" }]);
});

test("a day that someone turns out to have shared with the party keeps its rules, as the others' does", () => {
  const table = trio();
  const { entry } = table.do("split", { name: "Scouts", characters: ["bo"] });
  table.do("damage", { party: "party", hp: 5 });
  table.do("return-to-town", { party: "party" });
  table.do("pass-days", { party: "party", days: 1 });
  table.do("set-rules", { rules: "5e" });
  table.do("define-meter", { meter: { id: "stress", name: "Stress", start: 0, min: 0, max: 9 } });
  table.do("undo", { entry });
  expect(["ada", "bo"].map((id) => table.history.characterTrack(id).at(1).rules.preset)).toEqual(["3e", "3e"]);
});

test("a line that was added when the rest were brought back goes with them again", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  const away = table.do("leave", { character: "bo" });
  const fall = table.do("damage", { party: "party", hp: 5 });
  const undone = table.do("undo", { entry: fall.entry });
  table.do("undo", { entry: away.entry });
  const hp = () => ["ada", "bo"].map((id) => table.sheet(id).hp);
  table.do("undo", { entry: undone.entry });
  expect(hp()).toEqual([55, 55]);
  table.do("redo");
  expect(hp()).toEqual([60, 60]);
  table.do("undo", { entry: table.entries.at(-1).id });
  expect(hp()).toEqual([55, 55]);
});
