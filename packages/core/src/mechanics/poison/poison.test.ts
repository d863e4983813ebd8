import { describe, expect, test } from "vitest";
import { HUNGER_DIE, Solo } from "../../../../../test/engine/solo.ts";

const ethan = () => new Solo("adnd", {}, { level: 5, maxHp: 32 });

test("Ethan's poisoning, roll by roll", () => {
  const ada = ethan();
  expect(ada.act("poison", { lethality: 5 }, 2)).toEqual([{ rule: "poison", conditions: ["conscious", "poisoned"] }]);
  const bites = ada.rounds(10, 4, 2, 8, 6, 5, 4).filter(({ rule }) => rule === "poison");
  expect(bites.map(({ hp }) => hp)).toEqual([28, 26, 18, 12, 7, 3, 2]);
  expect(bites.findIndex(({ conditions }) => conditions?.includes("stunned"))).toBe(2);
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
      { rule: "poison", conditions: ["conscious"] },
    ]);
    expect(ada.days(1)).toEqual([]);
    expect(ada.refused("treat-poison", { treatment: "neutralize" })).toMatch(/not poisoned/);
  });
});

test("a hundred at once is the limit", () => {
  const ada = new Solo("adnd");
  for (let flask = 0; flask < 5; flask++) ada.act("poison", { lethality: 1, doses: 20 });
  expect(ada.refused("poison", { lethality: 1 })).toMatch(/at most 100/);
});

test("a salve takes hit points off the oldest poison, then the next", () => {
  const ada = new Solo("adnd");
  ada.act("poison", { lethality: 5 });
  ada.act("poison", { lethality: 10 });
  ada.act("treat-poison", { treatment: "reduce", hp: 14 });
  expect(ada.now.running).toHaveLength(1);
  ada.rounds(9);
  expect(ada.now.hp).toBe(60 - 16);
});

describe.each([
  ["leave", { character: "ada" }],
  ["retire", { character: "ada" }],
  ["return-to-town", {}],
])("%s", (type, fields) => {
  test("settles a poison at once, even a slowed one", () => {
    const ada = new Solo("adnd");
    ada.act("poison", { lethality: 20 });
    ada.act("treat-poison", { treatment: "slow", rounds: 100 });
    ada.do(type, fields);
    expect(ada.now).toMatchObject({ party: null, hp: 20, conditions: ["conscious"] });
  });

  test.each([
    ["adnd", {}, 35, 34],
    ["basic", {}, 30, 29],
    ["5e", {}, 60, 59],
    [HUNGER_DIE, { hungerDie: -7 }, 15, 14],
  ])("in %j with %j is refused at lethality %i, which could kill, and not at %i", (rules, adjusted, deadly, safe) => {
    const poisoned = (lethality) => {
      const ada = new Solo(rules, {}, { maxHp: adjusted.hungerDie ? 120 : 60 });
      if (adjusted.hungerDie) ada.act("adjust", adjusted);
      ada.act("poison", { lethality });
      return ada;
    };
    expect(poisoned(deadly).refusal(type, fields).message).toMatch(/could die/);
    const ada = poisoned(safe);
    ada.do(type, fields);
    expect(ada.now.condition).not.toBe("dead");
  });
});
