import { store, useStored } from "../parts/stored.ts";

/** When a campaign in this browser was last saved to a file, and its last entry then. */
interface Saved {
  readonly at: string;
  readonly head: string | undefined;
}

export function noteSaved(campaign: string, head: string | undefined): void {
  store(`saved:${campaign}`, { at: new Date().toISOString(), head } satisfies Saved);
}

/** Another campaign may be given its id. */
export function forgetSaved(campaign: string): void {
  store(`saved:${campaign}`, undefined);
}

export function useLastSaved(campaign: string): Saved | undefined {
  return useStored(`saved:${campaign}`);
}
