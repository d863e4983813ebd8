import type { Outcome } from "@waybread/projections";
import { store, stored, useStored } from "../../parts/stored.ts";
import type { CommandInput } from "../offered/command-input.ts";

/**
 * What time last stopped for.
 * With time still to pass, it stays until time moves again, either way; with none, until the next entry.
 * It outlasts a reload.
 */
export interface Stop {
  readonly campaign: string;
  readonly party: string | null | undefined;
  readonly entry: string;
  readonly reason: string;
  readonly remaining: CommandInput | undefined;
}

export function keepStop(stop: Stop | undefined): void {
  store("stop", stop, sessionStorage);
}

export function noteOutcome(campaign: string, command: CommandInput, outcome: Outcome): void {
  const { entry, events, stopped, remaining } = outcome;
  const last = lastStop();
  const party = events.find(({ type }) => type.endsWith("-elapsed"))?.party;
  if (stopped) keepStop({ campaign, party, entry, reason: stopped, remaining: remaining as CommandInput | undefined });
  else if (!last?.remaining || /^(pass-|rewind$|undo-day$)/.test(command.type) || command.entry === last.entry)
    keepStop(undefined);
}

export function lastStop(): Stop | undefined {
  return stored("stop", sessionStorage);
}

export function useLastStop(campaign: string, party: string): Stop | undefined {
  const stop = useStored<Stop>("stop", sessionStorage);
  return stop?.campaign === campaign && stop.party === party ? stop : undefined;
}
