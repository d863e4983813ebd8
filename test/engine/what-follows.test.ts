// What a correction brings with it, besides the line that it changes.
import { dayReport, party, Viewpoint } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { daysUnended, everyDay } from "./snapshots.ts";
import { hero, Table } from "./table.ts";

const rollsIn = ({ events }) => events.filter(({ type }) => type === "rolled");
const now = (table, id = "party") => party(table.view, id);

describe.each([true, false])("with tableDice %s", (tableDice) => {
  function foraged(faces) {
    const table = new Table({ preset: "5e", tableDice }, hero("ada"));
    table.do("set-supplies", { pounds: 0 });
    return { table, roll: rollsIn(table.do("forage", { character: "ada", dice: { ada: faces } }))[0] };
  }

  test("a mended roll stands, and the next faces go to the dice that it calls for", () => {
    const { table, roll } = foraged([3]);
    const outcome = table.do("amend", { event: roll.id, with: { face: 18 }, dice: { ada: [5, 2] } });
    expect(rollsIn(outcome).map(({ face }) => face)).toEqual([18, 5, 2]);
    expect(outcome.sentence).toMatch(/^Amended: ada rolls 18 on a d20 \(.*\)$/);
    expect(now(table).supplies.pounds).toBe(5);
  });

  test("a line that is moved to another day keeps its dice", () => {
    const table = new Table({ preset: "5e", tableDice }, hero("ada"));
    table.do("set-supplies", { pounds: 10 });
    table.do("pass-days", { days: 2 });
    const [{ id }] = table.do("forage", { character: "ada", dice: { ada: [19, 6, 1] } }).events;
    const moved = table.do("amend", { event: id, with: { day: 1 } });
    expect(rollsIn(moved).map(({ day, face }) => [day, face])).toEqual([
      [1, 19],
      [1, 6],
      [1, 1],
    ]);
    expect(now(table).supplies.pounds).toBe(14);
  });
});

test("a die that is rolled again at the table takes one face, and those that count again keep theirs", () => {
  const fever = {
    id: "fever",
    name: "Fever",
    kind: "disease",
    stages: [{ name: "bitten", save: { of: "con", dc: 11 }, pass: { damage: "1d4" }, fail: { damage: "1d6" } }],
  };
  const table = new Table({ preset: "5e", tableDice: true }, hero("ada"));
  const [save] = rollsIn(table.do("expose", { character: "ada", hazard: fever, dice: { ada: [2, 6] } }));
  const [again] = rollsIn(table.do("undo", { event: save.id, dice: { ada: [19, 4] } }));
  expect(table.sheet("ada").hp).toBe(56);
  expect(table.refusal("undo", { event: again.id, dice: { ada: [3, 1] } }).message).toMatch(/1 left over/);
  table.do("undo", { event: again.id, dice: { ada: [3] } });
  expect(table.sheet("ada").hp).toBe(54);
});

describe("a party that now sets out earlier", () => {
  function campaign() {
    const table = new Table("5e", hero("ada"), hero("bo"), hero("cy", {}, { party: null }));
    table.do("set-supplies", { pounds: 40 });
    table.do("pass-days", { days: 7 });
    return table;
  }

  test("lives the days between, in the same entry, and one undo takes them back", () => {
    const table = campaign();
    const [{ id }] = table.do("split", { name: "Scouts", characters: ["bo"] }).events;
    table.do("damage", { character: "bo", hp: 1 });
    table.do("amend", { event: id, with: { day: 3 } });
    expect(now(table, "scouts")).toMatchObject({ day: 8, supplies: { pounds: 13 } });
    table.do("undo");
    expect(table.history.partyWithId("scouts").startDay).toBe(8);
    expect(now(table, "scouts")).toMatchObject({ day: 8, supplies: { pounds: 13 } });
  });

  test("leaves their dice and skipped meals as they were, when that is undone", () => {
    const table = new Table("5e", hero("ada"), hero("bo"));
    const { events } = table.do("pass-days", { days: 2, water: "half" });
    table.do("undo", { event: events.find(({ type, character }) => type === "ate" && character === "bo").id });
    const [{ id }] = table.do("split", { name: "Scouts", characters: ["bo"] }).events;
    const before = everyDay(table.history);
    table.do("amend", { event: id, with: { day: 1 } });
    expect(rollsIn(table.do("undo"))).toEqual([]);
    expect(everyDay(table.history)).toEqual(before);
  });

  test("takes with it those who set out", () => {
    const table = campaign();
    const [{ id }] = table.do("form-party", { name: "North", characters: ["cy"] }).events;
    table.do("amend", { event: id, with: { day: 3 } });
    expect([2, 3, 8].map((day) => table.sheet("cy", day).party)).toEqual([null, "north", "north"]);
    expect(daysUnended(table.history)).toEqual([]);
  });

  test("does so too when a move to a later day is undone", () => {
    const table = campaign();
    const [{ id }] = table.do("split", { name: "Scouts", characters: ["bo"], day: 3 }).events;
    const { entry } = table.do("amend", { event: id, with: { day: 8 } });
    table.do("pass-days", { party: "scouts", days: 1 });
    table.do("undo", { entry });
    expect(now(table, "scouts")).toMatchObject({ day: 9, supplies: { pounds: 12 } });
  });
});

describe("a span across a dawn", () => {
  test.each([1_210, 960])("ends a delve if it is in hours, begun %i minutes after dawn", (minutes) => {
    const table = new Table("basic", hero("ada"));
    table.do("pass-minutes", { minutes: minutes - 10 });
    table.do("pass-turns", { turns: 1 });
    table.do("pass-hours", { hours: 8 });
    expect(now(table)).toMatchObject({ day: 2, turnsExplored: null });
  });

  test("keeps its length when the time before it is amended, undone or added to", () => {
    const table = new Table("basic", hero("ada"));
    const first = table.do("pass-minutes", { minutes: 38 });
    table.do("pass-hours", { hours: 48 });
    table.do("pass-hours", { hours: 24 });
    const after = (...step) => {
      table.do(...step);
      return [now(table).day, now(table).minute];
    };
    expect(after("amend", { event: first.events[0].id, with: { minutes: 36 } })).toEqual([4, 36]);
    expect(after("undo")).toEqual([4, 38]);
    expect(after("undo", { entry: first.entry })).toEqual([4, 0]);
    expect(after("pass-minutes", { minutes: 5, day: 1 })).toEqual([4, 5]);
  });
});

test("a command in the past is judged by how things stood at its place", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  const [split] = table.do("split", { name: "Scouts", characters: ["ada"] }).events;
  table.do("leave", { character: "ada" });
  table.do("amend", { event: split.id, with: { name: "Outriders" } });
  const [gasp] = table.do("lose-breath", { character: "bo" }).events;
  table.do("leave", { character: "bo", before: gasp.id });

  table.do("pass-days", { party: "scouts", days: 1 });
  table.do("join", { character: "ada", party: "scouts" });
  table.do("afflict", { character: "ada", condition: "blinded", hours: 2, secret: true });
  table.do("pass-days", { party: "scouts", days: 1 });
  expect(table.do("cure", { character: "ada", condition: "blinded", day: 2 }).events[0].secret).toBe(true);
});

test("a merge's catch-up of an hour leaves a delve going", () => {
  const table = new Table("basic", hero("ada"), hero("bo"));
  table.do("pass-turns", { turns: 1 });
  table.do("split", { name: "Scouts", characters: ["bo"] });
  table.do("pass-turns", { party: "scouts", turns: 6 });
  table.do("merge", { party: "scouts", into: "party" });
  expect(now(table).turnsExplored).toBe(7);
});

test("a merge's catch-up follows a correction of the other party's time", () => {
  const table = new Table("basic", hero("ada"), hero("bo"));
  table.do("split", { name: "Scouts", characters: ["bo"] });
  table.do("light", { party: "party", item: "torch" });
  const [{ id }] = table.do("pass-turns", { party: "scouts", turns: 4 }).events;
  table.do("merge", { party: "scouts", into: "party" });
  const after = (turns) => {
    table.do("amend", { event: id, with: { turns } });
    return [now(table).minute, now(table).lights[0].minutesLeft];
  };
  expect([after(1), after(5)]).toEqual([
    [10, 50],
    [50, 10],
  ]);
});

test("undoing a reveal hides the cure again, and a redo shows both", () => {
  const hazard = {
    id: "vampirism",
    name: "Vampirism",
    kind: "curse",
    stages: [{ name: "pale", holds: { say: "Pale" } }],
  };
  const table = new Table("5e", hero("ada"));
  const { entry } = table.do("expose", { character: "ada", hazard, secret: true });
  const reveal = table.do("reveal", { entry });
  table.do("end-hazard", { character: "ada", hazard: "vampirism" });
  const seen = () => JSON.stringify(dayReport(Viewpoint.ofPlayers(table.history), 1));
  table.do("undo", { entry: reveal.entry });
  expect(seen()).not.toMatch(/vampir/i);
  table.do("redo");
  expect(seen()).toMatch(/is rid of vampirism/i);
});

test("hours that ended just at dawn run past it once they begin later, whatever time comes next", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("pass-hours", { hours: 24 });
  table.do("remind", { text: "The ferry leaves", in: "2 turns" });
  table.do("pass-hours", { hours: 5, stop: true });
  table.do("pass-minutes", { minutes: 7, day: 1 });
  expect(table.history.partyWithId("party").secondsSinceDawn / 60).toBe(27);
});

test("a span is cut again when other time has been put before its rest", () => {
  const table = new Table("adnd", hero("ada"));
  const [, { id: before }] = table
    .do("pass-hours", { hours: 30, note: "A march" })
    .events.filter(({ served }) => !served);
  table.do("pass-turns", { turns: 1, before });
  table.do("pass-minutes", { minutes: 7, day: 1 });
  expect(table.history.partyWithId("party").secondsSinceDawn / 60).toBe(377);
});

test("joining a party on its today, in one's own past, is a correction", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  table.do("split", { id: "scouts", name: "Scouts", characters: ["bo"] });
  table.do("pass-days", { party: "scouts", days: 2 });
  table.do("join", { character: "bo", party: "party", day: 1 });
  expect(table.entries.at(-1).correction).toBe(true);
});

test("a day's water in the past is for those who were living at its place", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  table.do("set-supplies", { pints: 0 });
  const [{ id: before }] = table.do("kill", { character: "bo" }).events;
  expect(table.do("stock", { pints: "1 day", before }).events[0].pints).toBe(16);
});

test("hours that were stopped at dawn are not played on by an undo and a redo", () => {
  const table = new Table("adnd", hero("ada"));
  const search = table.do("pass-hours", { hours: 11 });
  table.do("remind", { text: "The tide turns", in: "13 hours" });
  table.do("pass-hours", { hours: 19, stop: true });
  const clock = () => table.history.parties().map((each) => [table.history.partyClock(each), each.secondsSinceDawn]);
  expect(clock()).toEqual([[2, 0]]);
  table.do("undo", { entry: search.entry });
  table.do("redo");
  expect(clock()).toEqual([[2, 0]]);
});

test("hours can be amended although they then run on into a day that is struck out", () => {
  const table = new Table("adnd", hero("ada"));
  const event = table.do("pass-hours", { hours: 11 }).events[0].id;
  table.do("pass-hours", { hours: 13 });
  table.do("pass-days", { days: 2 });
  table.do("undo-day", { day: 2 });
  const { flagged } = table.do("amend", { event, with: { hours: 12 } });
  expect(flagged.map(({ type, minutes }) => [type, minutes])).toEqual([["minutes-elapsed", 60]]);
});

test("a rest that ended just at dawn is still a rest after it, once it begins later", () => {
  const table = new Table("basic", hero("ada"));
  table.do("pass-hours", { hours: 23 });
  table.do("pass-turns", { turns: 6, rest: true });
  const { events } = table.do("pass-minutes", { minutes: 30, day: 1 });
  expect(events.filter(({ day }) => day === 2)).toMatchObject([{ minutes: 30, rest: true }]);
});
