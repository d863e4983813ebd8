// Records random campaigns of the present format, as it is released. Those of a released format are never made again.
import assert from "node:assert";
import { FORMAT } from "@waybread/api/stores/format.ts";
import { EVENTS, PRESETS, SYSTEMS } from "@waybread/core";
import { History } from "@waybread/projections";
import { randomCampaign } from "../engine/random-play.ts";
import { daysOf, saveRecordings } from "./recording.ts";

const CAMPAIGNS = 60;
const STEPS = 80;

const campaigns = Array.from({ length: CAMPAIGNS }, (_, seed) => {
  const { entries } = randomCampaign(seed, STEPS).table;
  return { entries, days: daysOf(new History(entries)) };
});

const events = campaigns.flatMap(({ entries }) => entries.flatMap((entry) => entry.events));
const covers = (found, all) => assert.deepEqual(new Set(found), new Set(all));
covers(
  events.map(({ type }) => type),
  EVENTS.map(({ shape }) => shape.type.value),
);
for (const [setting, choices] of Object.entries({ preset: PRESETS, ...SYSTEMS })) {
  covers(
    events.filter(({ type }) => type === "campaign-started").map(({ rules }) => rules[setting]),
    Object.keys(choices),
  );
}
saveRecordings(FORMAT, campaigns);
