import { OWNER } from "@waybread/projections";
import { expect, test } from "vitest";
import { attempt, BY_ID, RandomPlay } from "../engine/random-play.ts";
import { Table } from "../engine/table.ts";
import { deskAt, temporaryCampaigns } from "./desk.ts";

const seeds = Array.from({ length: Number(process.env.WAYBREAD_HISTORIES ?? 40) }, (_, seed) => seed);

test.each(seeds)("the log of random campaign %i, played in order, reads back to the same sheets", async (seed) => {
  const play = new RandomPlay(seed);
  const [rules, characters] = play.setting();
  const table = new Table(rules, ...characters);
  for (let count = 0; count < 50; count++)
    attempt(table, play.step(table, [...BY_ID, "rewind", "undo-day", "set-rules"], 0));

  const campaigns = await temporaryCampaigns();
  const stored = await campaigns.add(undefined, async (chain) => {
    await chain.append(table.entries.map((entry) => JSON.stringify(entry)));
    return "Original";
  });
  const original = await deskAt(campaigns, stored);
  const copy = await deskAt(campaigns, await campaigns.create(OWNER, { name: "Copy", rules: "adnd" }));
  await copy.log(await original.logCsv());

  const rows = async (desk) => (await desk.sheetsCsv()).split("\r\n").sort();
  expect(await rows(copy)).toEqual(await rows(original));
});
