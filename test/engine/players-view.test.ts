import { dayReport, log, logQuery, search, searchQuery, sheet, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

const ada = { character: "ada" };
const players = (table: Table) => Viewpoint.ofPlayers(table.history);

test("the reason for a flag does not name a secret", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("eat", ada);
  table.do("afflict", { ...ada, condition: "petrified", secret: true, before: table.entries.at(-1).events[0].id });
  const flagOf = (view) => dayReport(view, 1).events.find(({ type }) => type === "ate").flagged;
  expect([flagOf(table.view), flagOf(players(table))]).toEqual(["ada is stone.", "It could not happen then."]);
});

test("the reason for undoing, or redoing, an entry that is partly secret is hidden", () => {
  const table = new Table("adnd", hero("ada"));
  const commands = [
    { type: "damage", ...ada, hp: 1 },
    { type: "poison", ...ada, lethality: 1, secret: true },
  ];
  table.do("batch", { commands });
  table.do("undo", { note: "The wine was sound" });
  table.do("redo", { note: "The wine was not" });
  const read = (view) => JSON.stringify([dayReport(view, 1), log(view, logQuery.parse({}))]);
  expect(read(table.view)).toContain("wine");
  expect(read(players(table))).not.toContain("wine");
  expect(search(players(table), searchQuery.parse({ text: "wine" })).events).toEqual([]);
});

test("secret negative levels and steps, and their cure, leave the open ones on the sheet", () => {
  const table = new Table({ preset: "3e", abilityDamage: "steps" }, hero("ada", {}, { level: 5 }));
  const seen = () => sheet(players(table), "ada");
  for (const secret of [undefined, true]) {
    table.do("drain-levels", { ...ada, levels: secret ? 1 : 2, secret });
    table.do("damage-ability", { ...ada, ability: "str", steps: 1, secret });
  }
  expect(seen()).toMatchObject({ level: 3, negativeLevels: 2, steps: { str: 1 }, penalty: -7 });
  table.do("restore-levels", { ...ada, levels: 1 });
  table.do("restore-ability", { ...ada, ability: "str", steps: 1 });
  expect(seen()).toMatchObject({ level: 3, negativeLevels: 2, steps: { str: 1 }, penalty: -4 });
});

test("a secret's die is not attached to an earlier effect", () => {
  const table = new Table("3e", hero("ada"));
  table.do("damage", { ...ada, hp: 3 });
  const before = dayReport(players(table), 1);
  table.do("poison", { ...ada, lethality: 2, secret: true });
  expect(dayReport(players(table), 1)).toEqual(before);
});

test("revealing an amended secret shows only how it now reads", () => {
  const table = new Table("3e", hero("ada"));
  const { entry, events } = table.do("note", { ...ada, text: "The duke is the killer", secret: true });
  table.do("amend", { event: events[0].id, with: { text: "The duke seems nervous" } });
  table.do("reveal", { entry });
  const read = () => JSON.stringify([dayReport(players(table), 1), log(players(table), logQuery.parse({}))]);
  expect(read()).toContain("Revealed: ada: The duke seems nervous");
  expect(read()).not.toContain("killer");
  table.do("undo", { event: events[0].id });
  expect(read()).not.toContain("killer");
});
