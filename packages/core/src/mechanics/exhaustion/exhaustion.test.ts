import { describe, expect, test } from "vitest";
import { NOTHING, Solo } from "../../../../../test/engine/solo.ts";

const FASTING = { food: "none" };

describe("exhaustion, 2014", () => {
  test.each([
    [10, 3],
    [14, 5],
    [6, 1],
    [3, 1],
  ])("CON %i can go %i days without food, then takes a level a day", (con, limit) => {
    const ada = new Solo("5e", { con });
    expect(ada.days(limit + 2, FASTING)).toEqual([
      { rule: "hunger", exhaustion: 1 },
      { rule: "hunger", exhaustion: 2 },
    ]);
  });

  test.each([
    ["half", [0, 0, 0, 0, 0, 0, 1, 2]],
    ["quarter", [0, 0, 0, 1, 2, 3, 4, 5]],
  ])("%s rations give levels %j", (food, levels) => {
    const ada = new Solo("5e");
    ada.days(8, { food });
    expect(ada.daily("exhaustion")).toEqual(levels);
  });

  test.each([
    [false, 0],
    [true, 2],
  ])("with strictHunger %s, one meal every fourth day leaves level %i", (strictHunger, level) => {
    const ada = new Solo({ preset: "5e", strictHunger });
    ada.days(3, FASTING);
    ada.days(1);
    ada.days(3, FASTING);
    expect(ada.now.exhaustion).toBe(level);
  });

  test.each([
    ["half", 0, [15], 0],
    ["half", 0, [14], 1],
    ["quarter", 0, [], 1],
    ["half", 1, [15], 0],
    ["half", 1, [14], 2],
    ["none", 1, [], 3],
  ])("%s water at level %i, with dice %j, leaves level %i", (water, exhaustion, dice, level) => {
    const ada = new Solo("5e");
    ada.act("adjust", { exhaustion });
    ada.days(1, { water }, ...dice);
    expect([ada.now.exhaustion, ada.rolled.length]).toEqual([level, dice.length]);
  });

  test("today's hunger level does not double today's thirst", () => {
    const ada = new Solo("5e");
    ada.days(3, FASTING);
    ada.days(1, NOTHING);
    expect(ada.now.exhaustion).toBe(2);
  });

  test.each([
    [1, { reminders: ["Disadvantage on ability checks"], maxHp: 61, penalty: 0 }],
    [2, { reminders: ["Disadvantage on ability checks", "Half speed"] }],
    [3, { reminders: expect.arrayContaining(["Disadvantage on attacks and saves"]), maxHp: 61 }],
    [4, { hp: 30, maxHp: 30, condition: "conscious" }],
    [5, { condition: "immobile" }],
    [6, { condition: "dead" }],
  ])("level %i", (exhaustion, sheet) => {
    const ada = new Solo("5e", {}, { maxHp: 61 });
    ada.act("adjust", { exhaustion });
    expect(ada.now).toMatchObject({ exhaustion, ...sheet });
  });

  test.each([
    [[19, 13], 3],
    [[19, 12], 5],
    [[12, 19], 5],
  ])("from level 3 a save is the lower of two dice: %j leaves level %i", (dice, level) => {
    const ada = new Solo("5e", { con: 14 });
    ada.act("adjust", { exhaustion: 3 });
    ada.days(1, { water: "half", food: "none" }, ...dice);
    expect(ada.now.exhaustion).toBe(level);
  });

  test("a long rest takes one level a day, once they have had something to eat and drink", () => {
    const ada = new Solo("5e");
    ada.act("adjust", { exhaustion: 3 });
    const levels = [
      ["rest", { length: "long" }],
      ["eat", { pounds: 0.1 }],
      ["drink", { pints: 1 }],
      ["rest", { length: "long" }],
      ["rest", { length: "long" }],
    ].map(([type, fields]) => {
      ada.act(type, fields);
      return ada.now.exhaustion;
    });
    ada.days(2);
    expect([levels, ada.daily("exhaustion")]).toEqual([
      [3, 3, 3, 2, 2],
      [2, 1],
    ]);
  });

  test("levels from hunger or thirst wait for both full food and full water", () => {
    const ada = new Solo("5e");
    for (const orders of [{ water: "none" }, { food: "half" }, {}]) ada.days(1, orders);
    expect(ada.daily("exhaustion")).toEqual([1, 1, 0]);
  });

  test("without nightly rests it eases only on a day with a long rest", () => {
    const ada = new Solo({ preset: "5e", nightlyRest: false });
    ada.act("adjust", { exhaustion: 2 });
    for (const length of ["short", "long"]) {
      ada.act("rest", { length });
      ada.days(2);
    }
    expect(ada.daily("exhaustion")).toEqual([2, 2, 1, 1]);
  });

  test("the GM can take levels away, but none that are not there", () => {
    const ada = new Solo("5e");
    ada.act("adjust", { exhaustion: 5 });
    ada.act("adjust", { exhaustion: -6 });
    expect(ada.now).toMatchObject({ exhaustion: 0, condition: "conscious", hp: 30, maxHp: 60 });
    expect(ada.refused("adjust", { exhaustion: -1 })).toMatch(/no exhaustion to take away/);
  });
});

describe("exhaustion, 2024", () => {
  test("no food is a level from the fifth day, each −2, and the sixth is death", () => {
    const ada = new Solo("5e-2024");
    expect(ada.days(10, FASTING)[0]).toEqual({ rule: "hunger", penalty: -2, exhaustion: 1 });
    expect(ada.daily("penalty")).toEqual([0, 0, 0, 0, -2, -4, -6, -8, -10, -12]);
    expect(ada.sheet("ada", 9)).toMatchObject({ condition: "conscious", maxHp: 60 });
    expect(ada.sheet("ada", 9).reminders).toEqual(["Speed is 25 feet lower"]);
    expect(ada.now.condition).toBe("dead");
  });

  test.each([
    [{ food: "half", water: "half" }, [], 0],
    [{ food: "quarter" }, [10], 0],
    [{ food: "quarter" }, [9], 1],
    [{ water: "quarter" }, [], 1],
    [{ food: "quarter", water: "none" }, [9], 2],
  ])("a day on %j, with dice %j, leaves level %i", (orders, dice, level) => {
    const ada = new Solo("5e-2024");
    ada.days(1, orders, ...dice);
    expect([ada.now.exhaustion, ada.rolled.length]).toEqual([level, dice.length]);
  });

  test("a morsel breaks the fast", () => {
    const ada = new Solo("5e-2024");
    ada.days(4, FASTING);
    ada.days(1, { food: "quarter" });
    ada.days(4, FASTING);
    expect(ada.now.exhaustion).toBe(0);
  });

  test("the penalty counts on its own saves", () => {
    const ada = new Solo("5e-2024");
    ada.days(1, { water: "none" });
    expect(ada.target("pass-days", { days: 1, food: "quarter", water: "half" })).toBe(12);
  });

  test("a level of thirst waits for a full day's water, and then goes on half", () => {
    const ada = new Solo("5e-2024");
    ada.days(2, { water: "none" });
    for (const water of ["half", "full", "half"]) ada.days(1, { water, food: "half" });
    expect(ada.daily("exhaustion")).toEqual([1, 2, 2, 1, 0]);
  });

  test("a level of hunger waits for a full day's food, while others go", () => {
    const ada = new Solo("5e-2024");
    ada.days(1, { food: "quarter" }, 1);
    ada.act("adjust", { exhaustion: 1 });
    for (const food of ["half", "half", "full"]) ada.days(1, { food, water: "half" });
    expect(ada.daily("exhaustion")).toEqual([1, 1, 1, 0]);
  });
});
