import type { Recovery, SheetReader } from "../../engine/sheet-reader.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { PROVISIONS } from "../../model/party.ts";

const WHAT_RESTS: Record<Exclude<Recovery, "healing">, string> = {
  hp: "heals no wounds",
  abilities: "restores no abilities",
  exhaustion: "eases no exhaustion",
};

/** For the card: another mechanic holds back what rest would give. */
export function blockedText(
  character: Character,
  recovery: keyof typeof WHAT_RESTS,
  reader: SheetReader,
): string | undefined {
  const why = reader.blocked(character, recovery);
  return why && `Rest ${WHAT_RESTS[recovery]} ${why}`;
}

/** For the card: what is lacking, where a recovery needs full meals. */
export function waitingForMeals(intake: DailyIntake, needed = PROVISIONS): string | undefined {
  const lacking = needed.filter((provision) => intake[provision] < 1);
  return lacking.length > 0 ? `Waiting for a full day's ${lacking.join(" and ")}` : undefined;
}
