import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { version1 } from "./actors.ts";
import { newDesk } from "./desk.ts";

const ACTOR = "system:\n  abilities:\n";
const laughs = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`).join("\n");
const many = (count, bytes) =>
  zipSync(Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.csv`, bytes])));

test.each([
  ["JSON values", () => `[${"{},".repeat(3_000_000)}{}]`, "500000 values"],
  ["JSON nesting", () => "[".repeat(1_000), "64 deep"],
  ["YAML values", () => `${ACTOR}x: [${"a,".repeat(600_000)}]`, "500000 values"],
  ["YAML aliases", () => `${ACTOR}l0: &l0 a\n${laughs}`, "500000 values"],
  ["aliases in front matter", () => `---\nhp: 9\nl0: &l0 a\n${laughs}\n---`, "500000 values"],
  ["aliases of a long text", () => `${ACTOR}a: &a ${"x".repeat(20_000)}\nb: [${"*a,".repeat(1_000)}]`, "10 MiB"],
  ["an alias within itself", () => `${ACTOR}a: &a [*a]`, "64 deep"],
  ["Markdown cells", () => `|Name|HP|\n|-|-|\n${"|a|1|\n".repeat(30_000)}`, "lines and cells"],
  ["CSV cells", () => `Name,HP\n${",".repeat(2_000_001)}`, "cells"],
  ["characters in a cell", () => `Name,HP\n${"a".repeat(200_001)},9`, "A cell can have"],
  ["columns about secrets", () => `Name,HP${",Secret".repeat(11)}\nAda,9${",no".repeat(11)}`, "about secrets"],
  [
    "characters in a zip's tables",
    () => many(2, strToU8(`Name,HP,x\n${`a,1,${"a".repeat(100_000)}\n`.repeat(60)}`)),
    "10 MiB of text",
  ],
  ["files in a zip", () => many(1_001, strToU8("a")), "1000 files"],
])("too many %s are refused", async (_, file, limit) => {
  expect(await (await newDesk()).refusal("roster", file())).toMatchObject({
    kind: "too-large",
    message: expect.stringContaining(limit),
  });
});

test("a calendar's list of faults is refused at its first", async () => {
  const leapDays = Array(490).fill({ timespan: 0, interval: Array(1_000).fill(0) });
  const file = JSON.stringify({ current: { year: 1, month: 0, day: 1 }, static: { months: [], leapDays } });
  const { message } = await (await newDesk()).refusal("calendar", file);
  expect(message).toContain("item 1");
  expect(message).not.toContain("item 2");
});

test("a list of faults is refused at its first", async () => {
  const { message } = await (await newDesk()).refusal(
    "roster",
    JSON.stringify({ ...version1, items: Array(200_000).fill({}) }),
  );
  expect(message).toContain("item 1, type");
  expect(message).not.toContain("item 2");
});
