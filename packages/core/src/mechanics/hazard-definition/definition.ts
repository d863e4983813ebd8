import * as z from "zod";
import { given } from "../../engine/action.ts";
import { flag, id, labelled } from "../../model/fields.ts";
import { faultOfHolds } from "../outcomes/holds.ts";
import type { Fault } from "../outcomes/outcome.ts";
import { faultIn, faultsOfOutcome } from "../outcomes/outcome.ts";
import { arrowsOf, END, type Exit, NEXT, placeOf, reachedFrom, takesNoTime } from "./exits.ts";
import { HAZARD_LIMITS, hazardName, OUTCOMES, outcomesOf, type Stage, stageSchema } from "./stage.ts";

function checkStage(stages: readonly Stage[], stage: Stage, place: number, fault: Fault): void {
  const { name, save, holds, every, leadsTo } = stage;
  const lacking = (go: string | undefined): string | false =>
    go !== undefined && go !== NEXT && placeOf(stages, place, go) < 0 && `goes to "${go}", and there is no such stage`;

  fault((name === NEXT || name === END) && "needs another name, since next and end say where to go", "name");
  fault(stages.findIndex((each) => each.name === name) < place && "has the name of an earlier stage", "name");
  fault(lacking(leadsTo), "leadsTo");
  for (const field of [...OUTCOMES, "passes", "fails"] as const) fault(lacking(stage[field]?.go), field, "go");
  for (const field of ["pass", "fail", "failBy5", "passes", "fails"] as const) {
    fault(!save && stage[field] && "has no save to pass or fail", field);
  }
  for (const field of ["passes", "fails"] as const) {
    fault(!every && (stage[field]?.count ?? 0) > 1 && "saves only once. Say how often, with every", field, "count");
  }
  if (save?.of === "death") fault(given(save.dc, save.rises) > 0 && "needs no DC for a death save", "save", "dc");
  else if (save) fault(save.dc === undefined && "needs a DC for its save", "save", "dc");
  fault(faultOfHolds(holds), "holds", "untilHurt");
  for (const field of OUTCOMES) {
    for (const [part, problem] of faultsOfOutcome(stage[field])) fault(problem, field, part);
  }
  const loop = loopFrom(stages, place);
  const path = loop === "done" || loop === "rested" ? ["leadsTo"] : [loop ?? "", "go"];
  fault(loop && "can come round again with no time passing. Give it a duration", ...path);
}

/** The way out by which a stage can come round to itself again with no time passing, if it has one. */
function loopFrom(stages: readonly Stage[], start: number): Exit | undefined {
  const atOnce = arrowsOf(stages).filter(({ from, exit }) => takesNoTime(stages[from] as Stage, exit));
  return atOnce.find(({ from, to }) => from === start && (to === start || reachedFrom(to, atOnce).has(start)))?.exit;
}

/** Anything that befalls a character and then runs its course. */
export const hazardSchema = z
  .strictObject({
    id: labelled(id, "Id"),
    name: labelled(hazardName, "Name"),
    kind: labelled(z.enum(["poison", "disease", "curse", "environment"]), "Kind"),
    stacks: flag("Stacks", "Each exposure runs its own course, as with any poison"),
    stages: labelled(z.array(stageSchema).min(1).max(HAZARD_LIMITS.stages), "Stages"),
  })
  .superRefine(({ stages }, context) => {
    if (stages.length > HAZARD_LIMITS.stages) return;
    for (const [place, stage] of stages.entries())
      checkStage(stages, stage, place, faultIn(context, `Stage "${stage.name}"`, "stages", place));
  });
export type Hazard = z.output<typeof hazardSchema>;

/** The optional part of the game that a hazard cannot do without, if any. */
export function featureNeeded({ stages }: Hazard): string | undefined {
  const exhausts = (stage: Stage): boolean =>
    stage.until === "rested" || outcomesOf(stage).some((each) => each.exhaustion);
  return stages.some(exhausts) ? "exhaustion" : undefined;
}

/** The id that players get. It follows the name, so that renaming a hazard disguises it. */
export function openIdOf({ name }: Pick<Hazard, "name">): string {
  return name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
}
