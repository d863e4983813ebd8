import * as z from "zod";
import { type Amount, amount } from "./dice.ts";
import { DAY_SECONDS, HOUR_SECONDS } from "./party.ts";
import type { Rules } from "./rules.ts";

const UNIT_SECONDS = {
  round: ({ roundSeconds }: Rules): number => roundSeconds,
  turn: ({ turnMinutes }: Rules): number => turnMinutes * 60,
  minute: (): number => 60,
  hour: (): number => HOUR_SECONDS,
  day: (): number => DAY_SECONDS,
  week: (): number => 7 * DAY_SECONDS,
};

export const TIME_UNITS: readonly string[] = Object.keys(UNIT_SECONDS);

/** As in "4d6 hours". */
export interface Duration {
  readonly amount: Amount;
  readonly unit: keyof typeof UNIT_SECONDS;
}

const COUNT = amount(1);
const DURATION = new RegExp(`^(.{1,30}?) ?(${TIME_UNITS.join("|")})s?$`);
const MOST_REMEMBERED = 1_000;
// A hazard asks at every beat, and reading takes longer than the beat.
const remembered = new Map<string, Duration>();

/** Nothing if the text is not a duration. */
export function readDuration(text: string): Duration | undefined {
  if (remembered.has(text)) return remembered.get(text);
  const [, count = "", unit] = DURATION.exec(text.trim().toLowerCase()) ?? [];
  const { data } = COUNT.safeParse(/^\d+$/.test(count) ? Number(count) : count);
  if (data === undefined) return undefined;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  return remembered.set(text, { amount: data, unit: unit as Duration["unit"] }).get(text);
}

export function unitSeconds({ unit }: Duration, rules: Rules): number {
  return UNIT_SECONDS[unit](rules);
}

/** A duration with no dice. */
export const fixedDuration = z
  .string()
  .refine(
    (text) => typeof readDuration(text)?.amount === "number",
    'Give a number of rounds, turns, minutes, hours, days or weeks, such as "6 turns"',
  );

/** Of a `fixedDuration`. */
export function fixedSeconds(text: string, rules: Rules): number {
  const duration = readDuration(text);
  return duration ? Number(duration.amount) * unitSeconds(duration, rules) : 0;
}
