// An earlier release as a contestant: its own probes, its own build, and campaigns that it played itself.
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Build, bundle } from "./build.ts";
import type { playedCampaign } from "./campaign.ts";

export interface Release extends Build {
  /** Both sides are measured on these, since only the older format opens in both. */
  readonly playedCampaign: typeof playedCampaign;
}

/** `checkout` is installed and built, and is only read. */
export async function prepareRelease(checkout: string, cache: string): Promise<Release> {
  const product = join(checkout, "dist/main.js");
  if (!existsSync(product)) throw new Error(`Install and build the release in ${checkout} first.`);
  const folder = join(cache, "release");
  const out = join(folder, "code");
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  symlinkSync(join(checkout, "node_modules"), join(out, "node_modules"), "junction");
  await bundle(checkout, ["probes/main.ts", "campaign.ts"], out);
  const theirs: { playedCampaign: typeof playedCampaign } = await import(pathToFileURL(join(out, "campaign.mjs")).href);
  return {
    product,
    probe: join(out, "probes/main.mjs"),
    playedCampaign: (_, size, seed) => theirs.playedCampaign(folder, size, seed),
  };
}
