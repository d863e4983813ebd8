import * as z from "zod";
import { type Amount, amount } from "./dice.ts";
import { whole } from "./fields.ts";
import { DAY_SECONDS, HOUR_SECONDS } from "./party.ts";
import { type Rules, setting, type ValuesOf } from "./rules.ts";

export const TIME_SETTINGS = {
  roundSeconds: setting(whole(1, 600), 60, "Seconds in a round"),
  turnMinutes: setting(whole(1, 60), 10, "Minutes in a turn"),
  dawnHour: setting(whole(0, 23), 6, "Hour of dawn", "Where the clock stands as a day begins"),
};
declare module "./rules.ts" {
  interface Rules extends ValuesOf<typeof TIME_SETTINGS> {}
}

const UNIT_SECONDS = {
  round: ({ roundSeconds }: Rules): number => roundSeconds,
  turn: ({ turnMinutes }: Rules): number => turnMinutes * 60,
  minute: (): number => 60,
  hour: (): number => HOUR_SECONDS,
  day: (): number => DAY_SECONDS,
};

/** As in "4d6 hours". */
export interface Duration {
  readonly amount: Amount;
  readonly unit: keyof typeof UNIT_SECONDS;
}

const COUNT = amount(1);

/** Nothing if the text is not a duration. */
export function readDuration(text: string): Duration | undefined {
  const [, count = "", unit] = /^(.{1,30}?) ?(round|turn|minute|hour|day)s?$/.exec(text.trim().toLowerCase()) ?? [];
  const { data } = COUNT.safeParse(/^\d+$/.test(count) ? Number(count) : count);
  return data === undefined ? undefined : { amount: data, unit: unit as Duration["unit"] };
}

export function unitSeconds({ unit }: Duration, rules: Rules): number {
  return UNIT_SECONDS[unit](rules);
}

/** A duration with no dice. */
export const fixedDuration = z
  .string()
  .refine(
    (text) => typeof readDuration(text)?.amount === "number",
    'Give a number of rounds, turns, minutes, hours or days, such as "6 turns"',
  );

/** Of a `fixedDuration`. */
export function fixedSeconds(text: string, rules: Rules): number {
  const duration = readDuration(text);
  return duration ? Number(duration.amount) * unitSeconds(duration, rules) : 0;
}
