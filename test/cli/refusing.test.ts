import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { launch } from "../product/server.ts";
import { campaignWith, JEPPER, shell } from "./shell.ts";

test("a mistake is named in the command line's words, and stores nothing", async () => {
  const gm = await campaignWith([JEPPER]);
  writeFileSync(
    join(gm.home, "bad.json"),
    '[{"type": "eat", "character": "jepper"}, {"type": "eat", "character": "bo"}]',
  );
  const before = await gm.say("export");
  for (const [line, advice] of [
    ["drnk jepper", "Did you mean drink?"],
    ["drink jeper", 'Did you mean "jepper"?'],
    ["drink jepper --pinst 4", "Did you mean --pints?"],
    ["drink", "<character> is missing"],
    ["drink jepper four", "Give pints, or a number of waterskins"],
    ["drink jepper 0x10", "Give pints, or a number of waterskins"],
    ["drink jepper 4 --pints 5", "--pints is given twice."],
    ["pass-days 1 --food lots", "Choose from full, half, quarter, none, found."],
    ["add-character Ada", "--max-hp is missing"],
    ["add-character Ada Reed --max-hp 9", "Put quotes around"],
    ["add-character Ada --max-hp 9 --con 0", "--con must be at least 1"],
    ["add-character Ada --max-hp 9 --town --party party", "cannot be used with"],
    ["set-rules", "Give a preset, or a setting."],
    ["set-calendar gregorian --start-year 9", "--start-month is missing"],
    ["eat jepper --dice 17", "CHARACTER=FACE"],
    ["batch bad.json", 'Command 2 of the batch: There is no character "bo".'],
    ["batch", "The batch is not JSON"],
    ["batch missing.json", "Cannot use missing.json: no such file or directory."],
    ["new Other", "--rules is missing"],
  ]) {
    expect(await gm.refused(line)).toContain(advice);
  }
  expect(await gm.say("export")).toBe(before);
});

test("with several campaigns, one must be named", async () => {
  const gm = await campaignWith([JEPPER]);
  await gm.say("new Other --rules 5e");
  expect(await gm.refused("kill jepper")).toBe(
    "Say which campaign, with --campaign or WAYBREAD_CAMPAIGN: salt, other.\n",
  );
  expect(await gm.refused("kill jepper -c sal")).toContain('Did you mean "salt"?');
  await gm.say("damage jepper 1", { env: { WAYBREAD_CAMPAIGN: "salt" } });
  expect(await gm.say("status --campaign Salt", { env: { WAYBREAD_CAMPAIGN: "other" } })).toMatch(/Jepper +11\/12/);
});

test("a mistyped path makes no file", async () => {
  const gm = shell();
  for (const line of [
    "status",
    "campaigns",
    "eat jepper",
    "verify",
    "export out.jsonl",
    "backup b.db",
    "copy --to b.db",
    "invites",
  ]) {
    expect(await gm.refused(`${line} --db typo/ledger.db`)).toContain("There is no ledger at");
  }
  expect(await gm.refused("import typo.jsonl")).toContain("no such file");
  expect(readdirSync(gm.home)).toEqual([]);
});

test("names and notes cannot drive the terminal, or forge a line", async () => {
  const name = "Ev\u001b[2J\u009b1m\u0007il\nForged\u202e";
  const gm = shell();
  const printed = [
    await gm.say(["new", name, "--rules", "adnd"]),
    await gm.say(["add-character", name, "--id", "evil", "--max-hp", "9", "--note", name]),
    await gm.refused(["eat", `${name}!`]),
    ...(await Promise.all(
      ["status", "status evil", "day 1", "log", "campaigns", "status --json"].map((line) => gm.say(line)),
    )),
  ];
  for (const output of printed) {
    expect(output).toContain("Ev\\u001b[2J\\u009b");
    expect(output).not.toMatch(/(?!\n)\p{Cc}|\u202e|^Forged/mu);
  }
  expect(JSON.parse(printed.at(-1)).characters[0].name).toBe(name);
});

test("wide letters and accents keep the columns straight", async () => {
  const gm = await campaignWith(
    ["李白", "Zoe\u0308y"].map((name) => ({ ...JEPPER, name, id: name.length === 2 ? "a" : "b" })),
  );
  expect(await gm.say("status")).toMatch(/ {2}Name {2}Id.*\n {2}李白 {2}a .*\n {2}Zoe\u0308y {2}b /);
});

test.for(["export", "search --routine --limit 1000"])("%s is quiet when its reader leaves", async (line) => {
  const gm = await campaignWith([JEPPER, { type: "pass-days", days: 500 }]);
  const child = launch([...line.split(" "), "--db", gm.db], { home: gm.home });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});
