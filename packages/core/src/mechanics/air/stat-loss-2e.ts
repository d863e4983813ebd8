import type { Character } from "../../model/character.ts";
import type { Air } from "./breath.ts";

/** CON spread over the minutes that they can last: a third of it, rounded up, and one more for a swimmer. */
function pointsARound({ profile }: Character): number {
  const minutes = Math.ceil(profile.abilities.con / 3) + (profile.swimmer ? 1 : 0);
  return Math.max(1, Math.floor(profile.abilities.con / minutes));
}

export const statLoss2e: Air = {
  title: "CON drains each round (AD&D)",
  summary: "Two or three points of CON go each round without air, and come back as fast.",
  safeRounds: () => 0,
  choke(who, { rounds }) {
    who.lose("air", "con", pointsARound(who.state));
    who.explain("air", `Round ${rounds} without air`);
  },
  breathe(who) {
    who.regain("air", "con", pointsARound(who.state));
    who.explain("air", "A round of air");
  },
};
