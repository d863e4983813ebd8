import { entrySchema, LIMITS } from "@waybread/core";
import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

test("a correction is never too big for its campaign, and its answer stays short", () => {
  const table = new Table("adnd", ...Array.from({ length: 40 }, (_, number) => hero(`hero-${number}`)));
  for (let count = 0; count < 2; count++) table.do("pass-days", { days: 950 });
  expect(table.refusal("batch", { commands: Array(2).fill({ type: "pass-days", days: 950 }) }).kind).toBe("too-large");

  const { events, mealsLeftOut } = table.do("set-orders", { food: "found", water: "found", day: 2 });
  const entry = table.entries.at(-1);
  expect(entry.events.length).toBeGreaterThan(LIMITS.eventsPerEntry);
  expect(entrySchema.safeParse(entry).success).toBe(true);
  expect([events.length, mealsLeftOut]).toEqual([5_001, 2 * 40 * 1_899 - 5_000]);
});
