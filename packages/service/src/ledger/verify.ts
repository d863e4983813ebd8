import { audit } from "@waybread/projections";
import { StoreFailure } from "../store/store.ts";
import type { Campaigns } from "./campaigns.ts";
import { Chain, Damaged } from "./chain.ts";
import { readEntries } from "./ledger.ts";
import { replayed, Unplayable } from "./unplayable.ts";

export interface Verification {
  /** How many entries are whole, and the hash of the last of them. */
  readonly entries: number;
  readonly hash: string;
  /** What is wrong with the first bad entry, if any is. */
  readonly problem?: string;
}

async function problemWith(campaigns: Campaigns, chain: Chain): Promise<string | undefined> {
  const entries = await readEntries(chain);
  const found = audit(await replayed(entries));
  if (found?.entry) return `Entry ${entries.indexOf(found.entry) + 1} (${found.entry.id}): ${found.problem}`;
  if (found) return found.problem;
  const cache = campaigns.cacheOf(chain.stream);
  const kept = await cache?.history(entries, chain);
  if (!kept || !audit(kept)) return undefined;
  await cache?.remove();
  return "The ledger is whole, but the start-up cache disagreed with it. The cache has been deleted.";
}

/** Checks the chain, that a plain replay asks for just the meals and dice that are stored, and that the cache agrees. */
export async function verify(campaigns: Campaigns, id: string): Promise<Verification> {
  const chain = new Chain(campaigns.store, (await campaigns.listing(id)).stream);
  const problem = await problemWith(campaigns, chain).catch((error: unknown) => {
    if (error instanceof Damaged || error instanceof Unplayable) return error.message;
    if (error instanceof StoreFailure) return `Entry ${chain.position + 1} cannot be read. ${error.message}`;
    throw error;
  });
  return { entries: chain.position, hash: chain.hash, problem };
}
