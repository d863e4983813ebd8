import { describe, expect, test } from "vitest";
import { HUNGER_DIE, NOTHING, Solo } from "../../../../../test/engine/solo.ts";

test.each([
  ["adnd", 60, 0, "unconscious"],
  ["adnd", 69, -9, "unconscious"],
  ["adnd", 70, -10, "dead"],
  ["3e", 69, -9, "unconscious"],
  ["3e", 70, -10, "dead"],
  [{ preset: "3e", deathAtHp: -3 }, 63, -3, "dead"],
  ["basic", 59, 1, "conscious"],
  ["basic", 60, 0, "dead"],
  ["3e", 60, 0, "conscious"],
  ["3e", 61, -1, "unconscious"],
  ["5e", 119, 0, "unconscious"],
  ["5e", 120, 0, "dead"],
  ["5e-2024", 120, 0, "dead"],
])("in %j, %i damage leaves %i and %s", (rules, damage, hp, condition) => {
  const ada = new Solo(rules);
  ada.act("damage", { hp: damage });
  expect(ada.now).toMatchObject({ hp, condition });
});

describe("healing", () => {
  test.each([
    ["adnd", { level: 4 }, {}, 1],
    ["basic", { level: 4 }, {}, 1],
    ["3e", { level: 4 }, {}, 4],
    ["3e", { level: 0, massDice: 6 }, {}, 6],
    ["adnd", {}, { food: "half" }, 0],
    ["3e", {}, { water: "half" }, 0],
    ["5e", {}, NOTHING, 20],
    ["5e-2024", {}, NOTHING, 20],
    [{ preset: "5e", nightlyRest: false }, {}, {}, 0],
  ])("in %j, %j on %j heals %i in a day", (rules, more, orders, healed) => {
    const ada = new Solo(rules, {}, more);
    ada.act("damage", { hp: 20 });
    ada.days(1, orders);
    expect(ada.now.hp).toBe(40 + healed);
  });

  test("a long rest heals at once and a short one does not", () => {
    const ada = new Solo({ preset: "5e", nightlyRest: false });
    ada.act("damage", { hp: 20 });
    expect(ada.act("rest", { length: "short" })).toEqual([]);
    expect(ada.act("rest", { length: "long" })).toEqual([{ rule: "healing", hp: 60 }]);
  });

  test("no rest helps at 0", () => {
    const ada = new Solo("5e").withFriend();
    ada.act("damage", { hp: 60 });
    ada.act("rest", { length: "long" });
    expect(ada.now.hp).toBe(0);
  });

  test("the dying mend if they are fed, and wake at 1", () => {
    const ada = new Solo("adnd").withFriend();
    ada.act("damage", { hp: 61 });
    ada.days(2);
    expect(ada.daily("condition")).toEqual(["unconscious", "conscious"]);
  });

  test("magic works on an empty stomach, up to the maximum as it stands", () => {
    const ada = new Solo("3e");
    ada.act("damage", { hp: 20 });
    ada.days(1, NOTHING);
    expect(ada.act("heal", { hp: 99 })).toEqual([{ rule: "healing", hp: 59 }]);
  });
});

describe("lost CON", () => {
  test.each([
    ["3e", { level: 5 }, 10],
    ["3e", { level: 0, massDice: 3 }, 6],
    ["basic", { level: 5 }, 10],
    ["adnd", { level: 5 }, 10],
    ["adnd", { level: 5, warrior: true }, 20],
  ])("in %s, 18 to 14 costs %j %i hit points, which return with it", (preset, more, toll) => {
    const ada = new Solo(preset, { con: 18 }, more);
    ada.act("damage", { hp: 7 });
    ada.lower("con", 4);
    expect(ada.now).toMatchObject({ hp: 53 - toll, maxHp: 60 - toll });
    ada.act("restore-ability", { ability: "con" });
    expect(ada.now).toMatchObject({ hp: 53, maxHp: 60 });
  });

  test.each([
    ["3e", "conscious"],
    ["5e", "unconscious"],
    ["basic", "dead"],
  ])("in %s it takes hit points to 0 and no lower: %s", (preset, condition) => {
    const ada = new Solo(preset, { con: 18 }, { level: 10 });
    ada.act("damage", { hp: 55 });
    ada.lower("con", 8);
    expect(ada.now).toMatchObject({ hp: 0, condition });
  });

  test("it gives back only what it took, and the maximum stays at 1 or more", () => {
    const ada = new Solo("3e", { con: 18 }, { level: 10, maxHp: 30 });
    ada.act("damage", { hp: 25 });
    ada.lower("con", 10);
    expect(ada.now).toMatchObject({ hp: 0, maxHp: 1 });
    ada.act("restore-ability", { ability: "con" });
    expect(ada.now).toMatchObject({ hp: 5, maxHp: 30, condition: "conscious" });
  });
});

describe("revive", () => {
  const drown = (ada) => {
    ada.face = () => 2;
    ada.act("lose-breath");
    ada.rounds(60);
  };
  const poison = (ada) => {
    ada.act("poison", { lethality: 100, doses: 2 });
    ada.rounds(9);
  };
  const steps = { preset: "3e", abilityDamage: "steps" };
  const [up, reeling, prone] = [["conscious"], ["hallucinating"], ["immobile"]];

  // biome-ignore format: a table reads best by rows
  test.each([
    ["wounds", "adnd", (ada) => ada.act("damage", { hp: 99 }), { hp: 1, conditions: up }],
    ["wounds in Basic", "basic", (ada) => ada.act("damage", { hp: 99 }), { hp: 1, conditions: up }],
    ["the GM's word", "adnd", (ada) => ada.act("kill"), { hp: 60, conditions: up }],
    ["failed death saves", "5e", (ada) => [ada.act("damage", { hp: 99 }), ada.act("kill")], { hp: 1, conditions: up }],
    ["poison", "adnd", poison, { hp: 1, conditions: up, running: [] }],
    ["thirst", "adnd", (ada) => ada.days(9, { water: "none" }), { con: 3, conditions: reeling }],
    ["CON damage", "5e", (ada) => ada.lower("con", 99), { con: 1, conditions: up }],
    ["permanent INT damage", "3e", (ada) => ada.lower("int", 99, { permanent: true }), { int: 3, conditions: reeling }],
    ["WIS damage", "3e", (ada) => ada.lower("wis", 99), { wis: 3, conditions: reeling }],
    ["drowning in AD&D", "adnd", drown, { con: 3, conditions: reeling }],
    ["drowning in 3e", "3e", drown, { con: 3, conditions: reeling }],
    ["drowning in Basic", "basic", drown, { con: 10, conditions: up }],
    ["drowning in 2024", "5e-2024", drown, { exhaustion: 0, conditions: up }],
    ["exhaustion in 2014", "5e", (ada) => ada.days(9, NOTHING), { exhaustion: 5, conditions: prone }],
    ["exhaustion in 2024", "5e-2024", (ada) => ada.days(9, NOTHING), { exhaustion: 5, conditions: up }],
    ["the hunger die", HUNGER_DIE, (ada) => ada.days(9, NOTHING), { hungerDie: 0, conditions: prone }],
    ["CON steps", steps, (ada) => ada.act("damage-ability", { ability: "con", steps: 4 }), { penalty: -6, conditions: up }],
    ["negative levels", "3e", (ada) => ada.act("drain-levels", { levels: 9 }), { negativeLevels: 2, conditions: up }],
  ])("after %s", (_, rules, die, sheet) => {
    const ada = new Solo(rules, {}, { level: 3 });
    die(ada);
    expect(ada.now.conditions).toEqual(["dead"]);
    ada.act("revive");
    expect(ada.now).toMatchObject(sheet);
  });

  test("it is refused for the living", () => {
    expect(new Solo("adnd").refused("revive")).toMatch(/not dead/);
  });
});

describe("the dead", () => {
  test("stay as they died", () => {
    const ada = new Solo("adnd");
    ada.lower("str", 3);
    ada.act("damage", { hp: 70 });
    expect(ada.days(5)).toEqual([]);
    expect(ada.refused("heal", { hp: 5 })).toMatch(/is dead/);
    ada.do("set-rules", { rules: "5e" });
    expect(ada.now).toMatchObject({ str: 7, hp: -10 });
  });

  test("do not keep their last meal for the day that they are revived", () => {
    const ada = new Solo("adnd");
    ada.act("drink");
    ada.act("kill");
    ada.days(5);
    ada.act("revive");
    ada.days(1, NOTHING);
    expect(ada.now.con).toBe(8);
  });
});

describe("editing a character", () => {
  test("a new level holds from that day, and keeps their wounds", () => {
    const ada = new Solo("3e");
    ada.days(1);
    ada.act("damage", { hp: 20 });
    expect(ada.act("edit-character", { level: 2, maxHp: 70 })).toEqual([{ rule: "gm", hp: 50, maxHp: 70 }]);
    ada.days(1);
    expect([ada.daily("level"), ada.daily("hp")]).toEqual([
      [1, 2],
      [60, 52],
    ]);
  });

  test("a lower maximum fells nobody", () => {
    const ada = new Solo("basic");
    ada.act("damage", { hp: 40 });
    ada.act("edit-character", { maxHp: 10 });
    expect(ada.now).toMatchObject({ hp: 1, maxHp: 10, condition: "conscious" });
  });

  test("losses stay on a changed score, and never take it below 0", () => {
    const ada = new Solo("3e");
    ada.lower("str", 6);
    const scores = [12, 4, 10].map((str) => {
      ada.act("edit-character", { abilities: { str } });
      return ada.now.str;
    });
    expect(scores).toEqual([6, 0, 6]);
  });
});

describe("a drained maximum", () => {
  test("falls with the damage, and comes back only with healing that says so", () => {
    const ada = new Solo("3e");
    const sheets = [
      ["damage", { hp: 20, drain: true }],
      ["heal", { hp: 5 }],
      ["heal", { hp: 5, drain: true }],
    ].map(([type, fields]) => {
      ada.act(type, fields);
      return [ada.now.hp, ada.now.maxHp];
    });
    ada.days(9);
    expect([...sheets, ada.now.maxHp]).toEqual([[40, 40], [40, 40], [45, 45], 45]);
  });

  test.each(["5e", "5e-2024"])("in %s comes back with a long rest", (preset) => {
    const ada = new Solo(preset);
    ada.act("damage", { hp: 20, drain: true });
    expect(ada.days(1)).toEqual([{ rule: "healing", hp: 60, maxHp: 60 }]);
  });

  test("does not make its own blow massive, but kills at 0", () => {
    const ada = new Solo("5e");
    ada.act("damage", { hp: 55 });
    ada.act("damage", { hp: 50, drain: true });
    expect(ada.now).toMatchObject({ maxHp: 10, condition: "unconscious" });
    ada.act("heal", { hp: 10 });
    ada.act("damage", { hp: 10, drain: true });
    expect(ada.now.condition).toBe("dead");
    ada.act("revive");
    expect(ada.now).toMatchObject({ hp: 1, maxHp: 1, condition: "conscious" });
  });
});

test("damage and healing roll the dice that they are given", () => {
  const ada = new Solo("3e");
  expect([ada.act("damage", { hp: "2d6+1" }, 3, 4), ada.act("heal", { hp: "1d8-2" }, 7)]).toEqual([
    [{ rule: "damage", hp: 52 }],
    [{ rule: "healing", hp: 57 }],
  ]);
});

test("hit points that went with CON are subdual, and wounds are not", () => {
  const ada = new Solo("adnd", { con: 16 }, { level: 3 });
  ada.act("damage", { hp: 7 });
  ada.lower("con", 2);
  expect(ada.now).toMatchObject({ hp: 47, subdual: 6 });
});

test("reviving takes off a level of exhaustion", () => {
  const levels = [new Solo("5e"), Solo.inRevision1("5e")].map((ada) => {
    ada.act("adjust", { exhaustion: 2 });
    ada.act("kill");
    ada.act("revive");
    return ada.now.exhaustion;
  });
  expect(levels).toEqual([1, 2]);
});

test("null clears a save or a need, and leaves the others", () => {
  const ada = new Solo("5e", {}, { saves: { dex: 5, cha: 2 }, needs: { food: 0, water: 2 } });
  ada.act("edit-character", { saves: { dex: null }, needs: null });
  expect([ada.now.profile.saves, ada.now.needs]).toEqual([{ cha: 2 }, { pounds: 1, pints: 8 }]);
});
