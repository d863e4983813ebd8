import type { Character } from "../../character.ts";
import { counted } from "../../model/wording.ts";
import type { Air } from "../rule-system.ts";

const ROUNDS_A_POINT = 3;

function firstLossRound({ profile, rules }: Character): number {
  return profile.swimmer ? rules.swimmerRound : ROUNDS_A_POINT;
}

export const statLoss3e: Air = {
  title: "CON drains every third round (3e)",
  summary: "A point of CON goes every third round without air. Swimmers start later.",
  safeRounds: (character) => firstLossRound(character) - 1,
  choke(who, { rounds }) {
    who.setTally("rounds-of-air", 0);
    const sinceFirst = rounds - firstLossRound(who.state);
    if (sinceFirst < 0 || sinceFirst % ROUNDS_A_POINT !== 0) return;
    who.lose("air", "con", 1);
    who.explain("air", `Round ${rounds} without air`);
  },
  breathe(who) {
    if (who.count("rounds-of-air") < who.rules.airRegainRounds) return;
    who.setTally("rounds-of-air", 0);
    who.regain("air", "con", 1);
    who.explain("air", `${counted(who.rules.airRegainRounds, "round")} of air`);
  },
};
