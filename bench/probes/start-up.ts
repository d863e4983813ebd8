import { once } from "node:events";
import { copyOf, type Figures, type Job } from "../job.ts";
import { CAMPAIGN } from "../open-campaign.ts";
import { Client, launch, withServer } from "../served.ts";
import { Stopwatch } from "../stopwatch.ts";

/** Whole processes, from being spawned: Node's own start is in every figure. */
export async function startUp(job: Job): Promise<Figures> {
  const [file, watch] = [await copyOf(job.played.file, job), new Stopwatch()];
  await watch.time("status", async () => {
    const status = launch(job, "status", "--db", file);
    status.stdout.resume();
    const [code] = await once(status, "close");
    if (code !== 0) throw new Error(`waybread status ended with ${code}.`);
  });
  const start = performance.now();
  await withServer(job, file, async (origin) => {
    watch.record("listening", performance.now() - start);
    await new Client(origin, CAMPAIGN).text("/characters");
    watch.record("firstAnswer", performance.now() - start);
  });
  return watch.medians;
}
