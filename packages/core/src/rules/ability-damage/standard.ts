import { LOSS_CAUSES, pointsIn, withPoints } from "../../character.ts";
import { ABILITIES, type Ability } from "../../model/abilities.ts";
import type { CharacterInPlay } from "../../play/character-in-play.ts";
import type { EventOf } from "../../schemas/events.ts";
import type { AbilityDamage } from "../rule-system.ts";
import { THRESHOLDS } from "../thresholds.ts";

/** Lowers the score, and returns by how much. */
export function lowerScore(
  who: CharacterInPlay,
  { ability, points, to, permanent }: EventOf<"ability-damaged">,
): number {
  const before = who.score(ability);
  const cursed = to === undefined ? 0 : before - THRESHOLDS[who.rules.thresholds].cursedTo(to);
  who.lose(permanent ? "drain" : "damage", ability, points ?? cursed);
  return before - who.score(ability);
}

/** Gives back points of a score, whatever took them: those that would be slowest to heal first. */
export function restorePoints(who: CharacterInPlay, ability: Ability, points: number): void {
  const lost = (): number => pointsIn(who.state.losses, ability);
  const restored = Math.min(points, lost());
  const remaining = lost() - restored;
  for (const cause of LOSS_CAUSES.toReversed()) who.regain(cause, ability, lost() - remaining);
  who.update({ unsettled: withPoints(who.state.unsettled, "damage", ability, -restored) });
}

export const standard: AbilityDamage = {
  title: "Standard",
  summary: "Scores and their modifiers drop at once. A point of each heals on a day of full food and water.",
  features: ["points"],
  damage(who, blow) {
    lowerScore(who, blow);
    return who.score(blow.ability) === 0;
  },
  recover(who, fare) {
    if (!fare.plenty || who.state.losses.length === 0) return;
    for (const ability of ABILITIES) who.regain("damage", ability, 1);
    who.explain("healing", "Abilities recover on full food and water");
  },
};
