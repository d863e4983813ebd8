import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { SheetReader, Today } from "../../engine/sheet-reader.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import type { Circumstances } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { phrases } from "../../model/wording.ts";
import { gainsFromRest, hasLongRest, whyNoLongRest } from "../rests/rests.ts";
import { blockedText, waitingForMeals } from "../rests/waiting.ts";
import { EXHAUSTION, type ExhaustionCause, STILL_LACKING } from "./levels.ts";
import { is2024 } from "./scales.ts";

export const EASED_TODAY = new StateField("eased-today", false);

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

/** In revision 1 it waited for the day's end. */
export function easeOnResting(who: CharacterInPlay, length: "short" | "long", intake: DailyIntake): void {
  if (length === "long" && who.rules.revision >= 2) ease(who, intake);
}

export function easeOvernight(who: CharacterInPlay, intake: DailyIntake, day: Circumstances): void {
  if (who.get(EXHAUSTION).length === 0) return;
  if (intake.food >= 1) who.set(STILL_LACKING.hunger, false);
  if (intake.water >= 1) who.set(STILL_LACKING.thirst, false);
  if (hasLongRest(who.state, day)) ease(who, intake);
}

export function whyNoEasing(character: Character, today: Today, reader: SheetReader): string[] {
  const levels = EXHAUSTION.of(character);
  if (levels.length === 0) return [];
  if (EASED_TODAY.of(character)) return ["Exhaustion eases only once a day"];
  const noRest = blockedText(character, "exhaustion", reader) ?? whyNoLongRest(character, today);
  return phrases(noRest, ...levels.map((cause) => waitingFor(character, cause, today.byNight)));
}
