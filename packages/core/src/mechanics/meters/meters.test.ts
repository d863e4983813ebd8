import { meterKind, RULEBOOK } from "@waybread/core";
import {
  campaign,
  characterChartOf,
  finish,
  forecast,
  forecastQuery,
  parsed,
  Viewpoint,
  why,
} from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { NOTHING, Solo } from "../../../../../test/engine/solo.ts";
import { hero } from "../../../../../test/engine/table.ts";

const stress = {
  id: "stress",
  name: "Stress",
  start: 0,
  min: -5,
  max: 10,
  daily: { night: -1, haven: -3, hungry: 2, thirsty: 1 },
  marks: [
    { at: 8, name: "Frayed", holds: { conditions: ["frightened"] }, first: { damage: "1d4" } },
    { at: 4, name: "Shaken", holds: { penalty: -1 }, first: { damage: "1d2" } },
    { at: -4, name: "Careless", holds: { say: "They take no watch" } },
  ],
};

function metered(more = {}, profile = {}, rules: unknown = { preset: "bx", sustenance: "none" }) {
  const ada = new Solo(rules, {}, profile);
  ada.do("define-meter", { meter: { ...stress, ...more } });
  return ada;
}
const add = (ada, by, ...dice) => ada.act("adjust", { meters: { stress: by } }, ...dice);
const values = (ada) => ada.daily("meters").map((meters) => meters.stress);

describe("marks", () => {
  test("a jump plays each, nearest first, and only the furthest holds", () => {
    const ada = metered();
    add(ada, 99);
    expect(ada.rolled).toEqual([2, 4]);
    expect(ada.now).toMatchObject({
      meters: { stress: 10 },
      hp: 54,
      penalty: 0,
      conditions: ["conscious", "frightened"],
    });
    expect(ada.refused("cure", { condition: "frightened" })).toMatch(/from Stress/);
  });

  test("one is played each time that it is reached anew, and not on the way back", () => {
    const ada = metered();
    const rolled = [8, -3, 2, 1, -9, 5].map((by) => add(ada, by) && ada.rolled);
    expect(rolled).toEqual([[2, 4], [], [], [4], [], [2]]);
  });

  test("one below the start is reached from above, and a minus takes all of the dice away", () => {
    const ada = metered();
    add(ada, "-1d6+1", 3);
    expect(ada.now).toMatchObject({ meters: { stress: -4 }, reminders: ["Stress: They take no watch"] });
  });

  test("a wound breaks its hold, though not its own", () => {
    const holds = { conditions: ["charmed"], untilHurt: ["charmed"] };
    const ada = metered({ marks: [{ at: 1, name: "Rapt", holds, first: { damage: 1 } }] });
    add(ada, 1);
    expect(ada.now.conditions).toContain("charmed");
    ada.act("damage", { hp: 1 });
    add(ada, 1);
    expect(ada.now.conditions).not.toContain("charmed");
  });

  test("reaching one stops time, and its wound is not slept off that night", () => {
    const ada = metered({ daily: { night: 2 } }, {}, "5e");
    expect(ada.do("pass-days", { days: 9, stop: true }).stopped).toMatch(/Ada's Stress reaches Shaken/);
    expect(ada.now).toMatchObject({ day: 3, hp: 58 });
  });
});

describe("each day", () => {
  test("is one sum, in the field, in a haven and in town", () => {
    const ada = metered({ min: 0, marks: [] }).withFriend();
    ada.days(4, NOTHING);
    ada.days(1, { food: "half" });
    ada.do("set-place", { haven: true });
    ada.days(1, { food: "quarter" });
    ada.act("leave");
    ada.days(1);
    ada.act("join");
    expect(values(ada)).toEqual([2, 4, 6, 8, 7, 6, 3]);
  });

  test("asks for no die that could change nothing", () => {
    const ada = metered({ min: 0, marks: [], daily: { night: "-1d4" } });
    add(ada, 6);
    ada.days(5);
    expect(ada.rolled).toEqual([4, 4]);
  });

  test("in town goes on rolling after a night that changed nothing", () => {
    const ada = metered({ marks: [], daily: { haven: "1d2-1" } }).withFriend();
    ada.act("leave");
    ada.days(3);
    ada.step("join", { character: "ada" }, 1, 2, 2);
    expect(values(ada)).toEqual([0, 1, 2]);
  });

  test("leaves out mounts and the dead", () => {
    const ada = metered().withFriend();
    ada.do("add-character", hero("mule", {}, { mount: true }));
    ada.do("adjust", { characters: ["ada", "mule"], meters: { Stress: 3 } });
    ada.act("kill");
    ada.days(2);
    expect(["ada", "friend", "mule"].map((id) => ada.sheet(id).meters)).toEqual([{ stress: 3 }, { stress: -2 }, {}]);
    expect(ada.refusal("adjust", { character: "mule", meters: { stress: 1 } }).message).toMatch(/mounts have no/);
  });
});

describe("a definition", () => {
  test("that is edited keeps values, plays no mark and leaves the past; one that is removed is gone from then on", () => {
    const ada = metered({ daily: {} });
    add(ada, 3);
    ada.days(1);
    const marks = [{ at: 2, name: "Tense", holds: { penalty: -3 }, first: { die: true } }];
    ada.do("define-meter", { meter: { ...stress, start: 1, max: 2, daily: {}, marks } });
    ada.days(1);
    ada.do("remove-meter", { meter: "Stress" });
    ada.days(1);
    expect([values(ada), ada.daily("penalty"), ada.now.hp]).toEqual([[3, 2, undefined], [0, -3, 0], 60]);
    expect(ada.refused("adjust", { meters: { stress: 1 } })).toMatch(/no meter "stress"/);
  });

  test.each([
    ["a narrower range and the old one", { max: 2, marks: [] }, 2],
    ["a new start and the old one", { start: 1 }, 3],
    ["a removal and the old one", undefined, 0],
  ])("gives the same after %s, with or without an entry between", (_, edit, value) => {
    const after = (isBusy) => {
      const ada = metered({ daily: {} }).withFriend();
      add(ada, 3);
      if (edit) ada.do("define-meter", { meter: { ...stress, ...edit } });
      else ada.do("remove-meter", { meter: "stress" });
      if (isBusy) ada.act("damage", { hp: 1 });
      ada.do("define-meter", { meter: stress });
      return ada.now.meters.stress;
    };
    expect([after(false), after(true)]).toEqual([value, value]);
  });

  test("that is edited at once keeps their values too, and a newcomer has the new start", () => {
    const ada = metered();
    ada.do("define-meter", { meter: { ...stress, start: 1 } });
    ada.do("add-character", hero("bo"));
    expect(["ada", "bo"].map((id) => ada.sheet(id).meters.stress)).toEqual([0, 1]);
  });

  test("with a new start says why they are now off it", () => {
    const ada = metered({ daily: {} });
    ada.days(1);
    ada.do("define-meter", { meter: { ...stress, start: 1 } });
    expect(why(ada.view, "ada", { figure: "stress" }).parts[1].effects).toMatchObject([
      { sentence: "A new start or range for Stress" },
    ]);
  });

  test("finds the start that a profile gave before it, and a new start moves them", () => {
    const ada = metered({}, { meterStarts: { stress: 2, luck: 5 } });
    expect(ada.now).toMatchObject({ meters: { stress: 2 }, figures: [{ id: "stress", value: 2, normal: 2 }] });
    add(ada, 1);
    ada.act("edit-character", { meterStarts: { stress: null } });
    expect([ada.now.meters, ada.now.profile.meterStarts]).toEqual([{ stress: 1 }, { luck: 5 }]);
  });

  test.each([
    [{ start: 11 }, /from −5 to 10/],
    [{ max: -5 }, /more than the least/],
    [{ marks: [{ at: 0, name: "Calm" }] }, /above or below/],
    [{ marks: [{ at: 1, name: "Loop", first: { meters: { stress: 1 } } }] }, /meters/],
    ...RULEBOOK.figures.map(({ id }) => [{ id }, /has ".*" already/] as const),
  ])("is refused with %j", (more, why) => {
    expect(() => metered(more)).toThrow(why);
  });

  test("is one of at most twenty", () => {
    const ada = metered();
    for (let place = 1; place < 20; place++) ada.do("define-meter", { meter: { ...stress, id: `m${place}` } });
    expect(ada.refusal("define-meter", { meter: { ...stress, id: "more" } }).message).toMatch(/at most 20/);
  });

  test.each(meterKind.starters())("$name is ready to use, and brings Adjust to any game", (meter) => {
    const ada = new Solo("adnd");
    expect(campaign(ada.view).commands).not.toContain("adjust");
    ada.do("define-meter", { meter });
    ada.act("adjust", { meters: { [meter.id]: meter.start === meter.min ? 99 : -99 } });
    expect(campaign(ada.view).commands).toContain("adjust");
    expect(ada.now.figures).toMatchObject([{ amiss: true, text: expect.stringContaining(meter.marks.at(-1).name) }]);
  });
});

test("a roll table moves one, and amending its die takes that back", () => {
  const ada = metered();
  const rows = [{ range: 6, each: { meters: { stress: 2, luck: 1 } } }];
  ada.do("define-roll-table", { rollTable: { id: "omens", name: "Omens", roll: "1d6", rows } });
  const { events, effects } = ada.do("roll", { rollTable: "omens" });
  expect([ada.now.meters.stress, effects.at(-1).sentence]).toEqual([
    2,
    expect.stringMatching(/luck \+1, but there is no/),
  ]);
  ada.do("amend", { event: events.find(({ type }) => type === "rolled").id, with: { face: 1 } });
  expect(ada.now.meters.stress).toBe(0);
});

test("it is explained, charted and forecast, and a secret's part is unexplained", () => {
  const ada = metered({ daily: { hungry: 2 } });
  add(ada, 1);
  ada.days(1);
  ada.act("adjust", { meters: { stress: 2 }, secret: true });
  const players = Viewpoint.ofPlayers(ada.history);
  expect([ada.view, players].map((view) => why(view, "ada", { figure: "Stress" }).sentence)).toEqual([
    "Stress 3 = 3 gained (days 1–2)",
    "Stress 3 = 1 gained (day 1) + 2 unexplained (day 2)",
  ]);
  expect(characterChartOf(players, "ada").points.map((point) => point.stress)).toEqual([1, 3]);
  const ahead = (view) =>
    finish(forecast(view, "party", parsed(forecastQuery, { days: 2, food: "none" }))).characters[0].meters;
  expect(ahead(ada.view)).toMatchObject([{ likely: 7, marks: [{ name: "Shaken", reached: { likely: 2 } }] }]);
  expect(ahead(players)).toMatchObject([{ likely: 7, marks: [] }]);
  expect(() => why(ada.view, "ada", { figure: "luck" })).toThrow(/Choose from .*stress/);
});
