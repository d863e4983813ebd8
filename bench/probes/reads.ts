import type { EntryPage, Sheet } from "@waybread/projections";
import type { Figures, Job } from "../job.ts";
import { Luck } from "../luck.ts";
import { LEADING } from "../play/roster.ts";
import { entryNear, overHttp } from "../served.ts";
import { repeat, Stopwatch } from "../stopwatch.ts";

/** Whatever else the page, the command line or a bot asks of a campaign that is open. */
export function reads(job: Job): Promise<Figures> {
  return overHttp(job, async (client, { seed, latestDay }) => {
    const luck = new Luck(seed);
    const { characters } = await client.json<{ characters: Sheet[] }>("/characters");
    const fit = characters.filter(({ party, condition }) => party !== null && condition === "conscious");
    const anyone = (): string => luck.pick(fit).id;
    const anyParty = (): string => luck.pick(fit).party ?? LEADING;
    const monthAgo = Math.max(1, latestDay - 30);
    const month = `fromDay=${monthAgo}&toDay=${latestDay}`;
    const lastSession = (await client.json<EntryPage>("/entries?limit=50")).entries.at(-1)?.id;
    const midway = await entryNear(client, Math.ceil(latestDay / 2));
    const early = await entryNear(client, Math.ceil(latestDay / 4));
    const viewer = await client.inviteViewer("Viewer");

    const calls: Record<string, () => Promise<string>> = {
      sheets: () => client.text("/characters"),
      viewersSheets: () => client.text("/characters", undefined, viewer),
      log: () => client.text("/entries"),
      why: () => client.text(`/characters/${anyone()}/why?figure=${luck.pick(["hp", "con", "penalty"])}`),
      searchCommon: () => client.text("/events?text=abbey"),
      searchAbsent: () => client.text("/events?text=dragon"),
      searchCharacter: () => client.text(`/events?character=${anyone()}&type=poisoned`),
      changesSince: () => client.text(`/changes?since=${lastSession}`),
      changesMonth: () => client.text(`/changes?${month}`),
      asOfRecent: () => client.text(`/characters?asOf=${lastSession}`),
      asOfMidway: () => client.text(`/characters?asOf=${midway}`),
      forecast: () => client.text(`/parties/${anyParty()}/forecast`),
      characterChart: () => client.text(`/characters/${anyone()}/chart?fromDay=1`),
      suppliesChart: () => client.text(`/parties/${anyParty()}/chart?fromDay=1`),
      lanes: () => client.text("/lanes?fromDay=1"),
      preview: () => client.text("/commands?preview=true", { type: "pass-days", party: anyParty(), days: 7 }),
      report: () => client.text(`/report.md?${month}`),
    };
    const watch = new Stopwatch();
    // The server remembers a past that it has worked out, and indexes at the first search, so these are timed once.
    await watch.time("asOfFirst", () => client.text(`/characters?asOf=${midway}`));
    await watch.time("changesOld", () => client.text(`/changes?since=${early}`));
    await watch.time("searchFirst", () => client.text("/events?text=dragon"));
    for (const [name, call] of Object.entries(calls)) await repeat(15, () => watch.time(name, call));
    return watch.medians;
  });
}
