import { party } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "../../../../../test/engine/table.ts";

const now = (table: Table, id = "party") => party(table.view, id);
const told = ({ events }) => events.flatMap(({ reports = [] }) => reports);

const pair = (rules = "5e") => new Table(rules, hero("ada"), hero("bo"));

test.each([
  [{ pounds: "7 rations", pints: "3 waterskins" }, 7, 12],
  [{ pounds: "1 week", pints: "2 days" }, 14, 32],
  [{ pounds: "2,5 kg", pints: "1/2 Gallon" }, 5.512, 4],
  [{ pounds: "8oz", pints: "10 L" }, 0.5, 21.134],
])("%j is stored as %d lb and %d pints", (typed, pounds, pints) => {
  expect(pair().do("set-supplies", typed).events[0]).toMatchObject({ pounds, pints });
});

test.each([
  { pounds: "2 gallons" },
  { pounds: "1,000 kg" },
  { pints: "some" },
  { pounds: "999999 weeks" },
  { pints: "-1 l" },
])("%j is refused", (typed) => expect(pair().refusal("set-supplies", typed).kind).toBe("malformed"));

test("a setting chooses how amounts are told, and a day of one person's is theirs alone", () => {
  const table = pair({ preset: "5e", units: "rations-and-waterskins", foodPounds: 2 });
  expect(table.do("set-supplies", { pounds: 14, pints: 10 }).sentence).toBe(
    "The Party carries 7 rations of food, 2.5 waterskins of water",
  );
  expect(table.do("drink", { character: "ada", pints: "1 day" }).sentence).toBe("ada drinks 2 waterskins");
});

test("days left, and packing, leave out the food that will spoil uneaten", () => {
  const table = pair();
  table.do("set-supplies", { pounds: 4 });
  table.do("stock", { pounds: 30, keepsDays: 2 });
  expect(now(table).daysLeft.food).toBe(4);
  expect(told(table.do("pack", { days: 6 }))).toEqual(["Added: 4 lb of food"]);
  const outcome = table.do("pass-days", { days: 9, stop: true });
  expect([told(outcome), now(table).day]).toEqual([["Spoilt: 26 lb of food", "The food has run out"], 7]);
});

test("water never exceeds the room for it", () => {
  const table = pair();
  table.do("set-supplies", { pints: 10, capacityPints: "4 waterskins" });
  expect(told(table.do("stock", { pints: 10 }))).toEqual(["There is no room for 4 pints of the water"]);
  expect(now(table).supplies.pints).toBe(16);
  table.do("return-to-town");
  expect(told(table.do("stock", { pints: 20 }))).toEqual(["There is no room for some of the water"]);
});

test("the spells feed everyone for the day, and spare the packs", () => {
  const table = pair();
  table.do("set-supplies", { pounds: 5, pints: 0, capacityPints: 20 });
  table.do("damage", { character: "ada", hp: 5 });
  table.do("goodberry");
  expect([table.sheet("ada").hp, table.sheet("bo").today]).toEqual([56, { pounds: 1, pints: 0 }]);
  table.do("create-food-and-water");
  table.do("pass-days", { days: 1 });
  expect([now(table).supplies, table.sheet("bo").exhaustion]).toEqual([{ pounds: 5, pints: 20 }, 0]);
});
