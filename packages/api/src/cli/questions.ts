import { nameSchema } from "@waybread/core";
import {
  type AsOfQuery,
  asOfQuery,
  campaign,
  changes,
  changesQuery,
  dateOf,
  dayQuery,
  dayReport,
  entry,
  figure,
  finish,
  forecast,
  forecastQuery,
  log,
  logQuery,
  OWNER,
  type Present,
  parties,
  party,
  Refusal,
  type SearchQuery,
  search,
  searchQuery,
  sheet,
  sheets,
  supplyWhyQuery,
  type Viewpoint,
  whenQuery,
  why,
  whySupply,
} from "@waybread/projections";
import type { Command } from "commander";
import type * as z from "zod";
import { type Definition, define } from "./grammar/define.ts";
import { withCampaign } from "./opening.ts";
import { changesLines } from "./show/comparison.ts";
import { forecastLines } from "./show/forecast.ts";
import { type Dates, datesIn, dayLines, dayText, entryLines, eventLines, pageLines, whyLines } from "./show/journal.ts";
import { rulesLines } from "./show/rules.ts";
import { sheetLines, statusLines } from "./show/sheets.ts";
import { section } from "./table.ts";
import { answer } from "./terminal.ts";

const HELP = {
  character: "A character's id or name",
  party: "A party's id or name",
  author: "Only what this person entered",
  cursor: "Go on from the page before",
  limit: "Lines on a page",
  text: "Words to look for",
  figure: "Their conditions unless given",
  days: "How far to look ahead",
  runs: "How often to play it, where dice matter",
  food: "Try these rations",
  water: "Try these rations",
  weather: "Try this weather",
  activity: "Try this activity",
  entry: "Its id, from the log",
};

type Say = <Answer>(value: Answer, lines: (value: Answer, dates: Dates) => readonly string[]) => void;

interface Question<Schema extends z.ZodType> extends Omit<Definition<Schema>, "run"> {
  look(view: Viewpoint, query: z.output<Schema>, say: Say): void;
  /** The same answer from the start-up cache, for a question with no options. */
  fromCache?(present: Present, command: Command): void;
}

export function ask<Schema extends z.ZodType<AsOfQuery>>(program: Command, question: Question<Schema>): void {
  const { look, fromCache, ...definition } = question;
  const run = (query: z.output<Schema>, command: Command): Promise<void> =>
    withCampaign(command, async ({ id, campaigns, ledger }) => {
      const cached = fromCache && Object.keys(query).length === 0 && (await campaigns.cachedPresent(id, OWNER));
      if (cached) return fromCache(cached, command);
      await ledger.read(OWNER, query, (view) =>
        look(view, query, (value, lines) => answer(command, value, () => lines(value, (day) => dateOf(view, day)))),
      );
    });
  define(program, { ...definition, help: HELP, run });
}

function sayEvents(view: Viewpoint, query: SearchQuery, say: Say): void {
  say(finish(search(view, query)), ({ events, next }, dates) => pageLines(eventLines(events, dates), next));
}

function onlyParty(view: Viewpoint): string {
  const afield = parties(view).filter(({ characters }) => characters.length > 0);
  const [only, another] = afield;
  if (only && !another) return only.id;
  const ids = afield.map(({ id }) => id).join(", ");
  throw new Refusal("malformed", only ? `Say which party: ${ids}.` : "No party has any members.");
}

export function addQuestions(program: Command): void {
  ask(program, {
    name: "status",
    description: "How everyone stands, or one character's whole sheet",
    schema: () => whenQuery.extend({ character: nameSchema.optional(), party: nameSchema.optional() }),
    bare: ["character"],
    examples: ["status", "status jepper --day 7"],
    fromCache: ({ campaign, ...all }, command) =>
      answer(command, all, () => statusLines(campaign, all, datesIn(campaign.calendar))),
    look(view, query, say) {
      if (query.character !== undefined) return say(sheet(view, query.character, query), sheetLines);
      const only = query.party === undefined ? undefined : party(view, query.party, query);
      const characters = sheets(view, query).filter((each) => !only || each.party === only.id);
      say({ parties: only ? [only] : parties(view, query), characters }, (all, dates) =>
        statusLines(campaign(view), all, dates),
      );
    },
  });
  ask(program, {
    name: "day",
    description: "What happened on a day, and what it did",
    schema: () => dayQuery.extend({ day: whenQuery.shape.day.unwrap() }),
    bare: ["day"],
    examples: ["day 7", "day 7 --character jepper"],
    look: (view, query, say) => say(dayReport(view, query.day, query), dayLines),
  });
  ask(program, {
    name: "why",
    description: "Trace a number or a condition back to its causes",
    schema: () => whenQuery.extend({ character: nameSchema, figure: figure.default("conditions") }),
    bare: ["character", "figure"],
    examples: ["why jepper con", "why jepper max-hp --day 7"],
    look: (view, query, say) => say(why(view, query.character, query), whyLines),
  });
  ask(program, {
    name: "why-supply",
    description: "What has added to food, water or an item, and taken from it",
    schema: () => supplyWhyQuery.extend({ party: nameSchema.optional() }),
    bare: ["supply"],
    examples: ["why-supply food", "why-supply torch --day 7"],
    look: (view, query, say) =>
      say(whySupply(view, query.party ?? onlyParty(view), query), ({ sentence, steps }, dates) => [
        sentence,
        ...steps.map((step) => `  ${dayText(step.day, dates(step.day))}  ${step.sentence}`),
      ]),
  });
  ask(program, {
    name: "forecast",
    description: "When supplies run out, and who collapses",
    schema: () => forecastQuery.extend({ party: nameSchema.optional() }),
    bare: ["party"],
    examples: ["forecast", "forecast --food half --days 60"],
    look(view, query, say) {
      const asked = party(view, query.party ?? onlyParty(view));
      const { rules } = campaign(view);
      say(finish(forecast(view, asked.id, query)), (future, dates) => forecastLines(asked, rules, future, dates));
    },
  });
  ask(program, {
    name: "log",
    description: "What was entered, newest first",
    schema: () => logQuery,
    examples: ["log --limit 10", "log --corrections"],
    look: (view, query, say) =>
      say(log(view, query), ({ entries, next }, dates) => pageLines(entryLines(entries, dates), next)),
  });
  ask(program, {
    name: "entry",
    description: "One entry of the log, with the ids of its events",
    schema: () => asOfQuery.extend({ entry: nameSchema }),
    bare: ["entry"],
    examples: ["entry k3v9q2m7xd4a"],
    look: (view, query, say) =>
      say(entry(view, query.entry), (found, dates) => [
        ...entryLines([found], dates),
        ...section("Its events", eventLines(found.events, dates)),
      ]),
  });
  ask(program, {
    name: "search",
    description: "Find events, the latest day first",
    schema: () => searchQuery,
    bare: ["text"],
    examples: ['search "salt flats"', "search --character jepper --type damaged --from-day 3"],
    look: sayEvents,
  });
  ask(program, {
    name: "rolls",
    description: "Every die, and who rolled it",
    schema: () => searchQuery.omit({ type: true, routine: true }),
    bare: ["character"],
    examples: ["rolls", "rolls jepper --to-day 7"],
    look: (view, query, say) => sayEvents(view, { ...query, type: "rolled" }, say),
  });
  ask(program, {
    name: "changes",
    description: "What changed between two days, or since your latest entry",
    schema: () => changesQuery,
    examples: ["changes", "changes --from-day 3 --to-day 7"],
    look: (view, query, say) => say(finish(changes(view, query)), changesLines),
  });
  ask(program, {
    name: "rules",
    description: "The rules in force",
    schema: () => asOfQuery,
    examples: ["rules"],
    look: (view, _, say) => say(campaign(view), rulesLines),
  });
}
