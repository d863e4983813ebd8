import { dayReport, finish, forecast, forecastQuery, parsed, party, sheet, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";

const trial = (kind, ...stages) => ({ id: "trial", name: "Trial", kind, stages });
const chill = trial("environment", { name: "cold", every: "1 hour", each: { damage: 1 } });
const solo = (revision, rules: unknown = "5e") => (revision < 3 ? Solo.inRevision(revision, rules) : new Solo(rules));

test.each([
  [2, "2 hours", "6 hours", 2, "Ada already has Trial."],
  [3, "2 hours", "6 hours", 6, undefined],
  [3, "6 hours", "2 hours", 6, "Ada already has Trial."],
  [3, "2 hours", "night", 24, undefined],
  [3, "night", "30 hours", 30, undefined],
])("in revision %i, weather for %s and then for %s strikes %i times", (revision, first, second, strikes, flagged) => {
  const ada = solo(revision, { preset: "bx" });
  ada.act("expose", { hazard: chill, for: first });
  expect(ada.do("expose", { character: "ada", hazard: chill, for: second }).events[0].flagged).toBe(flagged);
  ada.days(2);
  expect(ada.now.hp).toBe(60 - strikes);
});

test("players are not told that an exposure did nothing, if a secret one is why", () => {
  const [ada, hazard] = [solo(3), trial("curse", { name: "a", holds: {} })];
  ada.act("expose", { hazard, secret: true });
  ada.act("expose", { hazard });
  const flags = (view) => dayReport(view, 1).events.flatMap(({ flagged }) => flagged ?? []);
  expect([flags(ada.view).length, flags(Viewpoint.ofPlayers(ada.history)).length]).toEqual([1, 0]);
});

test("players never get the id of a hazard that was renamed to disguise it", () => {
  const ada = solo(3);
  const seen = () => {
    const players = Viewpoint.ofPlayers(ada.history);
    return JSON.stringify([sheet(players, "ada"), dayReport(players, 1)]);
  };
  ada.act("expose", { hazard: { ...trial("curse", { name: "a", holds: {} }), id: "vampirism", name: "A chill" } });
  expect(seen()).not.toMatch(/vampir/);
  ada.act("end-hazard", { hazard: "vampirism" });
  expect(seen()).not.toMatch(/vampir/);
  expect(seen()).toContain("Ada is rid of A chill");
});

test.each([
  [2, undefined, 88],
  [3, undefined, 160],
  [3, "84 hours", 104],
])("in revision %i, ten days with a double thirst for %s take %i pints", (revision, length, pints) => {
  const ada = solo(revision);
  ada.act("expose", { hazard: trial("disease", { name: "dry", holds: { needs: { water: 2 } } }), for: length });
  ada.do("set-supplies", { pints: 0 });
  ada.do("pack", { days: 10 });
  expect(party(ada.view, "party")).toMatchObject({ supplies: { pints }, daysLeft: { water: 10 } });
  if (revision < 3) return;
  ada.days(9);
  expect(party(ada.view, "party").supplies.pints).toBe(length ? 8 : 16);
});

const thirst = (water, more = {}) => ({ name: `times ${water}`, holds: { needs: { water } }, ...more });

test.each([
  ["a later stage is thirsty", [{ name: "quiet", lasts: "1 hour" }, thirst(2)], 5, 10],
  ["a later stage is thirstier", [thirst(2, { lasts: "1 hour" }), thirst(5)], 2, 9],
  ["a stage without thirst may end", [thirst(0, { every: "1 day", each: { go: "end" } })], 10, 10],
  ["the thirsty stage is behind them", [thirst(2, { first: { go: "next" } }), { name: "well", holds: {} }], 10, 10],
])("days left are never too many when %s, and tell players nothing of what is to come", (_, stages, days, seen) => {
  const ada = solo(3);
  ada.do("set-supplies", { pints: 80 });
  ada.act("expose", { hazard: trial("disease", ...stages) });
  const daysLeft = (view) => party(view, "party").daysLeft.water;
  expect([daysLeft(ada.view), daysLeft(Viewpoint.ofPlayers(ada.history))]).toEqual([days, seen]);
  ada.days(days);
  expect(ada.now.exhaustion).toBe(0);
});

test("a forecast says when food lasts only because thirst kills", () => {
  const ada = solo(3);
  ada.do("set-supplies", { pounds: 10, pints: 0 });
  const ahead = (days) => finish(forecast(ada.view, "party", parsed(forecastQuery, { days })));
  expect(ahead(30)).toMatchObject({ foodRunsOut: null, shortIfAllLive: { food: 11, water: null } });
  expect(ahead(8).shortIfAllLive.food).toBeNull();
});
