import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { newDesk } from "./desk.ts";

async function read(file, options = {}) {
  const desk = await newDesk();
  await desk.do("set-calendar", { calendar: "gregorian" });
  const { events, reading } = await desk.rollTables(file, options);
  return { reading, tables: events.map(({ rollTable }) => rollTable) };
}

/** "Fen 1d6 / 1-4 Mist / 5 [Winter] Ice" */
function brief({ name, roll, secret, rows }) {
  const line = ({ range, when, say, then }) =>
    [range, when && `[${Object.values(when).flat()}]`, say, then && `> ${then}`]
      .filter((part) => part !== undefined)
      .join(" ");
  return [`${name} ${roll}${secret ? " secret" : ""}`, ...rows.map(line)].join(" / ");
}
const briefs = async (file, options) => (await read(file, options)).tables.map(brief).join(" // ");
const FEN = "Fen 1d6 / 1-4 Mist, knee deep / 5-6 {2d4} leeches";

test.each([
  "d6 Fen\n1–4 Mist, knee deep\n5—6 2d4 leeches",
  "Fen\n1D6 Result\n1 - 4. Mist, knee\ndeep\n5 to 6: 2d4\nlee-\nches\n",
  "Table 3: Fen (roll 1d6)\r\n\r\n1-4) Mist, knee deep\r\n\r\n5+ 2d4 leeches\r\n",
  "## Fen\n- **1-4** Mist, knee deep\n- **5-6** 2d4 leeches",
  "d6\tFen\n1-4\tMist, knee\ndeep\n5-6\t2d4 leeches",
  'Fen,\n,\nd6,Result\n1-4,"Mist, knee deep"\n5-6,2d4 leeches',
  ";Min;Max;Fen\n;1;4;Mist, knee deep\n;5;6;2d4 leeches",
  'Fen,Weight\n"Mist, knee deep",4\n2d4 leeches,2',
  'Roll,Fen\n04-Jan,"Mist, knee deep"\n2027-06-05,2d4 leeches',
  "---\ntags: [wild]\n---\n| dice: 1d6 | Fen |\n|-|-|\n| 1-4 | *Mist*, knee deep |\n| 5–6 | `dice: 2d4` leeches |\n\n^fen",
  'rollTables:\n  - {id: fen, name: Fen, roll: 1d6, rows: [{range: 1-4, say: "Mist, knee deep"}, {range: 5-6, say: "{2d4} leeches"}]}',
])("%j is the fen", async (file) => expect(await briefs(file)).toBe(FEN));

test.each([
  ["d% Fen\n01–95 Mist\n96–00 A bell", "Fen 1d100 / 1-95 Mist / 96-100 A bell"],
  ["d100 Fen\n00–95 Mist\n96–99 A bell", "Fen 1d100-1 / 0-95 Mist / 96-99 A bell"],
  ["Fen\n1-9 Mist\n0 A bell", "Fen 1d10 / 1-9 Mist / 10 A bell"],
  ["Fen\n2 Mist\n3-11 Rain\n12 A bell", "Fen 2d6 / 2 Mist / 3-11 Rain / 12 A bell"],
  ["2d6 Fen\n3 or less Mist\n4+ Rain", "Fen 2d6 / 2-3 Mist / 4-12 Rain"],
  ["Fen\n11-36 Mist\n41-66 Rain", "Fen d66 / 11-36 Mist / 41-66 Rain"],
  ["Mist\nA ﬂooded path\nRain", "Roll table 1d3 / 1 Mist / 2 A flooded path / 3 Rain"],
  ["01-04|Mist\n05-08|Rain", "Roll table 1d8 / 1-4 Mist / 5-8 Rain"],
  [
    "d4 Fen\n1 A light\n30 feet away\n2 Wolves,\n4 of them\n3-4 Rain",
    "Fen 1d4 / 1 A light 30 feet away / 2 Wolves, 4 of them / 3-4 Rain",
  ],
  ["d4 Fen d4 Fen\n1 Mist 3 Hail\n2 Rain 4 Snow", "Fen 1d4 / 1 Mist / 2 Rain / 3 Hail / 4 Snow"],
  ["d4,Fen,d4,Fen\n1,Mist,3,Hail\n2,Rain,4,Snow", "Fen 1d4 / 1 Mist / 2 Rain / 3 Hail / 4 Snow"],
  [
    "d2 Fen\n1 Mist\n2 Heavy\nrain\nd2 Moor\n1 Wind\n2 Hail",
    "Fen 1d2 / 1 Mist / 2 Heavy rain // Moor 1d2 / 1 Wind / 2 Hail",
  ],
  ["d4 Fen\n1-2 Mist\nd4 Fen\n3-4 Rain\n\nPage 12", "Fen 1d4 / 1-2 Mist / 3-4 Rain"],
  ["d2,Monster,Number\n1,Wolf,2d4\n2,—,", "Roll table 1d2 / 1 Wolf; Number: {2d4} / 2"],
  ["d2,Fen,GM notes\n1,A hermit,A lich\n2,Rain,", "Roll table 1d2 secret / 1 A hermit; GM notes: A lich / 2 Rain"],
  ["d2 Fen\n1 A hermit ||a lich||\n2 Rain", "Fen 1d2 secret / 1 A hermit ||a lich|| / 2 Rain"],
  ["d2,Fen\n1,A hermit %%a lich%%\n2,Rain", "Fen 1d2 secret / 1 A hermit %%a lich%% / 2 Rain"],
  ["---\ntags: [gm-only]\n---\nd2 Fen\n1-2 A lich", "Fen 1d2 secret / 1-2 A lich"],
  ["GM only,\nFen,\nd2,Result\n1-2,A lich", "Fen 1d2 secret / 1-2 A lich"],
  [
    "# GM only\n## Fen\nd2 Result\n1-2 A lich\n\n# Moor\nd2 Result\n1-2 Wind",
    "Fen 1d2 secret / 1-2 A lich // Moor 1d2 / 1-2 Wind",
  ],
])("%j is %s", async (file, right) => expect(await briefs(file)).toBe(right));

test.each([
  [
    "d2,Summer,Fall/Winter\n1,Sun,Sleet\n2,Haze,Snow",
    "1 [Summer] Sun / 1 [Autumn,Winter] Sleet / 2 [Summer] Haze / 2 [Autumn,Winter] Snow",
  ],
  [
    "d2 Summer Winter\n1 Hot sun Sleet\n2 haze snow",
    "1 [Summer] Hot sun / 1 [Winter] Sleet / 2 [Summer] haze / 2 [Winter] snow",
  ],
  ["Monster,Woods,Marsh\nWolf,1-4,1\nLeech,—,2-4", "1-4 [forest] Wolf / 1 [swamp] Wolf / 2-4 [swamp] Leech"],
  ["Roll,Season,Terrain,Weather\n1,winter,Hills,Snow\n1-2,any,,Rain", "1 [Winter,hills] Snow / 1-2 Rain"],
])("the columns of %j become conditions", async (file, right) => {
  expect((await briefs(file)).replace(/^.*? \/ /, "")).toBe(right);
});

test("each table of a page comes in, and one with no numbers is named", async () => {
  const table = (title, rows) => `## ${title}\n\n| d2 | Result |\n|-|-|\n${rows}\n\n`;
  const page =
    table("Fen", "| 1-2 | Mist |") + table("Prices", "| Rope | cheap |") + table("GM only", "| 1-2 | A lich |");
  const { tables, reading } = await read(page);
  expect(tables.map(brief)).toEqual(["Fen 1d2 / 1-2 Mist", "GM only 1d2 secret / 1-2 A lich"]);
  expect(reading.ignored).toEqual(["Tables with no numbers to roll (Prices)."]);
});

const foundry = (mist, leeches, more = {}) =>
  JSON.stringify({
    name: "Fen",
    formula: "1d6",
    results: [
      { range: [5, 6], ...leeches },
      { range: [1, 4], ...mist },
    ],
    ...more,
  });

test.each([
  [11, { type: 0, text: "Mist, knee deep" }, { type: 0, text: "[[2d4]] @Compendium[dnd5e.monsters.a1]{leeches}" }],
  [
    12,
    { type: "text", text: "<p>Mist,&nbsp;<b>knee</b> deep</p>" },
    { type: "pack", text: "[[/r 2d4 # count]] leeches" },
  ],
  [
    13,
    { type: "text", name: "", description: "<p>Mist,</p><p>knee deep</p>" },
    { name: "2d4 leeches", description: "" },
  ],
  [
    14,
    { type: "document", name: "Mist, knee deep", documentUuid: null },
    { description: "[[/r 2d4]] @UUID[Actor.a1]{leeches}" },
  ],
])("Foundry %i's export is the fen", async (_, mist, leeches) => {
  expect(await briefs(foundry(mist, leeches))).toBe(FEN);
  expect(await briefs(foundry(mist, leeches, { formula: "" }))).toBe(FEN);
});

test("Foundry's results on one number come together, and a link to a table rolls on it", async () => {
  const linked = foundry(
    { text: "Mist" },
    { range: [1, 4], name: "Moor", documentUuid: "RollTable.b2" },
    { formula: "1d4" },
  );
  const files = zipSync({
    "fen.json": strToU8(linked),
    "moor.txt": strToU8("1-2 Wind"),
    "about.md": strToU8("Our tables"),
  });
  expect(await briefs(files)).toBe("Fen 1d4 / 1-4 Mist > Moor // moor 1d2 / 1-2 Wind");
});

test.each([
  ["d12 + d8 Fen\n2-20 Mist", "cannot roll 1d12+d8"],
  ["d6,Fen\n1-2,Mist\n6-3,Rain", 'Row 3: "6-3" is not a number, or a range'],
  ["d2 Summer Winter\n1 hot sun sleet", "Put a tab or a | between them"],
  ["Roll,Season,Weather\n1,Monsoon,Rain", '"Monsoon" is no season or terrain'],
  ["1\n2\n3", "has no results beside its numbers"],
  ["1 Mist\n".repeat(6_000), "at most 5000 lines"],
])("what cannot be read is refused with its cause (%#)", async (file, cause) => {
  expect((await (await newDesk()).refusal("roll-tables", file)).message).toContain(cause);
});

const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const date = (day, format) => ({ value: new Date(day), type: Date, format });
const percent = (value) => ({ value, type: Number, format: "0%" });

// biome-ignore format: a sheet reads best by rows
test.each([
  ["numbers and text", [[], [null, "d10", "Result"], [null, "1-8", "Mist"], [null, 9, 40], [null, 0, "A bell"]], "1d10 / 1-8 Mist / 9 40 / 10 A bell"],
  ["ranges that became days", [[date("2026-01-04", "d-mmm"), "Mist"], [date("2026-06-05", "d-mmm"), "Rain"]], "1d6 / 1-4 Mist / 5-6 Rain"],
  ["a range that became a month", [[date("2026-02-01", "d-mmm"), "Mist"], [date("2020-03-01", "mmm-yy"), "Rain"]], "1d20 / 1-2 Mist / 3-20 Rain"],
  ["a first range that became a month", [[date("2040-01-01", "mmm-yy"), "Mist"], ["41-100", "Rain"]], "1d100 / 1-40 Mist / 41-100 Rain"],
  ["percentages", [["Result", "Chance"], ["Mist", percent(0.07)], ["Rain", percent(0.93)]], "1d100 / 1-7 Mist / 8-100 Rain"],
])("a workbook's %s", async (_, Fen, right) => expect(await briefs(await workbook({ Fen }))).toBe(`Fen ${right}`));

test("each sheet of a workbook comes in, as secret as its name", async () => {
  const rows = (words) => [["1-2", words]];
  const file = await workbook({ Fen: rows("Mist"), Empty: [], About: [["By Sam"]], "GM only": rows("A lich") });
  expect(await briefs(file)).toBe("Fen 1d2 / 1-2 Mist // GM only 1d2 secret / 1-2 A lich");
});
