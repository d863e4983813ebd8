import { ABILITIES } from "@waybread/core";
import { describe, expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

const SCORES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19];

describe("modifiers, for scores from 2 to 19", () => {
  test.each([
    ["3e", "str", false, "-4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4"],
    ["5e", "con", false, "-4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4"],
    ["5e-2024", "wis", false, "-4 -4 -3 -3 -2 -2 -1 -1 0 0 1 1 2 2 3 3 4 4"],
    ["basic", "con", true, "-3 -3 -2 -2 -1 -1 -1 0 0 0 0 1 1 1 2 2 3 3"],
    ["adnd", "str", false, "-3 -3 -2 -2 -1 -1 0 0 0 0 0 0 0 0 0 1 1 3"],
    ["adnd", "dex", false, "-3 -3 -2 -1 0 0 0 0 0 0 0 0 0 0 1 2 3 3"],
    ["adnd", "con", false, "-2 -2 -1 -1 -1 0 0 0 0 0 0 0 0 1 2 2 2 2"],
    ["adnd", "con", true, "-2 -2 -1 -1 -1 0 0 0 0 0 0 0 0 1 2 3 4 5"],
    ["adnd", "wis", false, "-3 -3 -2 -1 -1 -1 0 0 0 0 0 0 0 1 2 3 4 5"],
    ["adnd", "int", false, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"],
    ["adnd", "cha", false, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"],
  ])("%s %s, warrior %s", (preset, ability, warrior, row) => {
    const modifiers = SCORES.map((score) => new Solo(preset, { [ability]: score }, { warrior }).now.modifiers[ability]);
    expect(modifiers.join(" ")).toBe(row);
  });
});

describe("thresholds, for scores lowered to 4, 3, 2, 1 and 0", () => {
  test.each([
    ["at-three", ["str", "dex"], "conscious conscious immobile immobile immobile"],
    ["at-three", ["con", "int", "wis"], "conscious hallucinating unconscious unconscious dead"],
    ["at-three", ["cha"], "conscious conscious unconscious unconscious unconscious"],
    ["at-zero", ["str", "dex"], "conscious conscious conscious conscious immobile"],
    ["at-zero", ["int", "wis", "cha"], "conscious conscious conscious conscious unconscious"],
    ["at-zero", ["con"], "conscious conscious conscious conscious dead"],
  ])("%s %j", (thresholds, abilities, row) => {
    for (const ability of abilities) {
      const ada = new Solo({ preset: "3e", thresholds });
      const conditions = [6, 1, 1, 1, 1].map((points) => {
        ada.lower(ability, points);
        return ada.now.condition;
      });
      expect(conditions.join(" ")).toBe(row);
    }
  });

  test("a natural 3, or 1, is no illness", () => {
    const ada = new Solo("3e", { cha: 3, int: 3, str: 1 });
    ada.days(1);
    expect([ada.now.conditions, ada.rolled]).toEqual([["conscious"], []]);
  });
});

function atThree(abilities, rules = "3e", scores = {}, more = {}) {
  const ada = new Solo(rules, scores, more);
  for (const ability of abilities) ada.act("damage-ability", { ability, to: 3, permanent: true });
  return ada;
}

describe("the WILL save", () => {
  test.each(ABILITIES)("%s 3 calls for one each day, and failure is listless for that day", (ability) => {
    const ada = atThree([ability]).withFriend();
    ada.days(3, {}, 1, 20, 1);
    expect(ada.daily("conditions").map((names) => names.includes("listless"))).toEqual([true, false, true]);
  });

  test("there is one however many scores are low", () => {
    const ada = atThree(["str", "dex", "cha"]);
    ada.days(1);
    expect(ada.rolled).toEqual([20]);
  });

  test.each(["unconscious", "immobile"])("the %s make none", (condition) => {
    const ada = atThree(["str"]).withFriend();
    ada.act("afflict", { condition });
    ada.days(1);
    expect(ada.rolled).toEqual([]);
  });

  test("there is none under at-zero, nor in downtime", () => {
    const fifth = atThree(["str"], "5e");
    fifth.days(1);
    const resting = atThree(["str"]);
    resting.act("leave");
    resting.days(5);
    resting.act("join", { party: "party" });
    expect([fifth.rolled, resting.rolled]).toEqual([[], []]);
  });

  test.each([
    ["str", "3e", {}, 13],
    ["str", "3e", { saves: { will: 1 } }, 14],
    ["wis", "3e", {}, 19],
    ["wis", "3e", { saves: { will: 9 } }, 12],
    ["str", { preset: "3e", willDc: 16 }, {}, 14],
  ])("with WIS 14 and %s at 3, in %j with %j, it needs %i", (ability, rules, more, face) => {
    expect(atThree([ability], rules, { wis: 14 }, more).target("pass-days", { days: 1 })).toBe(face);
  });

  test("the listless do not feed themselves, but a meal that the GM enters counts", () => {
    const ada = atThree(["str"]);
    ada.days(2, {}, 1, 1);
    ada.act("drink");
    ada.days(1);
    expect(ada.daily("con").slice(0, 2)).toEqual([10, 8]);
    expect(ada.now.con).toBe(9);
  });
});

test.each([
  ["3e", {}, 9],
  ["adnd", {}, 12],
  ["adnd", { con: 5 }, 7],
])("with CON 16 down to 13, a CON save in %s with saves %j needs %i against DC 10", (preset, saves, face) => {
  const ada = new Solo({ preset, sustenance: "hunger-die" }, { con: 16 }, { saves });
  ada.lower("con", 3);
  expect(ada.target("exert", { character: "ada" })).toBe(face);
});

describe("hallucinations", () => {
  test("disbelief is a WILL save that ends them for the day", () => {
    const ada = atThree(["int"]);
    expect(ada.act("disbelieve", {}, 14)).toEqual([{ rule: "will" }]);
    ada.act("disbelieve", {}, 15);
    expect(ada.refused("disbelieve")).toMatch(/not hallucinating/);
    expect(ada.days(1)[0]).toEqual({ rule: "condition", conditions: ["hallucinating"] });
  });

  test("the GM's cure holds for the day, even through a faint", () => {
    const ada = atThree(["int"]);
    ada.act("cure", { condition: "hallucinating" });
    ada.act("afflict", { condition: "unconscious", rounds: 1 });
    ada.rounds(1);
    expect(ada.now.condition).toBe("conscious");
    ada.days(1);
    expect(ada.now.condition).toBe("hallucinating");
  });
});
