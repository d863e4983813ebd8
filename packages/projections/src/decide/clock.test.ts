import { party } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { hero, Table } from "../../../../test/engine/table.ts";

const now = (table: Table) => party(table.view, "party");
const entered = ({ events }) => events.filter(({ type }) => type.endsWith("-elapsed")).map(({ sentence }) => sentence);

test("turns and minutes are one event each, and move the time of day", () => {
  const table = new Table("basic", hero("ada"));
  expect(entered(table.do("pass-turns", { turns: 8 }))).toEqual(["The Party spends 8 turns"]);
  expect(entered(table.do("pass-minutes", { minutes: 65 }))).toEqual(["The Party spends 1 hour 5 minutes"]);
  expect(now(table)).toMatchObject({ day: 1, hour: 2, minute: 145, time: "08:25" });
});

test.each([
  ["pass-minutes", { minutes: 60 }],
  ["pass-turns", { turns: 6 }],
  ["pass-hours", { hours: 1 }],
])("%s runs across a day's end, and loses no minute", (type, span) => {
  const table = new Table("basic", hero("ada"));
  table.do("pass-minutes", { minutes: 1_420 });
  table.do(type, span);
  expect(now(table)).toMatchObject({ day: 2, minute: 40 });
});

describe("stop", () => {
  const poisoned = (rules) => {
    const table = new Table(rules, hero("ada", {}, { maxHp: 20, level: 3 }));
    table.do("poison", { character: "ada", lethality: 8, dice: { ada: [2] } });
    return table;
  };

  test("a shorter span stops at the very moment, in one event, and offers the rest", () => {
    const table = poisoned("adnd");
    const outcome = table.do("pass-turns", { turns: 3, stop: true });
    expect(entered(outcome)).toHaveLength(1);
    expect(outcome.stopped).toBe("Time stops early: ada is unconscious.");
    const { minute } = now(table);
    expect(outcome.remaining).toMatchObject({ type: "pass-minutes", minutes: 30 - minute });
    table.do("amend", { event: outcome.events[0].id, with: { minutes: minute - 1 } });
    expect(table.sheet("ada").condition).toBe("conscious");
  });

  test("what falls on the last moment is told, with nothing left to pass", () => {
    const table = poisoned("adnd");
    const [{ minutes }] = table.preview("pass-turns", { turns: 3, stop: true }).outcome.events;
    const outcome = table.do("pass-minutes", { minutes, stop: true });
    expect([outcome.stopped, outcome.remaining]).toEqual(["Ada is unconscious.", undefined]);
  });

  test("the table is asked for no die from after the stop", () => {
    const table = poisoned({ preset: "adnd", tableDice: true });
    const faces: number[] = [];
    const pass = () => table.do("pass-turns", { turns: 3, stop: true, dice: { ada: faces } });
    while (now(table).minute === 0) {
      try {
        pass();
      } catch ({ remedy }) {
        faces.push(remedy.dice[0].sides);
      }
    }
    expect(now(table).minute).toBeLessThan(10);
  });

  test("days stop at the end of the day, and the rest keeps their orders", () => {
    const table = new Table("adnd", hero("ada"));
    const { remaining } = table.do("pass-days", { days: 30, water: "none", stop: true });
    expect(remaining).toMatchObject({ type: "pass-days", days: 31 - now(table).day, water: "none", stop: true });
  });
});
