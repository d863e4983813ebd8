import {
  audit,
  dayReport,
  finish,
  forecast,
  forecastQuery,
  History,
  party,
  recap,
  Viewpoint,
  weather,
} from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { everything } from "../../../../../test/engine/snapshots.ts";
import { hero, Table } from "../../../../../test/engine/table.ts";
import { readLegs } from "../../model/legs.ts";

const seen = (table, id = "party", view = table.view) => party(view, id);
const miles = (table, id?) => [seen(table, id).journey?.milesWalked, seen(table, id).journey?.milesLeft];
const days = (table, days, more = {}) => table.do("pass-days", { party: "party", days, ...more });
const ahead = (table, view = table.view) => finish(forecast(view, "party", forecastQuery.parse({ runs: 50 })));
const told = (table, day, view = table.view) => dayReport(view, day).events.flatMap(({ reports = [] }) => reports);

function bound(rules, legs, more = {}, ...company) {
  const table = new Table(rules, hero("ada"), ...company);
  table.do("set-journey", { to: "The Tower", legs, ...more });
  return table;
}

test.each([
  ["bx", "forest", "normal", 16],
  ["bx", "forest road", "normal", 24],
  ["adnd", "jungle", "fast", 15],
  ["3e", "jungle", "normal", 6],
  ["3e", "hills road", "slow", 13.5],
  ["5e", "arctic", "normal", 12],
  ["5e", "arctic road", "fast", 30],
  ["5e-2024", "swamp", "fast", 18],
  ["5e-2024", "swamp road", "fast", 24],
  ["5e-2024", "grassland", "fast", 30],
])("in %s, %s at a %s pace is %d miles a day", (rules, ground, pace, expected) => {
  const table = bound(rules, `500 miles ${ground}`);
  days(table, 1, { pace });
  table.do("set-orders", { pace });
  days(table, 1);
  expect(miles(table)).toEqual([2 * expected, 500 - 2 * expected]);
});

test("a leg's own rate stands in for its terrain's, and a day is shared between legs", () => {
  const table = bound("bx", [
    { miles: 5, terrain: "swamp", rate: 1 },
    { miles: 100, terrain: "swamp" },
  ]);
  expect(table.refusal("set-orders", { character: "ada", pace: "fast" }).message).toMatch(/whole party/);
  table.do("set-orders", { milesPerDay: 10 });
  days(table, 1);
  expect(miles(table)).toEqual([7.5, 97.5]);
});

test.each([
  ["5e-2024", "adjust", { exhaustion: 1 }, 20],
  ["3e", "damage-ability", { ability: "str", points: 5 }, 12],
  ["3e", "damage-ability", { ability: "str", points: 4 }, 24],
  ["3e", "afflict", { condition: "paralyzed" }, 12],
])("in %s, after %s %j, the party makes %d miles", (rules, type, fields, expected) => {
  const table = bound(rules, "100", {}, hero("bo"), hero("mule", {}, { mount: true }));
  table.do(type, { characters: ["bo", "mule"], ...fields });
  days(table, 1);
  expect(miles(table)[0]).toBe(expected);
});

test("with nobody on their feet they stay put, and roll for nothing", () => {
  const table = bound("bx", "100 swamp", { mayGetLost: true }, hero("mule", {}, { mount: true }));
  table.do("afflict", { character: "ada", condition: "paralyzed" });
  expect(days(table, 1).events.filter(({ purpose }) => purpose === "getting lost")).toEqual([]);
  expect(seen(table).journey.text).toBe("To the Tower: 100 miles, but nobody is on their feet.");
});

test("they leave the haven behind, keep a camp that is named, and rest in the haven that they reach", () => {
  const table = new Table({ preset: "5e", longRests: "haven" }, hero("ada"));
  table.do("set-place", { name: "Inn", haven: true });
  table.do("damage", { character: "ada", hp: 9 });
  table.do("set-journey", { to: "Keep", haven: true, legs: "90 miles" });
  const nights = [undefined, "Cave", undefined, undefined].map((name) => {
    if (name) table.do("set-place", { name });
    days(table, 1);
    return [seen(table).place.name, table.sheet("ada").hp];
  });
  expect(nights).toEqual([
    [null, 51],
    ["Cave", 51],
    [null, 51],
    ["Keep", 60],
  ]);
  expect(seen(table).routes.map(({ from, to }) => `${from} ${to}`)).toEqual(["Keep Inn", "Inn Keep"]);
  table.do("set-journey", { to: "inn" });
  expect(days(table, 9, { stop: true }).stopped).toMatch(/arrives at Inn, after 18 miles/);
  table.do("turn-back");
  expect(seen(table).journey).toMatchObject({ to: "Keep", milesLeft: 90 });
  expect(table.refusal("set-journey", { to: "Moon" }).message).toMatch(/Nobody has gone to Moon/);
});

test("turning back retraces the legs, both halves of a split go on, and a merge keeps the other's journey", () => {
  const table = bound("bx", "24 grassland, 60 swamp", {}, hero("bo"));
  days(table, 2);
  table.do("split", { id: "sick", name: "Sick", characters: ["bo"] });
  table.do("turn-back", { party: "sick" });
  table.do("pass-days", { party: "sick", days: 1 });
  days(table, 1);
  expect([miles(table), miles(table, "sick"), seen(table, "sick").terrain]).toEqual([[48, 36], [12, 24], "grassland"]);
  table.do("merge", { party: "party", into: "sick" });
  expect(miles(table, "sick")).toEqual([12, 24]);
});

describe("getting lost", () => {
  test("the best Survival among those on their feet is rolled, and never on a road", () => {
    const table = bound(
      { preset: "3e", tableDice: true },
      "24 road, 99 forest",
      { mayGetLost: true },
      hero("bo", {}, { survival: 4 }),
      hero("cy", {}, { survival: 9 }),
    );
    days(table, 1);
    table.do("afflict", { character: "cy", condition: "paralyzed" });
    expect(table.refusal("pass-days", { days: 1 }).remedy.partyDice).toMatchObject([
      { purpose: "getting lost", sides: 20, target: 11 },
    ]);
    days(table, 2, { partyDice: [10, 11] });
    expect(miles(table)).toEqual([36, 93]);
    expect(told(table, 2)[1]).toBe(
      "Lost (bo's Survival: 10 +4 against 15), and no nearer. 99 miles still to The Tower. The day's march: 24 miles × ½ (forest) × ½ (carrying cy)",
    );
  });

  test("a poisoned guide has disadvantage, and gives way to whoever then has the better chance", () => {
    const [bo, cy] = [hero("bo", {}, { survival: 3 }), hero("cy", {}, { survival: 5 })];
    const table = bound({ preset: "5e", tableDice: true }, "99 forest", { mayGetLost: true }, bo, cy);
    table.do("afflict", { character: "cy", condition: "poisoned" });
    days(table, 1, { partyDice: [2] });
    table.do("afflict", { characters: ["ada", "bo"], condition: "poisoned" });
    days(table, 1, { partyDice: [19, 4] });
    expect(told(table, 1).at(-1)).toMatch("Lost (bo's Survival: 2 +3 against 15)");
    expect(told(table, 2)[1]).toMatch("Lost (cy's Survival: 4, the lower of 19 and 4, +5 against 15)");
  });

  test("players read the same whether they are lost or not, however far it is", () => {
    const [lost, found] = [
      [1, "240 swamp"],
      [6, "36 swamp"],
    ].map(([face, legs]) => {
      const table = bound("bx", legs, { mayGetLost: true, haven: face === 6 });
      table.do("damage", { character: "ada", hp: 9 });
      days(table, 2, { partyDice: [face, face] });
      const view = Viewpoint.ofPlayers(table.history);
      const lines = [1, 2].flatMap((day) => dayReport(view, day).events.map(({ id, entry, at, ...event }) => event));
      return [seen(table, "party", view), ahead(table, view), lines];
    });
    expect(lost).toEqual(found);
    expect(lost[0].journey).toEqual({
      to: "The Tower",
      milesWalked: 24,
      pace: "normal",
      text: "To the Tower: 24 miles so far.",
    });
  });
});

test("amending a day's weather puts the miles right", () => {
  const table = bound("5e", "60 miles");
  const rows = [
    { range: 1, say: "Blizzard", miles: 0 },
    { range: 2, say: "Snow", miles: 0.5 },
  ];
  table.do("define-roll-table", {
    rollTable: { id: "sky", name: "Sky", roll: "1d6", every: "dawn", shared: true, rows },
  });
  const { events } = days(table, 3, { partyDice: [1, 2, 2] });
  expect(seen(table).journey).toMatchObject({ milesLeft: 24, daysLeft: 2, why: "24 miles × ½ (Snow)" });
  table.do("amend", { event: events.find(({ type }) => type === "rolled").id, with: { face: 6 } });
  expect(seen(table).place.name).toBe("The Tower");
  expect(audit(table.history)).toBeUndefined();
  expect(everything(table.history)).toEqual(everything(new History(table.entries)));
});

test("the recap has each day's weather, what they openly met, and their arrival", () => {
  const table = bound("5e", "40 miles");
  table.do("start-session");
  for (const [id, more] of Object.entries({ Sky: { shared: true }, Met: {}, Hidden: { secret: true } }))
    table.do("define-roll-table", {
      rollTable: { id, name: id, every: "dawn", rows: [{ say: id.toLowerCase() }], ...more },
    });
  days(table, 2);
  const told = finish(recap(table.view, "latest")).days.map(({ heading, lines }) => [
    heading,
    ...lines.map(({ text }) => text),
  ]);
  expect(told.slice(-2)).toEqual([
    ["Day 2 · sky", "Met: met", "The Party arrives at The Tower"],
    ["Day 3 · sky", "Met: met"],
  ]);
  expect(weather(table.view, "party", {}).days.map(({ day }) => day)).toEqual([2, 3]);
});

test("the day to turn back is the last from which they get home with no meal short", () => {
  for (const pounds of [3, 6, 9, 10]) {
    const table = bound("5e", "30 grassland, 20 swamp, 70 grassland");
    table.do("set-supplies", { pounds });
    const { turnBackBy } = ahead(table).journey;
    const mealsIfTurningOn = (day) => {
      const trial = bound("5e", "30 grassland, 20 swamp, 70 grassland");
      days(trial, day - 1);
      trial.do("turn-back");
      days(trial, 30, { stop: true });
      return seen(trial).day - 1;
    };
    expect([mealsIfTurningOn(turnBackBy) <= pounds, mealsIfTurningOn(turnBackBy + 1) <= pounds]).toEqual([true, false]);
  }
});

test("the table's line, the forecast and Pack say whether they can make it", () => {
  const table = bound("5e", "72 miles");
  table.do("set-supplies", { pints: 32 });
  days(table, 1);
  expect(seen(table).journey.text).toBe("To the Tower: 48 miles, 2 days. Water for 3. Turn back by tomorrow.");
  expect(ahead(table).journey).toMatchObject({
    arrivesOn: 3,
    turnBackBy: 3,
    standing: [{ character: "ada", chance: 1 }],
  });
  table.do("pack", { journey: "there-and-back" });
  expect([seen(table).supplies.pints, seen(table).journey.text]).toEqual([40, "To the Tower: 48 miles, 2 days."]);
});

test.each([
  [
    "60 miles forest, then 1½ mi of hills by road",
    [
      { miles: 60, terrain: "forest" },
      { miles: 1.5, terrain: "hills", road: true },
    ],
  ],
  ["10km open water", [{ miles: 6.214, terrain: "open-water" }]],
  [
    "12 woods,8 marshes",
    [
      { miles: 12, terrain: "forest" },
      { miles: 8, terrain: "swamp" },
    ],
  ],
  ["forest 12", undefined],
  ["12 leagues", undefined],
  ["0 miles", undefined],
  ["-3 miles", undefined],
])("%s is read as %j", (text, legs) => expect(readLegs(text)).toEqual(legs));
