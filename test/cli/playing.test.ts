import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ADA, campaignWith, JEPPER, shell } from "./shell.ts";

const WEAKLING = { ...JEPPER, abilities: { str: 4 } };

test("a GM starves a character, reads any day and asks why", async () => {
  const gm = shell();
  await gm.say('new "The Salt Marches" --rules adnd');
  await gm.say("add-character Jepper --max-hp 12 --con 16");
  await gm.say("set-calendar twelve-thirty");
  expect(await gm.say("pass-days 7 --food none")).toMatch(
    /day 7 \(7 First Moon 1\) +Jepper +No food for a seventh day.*CON 11 → 10/,
  );

  expect(await gm.say("status")).toMatch(/day 8 \(.+\)\n.*\n +Jepper +10\/10 +4\/10 +4\/10 +10\/16 /);
  expect(await gm.say("status jepper --day 3")).toMatch(/CON +14 +\+0 +normally 16/);
  expect(await gm.say('day "7 First Moon"')).toMatch(
    /^Day 7, .+\n[\s\S]*7-\w+ +Owner +7 First Moon ends[\s\S]*CON 11 → 10/,
  );
  expect(await gm.say("why jepper CON")).toMatch(/^CON 10 = 16 − 6 hunger \(2 to 7 First Moon\)\n/);
  expect(await gm.say("changes --from-day 6 --to-day 7")).toContain("CON 11 → 10");
  expect(await gm.say("forecast --water none --pounds 2")).toMatch(/Food runs out: day 9 [\s\S]*Jepper +Day 8 /);
});

test("status keeps to the campaign's units", async () => {
  const gm = shell();
  await gm.say("new Metric --rules adnd");
  await gm.say("set-rules --units kilograms-and-litres");
  await gm.say("add-character Jepper --max-hp 12");
  await gm.say("set-supplies --pounds 22.046 --items torch=0");
  await gm.say("drink jepper 2.113");
  expect(await gm.say("status")).toContain("The packs weigh 10 kg");
  expect(await gm.say("status jepper")).toMatch(/Food today +0 of [\d.]+ kg\n +Water today +1 of [\d.]+ litres/);
});

test.for([
  ["drink jepper 4", { character: "jepper", pints: 4 }],
  ["drink Jepper --pints .5 --found", { character: "jepper", pints: 0.5, found: true }],
  ["eat jepper,ada", { character: "jepper" }, { character: "ada" }],
  ["stock -3 --pints -1.5", { pounds: -3, pints: -1.5 }],
  ["set-supplies --pints untracked", { pints: null }],
  ["lose-breath ada --no-deep-breath", { deepBreath: false }],
  [
    "add-character 7 --max-hp 3 --town --con 9 --save-con -1 --hit-die 6",
    { name: "7", party: null, abilities: { con: 9 }, saves: { con: -1 }, hitDie: 6 },
  ],
  ["set-rules 5e --sustenance hunger-die", { rules: { preset: "5e", air: "breath-2014", sustenance: "hunger-die" } }],
  ["set-rules --no-nightly-rest", { rules: { preset: "adnd", nightlyRest: false } }],
  [
    "set-calendar --months Thaw=30,Fall=2",
    {
      calendar: {
        months: [
          { name: "Thaw", days: 30 },
          { name: "Fall", days: 2 },
        ],
      },
    },
  ],
  ['note --secret -- "-10 degrees"', { text: "-10 degrees", secret: true }],
])("%s", async ([line, ...events]) => {
  const gm = await campaignWith([JEPPER, ADA, { type: "set-supplies", pounds: 9, pints: 90 }]);
  expect(JSON.parse(await gm.say(`--json ${line}`)).events).toMatchObject(events);
});

test("parties keep their own clocks", async () => {
  const gm = await campaignWith([JEPPER, ADA]);
  await gm.say("split Scouts --characters ada");
  expect(await gm.refused("pass-days 3")).toBe("Say which party, with --party: party, scouts.\n");
  expect(await gm.refused("forecast")).toBe("Say which party, with --party: party, scouts.\n");
  await gm.say("pass-days 3 --party scouts");
  expect(await gm.say("status")).toMatch(/\[party\]: day 1\n[\s\S]*Jepper[\s\S]*\[scouts\]: day 4\n[\s\S]*Ada/);
  await gm.say("merge scouts --into party");
  await gm.say("leave jepper");
  expect(await gm.say("status")).toMatch(
    /^Salt\n\nThe Party \[party\]: day 4\n.*\n +Ada .*\n.*\n.*\n\nIn town\n.*\n +Jepper /,
  );
  expect(await gm.refused("form-party North --start-day 4 --day 2")).toContain("--start-day or --day");
  await gm.say("form-party North --characters jepper");
  expect((await gm.json("status --party north")).characters).toMatchObject([{ id: "jepper", day: 4 }]);
});

test("a script is told which dice to add", async () => {
  const gm = await campaignWith([WEAKLING], "adnd --table-dice");
  await gm.say("damage-ability jepper str --points 1 --permanent");
  expect(await gm.refused("pass-days 2")).toMatch(/Jepper's WILL save.*\n.*--dice jepper=D20\n/);
  expect(JSON.parse((await gm.run("pass-days 2 --json")).stdout).dice).toMatchObject([
    { character: "jepper", sides: 20 },
  ]);
  await gm.say("pass-days 2 --dice jepper=17 --dice jepper=4");
  expect(await gm.say("rolls")).toMatch(/day 2 .*rolls 4 .*at the table.*\n.*day 1 .*rolls 17 /);
});

const hasScript = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;

test.runIf(hasScript)("at a terminal, each die is asked for", async () => {
  const gm = await campaignWith([WEAKLING], "adnd --table-dice");
  await gm.say("damage-ability jepper str --points 1 --permanent");
  const wrapper = ["sh", "-c", 'script --quiet --return --command "$*" /dev/null', "sh"];
  const screen = await gm.say("pass-days 2", { wrapper, input: "21\n17\n4\n" });
  expect(screen).toMatch(
    /Day 1, Jepper's WILL save \(d20, needs \d+\): [\s\S]*A d20 shows 1 to 20[\s\S]*Day 2, Jepper's/,
  );
  expect((await gm.json("rolls")).events).toMatchObject([{ face: 4 }, { face: 17 }]);
});

test("a hit die can be written as a die", async () => {
  const gm = await campaignWith([JEPPER]);
  await gm.say("edit-character jepper --hit-die d10");
  expect((await gm.json("status jepper")).profile.hitDie).toBe(10);
});

test("a forecast does not tell a party to turn back on a day that has gone", async () => {
  const journey = { type: "set-journey", to: "The Tower", legs: [{ miles: 500, terrain: "swamp" }] };
  const gm = await campaignWith([JEPPER, journey, { type: "pass-days", days: 5 }, { type: "set-supplies", pounds: 1 }]);
  expect(await gm.say("forecast")).toContain("It is too late to get home with no meal short.");
});
