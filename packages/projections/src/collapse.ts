import type { Character } from "@waybread/core";

/** What stops time early, and what a forecast warns of. */
export function hasCollapsed({ condition }: Character): boolean {
  return condition.dead || condition.is("unconscious") || condition.is("immobile");
}
