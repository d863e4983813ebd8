import { lanes, party, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, jepper, Table } from "./table.ts";

const inTown = (id) => hero(id, {}, { party: null });

test("a refused join says where and when the character is", () => {
  const table = new Table("adnd", jepper, inTown("ada"));
  table.do("form-party", { name: "North", characters: ["ada"], startDay: 20 });

  expect(table.refusal("join", { character: "ada", party: "party" }).message).toBe(
    "ada is with North on day 20, and The Party is on day 1. Nobody can join a party in their own past.",
  );
  expect(table.refusal("join", { character: "jepper", party: "north" }).message).toMatch(
    /Jepper is with The Party on day 1.*merge/,
  );
  expect(table.refusal("pass-days", { days: 1 }).message).toBe("Say which party: party, north.");
});

test("downtime heals, rolls no WILL saves, and is taken back with the join", () => {
  const table = new Table("adnd", jepper, inTown("ada"));
  table.do("damage", { character: "ada", hp: 20 });
  table.do("damage-ability", { character: "ada", ability: "str", to: 3, permanent: true });
  table.do("pass-days", { days: 10 });

  const joined = table.do("join", { character: "ada" });
  expect(joined.events.map(({ type }) => type)).toEqual(["joined"]);
  expect(table.sheet("ada", 4)).toMatchObject({ day: 5, hp: 44, party: null });
  expect(table.sheet("ada")).toMatchObject({ day: 11, hp: 50, party: "party" });

  table.do("undo");
  expect(table.sheet("ada", 4)).toMatchObject({ day: 1, hp: 40 });
});

test("a party can set out on day 100,000", () => {
  const table = new Table("adnd", inTown("ada"));
  table.do("damage", { character: "ada", hp: 20 });
  table.do("form-party", { name: "Late", characters: ["ada"], startDay: 100_000 });
  expect(table.sheet("ada")).toMatchObject({ day: 100_000, hp: 60 });
});

test("a newcomer in town can join the party that is furthest behind", () => {
  const table = new Table("adnd", jepper, inTown("ada"));
  table.do("pass-days", { days: 4 });
  table.do("form-party", { name: "North", characters: ["ada"], startDay: 90 });
  table.do("add-character", inTown("bo"));
  expect(table.sheet("bo").day).toBe(5);
});

test("short supplies are shared to the last thousandth, people before mounts", () => {
  const table = new Table("adnd", hero("a"), hero("b"), hero("c"), hero("mule", {}, { mount: true }));
  table.do("set-supplies", { pounds: 1 });
  const { events } = table.do("pass-days", { days: 1 });
  expect(events.filter(({ type }) => type === "ate").map(({ character, pounds }) => [character, pounds])).toEqual([
    ["a", 0.333],
    ["b", 0.333],
    ["c", 0.334],
  ]);
  expect(party(table.view, "party").supplies).toEqual({ pounds: 0, pints: null });
});

test("days left follow the orders, the exceptions, the weather and what was eaten today", () => {
  const table = new Table("adnd", jepper, hero("camel", {}, { appetite: 3, mount: true }));
  const left = () => party(table.view, "party").daysLeft;
  table.do("set-supplies", { pounds: 12, pints: 128 });
  expect(left()).toEqual({ food: 3, water: 4 });
  table.do("set-orders", { character: "camel", food: "found" });
  table.do("set-orders", { food: "half", weather: "hot" });
  expect(left()).toEqual({ food: 24, water: 2 });
  table.do("set-orders", { character: "camel", food: "party" });
  table.do("eat", { character: "jepper", pounds: 0.5 });
  expect(left().food).toBe(6);
});

test("a world note reaches each party, and its players, when their clock gets there", () => {
  const table = new Table("adnd", jepper, inTown("ada"));
  table.do("form-party", { name: "North", characters: ["ada"], startDay: 10 });
  table.do("note", { text: "The bridge falls", day: 6 });
  const player = () => Viewpoint.of(table.history, { id: "p", name: "Player", role: "player", characters: ["jepper"] });
  const news = (view, id) => party(view, id).news.map(({ text }) => text);

  expect([news(table.view, "party"), news(table.view, "north"), news(player(), "north")]).toEqual([
    [],
    ["The bridge falls"],
    [],
  ]);
  table.do("pass-days", { party: "party", days: 5 });
  expect(news(player(), "party")).toEqual(["The bridge falls"]);
});

test("the lanes show who was with whom", () => {
  const table = new Table("adnd", jepper, hero("ada"));
  table.do("pass-days", { days: 2 });
  table.do("split", { name: "Scouts", characters: ["ada"] });
  table.do("pass-days", { party: "scouts", days: 3 });
  table.do("merge", { party: "scouts", into: "party" });

  expect(lanes(table.view).lanes.map(({ party, mergedInto, stretches }) => ({ party, mergedInto, stretches }))).toEqual(
    [
      {
        party: "party",
        mergedInto: null,
        stretches: [
          { from: 1, to: 2, characters: ["jepper", "ada"] },
          { from: 3, to: 5, characters: ["jepper"] },
          { from: 6, to: 6, characters: ["jepper", "ada"] },
        ],
      },
      { party: "scouts", mergedInto: "party", stretches: [{ from: 3, to: 5, characters: ["ada"] }] },
    ],
  );
});

test("characters are found by name, and a slip gets a suggestion", () => {
  const table = new Table("adnd", { name: "Éowyn", maxHp: 9 }, { name: "Bo", maxHp: 9 }, { name: "Bo", maxHp: 7 });
  expect(table.do("eat", { character: "EOWYN" }).events[0].character).toBe("eowyn");
  expect(table.refusal("eat", { character: "eowin" }).message).toBe(
    'There is no character "eowin". Did you mean "eowyn"?',
  );
  expect(table.refusal("eat", { character: "BO" }).message).toMatch(/say bo or bo-2/);
});

test.each([
  ["seal", { cubicFeet: 1000 }],
  ["start-encounter", {}],
  ["pass-rounds", { rounds: 1 }],
])("a party of nobody has no rules to %s by", (type, fields) => {
  expect(new Table("adnd").refusal(type, fields).message).toBe("Nobody is with The Party.");
});

test.each([
  ["scouts", "party"],
  ["party", "scouts"],
])("when %s merges into %s, the one behind lives through the hours too", (party, into) => {
  const table = new Table("3e", hero("a"), hero("b"));
  table.do("split", { name: "Scouts", characters: ["a"] });
  table.do("afflict", { character: "a", condition: "immobile", hours: 30 });
  table.do("pass-hours", { party: "party", hours: 34 });
  expect(table.do("merge", { party, into }).sentence).toContain("merges");
  expect(table.sheet("a").conditions).toEqual(["conscious"]);
});
