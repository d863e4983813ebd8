import { type Entry, type GameEvent, originOf, timeOfDay } from "@waybread/core";
import { type History, isLedgersOwn, isServing, isShared, latestRules, type Outcome } from "@waybread/projections";
import { digest } from "../ledger/command-context.ts";
import type { Decided } from "../ledger/ledger.ts";

const LINES_KEPT = 200;
const EVENT_ID = /^\d+-(?=[\w-]{8,}$)/;

/** What a command did, in words for a GM. */
export interface Account {
  readonly sentence: string;
  readonly day: number;
  /** Each party's name and time of day, as the command found them. */
  readonly clocks: readonly string[];
  readonly lines: readonly string[];
}

export interface Result {
  readonly account: Account;
  /** Two results have the same one if nobody at the table could tell them apart. */
  readonly fingerprint: string;
  readonly eventIds: readonly string[];
}

/** An event's id, less the day that it begins with. Any other text stays as it is. */
export function undated(text: string): string {
  return text.replace(EVENT_ID, "");
}

function isForTheCampaign(event: GameEvent): boolean {
  return !("party" in event || "character" in event);
}

/** Whichever party comes to a day first stores its weather's dice, and they are the same for all. */
function isWeather(event: GameEvent): boolean {
  return isShared(event) && event.source === "ledger";
}

/** The lines that an event strikes, amends, reveals or hides. Meals, weather and redated rules only follow from others. */
function linesChangedBy({ journal }: History, event: GameEvent): GameEvent[] {
  const ids = "events" in event ? event.events : event.amends === undefined ? [] : [originOf(event)];
  const lines = ids.flatMap((id) => journal.find(id) ?? []).filter(({ type }) => type !== "rules-redated");
  return lines.length === 1 ? lines : lines.filter((line) => !isServing(line) && !isWeather(line));
}

/** An event, less what may differ: the days of one that is for the whole campaign. */
function essenceOf(before: History, event: GameEvent): object {
  const { standing } = before.journal;
  const lines = linesChangedBy(before, event).map((line) => [line.id, standing.latestVersion(line).id]);
  const days = isForTheCampaign(event) && { day: undefined, characterDays: undefined, partyDays: undefined };
  return { ...event, ...days, events: undefined, lines };
}

function clocksOf({ before, history }: Decided, events: readonly GameEvent[]): { text: string; exact: unknown }[] {
  const ids = new Set(
    events.flatMap((event) => [event, ...linesChangedBy(before, event)]).map((event) => history.partyOf(event)),
  );
  return [...ids]
    .flatMap((id) => (id && before.partyWithId(id)) || [])
    .map((party) => ({
      text: `${party.name} ${before.partyClock(party) === events[0]?.day ? "" : `is by now on day ${before.partyClock(party)}, `}at ${timeOfDay(Math.floor(party.secondsSinceDawn / 60), latestRules(before.journal))}`,
      exact: [party.id, before.partyClock(party), party.secondsSinceDawn],
    }));
}

/** What the rules made of an entry, in the words that the table read. */
function consequences(entry: Entry, { events, effects, changes, flagged, stopped }: Outcome): string[] {
  const meals = new Set<string | undefined>(entry.events.filter(isServing).map(({ id }) => id));
  // The same thing on another of its days is another result.
  const first = entry.events.find((event) => !isLedgersOwn(event) && !isForTheCampaign(event))?.day;
  const dated = (day: number, line: string): string => (day === first ? line : `Day ${day}: ${line}`);
  return [
    ...events.flatMap(({ day, reports = [] }) => reports.map((report) => dated(day, report))),
    ...effects.filter(({ event }) => !meals.has(event)).map((it) => dated(it.day, `${it.name}: ${it.sentence}`)),
    // An arrival in town counts as a correction once other parties have moved on, and is no different for that.
    ...(entry.correction ? changes.filter(({ kind }) => kind !== "added").map(({ sentence }) => sentence) : []),
    ...flagged.map(({ sentence }) => `Left without effect: ${sentence}`),
    ...(stopped ? [stopped] : []),
  ];
}

export function resultOf(decided: Decided): Result {
  const { before, entries, outcome } = decided;
  const entry = entries.at(-1) as Entry;
  const events = entry.events.filter((event) => event.type === "rolled" || !isLedgersOwn(event));
  const clocks = clocksOf(decided, events);
  // What a change of rules does to other GMs' parties is not this table's concern.
  const did = events.every(isForTheCampaign) && !entry.correction ? [] : consequences(entry, outcome);
  const own = events.filter((event) => !isWeather(event));
  const essence = [own.map((event) => essenceOf(before, event)), clocks.map(({ exact }) => exact), did];
  const ids = new Set(events.map(({ id }) => id));
  const said = outcome.events.filter(({ id, sentence }) => ids.has(id) && sentence !== outcome.sentence);
  return {
    account: {
      sentence: outcome.sentence,
      day: events[0]?.day ?? 1,
      clocks: clocks.map(({ text }) => text),
      lines: [...did, ...said.map(({ sentence }) => sentence)].slice(0, LINES_KEPT),
    },
    fingerprint: digest(JSON.stringify(essence, (_, value) => (typeof value === "string" ? undated(value) : value))),
    eventIds: events.filter((event) => !isLedgersOwn(event)).map(({ id }) => id),
  };
}
