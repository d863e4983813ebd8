import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fixture, newDesk } from "./desk.ts";

const company = () => newDesk("5e", { name: "Ada", maxHp: 30 }, { name: "Bo", maxHp: 30 });
const standing = (desk, type) =>
  desk.read(({ history }) =>
    [...history.journal.entries].flatMap(({ events }) => events.filter((each) => each.type === type)),
  );
const notes = async (desk) => (await standing(desk, "noted")).map(({ day, text }) => `${day} ${text}`);

describe("a diary becomes notes", () => {
  const markdown = fixture("diary.md").toString();
  test.each([
    ["in Markdown", markdown],
    ["with Windows line ends", markdown.replaceAll("\n", "\r\n")],
    ["with bold lines for headings", markdown.replace(/^## (Day.*)/gm, "**$1**")],
  ])("%s", async (_, file) => {
    const desk = await company();
    const { reading } = await desk.log(file);
    expect(await notes(desk)).toEqual([
      "1 The ferry",
      "1 Paid two silver to Tam",
      "1 Camped on the far bank\nand slept badly",
      "3 Rain.",
    ]);
    expect(reading.ignored).toEqual(["What is under no day's heading (line 1, line 3, line 17, line 19)."]);
  });

  test("from a Day,Event sheet, even where a row looks like an action", async () => {
    const desk = await company();
    await desk.log("Day,Event\n1,Bought oats\n2,Rest\n2,Travel\n4,The inn had no food");
    expect(await notes(desk)).toEqual(["1 Bought oats", "2 Rest", "2 Travel", "4 The inn had no food"]);
    expect(await standing(desk, "ate")).toHaveLength(6);
  });

  test("beside actions, where the sheet has amounts", async () => {
    const desk = await company();
    await desk.log("Day,Who,Event,Amount\n1,Ada,Fell in the river,\n1,Ada,damage,3");
    expect([await notes(desk), (await desk.sheet("ada")).hp]).toEqual([["1 Fell in the river"], 27]);
    expect((await desk.refusal("log", "Day,Who,Event,Amount\n1,Ada,drnk,")).message).toContain('mean "drink"');
  });

  test("under dates, and from daily notes that are named by them", async () => {
    const desk = await company();
    await desk.do("set-calendar", { calendar: { preset: "gregorian", start: { year: 2024, month: 3, day: 1 } } });
    const files = { "2024-03-09.md": "Snow", "road.md": "## 2 March 2024\nRain\n## March 4: Hail" };
    await desk.log(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
    expect(await notes(desk)).toEqual(["2 Rain", "4 Hail", "9 Snow"]);
  });
});

describe("going without holds for its one day", () => {
  const missed = async (desk, type) => {
    const had = (await standing(desk, type)).map(({ day, character }) => `${day} ${character}`);
    return [1, 2, 3].flatMap((day) => [`${day} ada`, `${day} bo`]).filter((meal) => !had.includes(meal));
  };
  test.each([
    ["Day,Who,Action\n2,Ada,no food", ["2 ada"], []],
    ["Day,Who,Action\n2,Ada,did not eat\n2,Ada,Didn’t eat or drink", ["2 ada"], ["2 ada"]],
    ["Day,Event\n1,No food\n2,No food or water today.", ["1 ada", "1 bo", "2 ada", "2 bo"], ["2 ada", "2 bo"]],
    ["# Day 2\n- Bo had nothing to drink\n# Day 3\n- Rain", [], ["2 bo"]],
  ])("%j", async (file, food, water) => {
    const desk = await company();
    await desk.log(file);
    await desk.do("pass-days", { days: 3 });
    expect([await missed(desk, "ate"), await missed(desk, "drank")]).toEqual([food, water]);
  });

  test("and then their own orders hold again", async () => {
    const desk = await company();
    await desk.log("Day,Who,Action,Amount\n1,Ada,orders,half food\n2,Ada,no food,");
    expect(await desk.sheet("ada")).toMatchObject({ day: 3, orders: { food: "half" } });
  });
});

describe("a log that was brought in before", () => {
  const log =
    "Day,Who,Action,Amount,Note\n1,everyone,damage,2,\n1,,pass days,2,\n3,Bo,no food,,\n4,,,,Rain\n4,Ada,damage,3,";

  test("is noticed, and is not once it has been undone", async () => {
    const desk = await company();
    await desk.log(log, { filename: "road.csv" });
    expect(await desk.refusal("log", log)).toMatchObject({
      message: expect.stringContaining("Row 2: This was already brought in, from road.csv."),
      choice: { option: "repeats" },
    });
    expect((await desk.refusal("log", log, { repeats: "skip" })).message).toContain("All of this log");
    await desk.do("undo");
    await desk.log(log);
    expect((await desk.sheet("ada")).hp).toBe(27);
  });

  test("adds only its new rows, a second blow like the first among them", async () => {
    const desk = await company();
    await desk.log(log);
    await desk.log(`${log}\n4,Ada,damage,3,\n4,,,,Hail`, { repeats: "skip" });
    expect([await notes(desk), (await desk.sheet("ada")).hp]).toEqual([["4 Rain", "4 Hail"], 24]);
  });

  test("can be entered again, and what was entered by hand is no repeat", async () => {
    const desk = await company();
    await desk.do("damage", { character: "ada", hp: 3 });
    await desk.log("Day,Who,Action,Amount\n1,Ada,damage,3");
    await desk.log("Day,Who,Action,Amount\n1,Ada,damage,3", { repeats: "enter" });
    expect((await desk.sheet("ada")).hp).toBe(21);
  });
});
