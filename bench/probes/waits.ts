import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import type { EntryPage } from "@waybread/projections";
import type { Figures, Job } from "../job.ts";
import { LEADING } from "../play/roster.ts";
import { FALLEN } from "../play/table.ts";
import { type Client, entryNear, overHttp } from "../served.ts";

const VIEWERS = 6;
const BETWEEN_READS_MILLISECONDS = 2;
const JUNK_ROWS = 97_000;

/** The longest that a read of one sheet takes while some work is going on, and how long the work takes. */
async function during(client: Client, work: () => Promise<unknown>): Promise<[number, number]> {
  const began = performance.now();
  let [longest, took] = [0, 0];
  const working = work().finally(() => {
    took = performance.now() - began;
  });
  const reading = async (): Promise<void> => {
    while (took === 0) {
      const start = performance.now();
      await client.text(`/characters/${FALLEN}`);
      longest = Math.max(longest, performance.now() - start);
      await setTimeout(BETWEEN_READS_MILLISECONDS);
    }
  };
  await Promise.all([working, reading()]);
  return [longest, took];
}

/** A sheet is read again and again, while the longest work that there is goes on. */
export function waits(job: Job): Promise<Figures> {
  return overHttp(job, async (client, { latestDay }) => {
    // The answers are thrown away unread, or the reader would wait for this process too.
    const ask = async (path: string, body?: object, token?: string): Promise<void> =>
      finished((await client.respond(path, body, token)).resume());
    const entryAt = (share: number): Promise<string> => entryNear(client, Math.ceil(latestDay * share));
    const old = await entryAt(1 / 3);
    const viewers: { token: string; entry: string }[] = [];
    while (viewers.length < VIEWERS) {
      const entry = await entryAt((viewers.length + 1) / (VIEWERS + 1));
      viewers.push({ token: await client.inviteViewer(`Viewer ${viewers.length}`), entry });
    }
    const junk = Buffer.from(
      `Name,HP\n${"lorem ipsum dolor sit amet,12,consectetur adipiscing elit sed do,é,eiusmod tempor\n".repeat(JUNK_ROWS)}`,
    );
    const order = { type: "set-orders", party: LEADING, water: "found", day: 2 };

    const works: Record<string, () => Promise<unknown>> = {
      changes: () => ask(`/changes?since=${old}`),
      rewind: () => ask("/commands?preview=true", { type: "rewind", party: LEADING, day: 2, cascade: true }),
      roster: () => client.refused("/imports?kind=roster&preview=true", junk),
      viewers: () => Promise.all(viewers.map(({ token, entry }) => ask(`/changes?since=${entry}`, undefined, token))),
      search: () => ask("/events?text=dragon&routine=true"),
      download: () => ask(`/log.csv?toDay=${Math.min(latestDay, 1_000)}`),
      order: () => ask("/commands", order),
    };
    const figures: Record<string, number> = {};
    for (const [name, work] of Object.entries(works))
      [figures[name], figures[`${name} took`]] = await during(client, work);
    const [latest] = (await client.json<EntryPage>("/entries?limit=1")).entries;
    if (latest?.command !== order.type) throw new Error("The backdated order was not stored.");
    return figures;
  });
}
