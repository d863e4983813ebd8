import { describe, expect, test } from "vitest";
import { JEPPER, NOTHING, Solo } from "../../../../../test/engine/solo.ts";

const DRY = { water: "none" };
const FASTING = { food: "none" };

describe("thirst", () => {
  test("Jepper loses 2 CON a day, and is at −2 from the third", () => {
    const ada = new Solo("adnd", JEPPER);
    expect(ada.days(4, DRY)).toEqual([
      { rule: "thirst", con: 14, hp: 58, maxHp: 58, penalty: -1 },
      { rule: "thirst", con: 12 },
      { rule: "thirst", con: 10, penalty: -2 },
      { rule: "thirst", con: 8 },
    ]);
  });

  test.each([
    [1, 1],
    [3, 3],
    [4, 2],
    [9, 3],
    [10, 2],
    [12, 3],
    [16, 2],
    [18, 3],
  ])("CON %i loses %i a day", (con, points) => {
    const ada = new Solo("adnd", { con });
    ada.days(1, DRY);
    expect(ada.now.con).toBe(con - points);
  });

  test.each([
    [8, [16, 16, 16, 16]],
    [7.999, [14, 14, 14, 14]],
    [4, [14, 14, 14, 14]],
    [3.999, [14, 12, 12, 10]],
    [2, [14, 12, 12, 10]],
    [1.999, [12, 10, 8, 6]],
  ])("after a dry day, %d pints a day leave CON at %j", (pints, scores) => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(1, DRY);
    for (const _ of scores) {
      ada.act("drink", { pints });
      ada.days(1, DRY);
    }
    expect(ada.daily("con").slice(1)).toEqual(scores);
  });

  test("quarter days are counted across half days, and afresh after a full one", () => {
    const ada = new Solo("adnd", JEPPER);
    for (const water of ["quarter", "half", "quarter", "quarter", "full", "quarter"]) ada.days(1, { water });
    expect(ada.daily("con")).toEqual([16, 16, 14, 14, 16, 16]);
  });

  test("water gives back as much a day as thirst took, even without food", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(3, DRY);
    expect(ada.days(1, FASTING)).toEqual([{ rule: "thirst", con: 12, penalty: -1 }]);
  });

  test.each([
    [4, [27, 21, 13, 5]],
    [2, [27, 23, 19, 15]],
  ])("bad water multiplies the loss by one more each day, up to %i", (badWaterMultiplier, scores) => {
    const ada = new Solo({ preset: "adnd", badWaterMultiplier }, { con: 31 });
    for (const _ of scores) {
      ada.act("drink", { quality: "bad" });
      ada.days(1, DRY);
    }
    expect(ada.daily("con")).toEqual(scores);
  });

  test("bad water tells on later days, until a full day of fresh", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.act("drink", { quality: "bad", pints: 1 });
    ada.days(1, { water: "half" });
    expect(ada.days(1, DRY)[0]).toMatchObject({ rule: "thirst", con: 12 });
    ada.days(1);
    ada.days(1, DRY);
    expect(ada.daily("con")).toEqual([16, 12, 14, 12]);
  });

  test.each([
    [6, 2, 16],
    [3, 1, 16],
    [1.5, 0.5, 16],
    [1.5, 0.501, 12],
    [0.001, 8, 12],
  ])("%d pints of fresh water and %d of salt leave CON at %i", (fresh, salt, con) => {
    const ada = new Solo("adnd", JEPPER);
    ada.act("drink", { pints: salt, quality: "salt" });
    ada.act("drink", { pints: fresh });
    ada.days(1, DRY);
    expect(ada.now.con).toBe(con);
  });

  test("a fatal 0 kills before the day's food gives anything back", () => {
    const ada = new Solo({ preset: "adnd", thresholds: "at-zero" }, { con: 4 });
    ada.days(3, FASTING);
    expect(ada.days(1, DRY).at(-1)).toEqual({ rule: "condition", conditions: ["dead"] });
  });
});

describe("hunger", () => {
  test("Jepper wastes away from the second day", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(11, FASTING);
    expect(ada.daily("str")).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    expect(ada.daily("dex")).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
    expect(ada.daily("con")).toEqual([16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6]);
    expect(ada.daily("penalty")).toEqual([0, -1, -1, -1, -2, -2, -2, -3, -3, -3, -4]);
    expect(ada.daily("condition").slice(-2)).toEqual(["conscious", "immobile"]);
  });

  test("on the tenth day he saves at −3", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(9, FASTING);
    expect(ada.target("pass-days", { days: 1, ...FASTING })).toBe(15 + 3);
  });

  test("alone and immobile, he stops drinking and is dead in two more days", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(14, FASTING);
    expect(ada.daily("con").slice(10)).toEqual([6, 3, 0, 0]);
    expect(ada.daily("condition").slice(10)).toEqual(["immobile", "immobile", "dead", "dead"]);
  });

  test("given water, he lasts six more, and STR stops at 0", () => {
    const ada = new Solo("adnd", JEPPER).withFriend();
    ada.days(17, FASTING);
    expect(ada.sheet("ada", 16)).toMatchObject({ str: 0, dex: 0, con: 1, condition: "unconscious", penalty: -5 });
    expect(ada.now.condition).toBe("dead");
  });

  test("half rations hold everything where it is, and a full day starts the count again", () => {
    const ada = new Solo("adnd", JEPPER);
    for (const food of ["none", "half", "quarter", "half", "none", "none", "full", "none", "none"]) {
      ada.days(1, { food });
    }
    expect(ada.daily("str")).toEqual([12, 12, 11, 11, 10, 9, 11, 11, 10]);
  });

  test("scores come back only with full water too", () => {
    const ada = new Solo("adnd");
    ada.days(4, FASTING);
    expect(ada.days(1, { water: "half" })).toEqual([]);
    expect(ada.days(1)).toEqual([{ rule: "hunger", str: 9, dex: 9, con: 9 }]);
  });

  test.each([
    [0, [9, 8, 7]],
    [2, [10, 10, 9]],
  ])("with %i days of grace STR goes %j", (graceDays, scores) => {
    const ada = new Solo({ preset: "adnd", graceDays });
    ada.days(3, FASTING);
    expect(ada.daily("str")).toEqual(scores);
  });

  test("hunger and thirst add up, and so do their penalties", () => {
    const ada = new Solo("adnd", JEPPER);
    ada.days(3, NOTHING);
    expect(ada.now).toMatchObject({ con: 8, str: 10, penalty: -3 });
  });

  test("loss past 0 is not recorded", () => {
    const ada = new Solo("adnd", { str: 4, dex: 18, con: 18 }).withFriend();
    ada.days(10, FASTING);
    ada.days(1);
    expect(ada.now.str).toBe(2);
  });
});

describe("the overweight", () => {
  const stout = () => new Solo("adnd", { str: 18, dex: 18, con: 5 }, { overweightPounds: 29 }).withFriend();

  test("linger at CON 3 for a day per 10 lb, and weaken as fast as anyone", () => {
    const ada = stout();
    expect(ada.days(6, FASTING)).toContainEqual({ rule: "hunger", str: 15, dex: 15 });
    expect(ada.daily("con")).toEqual([5, 4, 3, 3, 3, 2]);
  });

  test.each([
    ["some", 1, 2],
    ["all", 2, 3],
  ])("with %s of their hunger healed in %i days, another fast leaves CON %i", (_, days, con) => {
    const ada = stout();
    ada.days(5, FASTING);
    ada.days(days);
    ada.days(4, FASTING);
    expect(ada.now.con).toBe(con);
  });

  test("refill their reserve when magic heals the hunger", () => {
    const ada = stout();
    ada.days(5, FASTING);
    for (const ability of ["str", "dex", "con"]) ada.act("restore-ability", { ability });
    ada.days(1);
    ada.days(5, FASTING);
    expect(ada.now.con).toBe(3);
  });
});

describe("needs", () => {
  test.each([
    [{}, 1, "normal", { pounds: 1, pints: 8 }],
    [{}, 1, "hot", { pounds: 1, pints: 16 }],
    [{}, 0.5, "normal", { pounds: 0.5, pints: 4 }],
    [{ foodPounds: 2, waterPints: 5 }, 4, "normal", { pounds: 8, pints: 20 }],
    [{ hotWaterPints: 12 }, 1, "hot", { pounds: 1, pints: 12 }],
  ])("with %j, appetite %d and %s weather are %j", (settings, appetite, weather, needs) => {
    const ada = new Solo({ preset: "adnd", ...settings }, {}, { appetite });
    ada.do("set-orders", { weather });
    expect(ada.now.needs).toEqual(needs);
  });

  test("ten bites of 0.1 lb are a pound", () => {
    const ada = new Solo("adnd");
    ada.days(2, FASTING);
    for (let bite = 0; bite < 10; bite++) ada.act("eat", { pounds: 0.1 });
    ada.days(1, FASTING);
    expect(ada.daily("str")).toEqual([10, 9, 10]);
  });

  test("a surplus does not carry over, and 3 pints are under a quarter when it is hot", () => {
    const ada = new Solo("adnd");
    ada.act("drink", { pints: 100 });
    ada.days(1, DRY);
    ada.act("drink", { pints: 3 });
    ada.days(1, { ...DRY, weather: "hot" });
    expect(ada.daily("con")).toEqual([10, 8]);
  });

  test("bad water and carrion are not taken from the packs", () => {
    const ada = new Solo("adnd");
    ada.do("set-supplies", { pounds: 0, pints: 0 });
    ada.act("drink", { quality: "bad" });
    ada.act("eat", { quality: "raw-corpse" });
    expect(ada.now.today).toEqual({ pounds: 1, pints: 0 });
    expect(ada.refused("eat", { quality: "poor" })).toMatch(/has 0 lb of food/);
  });
});

test.each([
  ["adnd", "normal", [5, 8, 12]],
  ["adnd", "hot", [10, 16, 16]],
  [{ preset: "adnd", waterPints: 4 }, "normal", [2.5, 4, 6]],
  ["5e", "normal", [8, 8, 8]],
])("in %j and %s weather, rest, travel and hard work need %j pints", (rules, weather, pints) => {
  const ada = new Solo(rules);
  const needs = ["rest", "travel", "hard"].map((activity) => {
    ada.do("set-orders", { weather, activity });
    return ada.now.needs.pints;
  });
  expect(needs).toEqual(pints);
});

test("milk counts in full and wine by half, and neither comes from the packs", () => {
  const ada = new Solo("adnd");
  ada.do("set-supplies", { pints: 0 });
  ada.act("drink", { quality: "milk", pints: 2 });
  ada.act("drink", { quality: "wine", pints: 3, found: false });
  expect(ada.now.today.pints).toBe(3.5);
});

test.each(["adnd", "5e", "5e-2024"])("in %s a need of 0 counts as met, so wounds heal", (preset) => {
  const ada = new Solo(preset, {}, { needs: { food: 0, water: 0, air: 0 } });
  ada.act("damage", { hp: 5 });
  ada.do("seal", { cubicFeet: 1 });
  ada.days(9, NOTHING);
  expect(ada.now).toMatchObject({ day: 10, hp: 60, con: 10, exhaustion: 0, conditions: ["conscious"] });
});

test.each([
  ["adnd", [expect.stringContaining("−10%")]],
  ["3e", []],
])("in %s, −2 on rolls brings the reminders %j", (preset, reminders) => {
  const ada = new Solo(preset, JEPPER);
  ada.days(3, DRY);
  expect(ada.now.penalty).toBe(-2);
  expect(ada.now.reminders.filter((text) => text.includes("%"))).toEqual(reminders);
});
