import { describe, expect, test } from "vitest";
import { JEPPER, NOTHING, Solo } from "../../../../../test/engine/solo.ts";

const DRY = { water: "none" };
const FASTING = { food: "none" };

describe("thirst", () => {
  test("Jepper loses 2 CON a day, and is at −2 from the third", () => {
    const ada = new Solo("adnd", JEPPER);
    expect(ada.days(4, DRY)).toEqual([
      "No water for a day: CON 16 → 14, hp 60 → 58, max hp 60 → 58, rolls at −1",
      "No water for a second day: CON 14 → 12",
      "No water for a third day: CON 12 → 10, rolls at −2",
      "No water for a fourth day: CON 10 → 8",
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
    expect(ada.days(1, FASTING)).toEqual(["A full day's water makes up for thirst: CON 10 → 12, rolls at −1"]);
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
    expect(ada.days(1, DRY)[0]).toMatch(/^No water for a day, ×2 for bad water: CON 16 → 12/);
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
    expect(ada.days(1, DRY).at(-1)).toBe("CON is at 0: dead");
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
    expect(ada.days(10, FASTING, 18).at(-1)).toBe("STR 3 calls for a WILL save (18 −3 against 15, passed)");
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
    expect(ada.days(1)).toEqual(["A full day's food and water make up for hunger: STR 7 → 9, DEX 7 → 9, CON 7 → 9"]);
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
    expect(ada.days(6, FASTING)).toContain(
      "No food for a fourth day, though their reserves spare CON: STR 16 → 15, DEX 16 → 15",
    );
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
