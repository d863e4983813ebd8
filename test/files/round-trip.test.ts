import { inspect } from "node:util";
import { ACTIONS, COMMANDS } from "@waybread/core";
import { commandFor, OWNER } from "@waybread/projections";
import { READ_BACK } from "@waybread/service/files/log/checks.ts";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { BY_ID, randomCampaign } from "../engine/random-play.ts";
import { recordings } from "../formats/recording.ts";
import { deskAt, fixture, newDesk, temporaryCampaigns } from "./desk.ts";

const seeds = Array.from({ length: Number(process.env.WAYBREAD_HISTORIES ?? 40) }, (_, seed) => seed);

const ONLY_IN_A_LEDGER = COMMANDS.map(({ shape }) => shape.type.value).filter(
  (type) => !READ_BACK.has(type) && ![...BY_ID, "rewind", "mend-rules", "batch", "rename-campaign"].includes(type),
);

async function originalAndBlank({ table }) {
  const campaigns = await temporaryCampaigns();
  const stored = await campaigns.add(undefined, async (chain) => {
    await chain.append(table.entries.map((entry) => JSON.stringify(entry)));
    return "Original";
  });
  const original = await deskAt(campaigns, stored);
  const copy = await deskAt(campaigns, await campaigns.create(OWNER, { name: "Copy", rules: "adnd" }));
  return { original, copy };
}

const rows = async (desk) => (await desk.sheetsCsv()).split("\r\n").sort();
/** Without the sentences, which say who rolled. A definition takes the latest day that any party has then reached. */
const logRows = async (desk) =>
  parse(await desk.logCsv(), { bom: true, columns: true })
    .flatMap(({ "In words": _, ...row }) =>
      row.Action === "set-rules"
        ? []
        : inspect(
            { ...(!row.Action.startsWith("define-") && row), Fields: JSON.parse(row.Fields || "{}") },
            { sorted: true, depth: null },
          ),
    )
    .sort();

test.each(seeds)("the log of random campaign %i, played in order, reads back to the same sheets", async (seed) => {
  const mix = {
    barred: [...ONLY_IN_A_LEDGER, ...BY_ID, "rewind", "undo-day", "set-rules", "mend-rules"],
    backdating: 0,
  };
  const { original, copy } = await originalAndBlank(randomCampaign(seed, 50, undefined, mix));
  await copy.log(await original.logCsv());
  expect(await rows(copy)).toEqual(await rows(original));
  // What changes no sheet, such as a reminder or a session, comes back too.
  expect(await logRows(copy)).toEqual(await logRows(original));
});

test("every event gives a row all that its command needs", () => {
  const lacking = ACTIONS.flatMap(({ event, command }) => {
    const stored = Object.fromEntries(Object.keys(event.shape).map((field) => [field, field]));
    const given = commandFor(event.shape.type.value, stored);
    const needed = Object.keys(command.shape).filter((field) => !command.shape[field].safeParse(undefined).success);
    return needed.filter((field) => given[field] === undefined).map((field) => `${given.type}: ${field}`);
  });
  expect(lacking).toEqual([]);
});

test("after any corrections, a log reads back to the same sheets or is refused at a row", { timeout: 0 }, async () => {
  let readBack = 0;
  for (const seed of seeds) {
    const { original, copy } = await originalAndBlank(
      randomCampaign(seed, 50, undefined, { barred: ONLY_IN_A_LEDGER }),
    );
    const answer = await copy.log(await original.logCsv()).catch((refusal) => refusal);
    if (answer instanceof Error) expect(answer.message, `seed ${seed}`).toMatch(/^Row \d+/);
    else {
      expect(await rows(copy), `seed ${seed}`).toEqual(await rows(original));
      readBack++;
    }
  }
  expect(readBack).toBeGreaterThan(seeds.length / 2);
});

test("days that were played under the first rules read back to the same sheets, or are refused at a row", async () => {
  const outcomes = new Set();
  for (const table of recordings(1).slice(0, 20)) {
    const { original, copy } = await originalAndBlank({ table });
    const answer = await copy.log(await original.logCsv()).catch((refusal) => refusal);
    outcomes.add(answer instanceof Error);
    if (answer instanceof Error) expect(answer.message).toMatch(/^Row \d+/);
    else expect(await rows(copy)).toEqual(await rows(original));
  }
  expect(outcomes.size).toBe(2);
});

test("a log from 1.0.0, which has no checks, comes in only on the GM's word", async () => {
  const [desk, log] = [await newDesk(), fixture("log-from-1.0.0.csv")];
  expect(await desk.refusal("log", log)).toMatchObject({
    message: expect.stringMatching(/^Row \d+: The log ends without its checks/),
    choice: { option: "checks" },
  });
  await desk.log(log, { checks: "ignore" });
  // She lived through that blow in 1.0.0.
  expect((await desk.sheet("ada")).conditions).toContain("dead");
});

test("a party's die is refused at its row, which points to the whole ledger", async () => {
  const desk = await newDesk();
  const log = (await desk.logCsv()).replace("\r\n", "\r\n1,,party,,roll,4,,The party rolls 4,\r\n");
  expect((await desk.refusal("log", log)).message).toMatch(/^Row 2, column Action: .*Save the ledger/);
});

test("days on which a roll table was rolled are refused, though it was defined before them", async () => {
  const [original, copy] = [await newDesk("5e", { name: "Ada", maxHp: 30 }), await newDesk()];
  const rollTable = { id: "sky", name: "Sky", roll: "1d6", every: "dawn", rows: [{ range: "1-3", say: "Rain" }] };
  await original.do("define-roll-table", { rollTable });
  await original.do("pass-days", { days: 4 });
  for (const days of [{}, { fromDay: 3 }, { fromDay: 5 }])
    expect((await copy.refusal("log", await original.logCsv(days))).message).toMatch(/roll tables.*Save the ledger/);
});

test("whatever is played, a log reads back to the same sheets and parties or is refused", { timeout: 0 }, async () => {
  const travels = async (desk) => (await desk.parties()).map(({ id, journey, results }) => [id, journey, results]);
  for (const seed of seeds) {
    const { original, copy } = await originalAndBlank(randomCampaign(seed, 20));
    const answer = await copy.log(await original.logCsv()).catch((refusal) => refusal);
    if (answer instanceof Error) expect(answer.message, `seed ${seed}`).toMatch(/^Row \d+/);
    else expect([await rows(copy), await travels(copy)]).toEqual([await rows(original), await travels(original)]);
  }
});

test("a log that was cut short between two rows is refused", async () => {
  const [original, copy] = [await newDesk("5e", { name: "Ada", maxHp: 30 }), await newDesk()];
  await original.do("pass-days", { days: 4 });
  const cut = (await original.logCsv()).split("\r\n").slice(0, 5).join("\r\n");
  expect((await copy.refusal("log", cut)).message).toContain("Row 5: The log ends without its checks");
});

test("a log whose rows were changed is refused at its check, unless the GM says to go on", async () => {
  const [original, copy] = [await newDesk("5e", { name: "Ada", maxHp: 30 }), await newDesk()];
  await original.do("pass-days", { days: 2 });
  await original.do("damage", { character: "ada", hp: 6 });
  const changed = (await original.logCsv()).replace("damage,6", "damage,7");
  expect(await copy.refusal("log", changed)).toMatchObject({
    message: expect.stringContaining("Row 7: Ada's sheet on day 3 is not the one"),
    choice: { option: "checks" },
  });
  await copy.log(changed, { checks: "ignore" });
  expect((await copy.sheet("ada")).hp).toBe(23);
});

test("sessions read back, whether they were started at the table or marked afterwards", async () => {
  const [original, copy] = [await newDesk("5e", { name: "Ada", maxHp: 30 }), await newDesk()];
  await original.do("pass-days", { days: 4 });
  await original.do("damage", { character: "ada", hp: 6 });
  await original.do("start-session", { title: "The ford" });
  await original.do("pass-days", { days: 1 });
  await original.do("end-session");
  await original.do("start-session", { title: "The first", day: 1, toDay: 3 });
  const log = await original.logCsv();
  expect(log.match(/,damage,|\w+-session/g)).toEqual([",damage,", "start-session", "end-session", "start-session"]);
  await copy.log(log);
  expect((await copy.logCsv()).match(/,damage,|\w+-session/g)).toEqual(log.match(/,damage,|\w+-session/g));
  expect(await logRows(copy)).toEqual(await logRows(original));
});

test("a log that leaves out days in town is refused too", async () => {
  const [original, copy] = [await newDesk("5e", { name: "Ada", maxHp: 30, party: null }), await newDesk()];
  await original.do("pass-days", { days: 4 });
  await original.do("join", { character: "ada" });
  await original.do("leave", { character: "ada" });
  const cut = (await original.logCsv()).replace(/^.*,(join|leave),.*\r\n/gm, "");
  expect((await copy.refusal("log", cut)).message).toContain("Ada's sheet on day 2");
});

test("a row can name a hazard, an item or a reminder in its own words", async () => {
  const desk = await newDesk("5e", { name: "Ada", maxHp: 30 });
  const rows = ["1,Ada,expose,Sewer plague,,yes", "1,,light,torch,,", "1,,remind,on 9,The ferry leaves,"];
  const { events } = await desk.log(`Day,Who,Action,Amount,Note,Secret\n${rows.join("\n")}`);
  expect(events.filter(({ type }) => type !== "rolled")).toMatchObject([
    { type: "exposed", secret: true, hazard: { id: "sewer-plague" } },
    { item: "torch" },
    { type: "reminder-set", on: 9, text: "The ferry leaves" },
  ]);
});

test("entries for later days in town read back, with the dice of the days between", async () => {
  const [original, copy] = [await newDesk("3e", { name: "Ada", maxHp: 30, party: null }), await newDesk()];
  await original.do("expose", { character: "ada", hazard: "mummy-rot", dice: { ada: [1] } });
  await original.do("pass-days", { days: 4 });
  await original.do("damage", { character: "ada", hp: "1d8", day: 3 });
  await original.do("note", { character: "ada", text: "Sees a healer", day: 4 });
  await copy.log(await original.logCsv());
  expect([await rows(copy), await logRows(copy)]).toEqual([await rows(original), await logRows(original)]);
});
