import { hazardKind, rollTableKind } from "@waybread/core";
import { libraryFile } from "@waybread/service/files/library/file.ts";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { newDesk } from "./desk.ts";

const meter = (id) => ({ meter: { id, name: id.toUpperCase(), start: 0, min: 0, max: 9 } });
const hazard = (id, each) => ({
  hazard: { id, name: `The ${id}`, kind: "curse", stages: [{ name: "ill", every: "1 day", each }] },
});
const table = (id, row) => ({ rollTable: { id, name: `The ${id}`, rows: [row] } });
const idsIn = (file) => Object.values(load(file)).flatMap((list) => list.map(({ id }) => id));

test("a definition is saved with the campaign's own that it names, and so comes in elsewhere", async () => {
  const [desk, other] = [await newDesk(), await newDesk()];
  for (const id of ["dread", "luck", "fame"]) await desk.do("define-meter", meter(id));
  for (const name of ["Arrow", "Rope"]) await desk.do("define-item", { name });
  await desk.do("define-hazard", hazard("chill", { meters: { DREAD: 1 } }));
  await desk.do("define-hazard", hazard("itch", { damage: 1 }));
  const moor = { expose: "the chill", each: { meters: { luck: 1 } }, stock: { items: { arrows: 2, torch: 1 } } };
  await desk.do("define-roll-table", table("moor", moor));
  // biome-ignore lint/suspicious/noThenProperty: it is text
  await desk.do("define-roll-table", table("fen", { expose: { hazard: "sewer-plague" }, then: "The moor" }));
  await desk.do("define-roll-table", table("road", { say: "Dust" }));
  const saved = (kind, named?) => desk.read((view) => libraryFile(view, [kind], "yaml", named));

  const file = await saved(rollTableKind, "fen");
  expect(idsIn(file).sort()).toEqual(["arrow", "chill", "dread", "fen", "luck", "moor"]);
  expect((await other.rollTables(file)).events).toHaveLength(6);
  expect(idsIn(await saved(hazardKind)).sort()).toEqual(["chill", "dread", "itch"]);
});
