import type { PartyView } from "@waybread/projections";

/** Of two commands that undo each other, a menu offers only the one that can be done now. */
export function suits(type: string, { inEncounter, airHours }: PartyView): boolean {
  return ![inEncounter ? "start-encounter" : "end-encounter", airHours === null ? "unseal" : "seal"].includes(type);
}
