import { OWNER } from "@waybread/projections";
import { expect, test } from "vitest";
import { BY_ID, randomCampaign } from "../engine/random-play.ts";
import { deskAt, temporaryCampaigns } from "./desk.ts";

const seeds = Array.from({ length: Number(process.env.WAYBREAD_HISTORIES ?? 40) }, (_, seed) => seed);

test.each(seeds)("the log of random campaign %i, played in order, reads back to the same sheets", async (seed) => {
  const mix = { barred: [...BY_ID, "rewind", "undo-day", "set-rules"], backdating: 0 };
  const { table } = randomCampaign(seed, 50, undefined, mix);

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
