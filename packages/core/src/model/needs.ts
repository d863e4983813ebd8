import type { Character, Intake } from "./character.ts";
import type { Weather } from "./fields.ts";
import type { Provision } from "./party.ts";

/** How many people's food, water or air they need. */
export function appetiteFor({ profile }: Character, need: Provision | "air"): number {
  return profile.appetite * (profile.needs?.[need] ?? 1);
}

/** Amounts are kept in whole thousandths, so that ten bites of 0.1 lb are exactly a pound. */
export function thousandths(amount: number): number {
  return Math.round(amount * 1_000);
}

/** Back to pounds or pints. */
export function fromThousandths(amount: number): number {
  return amount / 1_000;
}

/** In thousandths, before any mechanic has its say. */
export function usualNeed(character: Character, provision: Provision, weather: Weather): number {
  const { rules } = character;
  const waterPints = weather === "hot" ? rules.hotWaterPints : rules.waterPints;
  return thousandths((provision === "food" ? rules.foodPounds : waterPints) * appetiteFor(character, provision));
}

/** Sea water passes for fresh when it is cut three to one. */
function saltIsCut({ salt, fresh }: Intake): boolean {
  return 3 * salt <= fresh;
}

/** What counts toward the day's need. */
export function nourishment(intake: Intake, provision: Provision): number {
  if (provision === "food") return intake.food;
  return saltIsCut(intake) ? intake.fresh + intake.salt : intake.fresh;
}

export function drankBadWater(intake: Intake): boolean {
  return intake.bad > 0 || !saltIsCut(intake);
}
