// Food and water as GMs type them, with a unit or without.
import * as z from "zod";
import { fromThousandths, thousandths } from "./needs.ts";
import { numberIn } from "./numbers.ts";
import type { Provision } from "./party.ts";
import type { Rules } from "./rules.ts";
import { UNITS, type Unit, unitCalled } from "./units.ts";

const AMOUNT = /^([^\p{L}]{1,20}?) ?(\p{L}[\p{L}'’.]*)$/u;

function readAmount(text: string, provision: Provision): { count: number; unit: Unit } | undefined {
  const [, figures = "", word = ""] = AMOUNT.exec(text.trim()) ?? [];
  // A comma before three digits could be either mark, and a program is not there to be asked.
  const [count, unit] = [/,\d{3}/.test(figures) ? undefined : numberIn(figures), unitCalled(word, provision)];
  return unit && count !== undefined ? { count, unit } : undefined;
}

const HOW_TO_WRITE: Record<Provision, string> = {
  food: 'Give pounds, or a number of rations, days, weeks or kg, such as "7 rations"',
  water: 'Give pints, or a number of waterskins, gallons, litres, days or weeks, such as "3 waterskins"',
};

/** A number of pounds or pints, or text such as "2 gallons". */
export function typedAmount(provision: Provision, number: z.ZodNumber): z.ZodUnion<[z.ZodNumber, z.ZodString]> {
  const error = HOW_TO_WRITE[provision];
  const text = z.string().refine((typed) => readAmount(typed, provision) !== undefined, error);
  return z.union([number, text.meta({ holds: provision })], { error });
}

/** In pounds or pints. `dailyNeed` is that of whoever it is for, in thousandths. */
export function amountIn<Other extends number | null | undefined>(
  typed: string | Other,
  provision: Provision,
  rules: Rules,
  dailyNeed: (provision: Provision) => number,
): number | Other {
  if (typeof typed !== "string") return typed;
  const { count = 0, unit = UNITS.pounds } = readAmount(typed, provision) ?? {};
  return fromThousandths(thousandths(count * unit.size(rules, fromThousandths(dailyNeed(provision)))));
}
