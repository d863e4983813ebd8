import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Figure } from "../../engine/figure.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { SheetReader, Today } from "../../engine/sheet-reader.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import { StateField } from "../../model/state-field.ts";
import { phrases } from "../../model/wording.ts";
import { gainsFromRest, hasLongRest, whyNoLongRest } from "../rests/rests.ts";
import { blockedText, waitingForMeals } from "../rests/waiting.ts";
import { breakFast, exhaustion2014, exhaustion2024, settings } from "./hunger-and-thirst.ts";
import {
  EXHAUSTION,
  type ExhaustionCause,
  exhaustionLevel,
  FATAL_LEVEL,
  imposedLevels,
  is2024,
  level2014,
  level2024,
  moveExhaustion,
  STILL_LACKING,
} from "./levels.ts";

const EASED_TODAY = new StateField("eased-today", false);

const EFFECTS_2014 = ["Disadvantage on ability checks", "Half speed", "Disadvantage on attacks and saves"];
const LACK_OF = { hunger: "food", thirst: "water" } as const;

/** What a level is waiting for, before a long rest can take it away. */
function waitingFor(character: Character, cause: ExhaustionCause, intake: DailyIntake): string | undefined {
  const isFromLack = cause === "hunger" || cause === "thirst";
  if (is2024(character)) {
    return isFromLack && STILL_LACKING[cause].of(character) ? waitingForMeals(intake, [LACK_OF[cause]]) : undefined;
  }
  if (isFromLack || character.rules.revision < 2) return waitingForMeals(intake);
  return intake.food > 0 && intake.water > 0 ? undefined : "Waiting for something to eat and drink";
}

/** One level a day at most: the latest that is waiting for nothing. */
function ease(who: CharacterInPlay, intake: DailyIntake): void {
  if (who.get(EASED_TODAY) || !gainsFromRest(who.state) || who.isBlocked("exhaustion")) return;
  const levels = who.get(EXHAUSTION);
  const eased = levels.findLastIndex((cause) => !waitingFor(who.state, cause, intake));
  if (eased < 0) return;
  who.set(EXHAUSTION, levels.toSpliced(eased, 1));
  who.set(EASED_TODAY, true);
  who.explain("exhaustion", "A long rest eases exhaustion");
}

function whyNoEasing(character: Character, today: Today, reader: SheetReader): string[] {
  const levels = EXHAUSTION.of(character);
  if (levels.length === 0) return [];
  if (EASED_TODAY.of(character)) return ["Exhaustion eases only once a day"];
  const noRest = blockedText(character, "exhaustion", reader) ?? whyNoLongRest(character, today);
  return phrases(noRest, ...levels.map((cause) => waitingFor(character, cause, today.byNight)));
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
      moveExhaustion(who, "other", by);
      who.explain("gm", "The GM adjusts their exhaustion");
    },
  },
};

export const exhaustion = {
  settings,
  systems: { sustenance: { "exhaustion-2014": exhaustion2014, "exhaustion-2024": exhaustion2024 } },
  features: { exhaustion: "exhaustion" },
  figures: [level],
  remedies: { exhaustion: (by) => ({ type: "adjust", exhaustion: by }) },

  recover(who, intake, day) {
    breakFast(who, intake);
    if (who.get(EXHAUSTION).length === 0) return;
    if (intake.food >= 1) who.set(STILL_LACKING.hunger, false);
    if (intake.water >= 1) who.set(STILL_LACKING.thirst, false);
    if (hasLongRest(who.state, day)) ease(who, intake);
  },
  // In revision 1 it waited for the day's end.
  rest(who, length, intake) {
    if (length === "long" && who.rules.revision >= 2) ease(who, intake);
  },
  dawn: (who) => who.set(EASED_TODAY, false),
  revive(who) {
    const levels = who.rules.revision < 2 ? who.get(EXHAUSTION) : who.get(EXHAUSTION).slice(0, -1);
    who.set(EXHAUSTION, levels.slice(0, FATAL_LEVEL - 1 - imposedLevels(who.state, who.reader)));
  },

  heldBack: whyNoEasing,
  penalties: (character, reader) => [{ label: "exhaustion", amount: -2 * level2024(character, reader) }],
  savesAtDisadvantage: (character, reader) => level2014(character, reader) >= 3,
  maxHpCuts: (character, maxHp, reader) =>
    level2014(character, reader) >= 4 ? [{ label: "exhaustion", amount: -Math.ceil(maxHp / 2) }] : [],
  reminders(character, reader) {
    const feet = 5 * level2024(character, reader);
    return feet > 0 ? [`Speed is ${feet} feet lower`] : EFFECTS_2014.slice(0, level2014(character, reader));
  },
  findings(character, reader) {
    const levels = exhaustionLevel(character, reader);
    if (levels < (is2024(character) ? FATAL_LEVEL : 5)) return [];
    const restate = (later: Character): string => `Exhaustion is at level ${exhaustionLevel(later, reader)}`;
    const condition = levels === FATAL_LEVEL ? "dead" : "immobile";
    return [{ condition, reason: restate(character), restate, figure: "exhaustion" }];
  },
} satisfies Mechanic;
