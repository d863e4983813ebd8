import type { PartyView, Sheet } from "@waybread/projections";

/** Of two commands that undo each other, a menu offers only the one that can be done now. */
export function suits(
  type: string,
  { inEncounter, airHours, session, lights, inTheDark }: PartyView,
  members: readonly Sheet[] = [],
): boolean {
  return ![
    inEncounter ? "start-encounter" : "end-encounter",
    airHours === null ? "unseal" : "seal",
    lights.length === 0 && !inTheDark && "douse",
    members.every(({ hazards }) => hazards.length === 0) && "end-hazard",
    session ? "start-session" : "end-session",
  ].includes(type);
}
