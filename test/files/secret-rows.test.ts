import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { newDesk } from "./desk.ts";

const company = () => newDesk("5e", { name: "Ada", maxHp: 30 });

async function expectSecret(file, options = {}) {
  const desk = await company();
  await desk.log(file, options);
  const [players, gm] = [await desk.report(), await desk.report({ audience: "gm" })];
  expect([players.includes("lich"), players.includes("Rain"), gm.includes("lich")]).toEqual([false, true, true]);
}

test.each([
  ["Secret", "yes", ""],
  ["GM only?", "x", "no"],
  ["is_hidden", "TRUE", "FALSE"],
  ["DMOnly", "✅", ""],
  ["Not for players", "1", "0"],
  ["Unrevealed", "y", ""],
  ["Public", "", "x"],
  ["Players know", "no", ""],
  ["Visibility", "GM", "Players"],
  ["Tags", '"plot, secret"', "weather"],
  ["", "GM only", ""],
  ["Secret,Private", ",x", ","],
])("the column %j keeps a row marked %j from players", (header, secret, open) =>
  expectSecret(`Day,Note,${header}\n1,The duke is a lich,${secret}\n1,Rain,${open}`),
);

test.each([
  "Day,Event,GM notes\n1,Rain,The duke is a lich",
  ",,GM only\nDay,Event,Notes\n1,Rain,The duke is a lich",
  "Day 1,The duke is a lich,secret\nDay 2,Rain,",
  "Day,Note\n1,Rain\n,GM only:\n1,The duke\n2,is a lich",
  "Day,Note\n1,Rain\n--- Secrets ---,\n1,A lich",
  "Day,Type,Note\n1,secret,The duke is a lich\n1,note,Rain",
  "Day,Event\n1,GM only: the duke is a lich\n1,Rain on the secret door",
  "Day,Event\n1,The duke is a lich (secret)\n1,Rain",
  "Day,Who,Action,Amount,Note,Secret\n1,Ada,poison,1,by the lich,yes\n1,,note,,Rain,",
  "## Day 1\n- The duke is a lich #secret\n- Rain",
  "## Day 1\n- Secret:\n  - The duke is a lich\n- Rain",
  "## Day 1\nRain\n\nGM only:\n\n- The duke\n- is a lich",
  "## Day 1\n### GM notes\nHe is\n\na lich\n### Weather\nRain",
  "## Day 1 (secret)\nA lich\n## Day 2\nRain",
  "## Day 1\n> [!secret]\n> The duke\n>\n> is a lich\n\nRain",
  "## Day 1\n%%\nThe duke\n\nis a lich\n\n%%\n\nRain",
  "## Day 1\n<!-- a lich -->\n\nRain",
  "## Day 1\n- The duke is ||a lich||\n- Rain",
  "## Day 1\n||The duke\n\nis a lich\n\nand old||\n\nRain",
  "## Day 1\n- ||The duke\n- is a lich||\n- Rain",
  "## Day 1\n||\n- The duke is a | b\n- lich\n\n||\n\nRain",
  "## Day 1\n||The duke\n## Day 2: a lich||\n## Day 3\nRain",
  "## Day 1\n%% a || b %%\n\nRain --> hail\n\n%% The duke\n\nis a lich\n\n%%",
  "Day,Note\n1,||The duke\n1,is a lich\n2,and old||\n2,Rain",
  "Day 1: The duke is a lich (GM only)\nDay 2: Rain",
  "Day 1: Rain\nDay 2: The duke is a lich (GM only)",
])("%j keeps its secret", (file) => expectSecret(file));

test("a page whose properties say that it is secret is secret throughout", async () => {
  const desk = await company();
  await desk.log("---\ntags: [gm-only]\n---\n# Day 1\nA lich\n# Day 2\nAnother lich");
  expect(await desk.report()).not.toContain("lich");
});

const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const CSV = "Day,Note\n1,A lich";
const TABLE = "| Day | Note |\n| --- | --- |\n| 1 | A lich |";

/** Each sheet is its attributes, its rows as CSV, and any `rows` and `columns` that have attributes of their own. */
function workbookOf(...sheets) {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const xmlOf = ([, text, { rows = {}, columns = "" } = {}]) => {
    const all = text.split("\n").map((line, row) => {
      const cells = line.split(",").map((cell, at) => `<c r="${"ABC"[at]}${row + 1}" t="str"><v>${cell}</v></c>`);
      return `<row r="${row + 1}" ${rows[row + 1] ?? ""}>${cells.join("")}</row>`;
    });
    return `<worksheet><cols><col ${columns}/></cols><sheetData>${all.join("")}</sheetData></worksheet>`;
  };
  const listed = sheets.map(([attributes], n) => `<sheet ${attributes} sheetId="${n + 1}" r:id="r${n}"/>`);
  const related = sheets.map((_, n) => `<Relationship Id="r${n}" Type="${relations}/worksheet" Target="s/${n}.xml"/>`);
  return zipped({
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    ...Object.fromEntries(sheets.map((sheet, n) => [`xl/s/${n}.xml`, xmlOf(sheet)])),
  });
}

const workbook = (sheet, text = CSV) => workbookOf([`name="${sheet}"`, text]);

async function whoSeesTheLich(file, options = {}) {
  const desk = await company();
  await desk.log(file, options);
  if ((await desk.report()).includes("lich")) return "players";
  return (await desk.report({ audience: "gm" })).includes("lich") ? "GMs" : "nobody";
}

test.each([
  ["GM only", "GMs"],
  ["Secret", "GMs"],
  ["DM's notes", "GMs"],
  ["Session 12 - not for players", "GMs"],
  ["🔒 Plot", "GMs"],
  ["Session 12", "players"],
  ["The road to the hidden valley", "players"],
])("what is titled %j, in any way, is for %s", async (title, audience) => {
  const seen = {
    sheet: await whoSeesTheLich(workbook(title)),
    heading: await whoSeesTheLich(`## ${title}\n${TABLE}`),
    outerHeading: await whoSeesTheLich(`# ${title}\n## Monday\n${TABLE}`),
    leadIn: await whoSeesTheLich(`**${title}:**\n\n${TABLE}`),
    lineAbove: await whoSeesTheLich(`${title},\n${CSV}`),
    diary: await whoSeesTheLich(`# ${title}\n## Day 1\nA lich`),
    file: await whoSeesTheLich(CSV, { filename: `${title}.csv` }),
    folder: await whoSeesTheLich(zipped({ [`vault/${title}/Day 1.md`]: "A lich" })),
  };
  expect(Object.entries(seen).filter(([, who]) => who !== audience)).toEqual([]);
});

test.each([
  [`---\ntags: [gm-only]\n---\n${TABLE}`, "GMs"],
  [`> [!secret]\n>\n${TABLE.replace(/^/gm, "> ")}`, "GMs"],
  [`%%\n\n${TABLE}\n\n%%`, "GMs"],
  [`# Secrets of the old duke\n${TABLE}`, "GMs"],
  [`## GM only\nNothing yet\n## Travel\n${TABLE}`, "players"],
  [`GM: Sam\n\n${TABLE}`, "players"],
  [`GM: Sam,\n${CSV}`, "players"],
])("the table in %j is for %s", async (file, audience) => expect(await whoSeesTheLich(file)).toBe(audience));

test.each(["hidden-valley-log.csv", "marches-log-with-secrets.csv"])("%s is no secret by its name", async (filename) =>
  expect(await whoSeesTheLich(CSV, { filename })).toBe("players"),
);

const THIRD_HIDDEN = { columns: 'min="3" max="16384" hidden="1"' };

test.each([
  ["a row", "Day,Note\n1,Rain\n1,A lich", { rows: { 3: 'hidden="1"' } }],
  [
    "a row, as LibreOffice saves it",
    "Day,Note\n1,Rain\n1,A lich",
    { rows: { 2: 'hidden="false"', 3: 'hidden="true"' } },
  ],
  ["a row with no height", "Day,Note\n1,A lich\n1,Rain", { rows: { 2: 'ht="0"', 3: 'ht="15"' } }],
  ["a column of notes", "Day,Event,Notes\n1,Rain,A lich", THIRD_HIDDEN],
  ["a column of events", "Day,Note,Event\n1,Rain,A lich", THIRD_HIDDEN],
  ["a column of ticks", "Day,Note,Secret\n1,Rain,\n1,A lich,x", THIRD_HIDDEN],
])("what a workbook hides is kept from players: %s", (_, text, hidden) =>
  expectSecret(workbookOf(['name="Log"', text, hidden])),
);

test.each(["hidden", "veryHidden"])("a sheet that is %s is the last to be taken, and is secret", async (state) => {
  const plot = [`name="Plot" state="${state}"`, "Day,Note,Party\n1,A lich,"];
  const both = workbookOf(plot, ['name="Log"', "Day,Note\n1,Rain"]);
  expect(await whoSeesTheLich(workbookOf(plot))).toBe("GMs");
  expect(await whoSeesTheLich(both)).toBe("nobody");
  expect(await whoSeesTheLich(both, { sheet: "Plot" })).toBe("GMs");
});

test("a roster's hidden row is refused, and its hidden class is left out unless the GM asks for it", async () => {
  const desk = await company();
  const roster = (hidden) => workbookOf(['name="Party"', "Name,HP,Class\nBo,9,Assassin", hidden]);
  expect((await desk.refusal("roster", roster({ rows: { 2: 'hidden="1"' } }))).message).toMatch(/^Row 2, hidden or/);
  await desk.roster(roster(THIRD_HIDDEN));
  expect((await desk.sheet("bo")).profile.class).toBeUndefined();
  await desk.roster(roster(THIRD_HIDDEN), { columns: '{"Class":"class"}' });
  expect((await desk.sheet("bo")).profile.class).toBe("Assassin");
});

test("a secret sheet is refused if it holds what players always see", async () => {
  const desk = await company();
  const log = await desk.refusal("log", workbook("GM only", "Day,Who,Action\n1,Ada,died"));
  const roster = await desk.refusal("roster", workbook("Secret NPCs", "Name,HP\nThe spy,9"));
  expect(log.message).toMatch(/^Row 2, under .GM only.: This row is secret/);
  expect(roster.message).toMatch(/^Row 2, under .Secret NPCs.: This row is secret/);
});

test.each([
  ["log", "Day,Who,Action,Secret\n1,Ada,died,yes", "Row 2, column Secret: This row is secret, but the action kill"],
  ["log", "Day,Who,Action,Note\n1,Ada,eat,Secret: it is ghoul", "Row 2, column Note: This row is secret"],
  ["log", "Day,Note,Secret\n1,A lich,until day 9", 'Row 2, column Secret: "until day 9" does not say whether'],
  ["log", "Day,Who,Action,Amount,Secret\n1,Ada,poison,1,\n1,Ada,roll,2,x", "Row 3, column Secret: A roll is only as"],
  ["log", "Day,Doings,Secret\nDay 1,A lich,yes", "No column is headed Action or Note"],
  ["roster", "---\nname: Spy\nhp: 9\ntags: [npc, gm-only]\n---", "Properties, tags: This row is secret"],
  ["roster", "Name,HP,Hidden\nBo,9,\nThe spy,9,yes", "Row 3, column Hidden: This row is secret"],
  ["roster", "Bo 9\nThe spy, 9 hp (secret)", "Line 2: This row is secret"],
  ["roster", "Bo 9\n\n## GM only\nThe spy, 9 hp", "Line 4: This row is secret"],
  ["roster", "Bo 9\nSecret:\nThe spy, 9 hp", "Line 3: This row is secret"],
  ["roster", "Bo 9\n%% The spy, 9 hp %%", "Line 2: This row is secret"],
  ["roster", "---\ntags: [gm-only]\n---\nThe spy, 9 hp", "Line 4: This row is secret"],
  ...[
    "## GM only\n```statblock\nname: Spy\nhp: 9\n```",
    "%%\n\n```statblock\nname: Spy\nhp: 9\n```\n\n%%",
    "> [!secret]\n> ```statblock\n> name: Spy\n> hp: 9\n> ```",
  ].map((block) => ["roster", `---\ntype: npc\n---\n# Spy\n\n${block}`, "This row is secret"]),
  ["roster", zipped({ "GM only/spy.json": "{}" }), '"GM only" sounds secret'],
])("the %s %j is refused rather than shown", async (kind, file, message) => {
  expect((await (await company()).refusal(kind, file)).message).toContain(message);
});

test("the GM can say that such a column holds something else", async () => {
  await expectSecret("Day,Note,Secret\n1,Rain,The duke is a lich", { columns: '{"Secret":"secretNote"}' });
  const { events } = await (await company()).log("Day,Note,GM\n1,Rain,Sam", { columns: '{"GM":"ignore"}' });
  expect(events).toMatchObject([{ text: "Rain" }]);
});
