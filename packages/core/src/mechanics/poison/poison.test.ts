import { describe, expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

const ethan = () => new Solo("adnd", {}, { level: 5, maxHp: 32 });

test("Ethan's poisoning, roll by roll", () => {
  const ada = ethan();
  expect(ada.act("poison", { lethality: 5 }, 2)).toEqual([
    "A poison will do 30 damage (5 × 6) after 2 quiet rounds: now poisoned",
  ]);
  expect(ada.rounds(10, 4, 2, 8, 6, 5, 4)).toEqual([
    "Poison does 4 on a d15, with 26 still to come: hp 32 → 28",
    "Poison does 2 on a d15, with 24 still to come: hp 28 → 26",
    "Poison does 8 on a d15, enough to stun, with 16 still to come: hp 26 → 18, now stunned",
    "The stun wears off: no longer stunned",
    "Poison does 6 on a d15, enough to stun, with 10 still to come: hp 18 → 12, now stunned",
    "The stun wears off: no longer stunned",
    "Poison does 5 on a d10, enough to stun, with 5 still to come: hp 12 → 7, now stunned",
    "The stun wears off: no longer stunned",
    "Poison does 4 on a d5, enough to stun, with 1 still to come: hp 7 → 3, now stunned",
    "The stun wears off: no longer stunned",
    "Poison does 1, enough to stun, and has run its course: hp 3 → 2, no longer poisoned, now stunned",
    "The stun wears off: no longer stunned",
  ]);
  expect(ada.rolled).toEqual([15, 15, 15, 15, 10, 5]);
});

test.each([
  [{ level: 1 }, { lethality: 5 }, 10],
  [{ level: 5 }, { lethality: 5 }, 30],
  [{ level: 0, massDice: 10 }, { lethality: 5 }, 50],
  [{ level: 0, massDice: 10 }, { lethality: 5, saved: true }, 25],
  [{ level: 2 }, { lethality: 5, saved: true }, 7],
  [{ level: 2 }, { lethality: 5, saved: true, doses: 3 }, 21],
  [{ level: 0 }, { lethality: 1 }, 1],
  [{ level: 0 }, { lethality: 1, saved: true }, 0],
])("%j poisoned with %j takes %i by day's end", (victim, poison, damage) => {
  const ada = new Solo("adnd", {}, victim);
  ada.act("poison", poison);
  ada.days(1, { food: "half" });
  expect(ada.now).toMatchObject({ hp: 60 - damage, conditions: ["conscious"] });
});

test.each([1, 2, 3])("a %i on the d3 is that many quiet rounds", (face) => {
  const ada = ethan();
  ada.act("poison", { lethality: 5 }, face);
  expect(ada.rolled).toEqual([3]);
  expect(ada.rounds(face)).toEqual([]);
  expect(ada.rounds(1)).toHaveLength(1);
});

test.each([
  [32, 8, true],
  [32, 7, false],
  [33, 8, false],
])("at %i hit points, does a roll of %i stun? %s", (maxHp, face, stuns) => {
  const ada = new Solo("adnd", {}, { level: 5, maxHp });
  ada.act("poison", { lethality: 5 }, 1);
  ada.rounds(2, face);
  expect(ada.now.conditions.includes("stunned")).toBe(stuns);
});

test("several run side by side, oldest first, and each dose has its own onset", () => {
  const ada = new Solo("adnd");
  ada.act("poison", { lethality: 7 }, 1);
  ada.act("poison", { lethality: 4, doses: 2 }, 1, 2);
  ada.rounds(3, 1, 1, 1, 1, 1);
  expect(ada.rolled).toEqual([7, 4, 7, 4, 4]);
});

test("it stops with death", () => {
  const ada = new Solo("basic", {}, { maxHp: 5 });
  ada.act("poison", { lethality: 10, doses: 2 });
  ada.days(1);
  expect([ada.now.condition, ada.rolled]).toEqual(["dead", [10]]);
});

test("it runs its course before the day's healing, however late it came", () => {
  const ada = new Solo({ preset: "adnd", roundSeconds: 600 });
  ada.do("pass-hours", { hours: 23 });
  ada.rounds(5);
  ada.act("poison", { lethality: 5 });
  ada.days(1);
  expect(ada.now).toMatchObject({ hp: 51, conditions: ["conscious"] });
});

describe("treatment", () => {
  test("slow pauses every poison for its rounds", () => {
    const ada = new Solo("adnd");
    ada.act("poison", { lethality: 5, doses: 2 }, 1, 1);
    ada.rounds(1);
    ada.act("treat-poison", { treatment: "slow", rounds: 10 });
    expect(ada.rounds(10)).toEqual([]);
    expect(ada.rounds(1)).toHaveLength(2);
  });

  test("a long slowing outlasts the day", () => {
    const ada = new Solo("adnd");
    ada.act("poison", { lethality: 5 });
    ada.act("treat-poison", { treatment: "slow", rounds: 25 * 60 });
    ada.days(2, { food: "half" });
    expect(ada.daily("hp")).toEqual([60, 50]);
  });

  test("neutralize ends them all", () => {
    const ada = new Solo("adnd");
    ada.act("poison", { lethality: 5, doses: 2 });
    expect(ada.act("treat-poison", { treatment: "neutralize" })).toEqual([
      "The poison is neutralized: no longer poisoned",
    ]);
    expect(ada.days(1)).toEqual([]);
    expect(ada.refused("treat-poison", { treatment: "neutralize" })).toBe("Ada is not poisoned.");
  });
});

test("a hundred at once is the limit", () => {
  const ada = new Solo("adnd");
  for (let flask = 0; flask < 5; flask++) ada.act("poison", { lethality: 1, doses: 20 });
  expect(ada.refused("poison", { lethality: 1 })).toBe("Ada can have at most 100 poisons at once.");
});
