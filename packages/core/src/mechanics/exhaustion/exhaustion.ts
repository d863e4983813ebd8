import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Figure } from "../../engine/figure.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import type { Circumstances } from "../../model/party.ts";
import { hasLongRest } from "../rests/rests.ts";
import { exhaustion2014, resetDaysWithoutFood, SETTINGS_2014 } from "./exhaustion-2014.ts";
import { exhaustion2024, resetFastingDays } from "./exhaustion-2024.ts";
import {
  EXHAUSTION,
  type ExhaustionCause,
  exhaust,
  exhaustionLevel,
  FATAL_LEVEL,
  imposedLevels,
  STILL_LACKING,
} from "./levels.ts";

declare module "../../engine/mechanic.ts" {
  interface SheetFields {
    exhaustion: number;
  }
}

/** What each level means in one edition. */
interface Scale {
  readonly penaltyALevel: number;
  readonly disadvantageAt: number;
  readonly halfHpAt: number;
  readonly immobileAt: number;
  effects(level: number): string[];
  /** Whether a long rest can take away a level with this cause. */
  eases(who: CharacterInPlay, cause: ExhaustionCause, intake: DailyIntake): boolean;
}

const NEVER = Number.POSITIVE_INFINITY;
const EFFECTS_2014 = ["Disadvantage on ability checks", "Half speed", "Disadvantage on attacks and saves"];

const SCALE_2014: Scale = {
  penaltyALevel: 0,
  disadvantageAt: 3,
  halfHpAt: 4,
  immobileAt: 5,
  effects: (level) => EFFECTS_2014.slice(0, level),
  eases: (_who, _cause, intake) => intake.plenty,
};

const SCALE_2024: Scale = {
  penaltyALevel: -2,
  disadvantageAt: NEVER,
  halfHpAt: NEVER,
  immobileAt: NEVER,
  effects: (level) => [`Speed is ${5 * level} feet lower`],
  eases: (who, cause) => !((cause === "hunger" || cause === "thirst") && who.get(STILL_LACKING[cause])),
};

/** The rules for hunger choose the scale or, where they give no exhaustion, the rules for air. */
function scaleOf({ rules: { sustenance, air } }: Character): Scale {
  const is2024 = sustenance === "exhaustion-2024" || (sustenance === "stat-loss" && air === "breath-2024");
  return is2024 ? SCALE_2024 : SCALE_2014;
}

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
      if (by < 0) who.set(EXHAUSTION, who.get(EXHAUSTION).slice(0, by));
      else exhaust(who, "other", by);
      who.explain("gm", "The GM adjusts their exhaustion");
    },
  },
};

function ease(who: CharacterInPlay, intake: DailyIntake, day: Circumstances): void {
  const levels = who.get(EXHAUSTION);
  if (levels.length === 0) return;
  if (intake.food >= 1) who.set(STILL_LACKING.hunger, false);
  if (intake.water >= 1) who.set(STILL_LACKING.thirst, false);
  if (!hasLongRest(who.state, day) || who.isBlocked("exhaustion")) return;
  const eased = levels.findLastIndex((cause) => scaleOf(who.state).eases(who, cause, intake));
  if (eased < 0) return;
  who.set(EXHAUSTION, levels.toSpliced(eased, 1));
  who.explain("exhaustion", "A long rest eases exhaustion");
}

export const exhaustion = {
  settings: SETTINGS_2014,
  systems: { sustenance: { "exhaustion-2014": exhaustion2014, "exhaustion-2024": exhaustion2024 } },
  features: { exhaustion: "exhaustion" },
  figures: [level],
  remedies: { exhaustion: (by) => ({ type: "adjust", exhaustion: by }) },

  recover(who, intake, day) {
    resetDaysWithoutFood(who, intake);
    resetFastingDays(who, intake);
    ease(who, intake, day);
  },
  revive(who) {
    who.set(EXHAUSTION, who.get(EXHAUSTION).slice(0, FATAL_LEVEL - 1 - imposedLevels(who.state, who.reader)));
  },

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
