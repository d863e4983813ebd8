import { describe, expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";
import { hero } from "../../../../../test/engine/table.ts";

function submerged(rules, con, more = {}, how = {}) {
  const ada = new Solo(rules, { con }, more);
  ada.act("lose-breath", how);
  return ada;
}

/** A figure after each of some rounds. */
function byRound(ada, figure, rounds) {
  return Array.from({ length: rounds }, () => {
    ada.rounds(1);
    return ada.now[figure];
  });
}

describe("AD&D", () => {
  test("Jepper, a swimmer, loses 2 a round, lasts seven, and gets them back as fast", () => {
    const ada = submerged("adnd", 16, { swimmer: true });
    expect(byRound(ada, "con", 7)).toEqual([14, 12, 10, 8, 6, 4, 2]);
    expect(ada.now.conditions).toEqual(["unconscious", "breathless"]);
    ada.act("regain-breath");
    expect(byRound(ada, "con", 8)).toEqual([4, 6, 8, 10, 12, 14, 16, 16]);
    expect(ada.now).toMatchObject({ hp: 60, conditions: ["conscious"] });
  });

  test.each([
    [12, false, 3],
    [12, true, 2],
    [10, false, 2],
    [1, true, 1],
  ])("CON %i, swimmer %s, loses %i a round", (con, swimmer, points) => {
    expect(byRound(submerged("adnd", con, { swimmer }), "con", 1)).toEqual([con - points]);
  });
});

describe("3e", () => {
  test("a point goes every third round", () => {
    expect(byRound(submerged("3e", 10), "con", 9)).toEqual([10, 10, 9, 9, 9, 8, 8, 8, 7]);
  });

  test("Jepper starts in round 12, falls in round 51 and dies in round 57", () => {
    const ada = submerged("3e", 16, { swimmer: true });
    expect(byRound(ada, "con", 12).slice(-2)).toEqual([16, 15]);
    const conditions = byRound(ada, "condition", 45);
    expect(["unconscious", "dead"].map((name) => 13 + conditions.indexOf(name))).toEqual([51, 57]);
  });

  test("the swimmer's round is a setting", () => {
    const ada = submerged({ preset: "3e", swimmerRound: 4 }, 10, { swimmer: true });
    expect(byRound(ada, "con", 7)).toEqual([10, 10, 10, 9, 9, 9, 8]);
  });

  test.each([
    [3, [8, 8, 9, 9, 9, 10]],
    [1, [9, 10, 10, 10, 10, 10]],
  ])("a point returns every %i rounds", (airRegainRounds, scores) => {
    const ada = submerged({ preset: "3e", airRegainRounds }, 10);
    ada.rounds(6);
    ada.act("regain-breath");
    expect(byRound(ada, "con", 6)).toEqual(scores);
  });

  test("whatever air took is back by day's end, however late in the day", () => {
    const ada = new Solo({ preset: "3e", airRegainRounds: 1000 });
    ada.do("pass-hours", { hours: 23 });
    ada.act("lose-breath");
    ada.rounds(15);
    ada.act("regain-breath");
    expect(ada.days(1, { food: "none" })).toEqual([{ rule: "air", con: 10, hp: 60, maxHp: 60 }]);
  });
});

describe("held breath", () => {
  test.each([
    [12, {}, 12],
    [12, { deepBreath: false }, 4],
    [12, { strenuous: true }, 4],
    [13, { deepBreath: false, strenuous: true }, 5],
  ])("CON %i with %j is safe for %i rounds", (con, how, safe) => {
    const ada = new Solo("basic", { con });
    expect(ada.act("lose-breath", how)).toEqual([{ rule: "air", conditions: ["conscious", "breathless"] }]);
    expect(ada.rounds(safe)).toEqual([]);
    expect(ada.target("pass-rounds", { rounds: 1 })).toBe(13);
  });

  test("it goes by CON as it stood when the air was lost", () => {
    const ada = new Solo("basic", { con: 12 });
    ada.lower("con", 2);
    ada.act("lose-breath");
    ada.lower("con", 4);
    ada.rounds(11);
    expect(ada.rolled).toEqual([20]);
  });

  test("exertion midway cuts it to a third, and the saves start at 0", () => {
    const ada = submerged("basic", 12);
    ada.rounds(8);
    ada.act("exert");
    expect(ada.target("pass-rounds", { rounds: 1 })).toBe(13);
  });

  test("the saves are at 0, −2, −4, and failure drowns", () => {
    const ada = submerged("basic", 3, {}, { strenuous: true });
    expect(ada.rounds(4, 13, 15, 16)).toEqual([
      { rule: "air" },
      { rule: "air" },
      { rule: "air", conditions: ["dead"] },
    ]);
  });

  test.each([
    [{}, { death: 30 }, 20, "conscious"],
    [{}, { death: 1 }, 1, "dead"],
    [{}, { death: 5 }, 5, "conscious"],
    [{ deathSave: 8 }, {}, 8, "conscious"],
    [{ deathSave: 8 }, {}, 7, "dead"],
  ])("with settings %j and saves %j, a %i leaves them %s", (settings, saves, face, condition) => {
    const ada = submerged({ preset: "basic", ...settings }, 1, { saves });
    ada.rounds(2, face);
    expect(ada.now.condition).toBe(condition);
  });

  test("the penalty on all rolls counts", () => {
    const ada = submerged("basic", 1, { level: 3 });
    ada.act("drain-levels", { levels: 1 });
    expect(ada.target("pass-rounds", { rounds: 2 })).toBe(14);
  });

  test.each(["unconscious", "immobile", "hallucinating", "dead"])(
    "a cloud leaves them %s, and saves stop",
    (effect) => {
      const ada = submerged("basic", 1, {}, { effect });
      ada.rounds(9, 2);
      expect([ada.now.condition, ada.rolled]).toEqual([effect, [20]]);
    },
  );

  test("a cloud's effect lasts until it is cured", () => {
    const ada = submerged("basic", 1, {}, { effect: "immobile" }).withFriend();
    ada.rounds(2, 2);
    ada.act("regain-breath");
    ada.days(3);
    expect(ada.act("cure", { condition: "immobile" })).toEqual([{ rule: "gm", conditions: ["conscious"] }]);
  });
});

describe("5e", () => {
  test.each([
    [14, 32],
    [10, 11],
    [8, 6],
    [3, 6],
  ])("in 2014 CON %i lasts %i rounds, and drops to 0 on the next", (con, safe) => {
    const ada = submerged("5e", con);
    expect(ada.rounds(safe)).toEqual([]);
    ada.rounds(1);
    expect(ada.now).toMatchObject({ hp: 0, condition: "unconscious" });
  });

  test("in 2014 nothing heals them without air, and death is the GM's word", () => {
    const ada = submerged("5e", 10);
    ada.rounds(100);
    expect(ada.refused("heal", { hp: 5 })).toMatch(/without air/);
    ada.act("regain-breath");
    ada.act("heal", { hp: 5 });
    expect(ada.now).toMatchObject({ hp: 5, conditions: ["conscious"] });
  });

  test.each([
    [14, 30],
    [10, 10],
    [8, 5],
  ])("in 2024 CON %i lasts %i rounds, then takes a level each round", (con, safe) => {
    const ada = submerged("5e-2024", con);
    expect(ada.rounds(safe)).toEqual([]);
    expect(byRound(ada, "exhaustion", 6)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(ada.now.condition).toBe("dead");
  });

  test("in 2024 the first breath takes those levels, and no others", () => {
    const ada = submerged("5e-2024", 10);
    ada.act("adjust", { exhaustion: 1 });
    ada.rounds(13);
    expect(ada.act("regain-breath")).toEqual([{ rule: "air", penalty: -2, exhaustion: 1, conditions: ["conscious"] }]);
  });

  test("minutes are counted in the campaign's own rounds", () => {
    const ada = submerged({ preset: "5e-2024", roundSeconds: 30 }, 10);
    expect(byRound(ada, "exhaustion", 3)).toEqual([0, 0, 1]);
  });
});

describe("time without air", () => {
  test("days, hours and rests are refused until it is settled", () => {
    const ada = submerged("5e", 10);
    expect(ada.refusal("pass-days", { days: 1 }).message).toMatch(/^Ada is without air/);
    expect(ada.refusal("pass-hours", { hours: 1 }).message).toMatch(/^Ada is without air/);
    expect(ada.refused("rest", { length: "short" })).toMatch(/without air/);
  });

  test.each([
    ["adnd", "dead"],
    ["3e", "dead"],
    ["basic", "dead"],
    ["5e", "unconscious"],
    ["5e-2024", "dead"],
  ])("in %s, a correction that leaves someone under runs their rounds to the end: %s", (preset, condition) => {
    const ada = submerged(preset, 10);
    ada.face = () => 2;
    const { entry } = ada.do("regain-breath", { character: "ada" });
    ada.days(1);
    ada.do("undo", { entry });
    expect(ada.now.condition).toBe(condition);
  });
});

describe("sealed rooms", () => {
  test.each([
    [{}, [1, 1, 1], 6],
    [{}, [3], 6],
    [{ airCubicFeet: 2000 }, [], 12],
  ])("with %j and others of appetite %j, a ten-foot cube lasts %i hours", (settings, appetites, hours) => {
    const ada = new Solo({ preset: "adnd", ...settings });
    for (const [place, appetite] of appetites.entries())
      ada.do("add-character", hero(`guest${place}`, {}, { appetite }));
    ada.do("seal", { cubicFeet: 1000 });
    expect(ada.step("pass-hours", { hours: hours - 1 })).toEqual([]);
    expect(ada.do("pass-days", { days: 5 }).stopped).toBe("Time stops early: the air has run out.");
    expect(ada.now).toMatchObject({ day: 1, con: 10, conditions: ["conscious", "breathless"] });
    expect(ada.history.partyWithId("party").secondsSinceDawn).toBe(hours * 3600);
  });

  test("air lasts across days, the dead use none, and only unsealing brings more", () => {
    const ada = new Solo("adnd").withFriend();
    ada.do("kill", { character: "friend" });
    ada.do("seal", { cubicFeet: 2500 });
    ada.days(9);
    expect(ada.now).toMatchObject({ day: 3, conditions: ["conscious", "breathless"] });
    expect(ada.refused("regain-breath")).toMatch(/Unseal the party first/);
    expect(ada.step("unseal")).toEqual([{ rule: "air", conditions: ["conscious"] }]);
  });
});

test.each([
  ["5e", 2, "hp", 0],
  ["5e-2024", 0, "exhaustion", 1],
])("in %s with no deep breath, CON 14 lasts just %i rounds", (preset, safe, figure, value) => {
  const ada = submerged(preset, 14, {}, { deepBreath: false });
  if (safe > 0) expect(ada.rounds(safe)).toEqual([]);
  expect(ada.rounds(1)[0]).toMatchObject({ rule: "air", [figure]: value });
});

test("the count of rounds goes on after their breath gives out", () => {
  const ada = submerged("5e", 10);
  ada.rounds(30);
  expect(ada.now.running[0].text).toMatch(/^30 rounds/);
});

test.each([
  ["leave", { character: "ada" }],
  ["return-to-town", { party: "party" }],
  ["split", { party: "party", name: "Scouts", characters: ["ada"] }],
  ["join", { character: "bo", party: "party" }],
  ["join", { character: "ada", party: "north" }],
  ["merge", { party: "north", into: "party" }],
  ["merge", { party: "party", into: "north" }],
])("in a sealed room, %s %j waits until it is unsealed", (type, fields) => {
  const ada = new Solo("adnd").withFriend();
  ada.do("add-character", hero("bo", {}, { party: null }));
  ada.do("form-party", { id: "north", name: "North", characters: ["bo"] });
  ada.do("seal", { party: "party", cubicFeet: 1000 });
  expect(ada.refusal(type, fields).message).toMatch(/sealed in/);
  ada.do("unseal", { party: "party" });
  expect(ada.do(type, fields).flagged).toEqual([]);
});
