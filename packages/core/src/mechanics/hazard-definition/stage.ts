import * as z from "zod";
import { readDuration } from "../../model/duration.ts";
import { flag, labelled, whole } from "../../model/fields.ts";
import { SAVES } from "../../model/modifiers.ts";
import { holdsSchema } from "../outcomes/holds.ts";
import { outcomeSchema } from "../outcomes/outcome.ts";
import { RESTS, untilRest } from "../rests/waiting.ts";

export const HAZARD_LIMITS = { stages: 30, quickBeats: 1_000, nameLength: 80 } as const;

/** As a duration: the coming day's end. */
export const NIGHT = "night";

export const hazardName = z.string().trim().min(1).max(HAZARD_LIMITS.nameLength);

export const duration = z
  .string()
  .refine(
    (text) => text === NIGHT || readDuration(text) !== undefined,
    'Give rounds, turns, minutes, hours or days, such as "1 round" or "4d6 hours", or "night"',
  );

const goTo = (title: string): z.ZodOptional<z.ZodString> =>
  labelled(hazardName.optional(), title, "A stage's name, next or end");

const hazardOutcome = outcomeSchema.extend({ go: goTo("Then go to") });
export type HazardOutcome = z.output<typeof hazardOutcome>;

const outcome = (title: string): z.ZodOptional<typeof hazardOutcome> => labelled(hazardOutcome.optional(), title);

const save = z.strictObject({
  of: labelled(z.enum([...SAVES, "death"]), "Save", "death is the old-school roll against their own target"),
  dc: labelled(whole(1, 1_000).optional(), "DC"),
  bonus: labelled(whole(-100, 100).optional(), "Bonus"),
  rises: labelled(whole(-100, 100).optional(), "DC rises by", "After each roll"),
});

const tally = z.strictObject({
  count: labelled(whole(1, 1_000), "How many"),
  inARow: flag("In a row"),
  go: goTo("Then go to"),
});

export const stageSchema = z.strictObject({
  name: labelled(hazardName, "Name"),
  first: outcome("On entering"),
  holds: labelled(holdsSchema.optional(), "While it lasts"),
  lasts: labelled(duration.optional(), "Lasts"),
  every: labelled(duration.optional(), "Every", "Without this, the save comes once, on entering"),
  each: outcome("Each time"),
  save: labelled(save.optional(), "Save"),
  pass: outcome("On a pass"),
  fail: outcome("On a failure"),
  failBy5: outcome("On a failure by 5 or more"),
  passes: labelled(tally.optional(), "Leave after passes"),
  fails: labelled(tally.optional(), "Leave after failures"),
  leadsTo: goTo("Leads to"),
  until: labelled(
    z.enum(["hurt", "rested", ...untilRest.options]).optional(),
    "Until",
    "A wound, a save that leaves no exhaustion, or a rest",
  ),
});
export type Stage = z.output<typeof stageSchema>;

export const OUTCOMES = ["first", "each", "pass", "fail", "failBy5"] as const;

export function outcomesOf(stage: Stage): HazardOutcome[] {
  return OUTCOMES.flatMap((name) => stage[name] ?? []);
}

/** The same stage, with each place that it says to go put otherwise. */
export function withGoes(stage: Stage, change: (go: string) => string): Stage {
  const changed = { ...stage, ...(stage.leadsTo && { leadsTo: change(stage.leadsTo) }) };
  for (const field of [...OUTCOMES, "passes", "fails"] as const) {
    const go = stage[field]?.go;
    if (go) Object.assign(changed, { [field]: { ...stage[field], go: change(go) } });
  }
  return changed;
}

/** "a long rest", if the stage ends at one. */
export function restAwaited({ until }: Stage): string | undefined {
  return until === "short-rest" || until === "long-rest" ? RESTS[until] : undefined;
}
