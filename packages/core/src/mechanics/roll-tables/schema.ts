import * as z from "zod";
import type { Amount } from "../../model/dice.ts";
import { amount, readDice, signedAmount } from "../../model/dice.ts";
import { readDuration } from "../../model/duration.ts";
import { decimal, flag, id, labelled, name, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { terrain } from "../../model/terrain.ts";
import { duration, hazardName } from "../hazard-definition/stage.ts";
import type { Fault } from "../outcomes/outcome.ts";
import { faultIn, faultsOfOutcome, outcomeSchema, say } from "../outcomes/outcome.ts";

export const ROLL_TABLE_LIMITS = { tables: 200, rows: 1_000, names: 50, diceInLine: 10 } as const;

/** Two d6, read as tens and units. */
export function isD66(roll: number | string): boolean {
  return /^1?d66$/i.test(String(roll).trim());
}

const RANGE = /^(\d{1,7})(?: ?[-–] ?(\d{1,7}))?$/;

/** The least and the most that a row's range takes in. Without one it takes any. */
export function boundsOf(range: number | string | undefined): [least: number, most: number] {
  if (range === undefined) return [0, Number.POSITIVE_INFINITY];
  const [, least, most = least] = RANGE.exec(String(range).trim()) ?? [];
  return [Number(least), Number(most)];
}

/** Dice within a line, as in "{2d4} giant rats". */
export const DICE_IN_LINE = /\{([^{}]{1,30})\}/g;

const NOT_A_RANGE = 'Give a number, or a range such as "3-5"';
const rangeText = z.string().refine((text) => boundsOf(text)[0] <= boundsOf(text)[1], NOT_A_RANGE);

function oneOrList<Name extends z.ZodType>(one: Name): z.ZodOptional<z.ZodUnion<readonly [Name, z.ZodArray<Name>]>> {
  return z.union([one, z.array(one).min(1).max(ROLL_TABLE_LIMITS.names)]).optional();
}

const terrainName = name.refine(
  (typed) => terrain.safeParse(typed.toLowerCase().replace(" ", "-")).success,
  `A terrain is one of ${terrain.options.join(", ")}`,
);

const when = z
  .strictObject({
    season: labelled(oneOrList(name), "Season"),
    terrain: labelled(oneOrList(terrainName), "Terrain"),
    place: labelled(oneOrList(name), "Place"),
  })
  .optional();
export type When = z.output<typeof when>;

const exposure = z.strictObject({ hazard: labelled(name, "Hazard"), for: labelled(duration.optional(), "For") });
const stock = z.strictObject({
  pounds: labelled(signedAmount.optional(), "Pounds of food"),
  pints: labelled(signedAmount.optional(), "Pints of water"),
  items: labelled(z.record(name, signedAmount).optional(), "Items"),
});

const row = z.strictObject({
  range: labelled(z.union([whole(0), rangeText], { error: NOT_A_RANGE }).optional(), "Roll"),
  when: labelled(when, "Only when"),
  say: labelled(say, "Result", "A line in the journal. Dice in braces are rolled, as in {2d4} wolves"),
  stop: flag("Stops time"),
  hot: flag("Hot day"),
  expose: labelled(z.union([name, exposure]).optional(), "Exposes them to"),
  each: labelled(outcomeSchema.optional(), "For each of them"),
  stock: labelled(stock.optional(), "Into the packs", "A minus takes away"),
  miles: labelled(decimal(0, 100).optional(), "Miles times", "Multiplies that day's miles"),
  // biome-ignore lint/suspicious/noThenProperty: it is text, so no row is taken for a promise
  then: labelled(name.optional(), "Then roll on"),
});
export type Row = z.output<typeof row>;

const every = z
  .string()
  .refine(
    (text) => text === "dawn" || text === "night" || typeof readDuration(text)?.amount === "number",
    'Give "dawn", "night", or a time with no dice, such as "2 turns" or "4 hours"',
  );

function checkRow(row: Row, { roll, every }: { roll?: Amount; every?: string }, fault: Fault): void {
  const { range, say = "", each, stock, miles } = row;
  const dice = [...say.matchAll(DICE_IN_LINE)].flatMap(([, text = ""]) => (readDice(text)?.count ? text : []));
  const wrong = dice.find((text) => !amount(0).safeParse(text).success);
  const isTooLate = every === "night" && miles !== undefined;
  fault(isTooLate && "changes the miles, which are made by nightfall. Roll it at dawn", "miles");
  fault(range !== undefined && roll === undefined && "has a range, but the roll table has no dice to roll", "range");
  fault(dice.length > ROLL_TABLE_LIMITS.diceInLine && `can roll at most ${ROLL_TABLE_LIMITS.diceInLine} times`, "say");
  fault(wrong && `cannot roll {${wrong}}`, "say");
  fault(Object.keys(stock?.items ?? {}).length > LIMITS.items && `can stock at most ${LIMITS.items} items`, "stock");
  for (const [, problem] of faultsOfOutcome(each)) fault(problem, "each");
}

/** A table of the GM's own, rolled when asked or as time passes. */
export const rollTableSchema = z
  .strictObject({
    id: labelled(id, "Id"),
    name: labelled(hazardName, "Name"),
    roll: labelled(amount(1).optional(), "Dice", "Such as 1d6, 2d6 or d66. Without them, rows go by their conditions"),
    every: labelled(every.optional(), "Rolled every", "dawn, night or a time. Without this, only when you ask"),
    when: labelled(when, "Only when"),
    shared: flag("One for the whole world", "Every party gets the same roll on the same day"),
    secret: flag("Secret", "Players see neither the roll nor its result"),
    rows: labelled(z.array(row).min(1).max(ROLL_TABLE_LIMITS.rows), "Rows"),
  })
  .superRefine((table, context) => {
    const fault = faultIn(context);
    fault(table.shared && table.every !== "dawn" && "Only a roll table for every dawn can be shared", "shared");
    for (const [place, each] of table.rows.entries())
      checkRow(each, table, faultIn(context, `Row ${place + 1}`, "rows", place));
  });
export type RollTable = z.output<typeof rollTableSchema>;

/** One name, or several, as a list. */
export function namesIn(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? []);
}

/** The hazard that a row exposes a party to, if any. */
export function exposureIn({ expose }: Row): Exclude<Row["expose"], string> {
  return typeof expose === "string" ? { hazard: expose } : expose;
}
