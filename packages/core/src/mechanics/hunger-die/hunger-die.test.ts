import { party } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { HUNGER_DIE, NOTHING, Solo } from "../../../../../test/engine/solo.ts";
import { hero } from "../../../../../test/engine/table.ts";

function withDieAt(die, hitDie = 12, settings = {}) {
  const ada = new Solo({ ...HUNGER_DIE, ...settings }, {}, { hitDie });
  ada.act("adjust", { hungerDie: die - hitDie });
  return ada;
}

test.each([
  [4, 6],
  [6, 6],
  [8, 8],
  [10, 10],
  [12, 12],
  [20, 12],
])("a d%i hit die gives a die that starts at %i and goes no higher", (hitDie, size) => {
  const ada = new Solo(HUNGER_DIE, {}, { hitDie });
  ada.act("quaff", { potion: "supreme" });
  expect(ada.now.hungerDie).toBe(size);
});

test.each([
  [6, [0, 0, 0, 0, 3, 5]],
  [8, [0, 0, 0, 3, 4, 5]],
  [10, [0, 0, 2, 3, 4, 5]],
  [12, [0, 1, 2, 3, 4, 5]],
])("a d%i from 5 down to 0 brings exhaustion %j, and below that death", (hitDie, levels) => {
  expect([5, 4, 3, 2, 1, 0].map((die) => withDieAt(die, hitDie).now.exhaustion)).toEqual(levels);
  expect([0, -1].map((die) => withDieAt(die, hitDie).now.condition)).toEqual(["immobile", "dead"]);
});

test("exhaustion follows the die up too, on top of any other", () => {
  const ada = withDieAt(2);
  ada.act("adjust", { exhaustion: 1 });
  expect(ada.now.exhaustion).toBe(4);
  ada.act("quaff", { potion: "greater" });
  expect(ada.now.exhaustion).toBe(1);
});

describe("saves", () => {
  const strains = {
    "a fight": (ada, face) => {
      ada.do("start-encounter");
      ada.step("end-encounter", {}, face);
    },
    "an effort": (ada, face) => ada.act("exert", {}, face),
    "half hit points": (ada, face) => ada.act("damage", { hp: 30 }, face),
  };

  test.each([
    ["a fight", 15],
    ["an effort", 10],
    ["half hit points", 15],
  ])("%s is DC %i: 0 on a pass, −1 on a failure, −2 on a natural 1", (strain, dc) => {
    const dice = [dc, dc - 1, 1].map((face) => {
      const ada = withDieAt(12);
      strains[strain](ada, face);
      return ada.now.hungerDie;
    });
    expect(dice).toEqual([12, 11, 10]);
  });

  test("a natural 1 costs 2 whatever the total", () => {
    const ada = new Solo(HUNGER_DIE, {}, { saves: { con: 9 } });
    expect(ada.act("exert", {}, 1)).toEqual([{ rule: "hunger-die", hungerDie: 6 }]);
  });

  test("only the blow that crosses half calls for one", () => {
    const ada = withDieAt(12);
    const dice = [29, 1, 1].map((hp) => {
      ada.act("damage", { hp });
      return ada.rolled.length;
    });
    expect(dice).toEqual([0, 1, 0]);
  });

  test("poison that crosses half calls for one", () => {
    const ada = withDieAt(12);
    ada.act("damage", { hp: 29 });
    ada.act("poison", { lethality: 2 }, 1);
    ada.rounds(2, 1, 14);
    expect(ada.now).toMatchObject({ hp: 30, hungerDie: 11 });
  });

  test("0 hit points cost 2, after the save for half, and only once", () => {
    const ada = withDieAt(12);
    expect(ada.act("damage", { hp: 60 }, 14)).toEqual([
      { rule: "damage", hp: 0, conditions: ["unconscious"] },
      { rule: "hunger-die", hungerDie: 11 },
      { rule: "hunger-die", hungerDie: 9 },
    ]);
    expect(ada.act("damage", { hp: 5 })).toEqual([]);
  });

  test("a maximum halved by hunger calls for none", () => {
    const ada = withDieAt(2);
    ada.act("rest", { length: "short" });
    expect([ada.now.hp, ada.rolled]).toEqual([30, []]);
  });

  test("after a fight the living save, and the dead and the petrified do not", () => {
    const ada = withDieAt(12);
    for (const id of ["corpse", "statue"]) ada.do("add-character", hero(id));
    ada.do("kill", { character: "corpse" });
    ada.do("afflict", { character: "statue", condition: "petrified" });
    ada.do("start-encounter");
    ada.step("end-encounter");
    expect(ada.rolled).toEqual([20]);
  });
});

describe("food and drink", () => {
  test.each([
    ["eat", {}, 1],
    ["drink", {}, 1],
    ["eat", { pounds: 3 }, 3],
    ["eat", { quality: "magical-good" }, 2],
    ["quaff", { potion: "healing" }, 2],
    ["quaff", { potion: "greater" }, 4],
    ["quaff", { potion: "superior" }, 8],
    ["quaff", { potion: "supreme" }, 12],
  ])("%s %j gives %i", (type, fields, gain) => {
    const ada = withDieAt(0);
    ada.act(type, fields);
    expect(ada.now.hungerDie).toBe(gain);
  });

  test.each([
    ["eat", "poor", [0, 0, 0, 1, 1, 1]],
    ["eat", "magical-bland", [0, 0, 0, 1, 1, 1]],
    ["drink", "bad", [0, 0, 0, 1, 1, 1]],
    ["drink", "salt", [0, 0, 0, 1, 1, 1]],
    ["eat", "raw-corpse", [-1, 0, 0, 0, 1, 1]],
    ["eat", "cooked-corpse", [-1, 0, 0, 1, 1, 1]],
  ])("%s %s gives %j by the face of a d6", (type, quality, gains) => {
    const got = [1, 2, 3, 4, 5, 6].map((face) => {
      const ada = withDieAt(8);
      ada.act(type, { quality }, face);
      return ada.now.hungerDie - 8;
    });
    expect(got).toEqual(gains);
  });

  test("smaller portions add up across days", () => {
    const ada = withDieAt(8, 12, { nightlyRest: false });
    ada.days(4, { food: "half", water: "quarter" });
    expect(ada.daily("hungerDie")).toEqual([8, 9, 9, 11]);
  });

  test("a potion heals up to the maximum that it restores", () => {
    const ada = withDieAt(1);
    expect(ada.act("quaff", { potion: "greater", hp: 14 })).toEqual([
      { rule: "hunger-die", maxHp: 60, exhaustion: 0, hungerDie: 5 },
      { rule: "healing", hp: 44 },
    ]);
  });
});

describe("rests", () => {
  test.each([
    ["short", 11],
    ["long", 10],
  ])("a %s rest leaves the die at %i", (length, die) => {
    const ada = withDieAt(12);
    ada.act("rest", { length });
    expect(ada.now.hungerDie).toBe(die);
  });

  test("the night is a long rest, unless one was entered, and no other rule of food or water applies", () => {
    const ada = withDieAt(12);
    ada.act("rest", { length: "long" });
    ada.days(4, NOTHING);
    expect(ada.daily("hungerDie")).toEqual([10, 8, 6, 4]);
    expect(ada.daily("exhaustion")).toEqual([0, 0, 0, 1]);
  });

  test("a rest that starves them heals nothing", () => {
    const ada = withDieAt(1);
    ada.act("damage", { hp: 5 });
    ada.act("rest", { length: "long" });
    expect(ada.now).toMatchObject({ condition: "dead", hp: 25 });
  });

  test.each([
    [12, 1],
    [9, 2],
    [2, 5],
  ])("with the die at %i, full orders serve %i rations before the night", (die, rations) => {
    const ada = withDieAt(die);
    const { events } = ada.do("pass-days", { days: 1 });
    expect(events.flatMap((event) => event.pounds ?? event.pints ?? [])).toEqual([rations, 8 * rations]);
    expect(ada.now.hungerDie).toBe(10);
  });

  test("downtime fills the die too", () => {
    const ada = withDieAt(1);
    ada.act("leave");
    ada.days(1);
    ada.act("join", { party: "party" });
    expect(ada.now.hungerDie).toBe(10);
  });
});

describe("more than a day's ration comes only in pairs", () => {
  const served = ({ events }) => events.flatMap((event) => event.pounds ?? event.pints ?? []);

  test.each([{ food: "none" }, { water: "none" }])("so on %j the die falls by 1 a day", (orders) => {
    const ada = withDieAt(10);
    ada.days(4, orders);
    expect(ada.daily("hungerDie")).toEqual([9, 8, 7, 6]);
  });

  test("though in revision 1 water stood in for food", () => {
    const ada = Solo.inRevision1(HUNGER_DIE);
    ada.days(4, { food: "none" });
    expect(ada.daily("hungerDie")).toEqual([6, 5, 5, 5]);
  });

  test.each([
    [{ pounds: 2.5, pints: 80 }, [2, 16], { food: 1, water: 9 }],
    [{ pounds: 10, pints: 30 }, [3, 24], { food: 8, water: 1 }],
    [{ pounds: 0, pints: 80 }, [8], { food: 0, water: 10 }],
  ])("with %j in the packs, the starving are served %j, and the days left agree", (supplies, amounts, daysLeft) => {
    const ada = withDieAt(2);
    ada.do("set-supplies", supplies);
    expect(party(ada.view, "party").daysLeft).toEqual(daysLeft);
    expect(served(ada.do("pass-days", { days: 1 }))).toEqual(amounts);
  });

  test("and only once everyone has had one", () => {
    const ada = withDieAt(2);
    ada.do("add-character", hero("mule", {}, { mount: true }));
    ada.do("set-supplies", { pounds: 3 });
    expect(served(ada.do("pass-days", { days: 1 }))).toEqual([2, 1, 16, 8]);
  });
});

test.each([
  [{ food: 0 }, {}, [10, 10]],
  [{ food: 0 }, { water: "none" }, [3, 2]],
  [{ water: 0 }, { water: "none" }, [10, 10]],
  [{ food: 0, water: 0 }, NOTHING, [10, 10]],
])("needs of %j count as met: on %j a die at 4 goes %j", (needs, orders, dice) => {
  const ada = withDieAt(4).withFriend();
  ada.act("edit-character", { needs });
  ada.days(2, orders);
  expect(ada.daily("hungerDie")).toEqual(dice);
});

test("milk is a day's water, and wine half of one", () => {
  const ada = withDieAt(6);
  const dice = ["milk", "wine", "wine"].map((quality) => {
    ada.act("drink", { quality });
    return ada.now.hungerDie;
  });
  expect(dice).toEqual([7, 7, 8]);
});
