import type { DayState, Impossible } from "../../engine/day-state.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";

/** The share of the packs' water that is sea water. It is mixed in, so drinking and splitting leave the share as it is. */
export const SEA_SHARE = new StateField("sea-share", 0);

const FRESH_TO_SEA = 3;

/** In thousandths of a pint. */
export function seaWaterIn(party: Party): number {
  return Math.round((party.water ?? 0) * SEA_SHARE.of(party));
}

export function forbidSeaWater(party: Party, added: number): Impossible {
  if (added <= 0) return "Sea water that is mixed in cannot be taken out again. Undo it, or pour all the water away.";
  const sea = seaWaterIn(party);
  const room = Math.max(0, Math.floor(((party.water ?? 0) - sea) / FRESH_TO_SEA) - sea);
  if (added <= room) return;
  const most = room > 0 ? `at most ${counted(fromThousandths(room), "pint")} of sea water` : "no more sea water";
  return `The packs of ${party.name} can take ${most}: it is safe up to a third of their fresh water.`;
}

/** Call it before the water itself is added: `added` thousandths, of which `sea` are sea water. */
export function mixIn(dayState: DayState, party: Party, added: number, sea: number): void {
  if (added > 0) dayState.set(party, SEA_SHARE, (seaWaterIn(party) + sea) / ((party.water ?? 0) + added));
}

/** What is more than before is fresh, and less leaves the mix as it is. Before revision 3, all of it became fresh. */
export function recountWater(dayState: DayState, party: Party, water: number): void {
  if (party.revision < 3) dayState.set(party, SEA_SHARE, 0);
  else mixIn(dayState, party, water - (party.water ?? 0), 0);
}
