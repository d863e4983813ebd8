import { type Calendar, capitalized, commas, dateText } from "@waybread/core";
import type {
  DayReport,
  EffectView,
  EntryPage,
  EntryView,
  EventPage,
  EventView,
  SupplyWhy,
  Why,
} from "@waybread/projections";
import { type Cell, section, table } from "../table.ts";

/** Words a day: "day 4", and its date if the campaign has a calendar. */
export type Dates = (day: number) => string;

const STRUCK = "✗";

export function datesIn(calendar: Calendar | null): Dates {
  return (day) => (calendar ? `day ${day} (${dateText(calendar, day)})` : `day ${day}`);
}

/** In the reader's time zone, to the minute. */
export function timeText(at: string): string {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

function annotated(sentence: string, note: string | undefined, marks: readonly (string | false | undefined)[]): string {
  return [sentence, note && `“${note}”`, ...marks.map((mark) => mark && `[${mark}]`)].filter(Boolean).join("  ");
}

function eventText({ sentence, note, secret, retracted, struckBy, flagged, unused, reports = [] }: EventView): string {
  const by = struckBy ? ` by ${struckBy.author.name}${struckBy.note ? `: ${struckBy.note}` : ""}` : "";
  return annotated(retracted ? `${STRUCK} ${sentence}` : [sentence, ...reports].join(". "), note, [
    retracted && `struck out${by}`,
    secret && "secret",
    flagged && `no effect: ${flagged}`,
    unused && "no longer needed",
  ]);
}

export function eventLines(events: readonly EventView[], dates: Dates): string[] {
  return table(events.map((event) => [event.id, dates(event.day), event.author?.name, eventText(event)]));
}

export function effectLines(effects: readonly EffectView[], dates: Dates): string[] {
  return table(effects.map(({ day, name, sentence }) => [dates(day), name, sentence]));
}

export function entryLines(entries: readonly EntryView[], dates: Dates): string[] {
  const rows = entries.map(({ id, at, author, day, sentence, note, retracted, correction, secret }) => [
    id,
    timeText(at),
    author.name,
    dates(day),
    annotated(retracted ? `${STRUCK} ${sentence}` : sentence, note, [
      retracted && "struck out",
      correction && "correction",
      secret && "secret",
    ]),
  ]);
  return table(rows, ["Entry", "Entered", "By", "For", "What"]);
}

/** A page of lines, and how to get the next. */
function pageLines(lines: readonly string[], next: string | null): string[] {
  if (lines.length === 0) return ["Nothing was found."];
  return [...lines, ...(next === null ? [] : ["", `For earlier ones, add --cursor ${next}`])];
}

export function logLines({ entries, next }: EntryPage, dates: Dates): string[] {
  return pageLines(entryLines(entries, dates), next);
}

export function foundLines({ events, next }: EventPage, dates: Dates): string[] {
  return pageLines(eventLines(events, dates), next);
}

export function supplyLines({ sentence, steps }: SupplyWhy, dates: Dates): string[] {
  return [sentence, ...steps.map((step) => `  ${dates(step.day)}  ${step.sentence}`)];
}

export function dayLines({ day, date, place, weather, dawn, events, changes }: DayReport): string[] {
  const heading = commas(`Day ${day}`, date, place, weather);
  if (dawn.length + events.length + changes.length === 0) return [`${heading}: nothing is entered.`];
  const row = (event: EventView): Cell[] => [event.id, event.author?.name, eventText(event)];
  const lines = (served: boolean): string[] => table(events.filter((event) => !!event.served === served).map(row));
  return [
    heading,
    ...section("At dawn", dawn),
    ...section("What happened", lines(false)),
    ...section("What it did", table(changes.map(({ name, sentence, rule }) => [name, `${sentence}  [${rule}]`]))),
    ...section("Meals on standing orders", lines(true)),
  ];
}

export function whyLines({ sentence, parts, events }: Why, dates: Dates): string[] {
  return [
    sentence,
    ...parts.flatMap(({ label, effects }) => section(capitalized(label), effectLines(effects, dates))),
    ...section("The events behind it", eventLines(events, dates)),
  ];
}
