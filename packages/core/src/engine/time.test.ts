import { describe, expect, test } from "vitest";
import { Solo } from "../../../../test/engine/solo.ts";

describe("afflictions", () => {
  test.each(["unconscious", "immobile", "hallucinating", "listless", "stunned", "petrified", "poisoned"])(
    "%s lasts for its rounds, or until it is cured",
    (condition) => {
      const ada = new Solo("3e").withFriend();
      const holds = () => ada.now.conditions.includes(condition);
      expect(ada.act("afflict", { condition, rounds: 3 })).toMatchObject([{ rule: "affliction" }]);
      ada.rounds(2);
      expect(holds()).toBe(true);
      expect(ada.rounds(1)).toEqual([{ rule: "condition", conditions: ["conscious"] }]);
      ada.act("afflict", { condition });
      ada.days(3);
      expect(holds()).toBe(true);
      ada.act("cure", { condition });
      expect(ada.now.conditions).toEqual(["conscious"]);
      expect(ada.refused("cure", { condition })).toContain(`not ${condition}`);
    },
  );

  test.each([
    [{ hours: 2 }, 2],
    [{ rounds: 120 }, 2],
    [{ days: 2 }, 48],
  ])("%j, begun in the evening, lasts %i hours", (duration, hours) => {
    const ada = new Solo("adnd");
    ada.do("pass-hours", { hours: 23 });
    ada.act("afflict", { condition: "stunned", ...duration });
    expect(ada.step("pass-hours", { hours: hours - 1 })).toEqual([]);
    expect(ada.step("pass-hours", { hours: 1 })).toEqual([{ rule: "condition", conditions: ["conscious"] }]);
  });

  test("of two alike, the longer counts", () => {
    const ada = new Solo("adnd");
    ada.act("afflict", { condition: "immobile", rounds: 5 });
    ada.act("afflict", { condition: "immobile", rounds: 2 });
    expect([ada.rounds(4), ada.rounds(1)]).toEqual([[], [{ rule: "condition", conditions: ["conscious"] }]]);
  });

  test("what wounds have done cannot be cured", () => {
    const ada = new Solo("adnd");
    ada.act("damage", { hp: 60 });
    expect(ada.refused("cure", { condition: "unconscious" })).toMatch(/Heal or restore that instead/);
  });
});

test.each([
  ["adnd", 60],
  ["3e", 6],
  ["basic", 10],
  ["5e", 6],
  ["5e-2024", 6],
])("a round in %s is %i seconds", (preset, seconds) => {
  const ada = new Solo(preset);
  ada.rounds(1);
  expect(ada.history.partyWithId("party").secondsSinceDawn).toBe(seconds);
});

test("the 24th hour ends the day", () => {
  const ada = new Solo("adnd");
  const days = [23, 1, 49].map((hours) => {
    ada.do("pass-hours", { hours });
    return ada.now.day;
  });
  expect(days).toEqual([1, 2, 4]);
});

describe("stopOnCollapse", () => {
  test("days stop when someone falls, and again when they die", () => {
    const ada = new Solo("adnd");
    const march = () => [ada.do("pass-days", { days: 30, water: "none", stopOnCollapse: true }).stopped, ada.now.day];
    expect([march(), march()]).toEqual([
      ["Time stops early: Ada is unconscious.", 5],
      ["Time stops early: Ada is dead.", 6],
    ]);
  });

  test("so do rounds", () => {
    const ada = new Solo("adnd");
    ada.act("lose-breath");
    ada.do("pass-rounds", { rounds: 30, stopOnCollapse: true });
    expect(ada.now).toMatchObject({ con: 2, condition: "unconscious" });
  });
});

test.each(["adnd", "3e", "basic", "5e", "5e-2024"])("in %s a healthy, fed day leaves the very same state", (preset) => {
  const ada = new Solo(preset);
  ada.days(10);
  const track = ada.history.characterTrack("ada");
  expect(track.at(10)).toBe(track.at(1));
});

test("a day has no room for backdated hours past its end", () => {
  const ada = new Solo("adnd");
  ada.do("pass-hours", { hours: 13 });
  ada.days(1);
  expect(ada.refusal("pass-hours", { hours: 11, day: 1 }).message).toMatch(/no room/);
});

test("nobody goes to town without air", () => {
  const ada = new Solo("adnd");
  ada.act("lose-breath");
  expect(ada.refused("leave")).toMatch(/without air/);
});
