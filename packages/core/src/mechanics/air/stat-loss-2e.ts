import type { Character } from "../../model/character.ts";
import { conLostEachTime } from "../stat-loss/con-loss.ts";
import type { Air } from "./breath.ts";

/** A swimmer lasts a minute longer. */
function pointsARound(character: Character): number {
  return conLostEachTime(character, character.profile.swimmer ? 1 : 0);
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
