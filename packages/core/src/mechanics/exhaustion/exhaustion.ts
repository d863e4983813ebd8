import type { Figure } from "../../engine/figure.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import { EASED_TODAY, easeOnResting, easeOvernight, whyNoEasing } from "./easing.ts";
import { exhaustion2014, resetDaysWithoutFood, SETTINGS_2014 } from "./exhaustion-2014.ts";
import { exhaustion2024, resetFastingDays } from "./exhaustion-2024.ts";
import { EXHAUSTION, exhaustionLevel, FATAL_LEVEL, imposedLevels, moveExhaustion } from "./levels.ts";
import { scaleOf } from "./scales.ts";

const level: Figure = {
  id: "exhaustion",
  label: "exhaustion",
  value: exhaustionLevel,
  terms(character, reader) {
    const imposed = reader.addedTo("exhaustion", character).flatMap(({ label, amount }) => Array(amount).fill(label));
    const causes: string[] = [...imposed, ...EXHAUSTION.of(character)].slice(0, FATAL_LEVEL);
    return [...new Set(causes)].map((cause) => ({
      label: cause === "other" ? "the GM's word" : cause,
      amount: causes.filter((each) => each === cause).length,
    }));
  },
  adjust: {
    by: whole(-FATAL_LEVEL, FATAL_LEVEL),
    feature: "exhaustion",
    forbid(who, by) {
      if (by >= 0 || who.get(EXHAUSTION).length > 0) return undefined;
      const [imposed] = who.reader.addedTo("exhaustion", who.state);
      return `${who.name} has no exhaustion to take away${imposed ? `, other than what follows the ${imposed.label}` : ""}.`;
    },
    play(who, by) {
      moveExhaustion(who, "other", by);
      who.explain("gm", "The GM adjusts their exhaustion");
    },
  },
};

export const exhaustion = {
  settings: SETTINGS_2014,
  systems: { sustenance: { "exhaustion-2014": exhaustion2014, "exhaustion-2024": exhaustion2024 } },
  features: { exhaustion: "exhaustion" },
  figures: [level],
  remedies: { exhaustion: (by) => ({ type: "adjust", exhaustion: by }) },

  recover(who, intake, day) {
    resetDaysWithoutFood(who, intake);
    resetFastingDays(who, intake);
    easeOvernight(who, intake, day);
  },
  rest: easeOnResting,
  dawn: (who) => who.set(EASED_TODAY, false),
  revive(who) {
    const levels = who.rules.revision < 2 ? who.get(EXHAUSTION) : who.get(EXHAUSTION).slice(0, -1);
    who.set(EXHAUSTION, levels.slice(0, FATAL_LEVEL - 1 - imposedLevels(who.state, who.reader)));
  },

  heldBack: whyNoEasing,
  penalties: (character, reader) => [
    { label: "exhaustion", amount: scaleOf(character).penaltyALevel * exhaustionLevel(character, reader) },
  ],
  maxHpCuts: (character, maxHp, reader) =>
    exhaustionLevel(character, reader) >= scaleOf(character).halfHpAt
      ? [{ label: "exhaustion", amount: -Math.ceil(maxHp / 2) }]
      : [],
  savesAtDisadvantage: (character, reader) => exhaustionLevel(character, reader) >= scaleOf(character).disadvantageAt,
  reminders(character, reader) {
    const levels = exhaustionLevel(character, reader);
    return levels > 0 ? scaleOf(character).effects(levels) : [];
  },
  findings(character, reader) {
    const levels = exhaustionLevel(character, reader);
    if (levels < Math.min(FATAL_LEVEL, scaleOf(character).immobileAt)) return [];
    const restate = (later: Character): string => `Exhaustion is at level ${exhaustionLevel(later, reader)}`;
    const condition = levels === FATAL_LEVEL ? "dead" : "immobile";
    return [{ condition, reason: restate(character), restate, figure: "exhaustion" }];
  },
} satisfies Mechanic;
