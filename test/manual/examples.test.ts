// The worked examples of the GM's pages, played on the real rules.
import { parties } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { Table } from "../engine/table.ts";

const ada = { id: "ada", name: "Ada", maxHp: 20 };
const four = [ada, ...["Bo", "Cy", "Di"].map((name) => ({ name, maxHp: 20 }))];
const food = (table: Table, party = 0) => parties(table.view)[party].supplies.pounds;

describe("corrections", () => {
  test("the fall that was 3 and not 18", () => {
    const table = new Table("adnd", ...four);
    table.do("set-supplies", { pounds: 40 });
    table.do("pass-days", { days: 2 });
    const [fall] = table.do("damage", { character: "ada", hp: 18 }).events;
    table.do("pass-days", { days: 1 });
    table.do("damage", { character: "ada", hp: 14 });
    table.do("pass-days", { days: 5 });
    expect([table.sheet("ada").condition, food(table)]).toEqual(["dead", 13]);
    table.do("amend", { event: fall.id, with: { hp: 3 } });
    expect([table.sheet("ada").condition, food(table)]).toEqual(["conscious", 8]);
  });

  test("a day that is struck out feeds nobody and keeps the date, and a rewind goes back", () => {
    const table = new Table("adnd", ada);
    table.do("set-supplies", { pounds: 40 });
    table.do("pass-days", { days: 8 });
    table.do("undo-day", { day: 5 });
    expect([parties(table.view)[0].day, food(table)]).toEqual([9, 33]);
    table.do("rewind", { day: 5 });
    expect(parties(table.view)[0].day).toBe(5);
  });
});

describe("parties", () => {
  test.each([
    ["full", 0.75],
    ["half", 0.25],
    ["quarter", 0],
    ["found", 0],
  ])("after a quarter of a pound, %s rations take %d lb more", (ration, pounds) => {
    const table = new Table("adnd", ada);
    table.do("eat", { character: "ada", pounds: 0.25 });
    table.do("set-supplies", { pounds: 10 });
    table.do("pass-days", { days: 1, food: ration });
    expect(10 - food(table)).toBe(pounds);
  });

  test("14 lb lasts four people 3 days, or 7 on half rations", () => {
    const table = new Table("adnd", ...four);
    table.do("set-supplies", { pounds: 14 });
    expect(parties(table.view)[0].daysLeft.food).toBe(3);
    table.do("set-orders", { food: "half" });
    expect(parties(table.view)[0].daysLeft.food).toBe(7);
  });

  test("people share too little, and the mule has none", () => {
    const table = new Table("adnd", ...four, { name: "Mule", maxHp: 20, mount: true });
    table.do("set-supplies", { pounds: 2 });
    const meals = table.do("pass-days", { days: 1 }).events.filter(({ type }) => type === "ate");
    expect(meals.map(({ pounds }) => pounds)).toEqual([0.5, 0.5, 0.5, 0.5]);
  });

  test("one of four takes 10 of 40 lb", () => {
    const table = new Table("adnd", ...four);
    table.do("set-supplies", { pounds: 40 });
    table.do("split", { name: "Scouts", characters: ["ada"] });
    expect([food(table), food(table, 1)]).toEqual([30, 10]);
  });
});
