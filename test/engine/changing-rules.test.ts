import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

test("a change cannot be backdated past a later one, which it would silently override", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("pass-days", { days: 4 });
  table.do("set-rules", { rules: "5e" });
  for (const rules of ["3e", { foodPounds: 2 }])
    expect(table.refusal("set-rules", { rules, day: 3 }).message).toMatch(/^The rules changed again on day 5/);
});

test("what befell someone before they went to town stays as it was played", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  table.do("damage", { character: "ada", hp: 62 });
  table.do("heal", { character: "ada", hp: 15 });
  table.do("leave", { character: "ada" });
  table.do("pass-days", { days: 50 });
  expect(table.do("set-rules", { rules: "basic" }).flagged).toEqual([]);
  table.do("join", { character: "ada" });
  expect(table.sheet("ada").condition).toBe("conscious");
  table.do("damage", { character: "ada", hp: 60 });
  expect(table.sheet("ada").condition).toBe("dead");
});

test("the journal names each setting that departs from the game", () => {
  const { sentence } = new Table("3e").do("set-rules", { rules: { sustenance: "hunger-die", foodPounds: 2 } });
  expect(sentence).toBe("The rules change: 3rd edition; Hunger and thirst: The hunger die; Pounds of food a day: 2");
});

test("downtime goes on after new rules wake someone who was at rest in town", () => {
  const table = Table.inRevision1({ preset: "5e", nightlyRest: false }, hero("ada"), hero("bo"));
  table.do("damage", { character: "ada", hp: 20 });
  table.do("pass-days", { days: 12 });
  table.do("leave", { character: "ada", day: 2 });
  table.do("join", { character: "ada" });
  table.do("set-rules", { rules: "adnd", day: 9 });
  table.do("damage", { character: "ada", hp: 1, day: 2 });
  expect(table.sheet("ada").hp).toBe(43);
});

const dryDays = { days: 6, water: "none" };
const pair = () => new Table("adnd", hero("ada", { con: 16 }), hero("bo", { con: 16 }));
const presetOn = (table, character, day) => table.history.characterTrack(character).at(day).rules.preset;

test("someone put back into the party plays those days under the party's rules, and a redo takes that back", () => {
  const table = pair();
  const mistake = table.do("leave", { character: "bo" });
  table.do("pass-days", dryDays);
  table.do("set-rules", { rules: "5e" });
  const { events } = table.do("undo", { entry: mistake.entry });
  expect(table.sheet("bo", 6)).toMatchObject({ con: 4, condition: "conscious" });
  expect([presetOn(table, "bo", 6), presetOn(table, "bo", 7)]).toEqual(["adnd", "5e"]);
  expect(events.map(({ type }) => type)).not.toContain("rules-redated");
  table.do("redo");
  expect(presetOn(table, "bo", 1)).toBe("5e");
});

test("so does someone whose joining is backdated, and no die is asked for under the wrong rules", () => {
  const table = new Table("adnd", hero("ada", { con: 16 }), hero("bo", { con: 16 }, { party: null }));
  table.do("pass-days", { days: 6, water: "half" });
  table.do("set-rules", { rules: { preset: "5e", tableDice: true } });
  table.do("join", { character: "bo", day: 1 });
  expect(table.sheet("bo", 6)).toMatchObject({ con: 16, exhaustion: 0 });
  expect(presetOn(table, "bo", 6)).toBe("adnd");
});

test("days that are played again are played under the rules as they now stand", () => {
  const table = pair();
  table.do("pass-days", { days: 6 });
  table.do("set-rules", { rules: "5e" });
  const rewind = table.do("rewind", { day: 3 });
  expect([presetOn(table, "ada", 2), presetOn(table, "ada", 3)]).toEqual(["adnd", "5e"]);
  table.do("undo", { entry: rewind.entry });
  expect([presetOn(table, "ada", 6), presetOn(table, "ada", 7)]).toEqual(["adnd", "5e"]);
});

test("a day that is struck out and ended again keeps the rules that it had", () => {
  const table = pair();
  table.do("pass-days", { days: 6 });
  table.do("set-rules", { rules: "5e" });
  table.do("pass-days", { days: 2 });
  table.do("undo-day", { day: 6 });
  table.do("pass-days", { days: 1, day: 6 });
  expect([presetOn(table, "ada", 6), presetOn(table, "ada", 7)]).toEqual(["adnd", "5e"]);
});

test("a backdated change follows the undoing of a later arrival", () => {
  const table = new Table("adnd", hero("ada"), hero("bo", {}, { party: null }));
  table.do("pass-days", { days: 4 });
  const mistake = table.do("join", { character: "bo" });
  table.do("set-rules", { rules: "5e", day: 2 });
  table.do("undo", { entry: mistake.entry });
  expect(presetOn(table, "bo", 1)).toBe("5e");
});

test.each([
  ["return-to-town", {}],
  ["retire", { character: "ada" }],
])("what befell someone stays as it was played after %s too", (type, fields) => {
  const table = pair();
  table.do("damage", { character: "ada", hp: 62 });
  table.do("heal", { character: "ada", hp: 15 });
  table.do(type, fields);
  table.do("form-party", { name: "North", startDay: 5 });
  table.do("set-rules", { rules: "basic" });
  expect(table.sheet("ada").condition).toBe("conscious");
});

test("what an undo leaves without effect does not keep new rules from someone in town", () => {
  const table = pair();
  const mistake = table.do("lose-breath", { character: "bo" });
  table.do("regain-breath", { character: "bo" });
  table.do("leave", { character: "bo" });
  table.do("pass-days", { days: 1 });
  table.do("set-rules", { rules: "5e" });
  expect(presetOn(table, "bo", 1)).toBe("adnd");
  table.do("undo", { entry: mistake.entry });
  expect(presetOn(table, "bo", 1)).toBe("5e");
});

test("what has effect only by the old rules keeps a day in town under them, when it is brought back", () => {
  const table = new Table("5e", hero("ada"), hero("bo"));
  const tired = table.do("adjust", { character: "bo", exhaustion: 1 });
  table.do("leave", { character: "bo" });
  table.do("pass-days", { days: 1 });
  table.do("set-rules", { rules: "adnd" });
  table.do("undo", { entry: tired.entry });
  expect(presetOn(table, "bo", 1)).toBe("adnd");
  table.do("redo");
  expect([presetOn(table, "bo", 1), table.sheet("bo", 1).exhaustion]).toEqual(["5e", 1]);
});

test("a day that is ended in the same batch as a change comes after it, also when that is redone", () => {
  const table = pair();
  table.do("split", { name: "Scouts", characters: ["bo"] });
  table.do("pass-days", { party: "scouts", days: 1 });
  table.do("batch", {
    commands: [
      { type: "set-rules", rules: "5e" },
      { type: "pass-days", party: "party", days: 1 },
    ],
  });
  table.do("undo");
  table.do("redo");
  expect(presetOn(table, "ada", 1)).toBe("5e");
});

test("a join that is backdated to a day that had ended comes before a change that was backdated further", () => {
  const table = pair();
  table.do("leave", { character: "bo" });
  table.do("pass-days", { days: 4 });
  table.do("set-rules", { rules: "5e", day: 2 });
  table.do("join", { character: "bo", day: 4 });
  expect([1, 2].map((day) => presetOn(table, "bo", day))).toEqual(["adnd", "5e"]);
});

test("what had a place under the first rules has it again when a rewind is undone after an upgrade", () => {
  const table = Table.inRevision1("adnd");
  table.do("add-character", hero("ada"));
  table.do("add-character", { ...hero("bo"), party: null });
  table.do("pass-days", { days: 1 });
  table.do("seal", { cubicFeet: 100_000 });
  table.do("join", { character: "bo", party: "party" });
  const rewind = table.do("rewind", { party: "party", day: 1, cascade: true });
  table.upgrade().do("set-calendar", { calendar: "gregorian" });
  table.do("undo", { entry: rewind.entry });
  expect(table.sheet("bo").party).toBe("party");
});

test("new rules that would have kept someone from town leave alone the day on which they went", () => {
  const table = new Table("5e", hero("ada", {}, { maxHp: 6 }), hero("bo"), hero("cy"));
  table.do("split", { name: "Scouts", characters: ["cy"] });
  table.do("pass-days", { party: "scouts", days: 1 });
  const [{ id: before }] = table.do("leave", { character: "ada" }).events;
  table.do("set-rules", { rules: "adnd" });
  expect(table.do("poison", { character: "ada", lethality: 2, doses: 8, before }).flagged).toEqual([]);
  expect([table.sheet("ada").party, presetOn(table, "ada", 1), presetOn(table, "bo", 1)]).toEqual([null, "5e", "adnd"]);
});
