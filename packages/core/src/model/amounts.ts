// Food and water as GMs count them. The ledger keeps pounds and pints.
import * as z from "zod";
import { decimal } from "./fields.ts";
import { fromThousandths, thousandths } from "./needs.ts";
import type { Provision } from "./party.ts";
import { type Rules, setting, type ValuesOf } from "./rules.ts";
import { numeral } from "./wording.ts";

export const AMOUNT_SETTINGS = {
  units: setting(
    z.enum(["pounds-and-pints", "pounds-and-gallons", "rations-and-waterskins", "kilograms-and-litres"]),
    "pounds-and-pints",
    "Show food and water in",
  ),
  waterskinPints: setting(decimal(0.1, 100), 4, "Pints in a waterskin"),
};
declare module "./rules.ts" {
  interface Rules extends ValuesOf<typeof AMOUNT_SETTINGS> {}
}

interface Unit {
  /** The first is for one of them, and the second for any other number. */
  readonly names: readonly [one: string, many: string, ...others: string[]];
  /** Days and weeks measure both. */
  readonly of?: Provision;
  /** In pounds or pints. `daily` is a day's need of whoever it is for. */
  size(rules: Rules, daily: number): number;
}

const UNITS = {
  pounds: { names: ["lb", "lb", "lbs", "pound", "pounds"], of: "food", size: () => 1 },
  ounces: { names: ["oz", "oz", "ounce", "ounces"], of: "food", size: () => 1 / 16 },
  kilograms: { names: ["kg", "kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"], of: "food", size: () => 2.20462 },
  rations: { names: ["ration", "rations"], of: "food", size: ({ foodPounds }) => foodPounds },
  pints: { names: ["pint", "pints", "pt", "pts"], of: "water", size: () => 1 },
  quarts: { names: ["quart", "quarts", "qt"], of: "water", size: () => 2 },
  gallons: { names: ["gallon", "gallons", "gal", "gals"], of: "water", size: () => 8 },
  litres: { names: ["litre", "litres", "l", "liter", "liters"], of: "water", size: () => 2.11338 },
  waterskins: {
    names: ["waterskin", "waterskins", "skin", "skins"],
    of: "water",
    size: (rules) => rules.waterskinPints,
  },
  days: { names: ["day", "days"], size: (_, daily) => daily },
  weeks: { names: ["week", "weeks"], size: (_, daily) => 7 * daily },
} as const satisfies Record<string, Unit>;

function unitCalled(word: string, provision: Provision): Unit | undefined {
  const name = word.toLowerCase().replace(/(['’]s?|[.,])$/, "");
  return Object.values<Unit>(UNITS).find(({ names, of = provision }) => of === provision && names.includes(name));
}

/** Whether a word measures food, or water. */
export function isUnitOf(provision: Provision, word: string): boolean {
  return unitCalled(word, provision) !== undefined;
}

/** A comma is a decimal mark, except before three digits, where it could be either and is not read. */
const AMOUNT = /^([+−-]?(?:\d{1,7}(?:\.\d{1,6}|,\d{1,2})?|\.\d{1,6}))(?:\/([1-9]\d?))? ?(\p{L}[\p{L}'’.]*)$/u;

function readAmount(text: string, provision: Provision): { count: number; unit: Unit } | undefined {
  const [, count = "", parts = 1, word = ""] = AMOUNT.exec(text.trim()) ?? [];
  const unit = unitCalled(word, provision);
  return unit && { count: Number(count.replace("−", "-").replace(",", ".")) / Number(parts), unit };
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

function shownUnit(provision: Provision, { units }: Rules): Unit {
  return UNITS[units.split("-and-")[provision === "food" ? 0 : 1] as keyof typeof UNITS];
}

/** Pounds or pints as a number of the campaign's own units, and what they are called. */
export function inShownUnits(amount: number, provision: Provision, rules: Rules): [count: number, unit: string] {
  const { names, size } = shownUnit(provision, rules);
  const count = size(rules, 0) === 1 ? amount : Math.round((100 * amount) / size(rules, 0)) / 100;
  return [count, names[Math.abs(count) === 1 ? 0 : 1]];
}

/** Pounds or pints, in the campaign's own units: "3 waterskins". */
export function amountText(amount: number, provision: Provision, rules: Rules): string {
  const [count, unit] = inShownUnits(amount, provision, rules);
  return `${numeral(count)} ${unit}`;
}

/** "3 waterskins of water" */
export function provisionText(amount: number, provision: Provision, rules: Rules): string {
  return `${amountText(amount, provision, rules)} of ${provision}`;
}
