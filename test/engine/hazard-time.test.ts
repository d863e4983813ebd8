import { Refusal } from "@waybread/projections";
import fc from "fast-check";
import { expect } from "vitest";
import { property, tableFor } from "./property.ts";
import { between } from "./random/choices.ts";
import { hazard } from "./random/hazards.ts";
import { hero } from "./table.ts";

const MINUTES = 3 * 24 * 60;
const SPANS = { "pass-minutes": ["minutes", 1], "pass-turns": ["turns", 10], "pass-hours": ["hours", 60] };

/** A face that follows from a beat's die alone. Other dice name what passed the time, so they all show the same. */
function face(die: string, sides: number): number {
  const [, , , beat, ...rest] = die.split(" ");
  if (!/^\d+-\d+-\d+$/.test(beat)) return sides;
  return 1 + ([...`${beat}${rest}`].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9_973, 0) % sides);
}

property(
  "however the same time is cut up, hazards give the same result",
  {
    rules: fc.constantFrom("5e", "5e-2024", "3e", { preset: "adnd", sustenance: "hunger-die" }),
    hazards: fc.array(hazard, { minLength: 1, maxLength: 3 }),
    cuts: fc.array(fc.tuple(fc.constantFrom(...Object.keys(SPANS)), between(1, 30)), { maxLength: 25 }),
  },
  ({ rules, hazards, cuts }) => {
    const [atOnce, inPieces] = [0, 1].map(() =>
      tableFor({ rules, characters: [hero("ada", {}, { level: 5 }), hero("bo")] }),
    );
    for (const table of [atOnce, inPieces]) {
      table.face = face;
      try {
        for (const each of hazards) table.do("expose", { character: "ada", hazard: each });
      } catch (error) {
        if (error instanceof Refusal) return false;
        throw error;
      }
    }
    atOnce.do("pass-days", { days: 3 });
    let left = MINUTES;
    for (const [type, count] of cuts) {
      const [field, minutes] = SPANS[type];
      if (count * minutes >= left) continue;
      inPieces.do(type, { [field]: count });
      left -= count * minutes;
    }
    inPieces.do("pass-days", { days: Math.ceil(left / (24 * 60)) });
    for (const day of [1, 2, 3]) expect(inPieces.sheet("ada", day)).toEqual(atOnce.sheet("ada", day));
  },
  0.5,
);
