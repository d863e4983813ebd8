import { describe, expect, test } from "vitest";
import { NOTHING, Solo } from "../../../../../test/engine/solo.ts";

describe("standard", () => {
  test("scores, modifiers and hit points drop at once", () => {
    const ada = new Solo("3e", { con: 14 }, { level: 4 });
    expect(ada.lower("con", 3)).toEqual([{ rule: "ability-damage", con: 11, hp: 52, maxHp: 52 }]);
    expect(ada.now).toMatchObject({ modifiers: { con: 0 }, penalty: 0 });
  });

  test("a point of each heals on a day of full food and water, but not what is permanent", () => {
    const ada = new Solo("3e");
    ada.lower("str", 2);
    ada.lower("int", 1);
    ada.lower("str", 3, { permanent: true });
    expect(ada.days(1, { water: "half" })).toEqual([]);
    expect(ada.days(5)).toEqual([
      { rule: "healing", str: 6, int: 10 },
      { rule: "healing", str: 7 },
    ]);
  });

  test("each cause heals by its own rule, on the same day", () => {
    const ada = new Solo("3e", { con: 18 });
    ada.days(3, NOTHING);
    ada.lower("con", 2);
    ada.days(1);
    expect(ada.now.con).toBe(18 - (9 - 3) - (2 - 2) - (2 - 1));
  });

  test("restoring takes what is permanent first, and everything if no amount is given", () => {
    const ada = new Solo("3e");
    ada.lower("str", 2);
    ada.lower("str", 2, { permanent: true });
    ada.act("restore-ability", { ability: "str", points: 2 });
    ada.days(1);
    expect(ada.now.str).toBe(9);
    expect(ada.act("restore-ability", { ability: "str" })).toEqual([{ rule: "ability-damage", str: 10 }]);
    expect(ada.refused("restore-ability", { ability: "str" })).toMatch(/no STR/);
  });

  test.each([
    ["3e", 1, 3],
    ["3e", 2, 4],
    ["3e", 3, 3],
    ["3e", 0, 0],
    ["3e", 12, 10],
    ["5e", 1, 1],
  ])("in %s a curse to %i leaves %i", (preset, to, cha) => {
    const ada = new Solo(preset);
    ada.act("damage-ability", { ability: "cha", to });
    expect(ada.now.cha).toBe(cha);
  });
});

describe("petrification", () => {
  function statue() {
    const ada = new Solo("3e");
    ada.lower("dex", 10, { petrifying: true });
    return ada;
  }

  test("it takes only at DEX 0", () => {
    const ada = new Solo("3e");
    ada.lower("dex", 9, { petrifying: true });
    expect(ada.now.conditions).toEqual(["immobile"]);
    expect(ada.lower("dex", 6, { petrifying: true })).toEqual([
      { rule: "ability-damage", dex: 0, conditions: ["immobile", "petrified"] },
    ]);
  });

  test("stone needs no food, water or air, and does not heal", () => {
    const ada = statue();
    ada.do("seal", { cubicFeet: 1 });
    expect(ada.days(30, NOTHING)).toEqual([]);
    expect(ada.now).toMatchObject({ day: 31, conditions: ["immobile", "petrified"] });
    expect(ada.refused("lose-breath")).toMatch(/is stone/);
    expect(ada.refused("eat")).toMatch(/is stone/);
  });

  test("someone who turns to stone under water is no longer breathless", () => {
    const ada = new Solo("3e");
    ada.act("lose-breath");
    ada.lower("dex", 10, { petrifying: true });
    expect(ada.now.conditions).toEqual(["immobile", "petrified"]);
  });

  test("a poison waits until they are flesh again", () => {
    const ada = statue();
    ada.act("poison", { lethality: 5 });
    expect(ada.days(2)).toEqual([]);
    ada.act("restore-ability", { ability: "dex" });
    ada.rounds(9);
    expect(ada.now).toMatchObject({ hp: 50, conditions: ["conscious"] });
  });

  test("curing it leaves DEX to heal", () => {
    const ada = statue();
    expect(ada.refused("cure", { condition: "immobile" })).toMatch(/petrified/);
    ada.act("cure", { condition: "petrified" });
    expect(ada.now).toMatchObject({ dex: 0, conditions: ["immobile"] });
  });
});

describe("simple", () => {
  function inAFight() {
    const rules = { preset: "3e", abilityDamage: "simple" };
    const ada = new Solo(rules, { con: 14, int: 16 }, { level: 4, castingAbility: "int" });
    ada.do("start-encounter");
    return ada;
  }

  test("every 2 points, of any abilities together, are −1, and modifiers wait", () => {
    const ada = inAFight();
    const penalties = ["str", "dex", "wis", "cha"].map((ability) => {
      ada.lower(ability, 1);
      return ada.now.penalty;
    });
    expect(penalties).toEqual([0, -1, -1, -2]);
    expect(ada.now).toMatchObject({ str: 9, modifiers: { str: 0 } });
  });

  test("every 2 points of CON are a hit point a level, until the real modifier takes over", () => {
    const ada = inAFight();
    ada.lower("con", 3);
    expect(ada.now).toMatchObject({ hp: 56, maxHp: 56, modifiers: { con: 2 } });
    expect(ada.step("end-encounter")).toEqual([{ rule: "ability-damage", hp: 52, maxHp: 52, penalty: 0 }]);
  });

  test("the spell DC follows the casting ability at once", () => {
    const ada = inAFight();
    ada.lower("int", 3);
    expect(ada.now).toMatchObject({ spellDcChange: -2, modifiers: { int: 3 } });
  });

  test("gaining or losing a casting ability is told only if it moves the spell DC", () => {
    const ada = new Solo("3e");
    expect(ada.act("edit-character", { castingAbility: "int" })).toEqual([]);
    expect(ada.act("edit-character", { castingAbility: null })).toEqual([]);
    ada.lower("wis", 2);
    expect(ada.act("edit-character", { castingAbility: "wis" })).toMatchObject([{ spellDcChange: -1 }]);
  });

  test("thresholds apply at once", () => {
    const ada = inAFight();
    ada.lower("str", 8);
    expect(ada.now.condition).toBe("immobile");
  });

  test("restored points take their penalty with them", () => {
    const ada = inAFight();
    ada.lower("str", 4);
    ada.act("restore-ability", { ability: "str", points: 2 });
    expect(ada.now).toMatchObject({ str: 8, penalty: -1, modifiers: { str: 0 } });
  });

  test("the day's end ends the encounter, and outside one damage is standard", () => {
    const ada = inAFight();
    ada.lower("str", 3);
    ada.days(1);
    ada.lower("dex", 4);
    expect(ada.now).toMatchObject({ penalty: 0, modifiers: { str: -1, dex: -2 } });
  });
});

describe("steps", () => {
  function stepped(ability, steps, settings = {}, more = {}) {
    const ada = new Solo({ preset: "3e", abilityDamage: "steps", ...settings }, {}, { level: 4, maxHp: 61 });
    ada.act("damage-ability", { ability, steps, ...more });
    return ada;
  }
  const mind = (trouble) => [
    `one spell fewer at each level, and mild ${trouble}`,
    `half their spells, and serious ${trouble}`,
    `one spell at each level, and the worst ${trouble}`,
  ];

  test.each([
    ["str", ["1 more category", "2 more categories", "3 more categories"], "immobile"],
    ["dex", ["1 action lost", "2 actions lost", "3 actions lost"], "immobile"],
    ["con", ["1 hit point fewer a level", "half hit points", "1 hit point a level"], "dead"],
    ["int", mind("confusion"), "unconscious"],
    ["wis", mind("charm"), "unconscious"],
    ["cha", mind("fear"), "unconscious"],
  ])("the %s track", (ability, effects, end) => {
    for (const [index, effect] of effects.entries()) {
      expect(stepped(ability, index + 1).now).toMatchObject({
        [ability]: 10,
        penalty: -2 * (index + 1),
        condition: "conscious",
        reminders: [expect.stringContaining(effect)],
      });
    }
    expect(stepped(ability, 4).now.condition).toBe(end);
  });

  test("CON steps cut the maximum", () => {
    expect([1, 2, 3].map((steps) => stepped("con", steps).now.maxHp)).toEqual([57, 30, 4]);
  });

  test("tracks add their penalties, and each stops at four", () => {
    const ada = stepped("str", 3);
    ada.act("damage-ability", { ability: "str", steps: 3 });
    ada.act("damage-ability", { ability: "wis", steps: 1 });
    expect(ada.now).toMatchObject({ steps: { str: 4, wis: 1 }, penalty: -10 });
  });

  test.each([
    [{}, {}, {}, -4],
    [{ stepsHealed: 2 }, {}, {}, -2],
    [{}, { permanent: true }, {}, -6],
    [{}, {}, { food: "half" }, -6],
  ])("with %j, three steps %j and a day on %j leave %i", (settings, more, orders, penalty) => {
    const ada = stepped("wis", 3, settings, more);
    ada.days(1, orders);
    expect(ada.now.penalty).toBe(penalty);
  });

  test("the fourth petrifying step is stone", () => {
    expect(stepped("dex", 4, {}, { petrifying: true }).now.conditions).toContain("petrified");
  });

  test("they are restored in steps, not points", () => {
    const ada = stepped("str", 4);
    expect(ada.refused("restore-ability", { ability: "str", points: 1 })).toMatch(/not points/);
    ada.act("restore-ability", { ability: "str", steps: 1 });
    expect(ada.now).toMatchObject({ penalty: -6, condition: "conscious" });
  });
});
