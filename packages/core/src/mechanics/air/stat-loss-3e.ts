import type { Character } from "../../model/character.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";
import type { Air } from "./breath.ts";

const ROUNDS_A_POINT = 3;
const ROUNDS_OF_AIR = new StateField("rounds-of-air", 0);

function firstLossRound({ profile, rules }: Character): number {
  return profile.swimmer ? rules.swimmerRound : ROUNDS_A_POINT;
}

export const statLoss3e: Air = {
  title: "CON drains every third round (3e)",
  summary: "A point of CON goes every third round without air. Swimmers start later.",
  safeRounds: (character) => firstLossRound(character) - 1,
  choke(who, { rounds }) {
    who.set(ROUNDS_OF_AIR, 0);
    const sinceFirst = rounds - firstLossRound(who.state);
    if (sinceFirst < 0 || sinceFirst % ROUNDS_A_POINT !== 0) return;
    who.lose("air", "con", 1);
    who.explain("air", `Round ${rounds} without air`);
  },
  breathe(who) {
    if (who.count(ROUNDS_OF_AIR) < who.rules.airRegainRounds) return;
    who.set(ROUNDS_OF_AIR, 0);
    who.regain("air", "con", 1);
    who.explain("air", `${counted(who.rules.airRegainRounds, "round")} of air`);
  },
};
