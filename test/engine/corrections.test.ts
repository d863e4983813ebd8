import { changes, dayReport, finish, History, log, party, Viewpoint } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { hero, jepper, Table } from "./table.ts";

const second = { id: "gm-2", name: "Second GM", role: "gm", characters: [] } as const;
const linesOf = (table, day) => dayReport(table.view, day).events;

describe("undo", () => {
  test("follows a character into the party that they joined later, and says whose that is", () => {
    const table = new Table("adnd", jepper, hero("ada"));
    const mistake = table.do("kill", { character: "ada" });
    table.do("pass-days", { days: 2 });
    table.do("leave", { character: "ada" });
    table.do("form-party", { name: "North", characters: ["ada"] }, second);
    table.do("set-supplies", { party: "north", pounds: 10 }, second);
    table.do("pass-days", { party: "north", days: 4 }, second);

    const { changes, parties } = table.do("undo", { entry: mistake.entry, note: "Wrong goblin" });
    expect(changes).toMatchObject([{ character: "ada", kind: "revival", firstDay: 1 }]);
    expect(parties).toEqual([
      { party: "north", name: "North", sentence: "North: food 6 instead of 10 lb", otherGms: ["Second GM"] },
    ]);
    expect(linesOf(table, 1).find(({ type }) => type === "killed")).toMatchObject({
      retracted: true,
      struckBy: { author: { id: "owner" }, note: "Wrong goblin" },
    });
  });

  test("leaves a line with the party that it was entered in, though they left that day, and after a restart", () => {
    const table = new Table("adnd", jepper, hero("ada"));
    const inTheField = table.do("damage", { character: "ada", hp: 1 });
    table.do("leave", { character: "ada" });
    const inTown = table.do("damage", { character: "ada", hp: 2 });
    for (const { entry } of [inTheField, inTown]) table.do("undo", { entry });
    for (const view of [table.view, Viewpoint.of(new History(table.entries), table.view.caller)]) {
      const wounds = dayReport(view, 1).events.filter(({ type }) => type === "damaged");
      expect(wounds.map(({ party }) => party)).toEqual(["party", null]);
    }
  });

  test("takes each GM's own latest entry", () => {
    const table = new Table("adnd", jepper);
    table.do("damage", { character: "jepper", hp: 1 });
    table.do("damage", { character: "jepper", hp: 10 }, second);
    table.do("undo");
    expect(table.sheet("jepper").hp).toBe(50);
    expect(table.refusal("redo", {}, second).message).toBe("You have nothing to redo.");
  });

  test("of a day in the middle voids it, until that day is ended again", () => {
    const table = new Table("adnd", jepper);
    table.do("damage", { character: "jepper", hp: 10 });
    const first = table.do("pass-days", { days: 1 });
    table.do("pass-days", { days: 1 });

    const { flagged } = table.do("undo", { entry: first.entry });
    expect(flagged).toMatchObject([
      { type: "damaged", flagged: "Day 1 of The Party is struck out, so nothing happens on it." },
    ]);
    expect(table.sheet("jepper")).toMatchObject({ day: 3, hp: 60 });
    table.do("pass-days", { days: 1, day: 1 });
    expect(table.sheet("jepper")).toMatchObject({ day: 3, hp: 52 });
    expect(table.refusal("pass-days", { days: 1, day: 1 }).message).toBe("Day 1 of The Party has been played already.");
  });

  test("of the latest days lists what would be left without a date, and cascade strikes it", () => {
    const table = new Table("adnd", jepper);
    const days = table.do("pass-days", { days: 3 });
    table.do("damage", { character: "jepper", hp: 5 });

    expect(table.refusal("undo", { entry: days.entry }).remedy.stranded).toMatchObject([{ type: "damaged", day: 4 }]);
    table.do("undo", { entry: days.entry, cascade: true });
    expect(table.sheet("jepper")).toMatchObject({ day: 1, hp: 60 });
    table.do("redo");
    expect(table.sheet("jepper")).toMatchObject({ day: 4, hp: 55 });
  });
});

test("what a correction makes impossible is flagged until its cause is undone", () => {
  const table = new Table("adnd", jepper, hero("ada"));
  table.do("pass-days", { days: 2 });
  table.do("eat", { character: "jepper" });
  const meal = () => linesOf(table, 3).find(({ type }) => type === "ate");

  table.do("kill", { character: "jepper", day: 2 });
  expect(meal().flagged).toBe("Jepper is dead on day 3. Revive them first, or undo the death.");
  table.do("undo");
  expect(meal().flagged).toBeUndefined();
});

test("a meal entered as a day's need follows a correction of the weather", () => {
  const table = new Table("adnd", jepper);
  table.do("pass-days", { days: 1 });
  table.do("drink", { character: "jepper" });
  table.do("set-orders", { weather: "hot", day: 1 });
  expect(linesOf(table, 2).find(({ type }) => type === "drank")).toMatchObject({ pints: 16 });
});

describe("amend", () => {
  test("keeps the event's place, and can be undone to the version before", () => {
    const table = new Table("basic", jepper);
    const [blow] = table.do("damage", { character: "jepper", hp: 10 }).events;
    table.do("heal", { character: "jepper", hp: 5 });
    table.do("amend", { event: blow.id, with: { hp: 20 } });
    table.do("amend", { event: blow.id, with: { hp: 60 } });
    expect(table.sheet("jepper")).toMatchObject({ hp: 0, condition: "dead" });
    table.do("undo");
    expect(table.sheet("jepper").hp).toBe(45);
  });

  test("moves an event to another character or day", () => {
    const table = new Table("5e", jepper, hero("ada"));
    table.do("pass-days", { days: 2 });
    const [blow] = table.do("damage", { character: "jepper", hp: 10 }).events;
    table.do("amend", { event: blow.id, with: { character: "ada" } });
    expect([table.sheet("jepper").hp, table.sheet("ada").hp]).toEqual([60, 50]);
    table.do("amend", { event: blow.id, with: { day: 1 } });
    expect(table.sheet("ada").hp).toBe(60);
    expect(linesOf(table, 1).filter(({ type }) => type === "damaged")).toMatchObject([{ character: "ada" }]);
  });

  test("makes a served meal the GM's, which is not topped up", () => {
    const table = new Table("adnd", jepper, hero("ada"));
    const { events } = table.do("pass-days", { days: 1 });
    table.do("amend", { event: events.find(({ type }) => type === "drank").id, with: { pints: 1 } });
    table.do("set-supplies", { pints: 100, day: 1 });
    expect([table.sheet("jepper").con, party(table.view, "party").supplies.pints]).toEqual([14, 91]);

    table.do("kill", { character: "jepper", day: 1 });
    expect(linesOf(table, 1).find(({ amends }) => amends).flagged).toMatch(/at no party's table/);
  });

  test.each([
    [{ face: 21 }, "A d20 cannot show 21."],
    [{ sides: 6 }, "An amendment cannot change this event's sides."],
    [{ face: "high" }, /^face must be a number/],
  ])("of a roll refuses %j", (change, message) => {
    const table = new Table("adnd", jepper);
    const roll = table.do("pass-days", { days: 10, food: "none" }).events.find(({ type }) => type === "rolled");
    expect(table.refusal("amend", { event: roll.id, with: change }).message).toMatch(message);
  });
});

describe("dice", () => {
  const starved = (face) => {
    const table = new Table("adnd", jepper);
    const { events } = table.do("pass-days", { days: 10, food: "none", dice: { jepper: [face] } });
    return { table, roll: events.find(({ type }) => type === "rolled") };
  };

  test("an undone roll is rolled afresh, and redo brings back the first", () => {
    const { table, roll } = starved(1);
    table.do("undo", { event: roll.id, dice: { jepper: [20] } });
    expect(table.sheet("jepper").conditions).not.toContain("listless");
    table.do("redo");
    expect(table.sheet("jepper").conditions).toContain("listless");
  });

  test("a preview names the table's dice that would stop counting", () => {
    const { table, roll } = starved(19);
    const { outcome } = table.preview("eat", { character: "jepper", day: 5 });
    expect(outcome.replacedDice).toMatchObject([{ id: roll.id, face: 19, unused: true }]);
  });

  test("the GM's die wins over a stored roll that had fallen out of use", () => {
    const { table } = starved(1);
    const meal = table.do("eat", { character: "jepper", day: 5 });
    table.do("undo", { entry: meal.entry, dice: { jepper: [20] } });
    expect(table.sheet("jepper")).toMatchObject({ str: 3, conditions: ["conscious"] });
  });

  test("with table dice the ledger rolls nothing, and asks for each die in turn", () => {
    const table = new Table({ preset: "adnd", tableDice: true }, jepper, hero("ada", { str: 12, con: 16, dex: 14 }));
    const famine = { days: 10, food: "none" };
    const save = { purpose: "WILL save", sides: 20, target: 18, day: 10 };
    expect(table.refusal("pass-days", famine).remedy.dice).toEqual([
      { character: "jepper", name: "Jepper", ...save },
      { character: "ada", name: "ada", ...save },
    ]);
    expect(table.refusal("pass-days", { ...famine, dice: { Jepper: [18] } }).remedy.dice).toMatchObject([
      { character: "ada" },
    ]);
    const { events } = table.do("pass-days", { ...famine, dice: { Jepper: [18], ada: [17] } });
    expect(events.filter(({ type }) => type === "rolled")).toMatchObject([{ source: "table" }, { source: "table" }]);
    expect(table.sheet("ada").conditions).toContain("listless");
  });
});

describe("rewind", () => {
  test("takes cascade to cross a split, and then strikes the scouts' days", () => {
    const table = new Table("adnd", jepper, hero("ada"));
    table.do("pass-days", { days: 4 });
    table.do("split", { name: "Scouts", characters: ["ada"] });
    table.do("pass-days", { party: "scouts", days: 3, water: "none" });

    expect(table.refusal("rewind", { party: "party", day: 2 }).message).toMatch(/split on day 5/);
    expect(table.do("rewind", { party: "party", day: 2, cascade: true }).sentence).toBe("The Party goes back to day 2");
    expect(table.sheet("ada")).toMatchObject({ day: 2, party: "party", con: 10 });
  });

  test("keeps that day's arrivals, and sends later ones back to town", () => {
    const table = new Table("adnd", jepper, hero("ada", {}, { party: null }), hero("bo", {}, { party: null }));
    table.do("pass-days", { days: 2 });
    table.do("join", { character: "ada" });
    table.do("pass-days", { days: 2 });
    table.do("join", { character: "bo" });
    table.do("rewind", { day: 3 });
    expect([table.sheet("ada"), table.sheet("bo")]).toMatchObject([
      { party: "party", day: 3 },
      { party: null, day: 1 },
    ]);
  });
});

test("a batch is one entry: refused whole, naming the command, and undone whole", () => {
  const table = new Table("adnd", jepper);
  const commands = [
    { type: "damage", character: "jepper", hp: 9 },
    { type: "pass-days", days: 2 },
  ];
  expect(table.refusal("batch", { commands: [...commands, { type: "revive", character: "jepper" }] }).remedy).toEqual({
    command: 2,
  });
  table.do("batch", { commands });
  expect(table.sheet("jepper")).toMatchObject({ day: 3, hp: 53 });
  table.do("undo");
  expect(table.sheet("jepper")).toMatchObject({ day: 1, hp: 60 });
});

test("a GM who returns learns what others changed", () => {
  const table = new Table("adnd", jepper);
  table.do("pass-days", { days: 5 }, second);
  table.do("damage", { character: "jepper", hp: 30, day: 2 });

  const since = finish(changes(Viewpoint.of(table.history, second), {}));
  expect(since.entries).toMatchObject([{ sentence: "Jepper takes 30 damage", correction: true, day: 2 }]);
  expect(since.changes).toMatchObject([{ sentence: "Jepper: hp 34 instead of 60", firstDay: 2 }]);
  expect(finish(changes(table.view, { fromDay: 2, toDay: 4 })).changes).toMatchObject([
    { sentence: "Jepper: hp 31 → 33" },
  ]);
  expect(log(table.view, { corrections: true, limit: 9 }).entries).toHaveLength(1);
});

test("a count that comes or goes by a correction has its unit beside its number", () => {
  const table = new Table("adnd", jepper);
  table.do("pass-days", { days: 1 });
  const counted = table.do("set-supplies", { pounds: 10, day: 1 });
  expect(counted.parties[0].sentence).toBe("The Party: food 9 lb instead of not tracked");
  expect(table.do("undo").parties[0].sentence).toBe("The Party: food not tracked instead of 9 lb");
});
