import { ask, dayReport, finish, History, parsed, sheet, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";
import { hero, Table } from "../../../../../test/engine/table.ts";
import { hazardOdds } from "./odds.ts";

const poison = (...stages) => ({ id: "trial", name: "Trial", kind: "poison", stages });

test.each([
  ["to the death", { damage: 1 }, 0, 900, { hp: -10, condition: "dead" }],
  ["until each has had its thousand turns", { damage: 1 }, 0, 9_000, { condition: "conscious" }],
  ["through thirty stages each time", { damage: 1 }, 29, 50, { condition: "dead" }],
])("two doses that set each other off run %s, and replay the same", (_, first, steps, maxHp, end) => {
  const onTheWay = Array.from({ length: steps }, (_, place) => ({ name: `${place}` }));
  const hazard = poison(...onTheWay, { name: "open", first, until: "hurt", leadsTo: onTheWay[0]?.name ?? "open" });
  const ada = new Solo("adnd", {}, { maxHp });
  ada.act("expose", { hazard });
  ada.act("expose", { hazard });
  expect(ada.now).toMatchObject(end);
  expect(sheet(Viewpoint.ofPlayers(new History(ada.entries)), "ada").hp).toBe(ada.now.hp);
});

test("a step of time with too many beats is refused, and a shorter one is not", () => {
  const table = new Table("5e", ...Array.from({ length: 51 }, (_, place) => hero(`c${place}`)));
  table.do("expose", { party: "party", hazard: poison({ name: "a", every: "1 round" }) });
  expect(table.refusal("pass-days", { days: 1 }).message).toMatch(/at most 50000 times at once/);
  expect(table.do("pass-minutes", { minutes: 1 }).sentence).toMatch(/1 minute/);
});

test("an answer has only the latest effects, and each day still has its own", () => {
  const ada = new Solo("5e");
  ada.act("expose", { hazard: poison({ name: "a", every: "1 hour", each: { say: "Drip" } }) });
  const { effects, hasEarlierEffects } = ada.do("pass-days", { days: 250 });
  expect([effects[0].day > 1, effects.at(-1).day, hasEarlierEffects]).toEqual([true, 250, true]);
  expect(dayReport(ada.view, 2).changes).toHaveLength(24);
});

test("the odds of a save every round come from fewer runs", () => {
  const hazard = poison({ name: "a", every: "1 round", save: { of: "con", dc: 10 } });
  const { runs } = finish(ask(new Solo("5e").view, hazardOdds, parsed(hazardOdds.query, { hazard, character: "ada" })));
  expect(runs).toBe(29);
});

test.each([
  [2, 1_000, 0],
  [3, 1_023, 1],
])("in revision %i, a day of a roll every round has %i rolls, and leaves %i running", (revision, rolls, left) => {
  const ada = revision < 3 ? Solo.inRevision(revision, "5e") : new Solo("5e");
  ada.act("expose", { hazard: poison({ name: "a", every: "1 round", each: { heal: "1d2" } }) });
  ada.days(1);
  expect([ada.rolled.length, ada.now.hazards.length]).toEqual([rolls, left]);
});

test("stages that go round and round are slowed too, and the exposure still ends on time", () => {
  const ada = new Solo("5e");
  const hazard = poison({ name: "a", lasts: "1 round" }, { name: "b", lasts: "1 round", leadsTo: "a" });
  ada.act("expose", { hazard, for: "10 days" });
  ada.days(9);
  expect(ada.now.hazards).toHaveLength(1);
  ada.days(1);
  expect(ada.now.hazards).toEqual([]);
});
