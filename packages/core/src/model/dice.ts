import * as z from "zod";
import { whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { signed } from "./wording.ts";

/** A number, or dice such as "2d6+1". */
export type Amount = number | string;

export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

const DICE = /^(\d{0,7}) ?d ?(\d{1,7})(?: ?([+−-]) ?(\d{1,7}))?$/i;

/** Nothing if the text is not dice. A plain number is no dice and a bonus. */
export function readDice(amount: Amount): Dice | undefined {
  if (typeof amount === "number" || /^\d{1,7}$/.test(amount)) return { count: 0, sides: 1, bonus: Number(amount) };
  const [, count, sides, sign, bonus = 0] = DICE.exec(amount.trim()) ?? [];
  if (!Number(sides)) return undefined;
  return { count: Number(count || 1), sides: Number(sides), bonus: sign === "+" ? Number(bonus) : -bonus || 0 };
}

const NOT_DICE = 'Give a number, or dice such as "2d6+1"';

const diceText = z
  .string()
  .regex(new RegExp(DICE.source.replace(" ?d ?", " ?[dD] ?")), { error: NOT_DICE, abort: true })
  .refine((text) => (readDice(text)?.sides ?? 0) >= 2, "A die has at least 2 sides")
  .refine((text) => (readDice(text)?.sides ?? 0) <= LIMITS.number, `A die has at most ${LIMITS.number} sides`)
  .refine((text) => (readDice(text)?.count ?? 0) <= LIMITS.diceInAmount, `Roll at most ${LIMITS.diceInAmount} dice`);

export function amount(least: number, most?: number): z.ZodUnion<[z.ZodNumber, z.ZodString]> {
  return z.union([whole(least, most), diceText], { error: NOT_DICE });
}

const MINUS = /^\s*[-−]\s*/;

/** A number or dice, of which a leading minus takes the whole away: "-1d6+1". */
export const signedAmount = z.union(
  [
    whole(-LIMITS.number),
    z.string().refine((text) => diceText.safeParse(text.replace(MINUS, "").replace(/^\+/, "")).success, NOT_DICE),
  ],
  { error: NOT_DICE },
);

export function rollSigned(amount: Amount, roll: (sides: number) => number): number {
  if (typeof amount === "number") return amount;
  const { count = 0, sides = 0, bonus = 0 } = readDice(amount.replace(MINUS, "").replace(/^\+/, "")) ?? {};
  let sum = bonus;
  for (let die = 0; die < count; die++) sum += roll(sides);
  return MINUS.test(amount) ? -Math.max(0, sum) || 0 : Math.max(0, sum);
}

/** "+2", "−1d6" */
export function signedText(amount: Amount): string {
  if (typeof amount === "number") return signed(amount);
  return `${amount}`.replace(/^\s*([-−+]?)\s*/, (_, sign) => (sign && sign !== "+" ? "−" : "+"));
}
