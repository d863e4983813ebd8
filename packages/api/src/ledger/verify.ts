import { audit } from "@waybread/projections";
import { StoreFailure } from "../stores/store.ts";
import type { Campaigns } from "./campaigns.ts";
import { Chain, Damaged } from "./chain.ts";
import { readEntries } from "./ledger.ts";

export interface Verification {
  /** How many entries are whole, and the hash of the last of them. */
  readonly entries: number;
  readonly hash: string;
  /** What is wrong with the first bad entry, if any is. */
  readonly problem?: string;
}

/** Checks the chain, and that a plain replay asks for just the meals and dice that are stored. */
export async function verify(campaigns: Campaigns, id: string): Promise<Verification> {
  const chain = new Chain(campaigns.store, (await campaigns.listing(id)).stream);
  let problem: string | undefined;
  try {
    const entries = await readEntries(chain);
    const found = audit(entries);
    const where = found?.entry ? `Entry ${entries.indexOf(found.entry) + 1} (${found.entry.id}): ` : "";
    problem = found && where + found.problem;
  } catch (error) {
    if (!(error instanceof Damaged || error instanceof StoreFailure)) throw error;
    problem = error instanceof Damaged ? error.message : `Entry ${chain.position + 1} cannot be read. ${error.message}`;
  }
  return { entries: chain.position, hash: chain.hash, problem };
}
