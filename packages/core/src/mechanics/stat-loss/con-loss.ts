import type { Character } from "../../model/character.ts";

/**
 * The CON that each day without water, or each minute without air, costs. Someone can last a third of their normal CON,
 * rounded up, and `longer` besides, and their CON is spread over that.
 */
export function conLostEachTime({ profile }: Character, longer = 0): number {
  const { con } = profile.abilities;
  return Math.max(1, Math.floor(con / (Math.ceil(con / 3) + longer)));
}
