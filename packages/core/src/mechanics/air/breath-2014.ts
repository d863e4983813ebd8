import type { Character } from "../../model/character.ts";
import { modifierAt } from "../../model/modifiers.ts";
import { type Air, BREATH, type Breath } from "./breath.ts";

/** A minute, and another for each point of CON modifier; half a minute at least. Revision 1 gave it without a deep breath too. */
export function roundsOfBreath(character: Character, { con, deep }: Breath): number {
  if (!deep && character.rules.revision >= 2) return 0;
  const seconds = Math.max(30, 60 * (1 + modifierAt(character, "con", con)));
  return Math.floor(seconds / character.rules.roundSeconds);
}

function safeRounds(character: Character, breath: Breath): number {
  return roundsOfBreath(character, breath) + Math.max(1, modifierAt(character, "con", breath.con));
}

export const breath2014: Air = {
  title: "Minutes, then 0 hit points (2014)",
  summary: "Breath lasts some minutes and a few rounds more. Then they drop to 0, and cannot be healed without air.",
  safeRounds,
  choke(who, breath) {
    if (breath.rounds <= safeRounds(who.state, breath)) return;
    who.update({ hp: Math.min(0, who.state.hp) });
    who.set(BREATH, { ...breath, spent: true, choking: true });
    who.explain("air", `Their breath gives out in round ${breath.rounds}`);
  },
};
