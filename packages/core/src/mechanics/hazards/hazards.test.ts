import { finish, forecast, sheet, Viewpoint, why } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";
import { hero } from "../../../../../test/engine/table.ts";

const trial = (kind, ...stages) => ({ id: "trial", name: "Trial", kind, stages });
const curse = (...stages) => trial("curse", ...stages);
const CON = { of: "con", dc: 11 };

const fever = trial(
  "disease",
  { name: "bitten", save: CON, pass: { go: "end" } },
  { name: "incubating", lasts: "1d4 days" },
  {
    name: "feverish",
    first: { exhaustion: 1 },
    holds: { conditions: ["diseased"], blocks: ["hp", "exhaustion"] },
    every: "night",
    save: CON,
    fail: { damage: "1d2" },
    passes: { count: 2, inARow: true },
  },
);

function exposed(hazard, { rules = "5e" as unknown, dice = [] as number[], ...fields } = {}) {
  const ada = new Solo(rules).withFriend();
  ada.act("expose", { hazard, ...fields }, ...dice);
  return ada;
}
const stages = (ada) => ada.now.hazards.map(({ stage }) => stage);
const hours = (ada, count, ...dice) => ada.step("pass-hours", { hours: count }, ...dice);
const rolls = (ada) => ada.entries.flatMap(({ events }) => events).filter(({ type }) => type === "rolled");
const everyDay = (ada) => Array.from({ length: ada.now.day }, (_, before) => ada.sheet("ada", before + 1));

describe("a stage", () => {
  test("asks for its dice in order: first, lasts, every, each, the save, its outcome", () => {
    const stage = {
      name: "a",
      first: { damage: "1d2" },
      lasts: "1d3 days",
      every: "1d4 hours",
      each: { damage: "1d6" },
    };
    const ada = exposed(
      curse({
        ...stage,
        save: { of: "dex", dc: 50 },
        fail: { abilities: { cha: "1d10", str: "1d8" }, damage: "1d12" },
      }),
    );
    expect(ada.rolled).toEqual([2, 3, 4]);
    hours(ada, 4);
    expect(ada.rolled).toEqual([6, 20, 12, 8, 10, 4]);
  });

  test.each([
    [11, 60],
    [7, 59],
    [6, 55],
  ])("a save that shows %i against DC 11 leaves %i hit points", (face, hp) => {
    const ada = exposed(curse({ name: "a", save: CON, fail: { damage: 1 }, failBy5: { damage: 5 } }), { dice: [face] });
    expect(ada.now).toMatchObject({ hp, hazards: [] });
  });

  test("a go skips the rest of the beat, and leadsTo passes over the next stage", () => {
    const ada = exposed(
      curse(
        { name: "a", each: { go: "next" }, save: CON, leadsTo: "c" },
        { name: "b", first: { die: true } },
        { name: "c", holds: {} },
      ),
    );
    expect([ada.rolled, stages(ada)]).toEqual([[], ["c"]]);
  });

  test.each([
    [true, ["a"]],
    [false, []],
  ])("passes in a row (%s) are counted afresh after a failure", (inARow, left) => {
    const ada = exposed(curse({ name: "a", every: "1 hour", save: CON, passes: { count: 2, inARow } }));
    hours(ada, 3, 15, 1, 15);
    expect(stages(ada)).toEqual(left);
  });

  test("beats before it runs out, and the oldest hazard goes first", () => {
    const ada = exposed(curse({ name: "a", every: "1 hour", lasts: "2 hours", each: { damage: "1d4" } }));
    ada.act("expose", { hazard: trial("poison", { name: "b", every: "2 hours", each: { damage: "1d6", go: "end" } }) });
    hours(ada, 5);
    expect(ada.rolled).toEqual([4, 4, 6]);
  });

  test("holds a penalty, needs and a reminder, and rest mends nothing that it blocks", () => {
    const holds = { penalty: -2, needs: { water: 2 }, blocks: ["hp", "abilities"], say: "Half speed" };
    const ada = exposed(curse({ name: "a", first: { damage: 9, abilities: { str: 2 } }, holds }));
    ada.days(2);
    expect(ada.now).toMatchObject({ hp: 51, str: 8, penalty: -2, needs: { pints: 16 } });
    expect(ada.now.reminders).toContain("Trial: Half speed");
    ada.act("heal", { hp: 3 });
    expect(ada.now.hp).toBe(54);
  });

  test("a wound ends only what is held until hurt, and never the hazard's own", () => {
    const holds = { conditions: ["poisoned", "unconscious"], untilHurt: ["unconscious"] };
    const ada = exposed(curse({ name: "a", holds, every: "1 hour", each: { damage: 1 } }));
    hours(ada, 2);
    expect(ada.now.conditions).toEqual(["unconscious", "poisoned"]);
    ada.act("damage", { hp: 1 });
    expect(ada.now.conditions).toEqual(["conscious", "poisoned"]);
  });

  test("until rested is left by the beat that leaves no exhaustion", () => {
    const stage = { name: "a", first: { exhaustion: 2 }, every: "1 hour", each: { exhaustion: -1 }, until: "rested" };
    const ada = exposed(curse(stage));
    hours(ada, 1);
    expect(stages(ada)).toEqual(["a"]);
    hours(ada, 1);
    expect(stages(ada)).toEqual([]);
  });

  test("entered at the 24th hour has its first night on the next day, even if a poison runs on past it", () => {
    const late = {
      name: "b",
      first: { lethality: 2 },
      every: "night",
      each: { abilities: { cha: 1 }, permanent: true },
    };
    const ada = exposed(curse({ name: "a", lasts: "1 day" }, late));
    ada.days(2);
    expect(ada.daily("cha")).toEqual([10, 9]);
  });
});

describe("an outcome", () => {
  test.each([
    ["5e", { damage: 7, halved: true }, { hp: 57 }],
    ["5e", { damage: 7, drain: true }, { hp: 53, maxHp: 53 }],
    ["5e", { die: true }, { condition: "dead" }],
    ["3e", { levels: 1 }, { condition: "dead", negativeLevels: 1 }],
    ["3e", { abilities: { dex: 10 }, petrifying: true }, { conditions: ["immobile", "petrified"] }],
    [{ preset: "3e", abilityDamage: "steps" }, { abilities: { str: "2d6", dex: 5 } }, { steps: { str: 2, dex: 1 } }],
    [{ preset: "5e", sustenance: "hunger-die" }, { damage: 60 }, { hp: 0, hungerDie: 6 }],
  ])("under %j, %j gives %j", (rules, first, expected) => {
    expect(exposed(curse({ name: "a", first }), { rules }).now).toMatchObject(expected);
  });

  test("says its line in the journal though nothing changes", () => {
    const hazard = curse({ name: "a", first: { say: "Ears ring" } });
    const { effects } = new Solo("5e").do("expose", { character: "ada", hazard });
    expect(effects).toMatchObject([{ sentence: "Trial: Ears ring" }]);
  });

  test("nonlethal damage knocks out above hit points, and heals by the hour once the hazard is over", () => {
    const ada = new Solo("3e", {}, { level: 2, maxHp: 10 });
    ada.act("expose", {
      hazard: trial("environment", { name: "a", every: "1 hour", each: { damage: 4, nonlethal: true } }),
      for: "3 hours",
    });
    const seen = [2, 1, 1, 5].map((count) => {
      hours(ada, count);
      return [ada.now.nonlethal, ada.now.hp, ada.now.condition];
    });
    expect(seen).toEqual([
      [8, 10, "conscious"],
      [12, 10, "unconscious"],
      [10, 10, "conscious"],
      [0, 10, "conscious"],
    ]);
  });
});

describe("with the other rules", () => {
  const drip = (kind) => trial(kind, { name: "a", every: "1 round", lasts: "10 rounds", each: { damage: 1 } });

  test.each([
    ["poison", 40],
    ["disease", 50],
  ])("a second dose of a %s leaves %i hit points", (kind, hp) => {
    const ada = exposed(drip(kind));
    ada.act("expose", { hazard: drip(kind) });
    hours(ada, 1);
    expect(ada.now.hp).toBe(hp);
  });

  test("slow pauses a poison and neutralize ends it, with no poisoned condition", () => {
    const ada = exposed(drip("poison"));
    ada.act("treat-poison", { treatment: "slow", rounds: 5 });
    ada.rounds(7);
    ada.act("treat-poison", { treatment: "neutralize" });
    ada.rounds(7);
    expect(ada.now).toMatchObject({ hp: 58, hazards: [] });
  });

  test("a cure of what a hazard holds is refused, naming it", () => {
    expect(
      exposed(curse({ name: "a", holds: { conditions: ["blinded"] } })).refused("cure", { condition: "blinded" }),
    ).toMatch(/Trial/);
  });

  test.each([
    ["poison", []],
    ["environment", []],
    ["disease", ["a"]],
  ])("a %s stops for the dead, and after revival leaves %j", (kind, left) => {
    const ada = exposed(drip(kind));
    ada.act("kill");
    hours(ada, 1);
    ada.act("revive");
    expect([ada.now.hp, stages(ada)]).toEqual([60, left]);
  });

  test("stone stops it, and it goes on at the hour that the stone wears off", () => {
    const ada = exposed(curse({ name: "a", every: "1 hour", each: { damage: 1 } }));
    ada.act("afflict", { condition: "petrified", hours: 3 });
    hours(ada, 5);
    expect(ada.now.hp).toBe(58);
  });

  test("town ends the weather, and the rest counts every true hour", () => {
    const ada = exposed(curse({ name: "a", every: "1 hour", each: { damage: 1 }, holds: { blocks: ["hp"] } }));
    ada.act("expose", { hazard: { ...trial("environment", { name: "b", holds: {} }), id: "sleet" } });
    hours(ada, 5);
    ada.act("leave");
    expect(stages(ada)).toEqual(["a"]);
    ada.days(2);
    hours(ada, 2);
    ada.act("join");
    expect(ada.now.hp).toBe(60 - 50);
  });

  test("ending it for a party passes over those who do not have it", () => {
    const ada = exposed(drip("curse"));
    expect(ada.do("end-hazard", { party: "party", hazard: "trial" }).events).toMatchObject([{ character: "ada" }]);
    expect(ada.refused("end-hazard", { hazard: "trial" })).toMatch(/does not have/);
  });

  test("time that is to stop does so as a new stage begins", () => {
    const ada = exposed(curse({ name: "a", lasts: "3 hours" }, { name: "b", holds: {} }));
    expect(ada.do("pass-hours", { hours: 9, stop: true }).stopped).toMatch(/Ada has Trial, b/);
    expect(ada.history.partyWithId("party").secondsSinceDawn).toBe(3 * 3_600);
  });

  test("with table dice, everyone's save is asked for at once, with its DC", () => {
    const ada = new Solo({ preset: "5e", tableDice: true });
    ada.do("add-character", hero("bo", { con: 14 }));
    expect(ada.refusal("expose", { party: "party", hazard: fever }).remedy.dice).toMatchObject([
      { character: "ada", target: 11, purpose: "CON save against Trial, DC 11" },
      { character: "bo", target: 9 },
    ]);
  });

  test("why traces a lost point to the hazard, the stage and the roll", () => {
    const ada = exposed(fever, { dice: [1, 1] });
    ada.days(2, {}, 3, 2);
    const { parts, events } = why(ada.view, "ada", { figure: "hp" });
    expect(parts[1]).toMatchObject({
      amount: -2,
      effects: [{ sentence: expect.stringMatching(/^Trial, feverish: a CON save \(3 against 11/) }],
    });
    expect(events.map(({ type, face }) => face ?? type)).toEqual(expect.arrayContaining(["exposed", 3, 2]));
  });
});

describe("in the ledger", () => {
  test("amending the first save takes away three weeks of illness, and undoing that brings back the same dice", () => {
    const ada = exposed(fever, { dice: [1, 2] });
    ada.face = (die, sides) => 1 + (die.length % Math.min(sides, 7));
    ada.days(21);
    const [ill, rolled] = [everyDay(ada), rolls(ada)];
    expect(ada.now.hp).toBeLessThan(45);
    ada.do("amend", { event: rolled[0].id, with: { face: 20 } });
    expect(
      everyDay(ada).filter(({ hp, hazards, exhaustion }) => hp < 60 || hazards.length > 0 || exhaustion > 0),
    ).toEqual([]);
    expect(rolls(ada).filter((roll) => ada.history.timeline.rollsInUse.has(roll))).toHaveLength(1);
    ada.do("undo");
    expect([everyDay(ada), rolls(ada).length]).toEqual([ill, rolled.length + 1]);
  });

  test("undoing an earlier hour rerolls nothing, even where a beat moves to the day before", () => {
    const ada = new Solo("adnd");
    const { entry } = ada.do("pass-hours", { hours: 1 });
    ada.act("expose", {
      hazard: curse({ name: "a", every: "12 hours", lasts: "1 day", each: { damage: "1d6" }, holds: {} }),
    });
    hours(ada, 30, 2, 3);
    const lost = 60 - ada.now.hp;
    ada.do("undo", { entry });
    expect([lost, ada.sheet("ada", 1).hp]).toEqual([4, 60 - 2 - 3 + 1]);
  });

  test("a day that is played again rolls afresh, and undoing its end keeps the dice of its hours", () => {
    const ada = exposed(curse({ name: "a", every: "10 hours", each: { damage: "1d6" }, holds: { blocks: ["hp"] } }));
    hours(ada, 10, 1);
    ada.days(1, {}, 2);
    ada.do("undo");
    ada.days(1);
    expect(ada.now.hp).toBe(60 - 1 - 6);
  });

  test("a hazard that is removed runs on in whoever has it, and can be defined again", () => {
    const hazard = curse({ name: "a", every: "night", each: { damage: 2 } });
    const ada = exposed(hazard);
    expect(ada.refusal("remove-hazard", { hazard: "trial" }).message).toContain("of your own");
    for (const name of ["First", "Second"]) ada.do("define-hazard", { hazard: { ...hazard, name } });
    ada.do("remove-hazard", { hazard: "second" });
    expect(ada.refusal("expose", { character: "ada", hazard: "trial" }).message).toContain("no hazard");
    expect(ada.now.hazards).toHaveLength(1);
    ada.do("define-hazard", { hazard });
    expect(ada.do("expose", { character: "ada", hazard: "trial" }).sentence).toContain(hazard.name);
  });

  test("amending an exposure's hazard corrects that one", () => {
    const ada = exposed(curse({ name: "a", first: { damage: 9 } }));
    ada.do("define-hazard", { hazard: curse({ name: "a", first: { damage: 2 } }) });
    expect(ada.now.hp).toBe(51);
    ada.do("amend", { event: ada.history.journal.ofType("exposed")[0].id, with: { hazard: "trial" } });
    expect(ada.now.hp).toBe(58);
  });

  test.each([
    [
      [
        { name: "a", first: { go: "b" } },
        { name: "b", save: CON, fail: { go: "a" } },
      ],
      /"a" can come round again/,
    ],
    [[{ name: "a", leadsTo: "a" }], /"a" can come round again/],
    [[{ name: "a", lasts: "1 day", fail: { go: "z" }, save: CON }], /"a" goes to "z"/],
    [[{ name: "a", save: { of: "con" } }], /"a" needs a DC/],
    [[{ name: "a", fail: { damage: 1 } }], /"a" has no save/],
    [[{ name: "a", first: { damage: "101d6" } }], /100 dice/],
    [[{ name: "a", lasts: "soon" }], /4d6 hours/],
    [Array.from({ length: 31 }, (_, place) => ({ name: `s${place}` })), /30/],
  ])("%j is refused, defined or given for once", (all, reason) => {
    const ada = new Solo("5e");
    expect(ada.refusal("define-hazard", { hazard: curse(...all) }).message).toMatch(reason);
    expect(ada.refused("expose", { hazard: curse(...all) })).toMatch(reason);
  });
});

describe("players", () => {
  const doom = curse(
    { name: "itchy", lasts: "2 days", holds: { penalty: -1 } },
    { name: "doomed", first: { die: true } },
  );
  const seen = (ada) => sheet(Viewpoint.ofPlayers(ada.history), "ada");
  const death = (view) => finish(forecast(view, "party", { days: 5, runs: 3 })).characters[0].death?.chance;

  test("are forecast only the present stage of an open hazard", () => {
    const ada = exposed(doom);
    expect([death(ada.view), death(Viewpoint.ofPlayers(ada.history))]).toEqual([1, undefined]);
    expect(seen(ada).hazards).toMatchObject([{ stage: "itchy" }]);
  });

  test("see what a secret one does as unexplained, and its ending not at all", () => {
    const ada = exposed(doom, { secret: true });
    const players = () => Viewpoint.ofPlayers(ada.history);
    expect(seen(ada)).toMatchObject({ penalty: -1, hazards: [], running: [] });
    expect(JSON.stringify(why(players(), "ada", { figure: "penalty" }))).not.toMatch(/trial|itchy/i);
    expect(ada.do("end-hazard", { character: "ada", hazard: "trial" }).events).toMatchObject([{ secret: true }]);
  });
});

test.each([
  [["frost"], 60],
  [["Hard Frost"], 60],
  [["flame"], 59],
])("immune to %j, a frost leaves %i hit points", (immuneTo, hp) => {
  const ada = new Solo("5e", {}, { immuneTo });
  const stages = [{ name: "cold", every: "1 hour", each: { damage: 1 } }];
  ada.act("expose", { hazard: { id: "frost", name: "Hard frost", kind: "environment", stages } });
  ada.do("pass-hours", { hours: 1 });
  expect(ada.now.hp).toBe(hp);
});
