import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { CONDITIONS } from "../../model/conditions/condition.ts";
import { LIMITS } from "../../model/limits.ts";
import { StateField } from "../../model/state-field.ts";
import type { UntilRest } from "../rests/waiting.ts";

export const UNTIL_CURED = Number.POSITIVE_INFINITY;

/** The conditions that can be put on someone, whatever their numbers. */
export const afflictionName = z.enum(CONDITIONS).exclude(["dead", "conscious", "breathless"]);
export type AfflictionName = z.output<typeof afflictionName>;

export interface Affliction {
  /** The event behind it, if players are not to see it while that event is secret. */
  readonly origin: string | undefined;
  readonly condition: AfflictionName;
  readonly seconds: number;
  /** A rest ends it, if its time has not. */
  readonly until?: UntilRest | undefined;
}

export const AFFLICTIONS = new StateField<readonly Affliction[]>("afflictions", []);

/** What follows at once when a condition is put on someone. */
export function takeHold(who: CharacterInPlay, condition: AfflictionName): void {
  if (condition === "hallucinating") who.signal("deluded");
  for (const step of who.steps.takeHold) step(who, condition);
}

export function afflict(who: CharacterInPlay, affliction: Affliction): void {
  who.set(AFFLICTIONS, [...who.get(AFFLICTIONS), affliction]);
  takeHold(who, affliction.condition);
}

export function lift(who: CharacterInPlay, condition: AfflictionName): void {
  who.drop(AFFLICTIONS, (each) => each.condition === condition);
}

export function tooMany(who: CharacterInPlay, count: number, what: string): string | undefined {
  return count > LIMITS.ailments ? `${who.name} can have at most ${LIMITS.ailments} ${what} at once.` : undefined;
}
