import { levels } from "../character.ts";
import { counted } from "../model/wording.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import type { Harm } from "./rule-system.ts";
import { AT_ZERO_HP } from "./zero-hit-points.ts";

const HP_PER_LEVEL = 5;

/** Takes on more negative levels or, with a negative count, sheds them. They give back only the hit points they took. */
export function drainLevels(who: CharacterInPlay, count: number): void {
  const { negativeLevels, hp } = who.state;
  const after = Math.max(0, Math.min(levels(who.state), negativeLevels + count));
  const toll = HP_PER_LEVEL * (after - negativeLevels);
  const unpaid = who.tally("drain-unpaid");
  const shortfall =
    toll > 0 ? Math.max(0, AT_ZERO_HP[who.rules.atZeroHp].floor - (hp - toll)) : Math.max(toll, -unpaid);
  who.setTally("drain-unpaid", unpaid + shortfall);
  who.update({ negativeLevels: after, hp: hp - toll + shortfall });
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
