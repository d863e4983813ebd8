import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pick, Refusal } from "@waybread/projections";
import { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { CheckpointCache } from "@waybread/service/ledger/checkpoint-cache.ts";
import { changedAt, isBackupDue, makeBackup } from "../backups/backups.ts";
import { cacheFile } from "../stores/cache-file.ts";
import { isFile, openStore } from "../stores/open-store.ts";
import { type Call, calling } from "./calling.ts";
import { type CommonOptions, folders } from "./common-options.ts";
import { print } from "./terminal.ts";

type Use<Result> = (campaigns: Campaigns) => Promise<Result>;

const HOW_TO_START = 'Start one with: waybread new "My campaign" --rules 5e';

/** Opens a store for as long as `use` takes. A file that is missing is made, and one that changes is backed up. */
export async function withStore<Result>(address: string, use: Use<Result>): Promise<Result> {
  if (!isFile(address)) return withoutBackups(address, use);
  // While the store is open, since only it can clear away the side files that a backup's reading makes.
  return withoutBackups(address, async (campaigns) => {
    const opened = changedAt(address);
    const result = await use(campaigns);
    try {
      const damage = changedAt(address) > opened && isBackupDue(address) && makeBackup(address).damage;
      if (damage) print([damage], process.stderr);
    } catch (error) {
      print([`No backup could be made. ${(error as Error).message}`], process.stderr);
    }
    return result;
  });
}

export async function withoutBackups<Result>(address: string, use: Use<Result>): Promise<Result> {
  const store = await openStore(address);
  try {
    const cache = (stream: string): CheckpointCache => new CheckpointCache(cacheFile(folders().cache, stream));
    const campaigns = new Campaigns(store, { cache });
    const result = await use(campaigns);
    await campaigns.saveCaches();
    return result;
  } finally {
    await store.close();
  }
}

/** As `withStore`, but a mistyped path makes no file. */
export function withExistingStore<Result>(address: string, use: Use<Result>): Promise<Result> {
  if (isFile(address) && !existsSync(address)) {
    throw new Refusal("unknown", `There is no ledger at ${resolve(address)}. ${HOW_TO_START}`);
  }
  return withStore(address, use);
}

/** The id of the campaign that was named, or of the only one that is not archived. */
export async function chosenCampaign(campaigns: Campaigns, typed: string | undefined): Promise<string> {
  const all = await campaigns.list();
  if (typed) return pick("campaign", typed, all, "unknown").id;
  if (all.length === 0) throw new Refusal("unknown", `There is no campaign yet. ${HOW_TO_START}`);
  const current = all.filter(({ archived }) => !archived);
  const [only, another] = current;
  if (only && !another) return only.id;
  const ids = (only ? current : all).map(({ id }) => id).join(", ");
  const advice = `Say which campaign, with --campaign or WAYBREAD_CAMPAIGN: ${ids}.`;
  throw new Refusal("malformed", only ? advice : `Every campaign is archived. ${advice}`);
}

/** Opens the campaign that `--db` and `--campaign` name, for as long as `use` takes. */
export function withCampaign({ db, campaign }: CommonOptions, use: (call: Call) => Promise<void>): Promise<void> {
  return withExistingStore(db, async (campaigns) => use(calling(campaigns, await chosenCampaign(campaigns, campaign))));
}
