import { copyFile, mkdtemp, open } from "node:fs/promises";
import { join } from "node:path";
import type { Played } from "./campaign.ts";

/** What one fresh process is asked to measure. */
export interface Job {
  readonly played: Played;
  /** A small campaign to try the same work on first, so that code is as warm for a small ledger as for a large one. */
  readonly warmUp: Played;
  /** A folder of the job's own, which is deleted afterwards. */
  readonly scratch: string;
  /** The built `waybread` command. */
  readonly product: string;
}

/** Milliseconds, unless the name says otherwise. */
export type Figures = Readonly<Record<string, number>>;

/** A copy to write to. It is flushed, or the first durable write would pay for all of it. */
export async function copyOf(file: string, { scratch }: Job): Promise<string> {
  const copy = join(await mkdtemp(join(scratch, "copy-")), "ledger.db");
  await copyFile(file, copy);
  const handle = await open(copy, "r+");
  await handle.sync();
  await handle.close();
  return copy;
}

export async function afterWarmingUp(job: Job, work: (played: Played) => Promise<Figures>): Promise<Figures> {
  await work(job.warmUp);
  return work(job.played);
}
