import { nameSchema, RULEBOOK } from "@waybread/core";
import {
  type AsOfQuery,
  asOfQuery,
  type CampaignView,
  changesQuery,
  dayQuery,
  figure,
  forecastQuery,
  logQuery,
  Refusal,
  searchQuery,
  supplyWhyQuery,
  whenQuery,
} from "@waybread/projections";
import type * as z from "zod";
import type { Call } from "./calling.ts";
import { campaignCommand, type Definition, type Subcommand } from "./grammar/define.ts";
import { changesLines } from "./show/comparison.ts";
import { forecastLines } from "./show/forecast.ts";
import {
  type Dates,
  datesIn,
  dayLines,
  entryLines,
  eventLines,
  foundLines,
  logLines,
  supplyLines,
  whyLines,
} from "./show/journal.ts";
import { rulesLines } from "./show/rules.ts";
import { sheetLines, statusLines } from "./show/sheets.ts";
import { section, table } from "./table.ts";
import { type Said, said } from "./terminal.ts";

const HELP = {
  character: "A character's id or name",
  party: "A party's id or name",
  author: "Only what this person entered",
  cursor: "Go on from the page before",
  limit: "Lines on a page",
  text: "Words to look for",
  figure: "Such as con, hp, max-hp, penalty, exhaustion or a meter. Their conditions unless given",
  days: "How far to look ahead",
  runs: "How often to play it, where dice matter",
  food: "Try these rations",
  water: "Try these rations",
  weather: "Try this weather",
  activity: "Try this activity",
  entry: "Its id, from the log",
};

/** An answer that is worded with the campaign's dates and rules, as they were known at the time asked about. */
type Worded = (campaign: CampaignView) => Said;

export function worded<Answer>(
  value: Answer,
  lines: (value: Answer, dates: Dates, campaign: CampaignView) => readonly string[],
): Worded {
  return (campaign) => said(value, lines(value, datesIn(campaign.calendar), campaign));
}

export function question<Schema extends z.ZodType<AsOfQuery>>(
  asked: Definition<Schema> & { look(call: Call, query: z.output<Schema>): Promise<Worded> },
): Subcommand {
  return campaignCommand({
    ...asked,
    help: HELP,
    run: async (query, call) => (await asked.look(call, query))(await call("campaign", { asOf: query.asOf })),
  });
}

async function onlyParty(call: Call, { asOf }: AsOfQuery): Promise<string> {
  const afield = (await call("parties", { asOf })).parties.filter(({ characters }) => characters.length > 0);
  const [only, another] = afield;
  if (only && !another) return only.id;
  const ids = afield.map(({ id }) => id).join(", ");
  throw new Refusal("malformed", only ? `Say which party: ${ids}.` : "No party has any members.");
}

export const QUESTIONS: readonly Subcommand[] = [
  question({
    name: "status",
    description: "How everyone stands, or one character's whole sheet",
    schema: () => whenQuery.extend({ character: nameSchema.optional(), party: nameSchema.optional() }),
    bare: ["character"],
    examples: ["", "jepper --day 7"],
    async look(call, { character, party, ...when }) {
      if (character !== undefined) return worded(await call("character", { ...when, id: character }), sheetLines);
      const only = party === undefined ? undefined : await call("party", { ...when, id: party });
      const characters = (await call("characters", when)).characters.filter((each) => !only || each.party === only.id);
      const parties = only ? [only] : (await call("parties", when)).parties;
      return worded({ parties, characters }, statusLines);
    },
  }),
  question({
    name: "day",
    description: "What happened on a day, and what it did",
    schema: () => dayQuery.extend({ day: whenQuery.shape.day.unwrap() }),
    bare: ["day"],
    examples: ["7", "7 --character jepper"],
    look: async (call, query) => worded(await call("day", query), dayLines),
  }),
  question({
    name: "why",
    description: "Trace a number or a condition back to its causes",
    schema: () => whenQuery.extend({ character: nameSchema, figure: figure.default("conditions") }),
    bare: ["character", "figure"],
    examples: ["jepper con", "jepper max-hp --day 7"],
    look: async (call, { character: id, ...query }) => worded(await call("why", { ...query, id }), whyLines),
  }),
  question({
    name: "why-supply",
    description: "What has added to food, water or an item, and taken from it",
    schema: () => supplyWhyQuery.extend({ party: nameSchema.optional() }),
    bare: ["supply"],
    examples: ["food", "torch --day 7"],
    look: async (call, { party, ...query }) =>
      worded(await call("whySupply", { ...query, id: party ?? (await onlyParty(call, query)) }), supplyLines),
  }),
  question({
    name: "forecast",
    description: "When supplies run out, and who collapses",
    schema: () => forecastQuery.extend({ party: nameSchema.optional() }),
    bare: ["party"],
    examples: ["", "--food half --days 60"],
    async look(call, { party, ...query }) {
      const asked = await call("party", { asOf: query.asOf, id: party ?? (await onlyParty(call, query)) });
      const future = await call("forecast", { ...query, id: asked.id });
      return worded(future, (_, dates, campaign) => forecastLines(future, asked, campaign, dates));
    },
  }),
  question({
    name: "log",
    description: "What was entered, newest first",
    schema: () => logQuery,
    examples: ["--limit 10", "--corrections"],
    look: async (call, query) => worded(await call("entries", query), logLines),
  }),
  question({
    name: "entry",
    description: "One entry of the log, with the ids of its events",
    schema: () => asOfQuery.extend({ entry: nameSchema }),
    bare: ["entry"],
    examples: ["k3v9q2m7xd4a"],
    look: async (call, { entry: id, asOf }) =>
      worded(await call("entry", { id, asOf }), (found, dates) => [
        ...entryLines([found], dates),
        ...section("Its events", eventLines(found.events, dates)),
      ]),
  }),
  question({
    name: "search",
    description: "Find events, the latest day first",
    schema: () => searchQuery,
    bare: ["text"],
    examples: ['"salt flats"', "--character jepper --type damaged --from-day 3"],
    look: async (call, query) => worded(await call("events", query), foundLines),
  }),
  question({
    name: "rolls",
    description: "Every die, and who rolled it",
    schema: () => searchQuery.omit({ type: true, routine: true }),
    bare: ["character"],
    examples: ["", "jepper --to-day 7"],
    look: async (call, query) => worded(await call("events", { ...query, type: "rolled" }), foundLines),
  }),
  question({
    name: "changes",
    description: "What changed between two days, or since your latest entry",
    schema: () => changesQuery,
    examples: ["", "--from-day 3 --to-day 7"],
    look: async (call, query) => worded(await call("changes", query), changesLines),
  }),
  question({
    name: "rules",
    description: "The rules in force",
    schema: () => asOfQuery,
    look: async (call, query) => worded(await call("campaign", query), rulesLines),
  }),
  ...RULEBOOK.questions.map(({ name, description, query, bare, example, told }) =>
    question({
      name,
      description,
      schema: () => query.extend(asOfQuery.shape) as z.ZodType<AsOfQuery>,
      bare,
      examples: [example],
      async look(call, { asOf, ...body }) {
        const found = await call(name as never, { asOf, body } as never);
        const { rows, remark } = told(found, body);
        return worded(found, () => [...table(rows), "", remark]);
      },
    }),
  ),
];
