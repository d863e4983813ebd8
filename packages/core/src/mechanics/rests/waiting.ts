// What waits for a rest or a meal, and how the card says so.
import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { SheetReader } from "../../engine/sheet-reader.ts";
import type { CharacterSteps, DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { PROVISIONS } from "../../model/party.ts";
import { restsTonight } from "./rests.ts";

const WHAT_RESTS = { hp: "heals no wounds", abilities: "restores no abilities", exhaustion: "eases no exhaustion" };
type RestGives = keyof typeof WHAT_RESTS;

/** For the card: another mechanic holds back what rest would give. */
export function blockedText(character: Character, recovery: RestGives, reader: SheetReader): string | undefined {
  const why = reader.blocked(character, recovery);
  return why && `Rest ${WHAT_RESTS[recovery]} ${why}`;
}

/** For the card: what is lacking, where a recovery needs full meals. */
export function waitingForMeals(intake: DailyIntake, needed = PROVISIONS): string | undefined {
  const lacking = needed.filter((provision) => intake[provision] < 1);
  return lacking.length > 0 ? `Waiting for a full day's ${lacking.join(" and ")}` : undefined;
}

export const untilRest = z.enum(["short-rest", "long-rest"]);
export type UntilRest = z.output<typeof untilRest>;

/** As they read after "until". */
export const RESTS: Record<UntilRest, string> = { "short-rest": "a rest", "long-rest": "a long rest" };

/**
 * The steps of a mechanic in which something `waits` for a rest. A long rest ends what a short one would. A night
 * counts if it is a long rest, or if the game has no rests.
 */
export function onResting(
  waits: (character: Character) => boolean,
  end: (who: CharacterInPlay, ended: readonly UntilRest[]) => void,
): Required<Pick<CharacterSteps<CharacterInPlay>, "rest" | "recover">> {
  return {
    rest: (who, length) => end(who, length === "long" ? untilRest.options : ["short-rest"]),
    recover(who, _, day) {
      if (!waits(who.state)) return;
      if (restsTonight(who.state, day) || !who.reader.featuresOf(who.rules).includes("rests"))
        end(who, untilRest.options);
    },
  };
}
