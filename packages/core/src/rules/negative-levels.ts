import { levels } from "../character.ts";
import type { Adventurer } from "../play/adventurer.ts";
import { counted } from "../wording.ts";
import type { Harm } from "./rule-system.ts";

const HP_PER_LEVEL = 5;

/** Takes on more negative levels or, with a negative count, sheds them. */
export function drainLevels(who: Adventurer, count: number): void {
  const { negativeLevels, hp } = who.state;
  const after = Math.max(0, Math.min(levels(who.state), negativeLevels + count));
  who.update({ negativeLevels: after, hp: hp - HP_PER_LEVEL * (after - negativeLevels) });
}

export const negativeLevels: Harm = {
  penalties: ({ negativeLevels }) =>
    negativeLevels > 0 ? [{ label: "negative levels", amount: -negativeLevels }] : [],

  maxHpCuts: ({ negativeLevels }) =>
    negativeLevels > 0 ? [{ label: "negative levels", amount: -HP_PER_LEVEL * negativeLevels }] : [],

  findings: (character) =>
    character.negativeLevels >= levels(character)
      ? [{ symptom: "fatal", reason: "No level is left to drain", figure: "negativeLevels" }]
      : [],

  reminders: ({ negativeLevels }) =>
    negativeLevels > 0 ? [`Negative levels: ${counted(negativeLevels, "spell")} lost, highest first`] : [],

  revive(who) {
    const tooMany = who.state.negativeLevels - (levels(who.state) - 1);
    if (tooMany > 0) drainLevels(who, -tooMany);
  },
};
