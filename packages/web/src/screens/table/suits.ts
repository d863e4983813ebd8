import type { PartyView, Sheet } from "@waybread/projections";

/** Of two commands that undo each other, a menu offers only the one that can be done now. */
export function suits(type: string, { needless, session }: PartyView, members: readonly Sheet[] = []): boolean {
  return ![
    ...needless,
    members.every(({ hazards }) => hazards.length === 0) && "end-hazard",
    session ? "start-session" : "end-session",
  ].includes(type);
}
