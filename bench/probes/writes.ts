import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import type { CommandInput } from "@waybread/core";
import type { Sheet } from "@waybread/projections";
import type { Figures, Job } from "../job.ts";
import { LAGGING, LEADING } from "../play/roster.ts";
import { type Client, overHttp } from "../served.ts";
import { repeat, Stopwatch } from "../stopwatch.ts";
import { firstFitIn, plentyFor, STEPS, type Step, turnOf } from "../turn.ts";

const LISTENERS = 200;
const PATIENCE_MILLISECONDS = 30_000;

async function readyTurn(client: Client, party: string): Promise<Record<Step, CommandInput>> {
  await client.text("/commands", plentyFor(party));
  const { characters } = await client.json<{ characters: Sheet[] }>("/characters");
  return turnOf(party, firstFitIn(party, characters));
}

export function httpCommand(job: Job): Promise<Figures> {
  return overHttp(job, async (client, played) => {
    const turns = { leading: await readyTurn(client, LEADING), lagging: await readyTurn(client, LAGGING) };
    const watch = new Stopwatch();
    // Few turns count, so that a small campaign stays small.
    await repeat(played === job.warmUp ? 500 : 25, async () => {
      for (const [party, turn] of Object.entries(turns)) {
        for (const step of STEPS) await watch.time(`${party} ${step}`, () => client.text("/commands", turn[step]));
      }
    });
    return watch.medians;
  });
}

/** Each listener is a viewer with an invite of their own. They all share this process, and its time counts too. */
export function listeners(job: Job): Promise<Figures> {
  return overHttp(job, async (client) => {
    const turn = await readyTurn(client, LEADING);
    const everyone = new EventEmitter<{ heard: [] }>();
    const feeds: { destroy(): void }[] = [];
    let heard = 0;
    while (feeds.length < LISTENERS) {
      const feed = await client.respond("/live", undefined, await client.inviteViewer(`Viewer ${feeds.length}`));
      createInterface(feed).on("line", (line) => {
        if (line === "event: entry" && ++heard % LISTENERS === 0) everyone.emit("heard");
      });
      feeds.push(feed);
    }
    const watch = new Stopwatch();
    await repeat(50, async () => {
      for (const step of STEPS) {
        await Promise.all([
          watch.time(`${step} heard`, () =>
            once(everyone, "heard", { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) }),
          ),
          watch.time(`${step} answered`, () => client.text("/commands", turn[step])),
        ]);
      }
    });
    for (const feed of feeds) feed.destroy();
    return watch.medians;
  });
}
