import { type Hazard, type HazardOutcome, SAVES, type Stage } from "@waybread/core";
import type { Option } from "../../parts/inputs.tsx";
import { optionsFor } from "../../parts/wording.ts";

export type Save = NonNullable<Stage["save"]>;

/** The save that the game's own hazards call for first, as a start for a new one. */
export function usualSave(hazards: readonly Hazard[]): Save {
  const { of = "con" } = hazards.flatMap(({ stages }) => stages).find(({ save }) => save)?.save ?? {};
  return of === "death" ? { of } : { of, dc: 10 };
}

export const SAVE_OPTIONS: readonly Option<Save["of"]>[] = [
  ...optionsFor(SAVES),
  { value: "death", title: "Death or poison" },
];

/** A number, or else dice as they were typed. */
export function amountIn(typed: string | undefined): number | string | undefined {
  return typed && /^\s*[-+]?\d+\s*$/.test(typed) ? Number(typed) : typed;
}

export type HeldCondition = NonNullable<NonNullable<Stage["holds"]>["conditions"]>[number];

/** "Every hour, save CON against 10 or take 1d6", or any part of that. */
export interface ShortForm {
  readonly every?: string;
  readonly save?: Save;
  readonly harm?: HazardOutcome;
  /** A pass takes half the damage. */
  readonly halved?: boolean;
  /** Follows a failure, in a stage of its own. */
  readonly condition?: HeldCondition;
  readonly lasts?: string;
}

export function stagesFrom({ every, save, harm, halved, condition, lasts }: ShortForm): Hazard["stages"] {
  const after: Stage[] = condition
    ? [{ name: condition, holds: { conditions: [condition] }, ...(lasts && { lasts }) }]
    : [];
  const first: Stage = every ? { name: "enduring", every } : { name: "struck" };
  if (!save) return harm || every ? [{ ...first, ...(harm && { each: harm }) }, ...after] : after;

  const pass = {
    ...(halved && harm?.damage && { damage: harm.damage, halved }),
    ...(condition && !every && { go: "end" }),
  };
  const fail = { ...harm, ...(condition && every && { go: "next" }) };
  const given = Object.entries({ pass, fail }).filter(([, outcome]) => Object.keys(outcome).length > 0);
  return [{ ...first, save, ...Object.fromEntries(given) }, ...after];
}
