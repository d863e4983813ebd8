import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

test("a change cannot be backdated past a later one, which it would silently override", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("pass-days", { days: 4 });
  table.do("set-rules", { rules: "5e" });
  for (const rules of ["3e", { foodPounds: 2 }])
    expect(table.refusal("set-rules", { rules, day: 3 }).message).toMatch(/^The rules changed again on day 5/);
});

test("what befell someone before they went to town stays as it was played", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  table.do("damage", { character: "ada", hp: 62 });
  table.do("heal", { character: "ada", hp: 15 });
  table.do("leave", { character: "ada" });
  table.do("pass-days", { days: 50 });
  expect(table.do("set-rules", { rules: "basic" }).flagged).toEqual([]);
  table.do("join", { character: "ada" });
  expect(table.sheet("ada").condition).toBe("conscious");
  table.do("damage", { character: "ada", hp: 60 });
  expect(table.sheet("ada").condition).toBe("dead");
});

test("the journal names each setting that departs from the game", () => {
  const { sentence } = new Table("3e").do("set-rules", { rules: { sustenance: "hunger-die", foodPounds: 2 } });
  expect(sentence).toBe("The rules change: 3rd edition; Hunger and thirst: The hunger die; Pounds of food a day: 2");
});

test("downtime goes on after new rules wake someone who was at rest in town", () => {
  const table = new Table({ preset: "5e", nightlyRest: false }, hero("ada"), hero("bo"));
  table.do("damage", { character: "ada", hp: 20 });
  table.do("pass-days", { days: 8 });
  table.do("set-rules", { rules: "adnd" });
  table.do("pass-days", { days: 4 });
  table.do("leave", { character: "ada", day: 2 });
  table.do("join", { character: "ada" });
  expect(table.sheet("ada").hp).toBe(44);
});
