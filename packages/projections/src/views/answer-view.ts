import {
  type Ability,
  CONDITIONS,
  type ConditionName,
  calendarSchema,
  RULEBOOK,
  rulesSchema,
  type SheetFigure,
} from "@waybread/core";
import * as z from "zod";
import { effectView, eventView, figure, figureValue } from "./journal-view.ts";

const text = z.string();
const number = z.number();

export const campaignView = z.object({
  name: text,
  rules: rulesSchema,
  calendar: calendarSchema.nullable(),
  latestDay: number,
  sessions: number.describe("How many have been started"),
  head: text.describe("The latest entry that the reader may see"),
  commands: z.array(text).describe("The commands that the rules give a meaning to"),
  meters: z.array(z.object({ id: text, label: text })).describe("Those that anyone now has"),
  features: z.array(text).describe("The optional parts of the rules that are in use"),
});
export type CampaignView = z.output<typeof campaignView>;

export const whyView = z.object({
  character: text,
  figure,
  day: number,
  value: figureValue,
  sentence: text.describe("CON 7 = 16 − 9 hunger (days 2–10)"),
  parts: z.array(
    z.object({
      label: text,
      amount: number.optional().describe("The amounts add up to the value. A condition's reasons have none."),
      effects: z.array(effectView).describe("Oldest first, from the latest 40 days on which it moved"),
    }),
  ),
  events: z.array(eventView).describe("The events and rolls that those effects name"),
});
export type Why = z.output<typeof whyView>;

export const supplyWhyView = z.object({
  party: text,
  supply: text,
  day: number,
  value: number.nullable().describe("In pounds, pints or whole items; null if it is not counted"),
  sentence: text.describe("2 torches = 6 torches counted or added − 4 torches gone"),
  steps: z
    .array(z.object({ day: number, change: number, left: number, sentence: text }))
    .describe("Oldest first, since it was last counted, from the latest 40 days on which the party changed"),
});
export type SupplyWhy = z.output<typeof supplyWhyView>;

const milestone = z
  .object({
    chance: number.describe("The share of runs in which it happens"),
    earliest: number,
    likely: number.describe("The median day of those runs"),
    latest: number,
  })
  .nullable();
export type Milestone = z.output<typeof milestone>;

const suppliesOnDay = z.object({
  day: number,
  pounds: number.nullable(),
  pints: number.nullable(),
  items: z.record(text, number).optional().describe("If any are counted"),
});

export const forecastView = z.object({
  party: text,
  fromDay: number,
  days: number,
  runs: number.describe("1 if no dice matter"),
  foodRunsOut: milestone.describe("The day at whose end nothing is left"),
  waterRunsOut: milestone,
  shortIfAllLive: z
    .object({ food: number.nullable(), water: number.nullable() })
    .describe("For a supply that lasts only because some die: the first day that it would otherwise fall short"),
  itemsRunOut: z.array(z.object({ item: text, runsOut: milestone })).describe("Each that is counted"),
  characters: z.array(
    z.object({
      character: text,
      name: text,
      penalty: milestone,
      collapse: milestone,
      death: milestone,
      meters: z.array(
        z.object({
          id: text,
          label: text,
          likely: number.describe("The median value at the end"),
          marks: z
            .array(z.object({ name: text, reached: milestone }))
            .describe("For GMs: those that they have yet to reach, and may"),
        }),
      ),
    }),
  ),
  journey: z
    .object({
      to: text,
      arrivesOn: number.nullable().describe("The day at whose end they most likely arrive, if that is within the days"),
      arrival: milestone,
      turnBackBy: number.nullable().describe("As in the party's view; null if they still could on arriving"),
      standing: z
        .array(z.object({ character: text, chance: number }))
        .describe("How likely each is to be on their feet then"),
    })
    .nullable()
    .describe("For GMs only"),
  supplies: z.array(suppliesOnDay).describe("At each day's end, in the first run"),
});
export type Forecast = z.output<typeof forecastView>;

const marks = z.array(z.object({ day: number, type: text, sentence: text })).describe("The latest 200 events entered");

/** The figures whose true value anyone may see. */
export const CHARTED: readonly SheetFigure[] = RULEBOOK.figures.filter(({ namesItsCause }) => !namesItsCause);

type ChartPoint = { day: number; condition: ConditionName } & Record<Ability | "hp" | "maxHp" | "penalty", number> &
  Record<string, number | null | ConditionName>;

/** Each point holds until the next. Long ranges are thinned, keeping the low points. */
export const characterChart = z.object({
  points: z.array(
    z
      .object({
        day: number,
        ...Object.fromEntries(CHARTED.map(({ id }) => [id, number.nullable()])),
        condition: z.enum(CONDITIONS),
      })
      .catchall(number.describe("Each meter, under its id")) as z.ZodType as z.ZodType<ChartPoint>,
  ),
  marks,
});
export type CharacterChart = z.output<typeof characterChart>;

export const suppliesChart = z.object({ points: z.array(suppliesOnDay) });
export type SuppliesChart = z.output<typeof suppliesChart>;

/** Who was where: each party's days, in stretches with the same members. */
export const lanesView = z.object({
  lanes: z.array(
    z.object({
      party: text,
      name: text,
      startDay: number,
      day: number,
      mergedInto: text.nullable(),
      stretches: z.array(z.object({ from: number, to: number, characters: z.array(text) })),
    }),
  ),
});
export type Lanes = z.output<typeof lanesView>;
