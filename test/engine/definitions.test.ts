// From when a definition holds.
import { audit, party } from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

const wood = { id: "wood", name: "Wood", daily: { party: 1 } };
const woodLeft = (table, day?) => party(table.view, "party", { day }).items.wood;

test.each([
  ["a rewind", (table) => table.do("rewind", { day: 3 })],
  ["undoing a mistaken week", (table, week) => table.do("undo", { entry: week.entry })],
])("an item works on the days that are played again after %s", (_, goBack) => {
  const table = new Table("5e", hero("ada"));
  table.do("pass-days", { days: 2 });
  const week = table.do("pass-days", { days: 7 });
  table.do("define-item", wood);
  goBack(table, week);
  table.do("stock", { items: { wood: 10 } });
  table.do("pass-days", { days: 3 });
  expect(woodLeft(table)).toBe(7);
  expect(audit(table.history)).toBeUndefined();
});

test("undoing the rewind leaves the days as they were played, without it", () => {
  const table = new Table("5e", hero("ada"));
  table.do("define-item", { ...wood, daily: undefined });
  table.do("stock", { items: { wood: 10 } });
  table.do("pass-days", { days: 5 });
  table.do("define-item", wood);
  table.do("rewind", { day: 3 });
  table.do("undo");
  table.do("pass-days", { days: 1 });
  expect([woodLeft(table, 5), woodLeft(table)]).toEqual([10, 9]);
});

const weather = (say) => ({ rollTable: { id: "sky", name: "Sky", every: "dawn", shared: true, rows: [{ say }] } });
const skies = (table) =>
  ["party", "north"].map((id) => [3, 4, 5].map((day) => party(table.view, id, { day }).results[0]?.text ?? "-").join());

test.each([
  ["removal", ["Rain,Rain,Sun", "Rain,Rain,Sun"]],
  ["first definition", ["-,-,Sun", "Sun,Sun,Sun"]],
])("new weather holds as it should have when the old one's %s is undone", (mistake, corrected) => {
  const table = new Table("5e", hero("ada"), hero("bo"));
  table.do("split", { id: "north", name: "North", characters: ["bo"] });
  const first = table.do("define-roll-table", weather("Rain"));
  table.do("pass-days", { party: "party", days: 3 });
  const { entry } = mistake === "removal" ? table.do("remove-roll-table", { rollTable: "sky" }) : first;
  table.do("define-roll-table", weather("Sun"));
  for (const id of ["party", "north"]) table.do("pass-days", { party: id, days: 5 });
  const uncorrected = skies(table);
  table.do("undo", { entry });
  expect([skies(table), audit(table.history)]).toEqual([corrected, undefined]);
  table.do("note", { text: "Later" });
  table.do("redo");
  expect([skies(table), audit(table.history)]).toEqual([uncorrected, undefined]);
});

test("new weather comes to all at the next party's dawn, when the one furthest ahead is rewound far behind it", () => {
  const table = new Table("5e", hero("ada"), hero("bo"));
  table.do("split", { id: "north", name: "North", characters: ["bo"] });
  table.do("define-roll-table", weather("Rain"));
  table.do("pass-days", { party: "north", days: 2 });
  const { entry } = table.do("pass-days", { party: "party", days: 9 });
  table.do("define-roll-table", weather("Sun"));
  table.do("pass-days", { party: "north", days: 12 });
  table.do("undo", { entry });
  expect([skies(table)[1], audit(table.history)]).toEqual(["Rain,Sun,Sun", undefined]);
});

test("a roll table that the weather already leads to comes to every party on the same day", () => {
  const table = new Table("5e", hero("ada"), hero("bo"));
  table.do("split", { id: "north", name: "North", characters: ["bo"] });
  // biome-ignore lint/suspicious/noThenProperty: it is a field of a row
  table.do("define-roll-table", { rollTable: { ...weather("").rollTable, rows: [{ say: "Rain", then: "wind" }] } });
  table.do("pass-days", { party: "party", days: 3 });
  table.do("define-roll-table", { rollTable: { id: "wind", name: "Wind", rows: [{ say: "Gale" }] } });
  for (const id of ["party", "north"]) table.do("pass-days", { party: id, days: 5 });
  expect([4, 5].map((day) => party(table.view, "north", { day }).results.length)).toEqual([1, 2]);
});

test("new weather does not wait for a party whose setting out is undone", () => {
  const table = new Table("5e", hero("ada"), hero("bo"), hero("cy", {}, { party: null }));
  table.do("split", { id: "north", name: "North", characters: ["bo"] });
  table.do("define-roll-table", weather("Rain"));
  const { entry } = table.do("form-party", { name: "Far", characters: ["cy"], startDay: 4 });
  table.do("define-roll-table", weather("Sun"));
  for (const id of ["party", "north"]) table.do("pass-days", { party: id, days: 5 });
  table.do("undo", { entry });
  expect([skies(table), audit(table.history)]).toEqual([["Sun,Sun,Sun", "Sun,Sun,Sun"], undefined]);
});

test("an item, or new rules, entered after a mistaken rewind leave alone the days that its undo brings back", () => {
  const table = new Table("5e", hero("ada"));
  table.do("define-item", { ...wood, daily: undefined });
  table.do("stock", { items: { wood: 10 } });
  table.do("pass-days", { days: 5 });
  const { entry } = table.do("rewind", { day: 3 });
  table.do("define-item", wood);
  table.do("set-rules", { rules: "adnd" });
  table.do("undo", { entry });
  table.do("pass-days", { days: 1 });
  const games = [5, 6].map((day) => table.history.characterTrack("ada").at(day).rules.preset);
  expect([woodLeft(table, 5), woodLeft(table), games, audit(table.history)]).toEqual([
    10,
    9,
    ["5e", "adnd"],
    undefined,
  ]);
});

test("a roll in the past is as secret as its table then was", () => {
  const table = new Table("5e", hero("ada"));
  const finds = { id: "finds", name: "Finds", rows: [{ say: "A ring" }] };
  table.do("define-roll-table", { rollTable: { ...finds, secret: true } });
  table.do("pass-days", { days: 2 });
  table.do("define-roll-table", { rollTable: finds });
  const isSecret = (day) => table.do("roll", { rollTable: "finds", day }).events[0].secret;
  expect([isSecret(2), isSecret(3)]).toEqual([true, undefined]);
  table.do("define-roll-table", { rollTable: { ...finds, secret: true } });
  const [{ id: before }] = table.do("note", { text: "Dusk", party: "party" }).events;
  expect(table.do("roll", { rollTable: "finds", before }).events[0].secret).toBe(true);
});

test("a line that is moved to another day keeps its place among definitions", () => {
  const table = new Table("5e", hero("ada"), hero("bo", {}, { party: null }));
  const stress = (start) => ({ meter: { id: "stress", name: "Stress", start, min: 0, max: 9 } });
  table.do("pass-days", { days: 2 });
  table.do("define-meter", stress(2));
  const [{ id }] = table.do("damage", { character: "ada", hp: 1 }).events;
  table.do("define-meter", stress(5));
  table.do("amend", { event: id, with: { character: "bo", day: 1 } });
  expect(table.sheet("bo").meters).toEqual({ stress: 2 });
});

test("a removal that is amended leaves what was defined after it", () => {
  const table = new Table("adnd", hero("ada"));
  const define = (id) => table.do("define-meter", { meter: { id, name: id, start: 0, min: 0, max: 9 } });
  for (const id of ["stress", "warmth"]) define(id);
  const event = table.do("remove-meter", { meter: "warmth" }).events[0].id;
  for (const id of ["stress", "luck"]) define(id);
  table.do("amend", { event, with: { name: "stress" } });
  expect(Object.keys(table.sheet("ada").meters)).toEqual(["luck", "stress", "warmth"]);
  expect(table.refusal("amend", { event, with: { name: "luck" } }).message).toContain("luck was defined after that");
});
