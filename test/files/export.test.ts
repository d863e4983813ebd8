import { OWNER } from "@waybread/projections";
import { playDemo } from "@waybread/service/demo/demo.ts";
import { exportFile } from "@waybread/service/files/export.ts";
import { guarded, unguarded } from "@waybread/service/files/formats/csv.ts";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import markdown from "markdown-it";
import { describe, expect, test } from "vitest";
import { deskAt, newDesk, temporaryCampaigns } from "./desk.ts";

const ada = { name: "Ada", maxHp: 30 };
const bo = { name: "Bo", maxHp: 30 };

/** Without its last entry, which has what only a whole ledger carries. */
async function demo() {
  const campaigns = await temporaryCampaigns();
  const desk = await deskAt(campaigns, await playDemo(campaigns, OWNER));
  await desk.do("undo");
  return desk;
}

const withoutEventIds = (read) => JSON.parse(JSON.stringify(read, (key, value) => (key === "event" ? "an id" : value)));

async function expectToReadBack(desk) {
  const copy = await newDesk("5e-2024");
  await copy.log(await desk.logCsv());
  expect(await copy.sheetsCsv()).toBe(await desk.sheetsCsv());
  const withoutIds = (parties) =>
    withoutEventIds(parties).map(({ news, session, ...party }) => ({
      ...party,
      session: session?.title,
      news: news.map(({ text }) => text),
    }));
  expect(withoutIds(await copy.parties())).toEqual(withoutIds(await desk.parties()));
  return copy;
}

describe("the log's CSV reads back to the same sheets on every day", () => {
  test("for the demo, with its secrets still secret", async () => {
    const desk = await demo();
    const copy = await expectToReadBack(desk);
    expect(withoutEventIds(await copy.sheets())).toEqual(withoutEventIds(await desk.sheets()));
    expect(await copy.report()).not.toContain("cistern");
  });

  test("with dice from the table and from the ledger, a split and a merge", async () => {
    const desk = await newDesk("5e", ada, bo);
    await desk.do("set-supplies", { pounds: 20.125, pints: 90 });
    await desk.do("pass-days", { days: 2, water: "half", dice: { ada: [20, 3] } });
    await desk.do("split", { name: "Scouts", characters: ["bo"] });
    await desk.do("poison", { character: "bo", lethality: 4, doses: 2 });
    await desk.do("pass-rounds", { party: "scouts", rounds: 4 });
    await desk.do("pass-hours", { party: "scouts", hours: 30 });
    await desk.do("merge", { party: "party", into: "scouts" });
    await expectToReadBack(desk);
  });

  test("after a struck-out day, a skipped meal, a changed one and a backdated wound in town", async () => {
    const desk = await newDesk("adnd", ada, { ...bo, party: null });
    await desk.do("set-supplies", { pounds: 30 });
    const { events } = await desk.do("pass-days", { days: 8 });
    await desk.do("join", { character: "bo" });
    await desk.do("damage", { character: "bo", hp: 9, day: 6 });
    await desk.do("undo-day", { day: 2 });
    const drink = (day) => events.find((event) => event.type === "drank" && event.day === day).id;
    await desk.do("undo", { event: drink(5) });
    await desk.do("amend", { event: drink(7), with: { pints: 1 } });
    await expectToReadBack(desk);
  });

  test("when the day after a skipped meal is struck out", async () => {
    const desk = await newDesk("adnd", ada);
    const { events } = await desk.do("pass-days", { days: 8 });
    await desk.do("undo", { event: events.find(({ type }) => type === "drank").id });
    await desk.do("undo-day", { day: 2 });
    await expectToReadBack(desk);
  });

  test("when the rules changed with the parties on different days", async () => {
    const desk = await newDesk("adnd", ada, bo);
    await desk.do("split", { name: "Scouts", characters: ["bo"] });
    await desk.do("pass-days", { party: "party", days: 5, food: "none" });
    await desk.do("set-rules", { rules: "5e" });
    await desk.do("pass-days", { party: "scouts", days: 6, food: "none" });
    await expectToReadBack(desk);
  });

  test("in two ranges of days", async () => {
    const [desk, copy] = [await demo(), await newDesk()];
    await copy.log(await desk.logCsv({ toDay: 19 }));
    await copy.log(await desk.logCsv({ fromDay: 20 }));
    expect(await copy.sheetsCsv()).toBe(await desk.sheetsCsv());
  });
});

test("the demo's log, with its roll table and its journey, is refused for the whole ledger", async () => {
  const campaigns = await temporaryCampaigns();
  const [desk, copy] = [await deskAt(campaigns, await playDemo(campaigns, OWNER)), await newDesk()];
  for (const query of [{}, { audience: "players" }, { fromDay: 44 }]) {
    const { message } = await copy.refusal("log", await desk.logCsv(query), { checks: "ignore" });
    expect(message).toMatch(/roll tables, journeys and meters.*Save the ledger/);
  }
});

describe("CSV", () => {
  test("no cell becomes a formula, whichever separator is expected, and the text reads back", async () => {
    const text = '=1+1;@SUM(A1)\n-2\t\'+3, "Zoë"';
    const desk = await newDesk("adnd", { id: "-x", name: '=HYPERLINK("a")', maxHp: 9 });
    await desk.do("note", { text, character: "-x" });
    for (const file of [await desk.logCsv(), await desk.sheetsCsv()]) {
      expect(file).toMatch(/^\ufeffDay,.*\r\n/);
      const cells = [...parse(file, { bom: true }).flat(), ...file.split(/[;\t\n]/)];
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }
    const copy = await expectToReadBack(desk);
    expect(await copy.read(({ history }) => history.journal.ofType("noted")[0].text)).toBe(text);
  });

  test("the guard is undone exactly", () => {
    const text = fc.string({ unit: fc.constantFrom(..."'=+-@;\t\n a") });
    fc.assert(fc.property(text, (each) => unguarded(guarded(each)) === each));
  });

  test("sheets have a row for each day lived, with numbers as numbers", async () => {
    const rows = parse(await (await demo()).sheetsCsv({ fromDay: 22, toDay: 26 }), { bom: true, columns: true });
    const pell = rows.filter(({ Id }) => Id === "pell");
    expect(pell.map(({ Day, CON }) => `${Day}: ${CON}`)).toEqual(["22: 7", "23: 9", "24: 11", "25: 11"]);
    expect(pell[0]).toMatchObject({ Party: "The Mountain Goats", Penalty: "-2", Date: "12 Kythorn 1492 DR" });
  });

  test("a long export lets others write, and stays as it was known at its start", async () => {
    const desk = await newDesk("adnd", ada);
    await desk.do("pass-days", { days: 900 });
    const before = await desk.sheetsCsv();
    const [pieces, shares] = [[], []];
    for await (const piece of await exportFile("sheets", desk.ledger, OWNER, {}, (share) => shares.push(share))) {
      if (pieces.push(piece) === 2) await desk.do("kill", { character: "ada", day: 700 });
    }
    expect(pieces.join("")).toBe(before);
    expect(await desk.sheetsCsv()).not.toBe(before);
    expect(shares).toEqual(Array.from({ length: 20 }, (_, done) => (done + 1) / 20));
  });
});

describe("a report", () => {
  test("tells a day, and how everyone stands after it", async () => {
    const desk = await newDesk("adnd", ada);
    await desk.do("damage", { character: "ada", hp: 6, note: "A boar" });
    await desk.do("damage", { character: "ada", hp: 20 });
    await desk.do("undo");
    expect(await desk.report()).toBe(
      [
        "# Test",
        "Day 1.",
        "",
        "## Day 1",
        "- Test begins, under AD\\&D, 1st or 2nd edition rules",
        "- Ada joins the campaign with The Party",
        "- Ada takes 6 damage (*A boar*)",
        "  - **Ada** 6 damage: hp 30 → 24",
        "",
        "## The Party, on day 1",
        "- **Ada** 24 of 30 hp",
        "",
      ].join("\n"),
    );
  });

  test("says at its end whatever a card warns of", async () => {
    const desk = await newDesk("3e", ada);
    await desk.do("edit-character", { character: "ada", level: 4 });
    await desk.do("drain-levels", { character: "ada", levels: 2 });
    await desk.do("set-rules", { rules: "5e" });
    await desk.do("adjust", { character: "ada", exhaustion: 1 });
    const standing = (await desk.report()).trim().split("\n").at(-1);
    expect(standing).toContain(", exhaustion 1");
    expect(standing).toContain(", negative levels 2");
  });

  test("has secrets only in the GM's version, which only a GM can ask for", async () => {
    const desk = await demo();
    const player = { id: "sam", name: "Sam", role: "player", characters: ["odile"] };
    const secrets = /cistern|grazed|Odile Fenn.*poison/g;
    expect((await desk.report({ audience: "gm" })).match(secrets).length).toBeGreaterThan(2);
    for (const text of [await desk.report(), await desk.report({}, player), await desk.logCsv({}, player)])
      expect(text).not.toMatch(secrets);
    await expect(desk.report({ audience: "gm" }, player)).rejects.toMatchObject({ kind: "forbidden" });
  });

  test("of an expedition keeps to its party and its days", async () => {
    const text = await (await demo()).report({ party: "The Mountain Goats" });
    expect(text).toContain("30 Mirtul to 15 Kythorn 1492 DR.");
    expect(text).toContain("describing pies");
    expect(text).not.toMatch(/Jepper|Lantern/);
  });

  test.each([
    "**bold** _it_ ~~gone~~ ||spoiler|| `code` ==lit== %%hidden%% $x$ #tag ^block \\*",
    "[a](https://example.com) ![[embed]] <b>x</b> <https://example.com> &amp; www.example.com discord.gg/abc",
    "@everyone @here <@123> me@example.com :smile:",
    "# Heading\n\n> quote\n---\n```",
    "1. first",
    "- item",
    "-# small",
  ])("shows %j as text", async (text) => {
    const desk = await newDesk("adnd");
    await desk.do("note", { text });
    const line = (await desk.report()).trimEnd().split("\n").at(-1);
    const reader = markdown({ html: true, linkify: true });
    const shown = reader.render(line).replaceAll("\u200b", "");
    expect(shown).toBe(`<ul>\n<li>${reader.utils.escapeHtml(text.replace(/\s+/g, " "))}</li>\n</ul>\n`);
    expect(line).not.toMatch(/@(?!\u200b)|:\/\/|:smile|discord\.gg|(?<!\\)[|=%$#^]/);
  });
});
