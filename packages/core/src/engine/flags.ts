import type { Party } from "../model/party.ts";
import type { Flag } from "./day-log.ts";
import { type DayState, type Impossible, partyClock } from "./day-state.ts";

export const stranded = (reason: string): Flag => ({ kind: "stranded", reason });
export const clash = (reason: string): Flag => ({ kind: "clash", reason });
export const impossible = (reason: Impossible): Flag | undefined =>
  reason ? { kind: "impossible", reason } : undefined;

/** Why a party is not there to take part, if it is not. */
export function absence(dayState: DayState, id: string | undefined, party: Party | undefined): Flag | undefined {
  if (!party) return stranded(`There is no party "${id}" on day ${dayState.day}.`);
  if (party.mergedInto !== null) return stranded(`${party.name} has merged into "${party.mergedInto}".`);
  const clock = partyClock(party, dayState.dayLog);
  return clock < dayState.day
    ? stranded(`${party.name} is on day ${clock}, not yet on day ${dayState.day}.`)
    : undefined;
}
