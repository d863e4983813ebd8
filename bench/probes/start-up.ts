import { once } from "node:events";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { copyOf, type Figures, type Job } from "../job.ts";
import { CAMPAIGN } from "../open-campaign.ts";
import { Client, launch, withServer } from "../served.ts";
import { Stopwatch } from "../stopwatch.ts";

async function status(job: Job, file: string): Promise<void> {
  const command = launch(job, "status", "--db", file);
  command.stdout.resume();
  const [code] = await once(command, "close");
  if (code !== 0) throw new Error(`waybread status ended with ${code}.`);
}

/** Whole processes, from being spawned: Node's own start is in every figure. Each is run twice, the first with no cache. */
export async function startUp(job: Job): Promise<Figures> {
  const [file, watch] = [await copyOf(job.played.file, job), new Stopwatch()];
  const newUser = async (): Promise<Job> => ({ ...job, scratch: await mkdtemp(join(job.scratch, "home-")) });
  const [typing, serving] = [await newUser(), await newUser()];
  for (const again of ["", "Again"]) {
    await watch.time(`status${again}`, () => status(typing, file));
    const start = performance.now();
    await withServer(serving, file, async (origin) => {
      watch.record("listening", performance.now() - start);
      await new Client(origin, CAMPAIGN).text("/characters");
      watch.record(`firstAnswer${again}`, performance.now() - start);
    });
  }
  return watch.medians;
}
