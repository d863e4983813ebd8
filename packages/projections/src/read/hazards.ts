import { type Hazard, hazardsOf } from "@waybread/core";
import { latestRules } from "../journal/rules-in-force.ts";
import { pick } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { HazardList } from "../views/hazard-list.ts";

/** The catalogue for the campaign's game, and its own. */
export function hazards({ history: { journal }, isGm }: Viewpoint): Hazard[] {
  if (!isGm) throw new Refusal("forbidden", "Only a GM can read hazards.");
  return hazardsOf(latestRules(journal), journal.ofType("hazard-defined"));
}

/** Those that a GM defined, each as it now stands. */
export function ownHazards(view: Viewpoint): Hazard[] {
  const defined = new Set(view.history.journal.ofType("hazard-defined").map(({ hazard }) => hazard.id));
  return hazards(view).filter(({ id }) => defined.has(id));
}

export function hazardCalled(view: Viewpoint, typed: string): Hazard {
  const among = hazards(view).map((thing) => ({ id: thing.id, name: thing.name, thing }));
  return pick("hazard", typed, among, "unknown");
}

export function hazardList(view: Viewpoint): HazardList {
  return { hazards: hazards(view), own: ownHazards(view).map(({ id }) => id) };
}
