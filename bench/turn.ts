import type { CommandInput } from "@waybread/core";
import type { Sheet } from "@waybread/projections";

/** The steps of a turn, in order. A turn ends its day, so that no day holds more than it would at a table. */
export const STEPS = ["wound", "healing", "day"] as const;
export type Step = (typeof STEPS)[number];

/** What a GM enters most: one event about one character, or a day's end with everyone's meals. */
export function turnOf(party: string, character: string): Record<Step, CommandInput> {
  return {
    wound: { type: "damage", character, hp: 1 },
    healing: { type: "heal", character, hp: 1 },
    day: { type: "pass-days", party, days: 1 },
  };
}

/** Enough that nobody goes short, however many turns are timed. */
export function plentyFor(party: string): CommandInput {
  return { type: "set-supplies", party, pounds: 100_000, pints: 800_000 };
}

export function isFitIn(party: string, sheet: Sheet): boolean {
  return sheet.party === party && sheet.condition === "conscious";
}

export function firstFitIn(party: string, sheets: readonly Sheet[]): string {
  const fit = sheets.find((sheet) => isFitIn(party, sheet));
  if (!fit) throw new Error(`Nobody in ${party} is conscious.`);
  return fit.id;
}
