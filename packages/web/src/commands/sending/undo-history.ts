import type { EntryView, Outcome } from "@waybread/projections";
import type { Campaign } from "../../campaign/open-campaign.ts";
import { type Answer, call } from "../../client/call.ts";
import { store, stored } from "../../parts/stored.ts";

export type Step = "undo" | "redo";

const STEPS_KEPT = 500;

/**
 * Undo and Redo work as in an editor. To the ledger, a step back is an `undo` like a strike made in the journal. But a
 * strike is a thing done, which a step back takes back, so this browser remembers which entries were only steps.
 */
function stepsIn({ id }: Campaign): Map<string, Step> {
  return new Map(stored<[string, Step][]>(`steps:${id}`));
}

export function rememberStep(campaign: Campaign, entry: string, step: Step): void {
  store(`steps:${campaign.id}`, [...stepsIn(campaign).set(entry, step)].slice(-STEPS_KEPT));
}

async function* ownEntries({ id, me }: Campaign): AsyncGenerator<EntryView> {
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: Answer<"entries"> = await call("entries", { campaign: id, author: me.id, cursor }, { patient: false });
    yield* page.entries;
    cursor = page.next;
  }
}

/** The entry that a step strikes out, unless it names one. Doing anything new leaves nothing to redo. */
export async function entryToStrike(campaign: Campaign, step: Step, id?: string): Promise<EntryView | undefined> {
  if (id) return call("entry", { campaign: campaign.id, id }, { patient: false });
  const steps = stepsIn(campaign);
  for await (const entry of ownEntries(campaign)) {
    const madeBy = steps.get(entry.id);
    if (step === "redo" && !madeBy) return undefined;
    if (!entry.retracted && madeBy === (step === "redo" ? "undo" : undefined)) return entry;
  }
  return undefined;
}

/** Whether striking an entry changes a day that has ended, other than by opening again the one that it has just ended. */
export async function reachesPastToday({ id }: Campaign, entry: EntryView, striking: Outcome): Promise<boolean> {
  // Asked for afresh: a toast can outlive the page's last look at the clocks.
  const { parties } = await call("parties", { campaign: id }, { patient: false });
  const touched = parties.filter(
    ({ id, characters }) =>
      striking.parties.some(({ party }) => party === id) ||
      striking.changes.some(({ character }) => characters.includes(character)),
  );
  const today = Math.max(...(touched.length > 0 ? touched : parties).map(({ day }) => day));
  return entry.day < (entry.command.startsWith("pass-") && striking.flagged.length === 0 ? today - 1 : today);
}
