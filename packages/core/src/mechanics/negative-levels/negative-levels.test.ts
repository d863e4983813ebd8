import { describe, expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

describe("negative levels", () => {
  test.each(["3e", "5e", "5e-2024"])("in %s each is −1, 5 hit points, a level and a spell", (preset) => {
    const ada = new Solo(preset, {}, { level: 3 });
    ada.act("drain-levels", { levels: 2 });
    ada.days(5);
    expect(ada.now).toMatchObject({ penalty: -2, hp: 50, maxHp: 50, level: 1 });
    expect(ada.now.reminders).toEqual(["Negative levels: 2 spells lost, highest first"]);
    expect(ada.act("restore-levels", { levels: 9 })).toEqual([
      { rule: "negative-levels", hp: 60, maxHp: 60, penalty: 0, negativeLevels: 0 },
    ]);
  });

  test.each([
    [{ level: 3 }, 3],
    [{ level: 0, massDice: 4 }, 4],
  ])("%j dies of %i", (victim, levels) => {
    const ada = new Solo("3e", {}, victim);
    ada.act("drain-levels", { levels: levels - 1 });
    expect(ada.now.condition).toBe("conscious");
    ada.act("drain-levels", { levels: 1 });
    expect(ada.now.condition).toBe("dead");
  });
});

test("restored levels give back only the hit points that they took", () => {
  const ada = new Solo("5e", {}, { level: 5, maxHp: 30 });
  ada.act("damage", { hp: 28 });
  ada.act("drain-levels", { levels: 3 });
  expect(ada.now.hp).toBe(0);
  ada.act("restore-levels", { levels: 3 });
  expect(ada.now).toMatchObject({ hp: 2, maxHp: 30 });
});

test.each([
  ["adnd", 0],
  ["bx", 0],
  ["basic", -2],
])("in %s two of seven levels cost their share of the hit points, and %i on rolls", (preset, penalty) => {
  const ada = new Solo(preset, {}, { level: 7 });
  ada.act("drain-levels", { levels: 2 });
  expect(ada.now).toMatchObject({ level: 5, hp: 44, maxHp: 44, penalty });
  ada.act("restore-levels", { levels: 1 });
  expect(ada.now).toMatchObject({ level: 6, hp: 52, maxHp: 52 });
});

test("poison goes by the real levels that are left", () => {
  const ada = new Solo("adnd", {}, { level: 6 });
  ada.act("drain-levels", { levels: 2 });
  ada.act("poison", { lethality: 2 });
  ada.rounds(20);
  expect(ada.now.hp).toBe(40 - 2 * (1 + 4));
});

test("a level that was drained in revision 1 keeps its cost", () => {
  const ada = Solo.inRevision1("adnd", {}, { level: 6 });
  ada.act("drain-levels", { levels: 1 });
  ada.upgrade().days(1);
  ada.act("drain-levels", { levels: 1 });
  expect(ada.now).toMatchObject({ level: 4, maxHp: 60 - 5 - 10, penalty: -1 });
});
