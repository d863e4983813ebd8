// The units that GMs count food and water in. The ledger keeps pounds and pints.
import type { Provision } from "./party.ts";
import type { Rules } from "./rules.ts";
import { counted, numeral } from "./wording.ts";

export interface Unit {
  /** The first is for one of them, and the second for any other number. */
  readonly names: readonly [one: string, many: string, ...others: string[]];
  /** Days and weeks measure both. */
  readonly of?: Provision;
  /** In pounds or pints. `daily` is a day's need of whoever it is for. */
  size(rules: Rules, daily: number): number;
}

export const UNITS = {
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

export function unitCalled(word: string, provision: Provision): Unit | undefined {
  const name = word.toLowerCase().replace(/(['’]s?|[.,])$/, "");
  return Object.values<Unit>(UNITS).find(({ names, of = provision }) => of === provision && names.includes(name));
}

const SHOWN: Record<Rules["units"], Record<Provision, Unit>> = {
  "pounds-and-pints": { food: UNITS.pounds, water: UNITS.pints },
  "pounds-and-gallons": { food: UNITS.pounds, water: UNITS.gallons },
  "rations-and-waterskins": { food: UNITS.rations, water: UNITS.waterskins },
  "kilograms-and-litres": { food: UNITS.kilograms, water: UNITS.litres },
};

export function shownUnit(provision: Provision, rules: Rules): Unit {
  return SHOWN[rules.units][provision];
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

export const MILES_IN_A_KILOMETRE = 0.621371;

export function isMetric({ units }: Rules): boolean {
  return units === "kilograms-and-litres";
}

/** "36 miles", or "57.9 km". */
export function distanceText(miles: number, rules: Rules): string {
  const shown = (count: number): number => Math.round(10 * count) / 10 || Number(count.toPrecision(1));
  return isMetric(rules) ? `${shown(miles / MILES_IN_A_KILOMETRE)} km` : counted(shown(miles), "mile");
}

/** A load is known only to the pound, and is never counted in rations. */
export function weightText(pounds: number, rules: Rules): string {
  const [count, unit] = isMetric(rules) ? [pounds / UNITS.kilograms.size(), "kg"] : [pounds, "lb"];
  return `${Math.round(count).toLocaleString("en")} ${unit}`;
}
