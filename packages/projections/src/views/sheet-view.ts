import { CONDITIONS, fullProfile, ration, weather } from "@waybread/core";
import * as z from "zod";

const number = z.number();
const scores = z.object({ str: number, dex: number, con: number, int: number, wis: number, cha: number });
const condition = z.enum(CONDITIONS);

/** Pounds of food and pints of water. */
const provisions = z.object({ pounds: number, pints: number });

export const sheetView = z.object({
  id: z.string(),
  name: z.string(),
  party: z.string().nullable(),
  day: number.describe("The day that they are living"),
  date: z.string().nullable(),
  abilities: scores.describe("As they now stand; the normal scores are in the profile"),
  modifiers: scores,
  hp: number,
  maxHp: number,
  level: number.describe("After negative levels"),
  penalty: number.describe("0 or less, on all rolls"),
  exhaustion: number,
  hungerDie: number.nullable(),
  negativeLevels: number,
  steps: scores,
  spellDcChange: number.nullable(),
  condition,
  conditions: z.array(condition),
  reminders: z.array(z.string()).describe("What the table must apply itself, such as half speed"),
  running: z.array(z.object({ kind: z.enum(["breath", "poison", "affliction"]), text: z.string() })),
  today: provisions.describe("Had so far on the day that they are living"),
  needs: provisions,
  orders: z.object({ food: ration.optional(), water: ration.optional() }).describe("Exceptions to the party's"),
  profile: fullProfile,
});
export type Sheet = z.output<typeof sheetView>;

const tracked = z.object({ pounds: number.nullable(), pints: number.nullable() });

export const partyView = z.object({
  id: z.string(),
  name: z.string(),
  day: number,
  date: z.string().nullable(),
  hour: number.describe("Whole hours since dawn"),
  startDay: number,
  characters: z.array(z.string()),
  supplies: tracked.describe("null where not tracked"),
  daysLeft: z.object({ food: number.nullable(), water: number.nullable() }).describe("On the present orders"),
  orders: z.object({ food: ration, water: ration, weather }),
  inEncounter: z.boolean(),
  airHours: number.nullable().describe("null unless sealed in"),
  mergedInto: z.string().nullable(),
  news: z
    .array(z.object({ id: z.string(), day: number, text: z.string() }))
    .describe("The latest world notes to reach it"),
});
export type PartyView = z.output<typeof partyView>;
