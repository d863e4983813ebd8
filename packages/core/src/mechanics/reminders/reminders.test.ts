import { dayReport, party, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "../../../../../test/engine/table.ts";

const now = (table: Table, id = "party") => party(table.view, id);
const told = ({ events }) => events.flatMap(({ reports = [] }) => reports);

test("a reminder falls due at its moment, or at the dawn of its date", () => {
  const table = new Table("bx", hero("ada"));
  table.do("set-calendar", { calendar: "gregorian" });
  table.do("remind", { text: "The ferry leaves", on: "4 January 1" });
  table.do("remind", { text: "The spell ends", in: "3 turns" });
  expect(now(table).reminders).toEqual([
    { text: "The spell ends", day: 1, minute: 30 },
    { text: "The ferry leaves", day: 4, minute: 0 },
  ]);
  expect(table.do("pass-hours", { hours: 100, stop: true }).stopped).toBe(
    "Time stops early: Reminder: “The spell ends”.",
  );
  expect(now(table).minute).toBe(30);
  expect(told(table.do("pass-days", { days: 5 }))).toEqual(["Reminder: “The ferry leaves”"]);
  expect(table.refusal("remind", { text: "Late", on: 6 }).message).toMatch(/already come/);
});

test("one that repeats comes round until time goes by in hours", () => {
  const table = new Table("bx", hero("ada"));
  table.do("remind", { text: "Wandering monsters", every: "2 turns" });
  const stops = [1, 1, 1, 5].map((turns) => table.do("pass-turns", { turns, stop: true }).stopped !== undefined);
  expect([stops, now(table).minute, now(table).reminders[0].minute]).toEqual([[false, true, false, true], 40, 60]);
  expect(table.do("pass-hours", { hours: 2, stop: true }).stopped).toBeUndefined();
  expect(now(table)).toMatchObject({ minute: 160, reminders: [] });
});

test("players see nothing of a secret one, before or after it falls due, until it is revealed", () => {
  const table = new Table("bx", hero("ada"));
  const { entry } = table.do("remind", { text: "The ghouls wake", in: "2 turns", secret: true });
  const seen = () => {
    const players = Viewpoint.ofPlayers(table.history);
    return JSON.stringify([party(players, "party"), dayReport(players, 1)]);
  };
  expect(seen()).not.toContain("ghouls");
  expect(table.do("pass-turns", { turns: 6, stop: true }).stopped).toContain("ghouls");
  expect(seen()).not.toContain("ghouls");
  table.do("reveal", { entry });
  expect(seen()).toContain("Reminder: “The ghouls wake”");
});
