import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { fixture, newDesk } from "./desk.ts";

const party = fixture("party.csv").toString();
const lines = party.trimEnd().split("\n");
const withSeparator = (mark) => party.replace(/,(?! the)/g, mark);
const brief = ({ name, hp, maxHp, level, abilities, profile }) => [
  name,
  hp,
  maxHp,
  level,
  profile.hitDie,
  abilities.con,
  profile.appetite,
];
const RIGHT = [
  ["Zoë Ashdown", 20, 31, 4, 10, 15, 1.5],
  ["Quill, the Younger", 22, 22, 3, 8, 16, 0.75],
  ["Old Mossback", 1100, 1200, 0, 12, 19, 8],
];

async function read(file, options = {}, rules = "5e") {
  const desk = await newDesk(rules);
  const { reading } = await desk.roster(file, options);
  return { desk, reading, sheets: await desk.sheets() };
}
const refusal = async (file, options = {}) => (await newDesk()).refusal("roster", file, options);

describe("a table", () => {
  test.each([
    ["as it is", party],
    ["with a byte-order mark and Windows line ends", `\ufeff${party.replaceAll("\n", "\r\n")}`],
    ["with mixed line ends", party.replace("\n", "\r").replace("\n", "\r\n")],
    ["with tabs", withSeparator("\t")],
    [
      "with semicolons and decimal commas",
      withSeparator(";")
        .replace(/(\d)\.(\d)/g, "$1,$2")
        .replace("1200", "1.200"),
    ],
    ["with spaces around cells", withSeparator(" , ")],
    ["with thousands commas", party.replace("1200", '"1,200"')],
    ["under a title", `The Lantern Company, year 412\n\n${party}`],
    [
      "with blank rows, a repeated header and totals",
      [...lines.slice(0, 2), ",,,", lines[0], ...lines.slice(2), "Total,,7"].join("\n"),
    ],
    ["with headers in capitals", party.replace(lines[0], lines[0].toUpperCase())],
    ["with accents as separate marks", party.normalize("NFD")],
    ["in a code fence", `\`\`\`csv\n${party}\`\`\`\n`],
    [
      "in Markdown",
      withSeparator(" | ").replaceAll('"', "").replace(/^.+$/gm, "| $& |").replace("\n", "\n|---|:--|\n"),
    ],
  ])("reads %s", async (_, file) => {
    expect((await read(file)).sheets.map(brief)).toEqual(RIGHT);
  });

  test("is one entry, which a preview does not store and one undo takes back", async () => {
    const desk = await newDesk();
    const { basis } = await desk.roster(party, { preview: true });
    expect(await desk.entries()).toBe(1);
    await desk.roster(party, { basis });
    expect(await desk.entries()).toBe(2);
    await desk.do("undo");
    expect(await desk.sheets()).toEqual([]);
  });

  test("says what it assumed and ignored", async () => {
    const { reading, sheets } = await read("Race,Character,HP,Con\nElf,Ada,9,12\nOrc,Ada,7,\n");
    expect(sheets.map(({ id }) => id)).toEqual(["ada", "ada-2"]);
    expect(reading.ignored).toEqual(["Columns that are not read (Race)."]);
    expect(reading.assumed).toEqual([
      "No STR, DEX, INT, WIS, CHA given: 10 (Ada).",
      "No level given: 1 (Ada).",
      "No hit die given: d8 (Ada).",
      "No ability scores given: 10 (Ada).",
      "A name that is already taken is a second character (Ada as ada-2).",
    ]);
    expect(reading.choices.map(({ option }) => option)).toEqual(["hitDie"]);
    expect((await read("Name,HP\nAda,9", { hitDie: "d6" })).sheets[0].profile.hitDie).toBe(6);
  });

  test("reads wounded and multiclass characters as each edition has them", async () => {
    const file =
      'Name,Class,Hit dice,HP,STR\nAda,Cleric 5|Monk 2,2d8 + 5d10,15/40,18/76\nBo,Thief 1,d6,4 of 6,"16 (+3)"';
    const fifth = await read(file);
    expect(fifth.sheets.map((each) => [...brief(each).slice(1, 5), each.abilities.str])).toEqual([
      [15, 40, 7, 10, 18],
      [4, 6, 1, 6, 16],
    ]);
    expect((await read(file, {}, "adnd")).sheets[0].level).toBe(5);
  });

  test("keeps a player, a class without its levels, and any save", async () => {
    const { sheets } = await read("player_name,character_name,hp,class,dex_save\nSam,Ada,9,Cleric 5 / Monk 2,+4");
    expect(sheets[0].profile).toMatchObject({ player: "Sam", class: "Cleric / Monk", level: 7, saves: { dex: 4 } });
  });

  test("puts people in their parties, forming any that is new", async () => {
    const { sheets } = await read("Name,HP,Party\nAda,9,Goats\nBo,8,\nCy,7,town\nDi,6,goats");
    expect(sheets.map((each) => each.party)).toEqual(["goats", "party", null, "goats"]);
    expect((await read("Name,HP\nAda,9", { town: true })).sheets[0].party).toBeNull();
  });

  test.each([
    ["Held,Kraft,Zäh\nAda,9,14", { Held: "name", Kraft: "maxHp", Zäh: "con" }],
    ["Ada\t9\t14\n", { "Column 1": "name", "Column 2": "maxHp", "Column 3": "con" }],
  ])("lets the GM say what the columns of %j hold", async (file, columns) => {
    const { message, reading } = await refusal(file);
    expect(message).toContain("No column is headed Name");
    expect(reading.columns.map(({ header }) => header)).toEqual(Object.keys(columns));
    expect((await read(file, { columns: JSON.stringify(columns) })).sheets[0]).toMatchObject({
      name: "Ada",
      maxHp: 9,
      abilities: { con: 14 },
    });
  });

  test.each([
    ["Name,HP,Con\nAda,9,12\n\nBo,8,high", 'Row 4, column Con: "high" is not a whole number.'],
    ["Name,HP,Con\nAda,9,+2", 'Row 2, column Con: "+2" is a modifier.'],
    ["Name,HP,Con\nAda,9,140", "Row 2, column Con: That must be at most 100"],
    ["Name,HP\nAda,9.5", 'Row 2, column HP: "9.5" is not a whole number.'],
    ["Name,HP\nAda,#REF!", 'Row 2, column HP: "#REF!" is not'],
    ["Name,HP\nAda,", 'Row 2, column HP: "Ada" has no hit points.'],
    ["Name,HP\n,9", "Row 2, column Name: The name is missing."],
    ["Name,HP,HD\nAda,9,d7", 'Row 2, column HD: "d7" is not a d4'],
    ["Name,Level,HP\nAda,3,1,200", "Row 2: It has more cells than the header"],
    ['Name,HP\nAda,9\n"Bo,8\nCy,7', "Row 3: A quotation mark opens here and never closes."],
    ["Name,HP,Con,Con\nAda,9,14,2", 'Columns "Con" and "Con (2)" hold the same thing.'],
    ["Name,HP\n", "There are no rows below the header."],
    [" \n", "The file is empty."],
  ])("refuses %j", async (file, message) => {
    expect((await refusal(file)).message).toContain(message);
  });

  test("names the row of someone whom the rules refuse", async () => {
    expect(await refusal("Name,HP,Exhaustion\nAda,9,0\nBo,9,1", { party: "nort" })).toMatchObject({ row: 2 });
  });

  test("asks about a number that could be read two ways, unless another settles it", async () => {
    const file = "Name;HP;Appetite\nAda;9;1,250";
    expect(await refusal(file)).toMatchObject({ row: 2, column: "Appetite", choice: { option: "decimal" } });
    expect((await read(file, { decimal: "comma" })).sheets[0].profile.appetite).toBe(1.25);
    expect((await read(`${file}\nBo;8;0,5`)).sheets[0].profile.appetite).toBe(1.25);
  });

  test.each([
    ["windows-1252", Buffer.from("Name,HP\nZo\xeb d\x92Ys,9", "latin1")],
    ["utf-16le", Buffer.from("\ufeffName\tHP\nZoë d’Ys\t9", "utf16le")],
  ])("asks how %s text was saved", async (encoding, file) => {
    expect((await refusal(file)).choice.values.map(({ value }) => value)).toContain(encoding);
    expect((await read(file, { encoding })).sheets[0].name).toBe("Zoë d’Ys");
  });

  test.each([
    ["bytes", "x".repeat(10 * 2 ** 20 + 1)],
    ["rows", `Name,HP\n${",\n".repeat(100_000)}`],
    ["columns", `Name,HP${",x".repeat(200)}\nAda,9`],
    ["characters", `Name,HP\n${"Ada,9\n".repeat(1_001)}`],
  ])("refuses too many %s", async (_, file) => {
    expect((await refusal(file)).kind).toBe("too-large");
  });
});

describe("a workbook", () => {
  const workbook = () =>
    writeWorkbook([
      {
        sheet: "Loot",
        data: [
          ["Item", "Gold"],
          ["Bell", 200],
        ],
      },
      { sheet: "Heroes", data: [["Our heroes"], [], ["Name", "HP", "Appetite"], ["Zoë", 9, 1.125]] },
      {
        sheet: "Hirelings",
        data: [
          ["Name", "HP"],
          ["Bo", 4],
        ],
      },
    ]).toBuffer();
  const withSheet = async (xml) =>
    zipSync({ ...unzipSync(await workbook()), "xl/worksheets/sheet1.xml": strToU8(xml) }, { level: 1 });

  test("is read from the sheet that looks most like a roster, or the one named", async () => {
    const { sheets, reading } = await read(await workbook());
    expect(sheets.map(brief)).toEqual([["Zoë", 9, 9, 1, 8, 10, 1.125]]);
    expect(reading.ignored).toContain("Other sheets (Loot, Hirelings).");
    expect((await read(await workbook(), { sheet: "hirelings" })).sheets[0].name).toBe("Bo");
  });

  test("is refused if it inflates too far, whatever size it claims", async () => {
    const bomb = Buffer.from(await withSheet(" ".repeat(31 * 2 ** 20)));
    const claim = Buffer.from(Uint32Array.of(31 * 2 ** 20).buffer);
    for (let at = bomb.indexOf(claim); at >= 0; at = bomb.indexOf(claim)) bomb.writeUInt32LE(100, at);
    expect(await refusal(bomb)).toMatchObject({ kind: "too-large", message: expect.stringContaining("unpacks") });
  });

  test("is refused if one cell lies in the far corner", async () => {
    const corner =
      '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
    expect((await refusal(await withSheet(corner))).message).toContain("spans over");
  });

  test("is refused by its cause if it is cut short, or something else", async () => {
    expect((await refusal((await workbook()).subarray(0, 1_500))).message).toMatch(/damaged|not an .xlsx/);
    expect((await refusal(zipSync({ "content.xml": strToU8("<a/>") }))).message).toContain("not an .xlsx workbook");
    expect((await refusal(Buffer.from("d0cf11e0a1b11ae1", "hex"))).message).toContain("old .xls");
  });
});

describe("a typed list", () => {
  test.each([
    ["Jepper 12", ["Jepper", 12, 12, 1, 8, 10]],
    ["Jepper, 12", ["Jepper", 12, 12, 1, 8, 10]],
    ["Jepper Quill: 12hp", ["Jepper Quill", 12, 12, 1, 8, 10]],
    ["- Maren, fighter 4, 20/31 hp, CON 15", ["Maren", 20, 31, 4, 8, 15]],
    ["2. Odile (level 3 cleric) HP 19 con 13 d6 AC 15", ["Odile", 19, 19, 3, 6, 13]],
    ["Tobbin 14 hp 12 CON 3rd level", ["Tobbin", 14, 14, 3, 8, 12]],
    ["Brannoch the fighter 3 / thief 2 - hp 10, max hp 34", ["Brannoch", 10, 34, 5, 8, 10]],
    ["Guard 2, 11 hp", ["Guard 2", 11, 11, 1, 8, 10]],
    ["Max 9 hp", ["Max", 9, 9, 1, 8, 10]],
    ["Pell 17 hp, 11 15 12 14 10 16", ["Pell", 17, 17, 1, 8, 12]],
  ])("reads %j", async (line, right) => {
    const { sheets } = await read(`The party:\n${line}\n\nZed 1 hp\n`);
    expect(brief(sheets[0]).slice(0, 6)).toEqual(right);
    expect(sheets).toHaveLength(2);
  });

  test.each([
    ["Ada 9\nJepper", 'Line 2: "Jepper" needs a name and hit points.'],
    ["Jepper 3 12", "Line 1: What are 3, 12?"],
    ["Ada 12 hp, Bo 9 hp", "Line 1: It gives Hit points twice."],
    ["Ada 12 hp, CON -1", "Line 1:"],
  ])("refuses %j", async (file, message) => {
    expect((await refusal(file)).message).toContain(message);
  });

  test("says what it made of a bare number, and which words it left", async () => {
    const { reading } = await read("Jepper 12, halfling");
    expect(reading.assumed).toContain("A number by itself is the hit points (line 1).");
    expect(reading.ignored).toEqual(["Words that are not read (halfling)."]);
  });
});
