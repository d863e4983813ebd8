import { type Hazard, hazardsOf } from "@waybread/core";
import { latestRules } from "../journal/rules-in-force.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";

/** The catalogue for the campaign's game, and its own. */
export function hazards({ history: { journal }, isGm }: Viewpoint): Hazard[] {
  if (!isGm) throw new Refusal("forbidden", "Only a GM can read hazards.");
  return hazardsOf(latestRules(journal), journal.ofType("hazard-defined"));
}
