import { authorSchema, RULEBOOK } from "@waybread/core";
import * as z from "zod";

const text = z.string();
const number = z.number();

/** The numbers and states that can be compared, charted and explained. */
export const figure = text.describe(`${RULEBOOK.figures.map(({ id }) => id).join(", ")}, conditions, or a meter`);
export type Figure = z.output<typeof figure>;

export const figureValue = z.union([number, z.array(text), z.null()]);

export const differenceView = z.object({ figure, before: figureValue, after: figureValue, text });
export type Difference = z.output<typeof differenceView>;

const signature = z.object({ entry: text, author: authorSchema, at: text, note: text.optional() });

/** A stored event, with all its own fields, and what became of it. */
export const eventView = z.looseObject({
  id: text,
  type: text,
  day: number,
  character: text.optional(),
  party: text.nullable().optional().describe("For a character's event, the party that they were in"),
  sentence: text,
  note: text.optional(),
  entry: text.optional().describe("Absent, with the author, where a player may not see the entry"),
  author: authorSchema.optional(),
  at: text.optional(),
  served: z.boolean().optional(),
  secret: z.boolean().optional().describe("Still hidden from players"),
  hideable: z.boolean().optional().describe("For a GM: it is open, and can be hidden"),
  retracted: z.boolean().optional().describe("Undone, amended or served again"),
  struckBy: signature.optional(),
  flagged: text.optional().describe("Why it has no effect"),
  reports: z.array(text).optional().describe("What befell the party meanwhile, such as a torch burning out"),
  dawnReports: z.array(text).optional().describe("Those of the reports that belong to the next day's dawn"),
  turningPoint: z.boolean().optional().describe("In a search: a death, collapse or recovery, which is not stored"),
  unused: z.boolean().optional().describe("A roll that the rules no longer ask for"),
});
export type EventView = z.output<typeof eventView>;

/** What a rule did to someone, and why. */
export const effectView = z.object({
  character: text,
  name: text,
  day: number,
  rule: text,
  sentence: text.describe("No water for a third day: CON 12 → 10, rolls at −2"),
  differences: z.array(differenceView),
  event: text.optional().describe("The event during which it happened"),
  cause: text.optional().describe("The earlier event behind it, such as a poisoning"),
  rolls: z.array(text),
  follows: text
    .nullable()
    .optional()
    .describe("In a day's report: the event that it is read after; null before the first"),
});
export type EffectView = z.output<typeof effectView>;

export const dayView = z.object({
  day: number,
  date: text.nullable(),
  place: text.nullable().describe("Where the day ended, if the GM has said; with several parties, each one's"),
  weather: text.nullable().describe("What the shared roll tables said"),
  dawn: z.array(text).describe("What was told as the day began, such as a reminder for it"),
  events: z.array(eventView).describe("In the order in which they happened"),
  changes: z.array(effectView),
});
export type DayReport = z.output<typeof dayView>;

export const entryView = z.object({
  id: text,
  at: text,
  author: authorSchema,
  command: text,
  sentence: text,
  note: text.optional(),
  day: number.describe("The first day that it touches"),
  correction: z.boolean(),
  secret: z.boolean(),
  hideable: z.boolean().optional().describe("For a GM: some of it is open, and can be hidden"),
  retracted: z.boolean(),
});
export type EntryView = z.output<typeof entryView>;

const next = text.nullable().describe("The cursor of the next page");
export const entryPage = z.object({ entries: z.array(entryView), next });
export type EntryPage = z.output<typeof entryPage>;
export const eventPage = z.object({ events: z.array(eventView), next });
export type EventPage = z.output<typeof eventPage>;

/** How one character's history differs. */
export const changeView = z.object({
  character: text,
  name: text,
  kind: z.enum(["death", "revival", "added", "removed", "change"]),
  firstDay: number,
  lastDay: number,
  sentence: text,
  now: z.array(differenceView).describe("On their latest sheet"),
  days: z
    .array(z.object({ day: number, toDay: number, differences: z.array(differenceView) }))
    .describe("The first spans of days that differ"),
});
export type Change = z.output<typeof changeView>;

export const partyChangeView = z.object({
  party: text,
  name: text,
  sentence: text,
  otherGms: z.array(text).describe("Who last ended a day for it, if not the caller"),
});
export type PartyChange = z.output<typeof partyChangeView>;

export const comparisonView = z.object({
  changes: z.array(changeView).describe("Deaths and revivals first"),
  parties: z.array(partyChangeView).describe("Other GMs' parties first"),
});
export type Comparison = z.output<typeof comparisonView>;

export const changesView = comparisonView.extend({
  entries: z.array(entryView).describe("The latest 200 entries in between"),
});
export type Changes = z.output<typeof changesView>;

/** What a command did, or in a preview would do. */
export const outcomeView = comparisonView.extend({
  entry: text,
  sentence: text,
  events: z.array(eventView),
  hasEarlierEffects: z
    .boolean()
    .optional()
    .describe("Only the latest are listed, 5,000 at most; each day's report has its own"),
  mealsLeftOut: number.optional().describe("Served meals past the first 5,000, which only the entry itself lists"),
  effects: z.array(effectView).describe("What the rules made of the new events"),
  flagged: z.array(eventView).describe("Earlier events that it leaves without effect"),
  replacedDice: z.array(eventView).describe("Table dice that no longer count"),
  shownToPlayers: z
    .object({ events: z.array(eventView), effects: z.array(effectView) })
    .optional()
    .describe("Of a reveal: the lines that players get"),
  cautions: z.array(text).optional().describe("What may not have been meant, such as a name that is taken"),
  stopped: text.optional().describe("What time stopped for"),
  remaining: z.looseObject({ type: text }).optional().describe("After a stop: the command that passes the rest"),
  basis: text.optional().describe("In a preview: send it with the command to get exactly this"),
});
export type Outcome = z.output<typeof outcomeView>;

/** A die that the table must roll before a command can be stored. */
export const wantedDie = z.object({
  character: text.optional(),
  party: text.optional().describe("In place of a character, for one of `partyDice`"),
  name: text,
  purpose: text,
  sides: number,
  target: number.optional(),
  day: number,
});
export type WantedDie = z.output<typeof wantedDie>;
