import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

function felled(ada = new Solo("5e")) {
  ada.act("damage", { hp: 60 });
  return ada;
}

test.each([1, 2, 3, 4])("a %i on the d4 is that many hours, to the minute", (hours) => {
  const ada = felled();
  ada.step("pass-minutes", { minutes: 59 });
  expect(ada.rolled).toEqual([]);
  ada.step("pass-minutes", { minutes: 1 }, hours);
  if (hours > 1) {
    ada.step("pass-minutes", { minutes: 60 * (hours - 1) - 1 });
    expect(ada.now.hp).toBe(0);
    ada.step("pass-minutes", { minutes: 1 });
  }
  expect(ada.now).toMatchObject({ hp: 1, condition: "conscious", running: [] });
});

test("alone, they wake in time to eat and sleep", () => {
  const ada = felled();
  ada.days(1);
  expect(ada.now).toMatchObject({ hp: 60, exhaustion: 0 });
});

test("a fresh wound starts the wait again", () => {
  const ada = felled();
  ada.step("pass-hours", { hours: 1 }, 2);
  ada.act("damage", { hp: 1 });
  ada.step("pass-hours", { hours: 1 }, 2);
  expect([ada.now.hp, ada.rolled]).toEqual([0, [4]]);
});

test("the hours count only with air", () => {
  const ada = new Solo({ preset: "5e", roundSeconds: 600 });
  ada.act("lose-breath");
  ada.rounds(60);
  expect([ada.now.hp, ada.rolled]).toEqual([0, []]);
  ada.act("regain-breath");
  ada.step("pass-hours", { hours: 4 });
  expect(ada.now.hp).toBe(1);
});

test("at 0, a blow as large as their maximum kills", () => {
  const ada = felled();
  expect([59, 60].map((hp) => ada.act("damage", { hp }))).toEqual([[], [{ rule: "damage", conditions: ["dead"] }]]);
});

test("in revision 1 no blow killed, and nobody woke", () => {
  const ada = Solo.inRevision1("5e").withFriend();
  ada.act("damage", { hp: 500 });
  ada.days(2);
  expect(ada.now).toMatchObject({ hp: 0, condition: "unconscious" });
});
