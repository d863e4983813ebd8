import { dayReport, party, sheet, sheets } from "@waybread/projections";
import { afterWarmingUp, copyOf, type Figures, type Job } from "../job.ts";
import { Luck } from "../luck.ts";
import { OpenCampaign } from "../open-campaign.ts";
import { PARTIES } from "../play/roster.ts";
import { repeat, Stopwatch } from "../stopwatch.ts";
import { firstFitIn, isFitIn } from "../turn.ts";

/** Any party's sheets on any of its days, with that day's report for the whole campaign. */
export function randomDay(job: Job): Promise<Figures> {
  return afterWarmingUp(job, async ({ file, seed }) => {
    const [campaign, luck, watch] = [await OpenCampaign.in(file), new Luck(seed), new Stopwatch()];
    await repeat(1_000, async () => {
      const { id, day: today } = await campaign.look((view) => party(view, luck.pick(PARTIES)));
      const day = luck.between(1, today);
      await watch.time("read", () =>
        campaign.look((view) => ({
          sheets: party(view, id, { day }).characters.map((member) => sheet(view, member, { day })),
          report: dayReport(view, day),
        })),
      );
    });
    return watch.medians;
  });
}

/** A forgotten wound, and a day that should have had no food. Each is taken back before the next. */
export function monthBack(job: Job): Promise<Figures> {
  return afterWarmingUp(job, async ({ file, seed }) => {
    const [campaign, luck, watch] = [await OpenCampaign.in(await copyOf(file, job)), new Luck(seed), new Stopwatch()];
    await repeat(150, async () => {
      const { id, day: today } = await campaign.look((view) => party(view, luck.pick(PARTIES)));
      const day = Math.max(1, today - luck.between(27, 33));
      const fit = (await campaign.look((view) => sheets(view, { day }))).filter((each) => isFitIn(id, each));
      // A famine can lay a whole party low.
      if (fit.length === 0) return;
      const character = firstFitIn(id, fit);
      await watch.time("wound", () => campaign.send({ type: "damage", character, hp: 3, day }));
      await campaign.send({ type: "undo" });

      const { events } = await campaign.look((view) => dayReport(view, day, { party: id }));
      const end = events.find(({ type, retracted }) => type === "day-elapsed" && !retracted);
      if (!end) throw new Error(`Day ${day} has not ended for ${id}.`);
      await watch.time("fast", () => campaign.send({ type: "amend", event: end.id, with: { food: "none" } }));
      await campaign.send({ type: "undo" });
    });
    return watch.medians;
  });
}

/** Undoes the death on day 7, so that every later day's meals are served again. */
export async function worstCorrection(job: Job): Promise<Figures> {
  const [campaign, watch] = [await OpenCampaign.in(await copyOf(job.played.file, job)), new Stopwatch()];
  // A first write may take up a newer format, with a backup.
  await campaign.send({ type: "note", text: "Osric is mourned" });
  await watch.time("undo", () => campaign.send({ type: "undo", event: job.played.fall }));
  return { ...watch.medians, events: (await campaign.latestEntry()).events.length };
}
