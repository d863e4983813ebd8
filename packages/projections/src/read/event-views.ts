import { counted, type Entry, type GameEvent, type Report } from "@waybread/core";
import { withDates } from "../day-words.ts";
import { isAuthors } from "../journal/journal.ts";
import { packedEventsOf } from "../journal/packed-meals.ts";
import { canBeSecret } from "../journal/secrets.ts";
import { isServing } from "../journal/servings.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EntryView, EventView } from "../views/journal-view.ts";
import { amountOf, sentenceOf, sentenceOfEntry } from "./event-sentences.ts";

/** The seed would give away every die to come. The lists are long, and they and `before` could point to a secret. */
const WITHHELD: ReadonlySet<string> = new Set([
  "seed",
  "events",
  "characterDays",
  "partyDays",
  "together",
  "catchesUp",
  "wholeParty",
  "secret",
  "before",
  "movedFrom",
  "downtime",
  "note",
]);
/** The real one could name a secret. */
const NO_REASON_GIVEN = "It could not happen then.";

function isStruckOut({ history: { journal } }: Viewpoint, event: GameEvent): boolean {
  if (!journal.stands(event)) return true;
  const origin = journal.origin(event);
  return isServing(origin) && origin.type !== "serving-withdrawn" && journal.servings.isSuperseded(origin);
}

function isHideable({ isGm, history }: Viewpoint, event: GameEvent): boolean {
  return isGm && canBeSecret(event) && history.journal.secrets.statusOf(event) !== "secret";
}

function signatureOf(view: Viewpoint, entry: Entry | undefined): EventView["struckBy"] {
  if (!entry || !view.showsEntry(entry)) return undefined;
  return { entry: entry.id, author: entry.author, at: entry.at, note: view.noteOnEntry(entry) };
}

/** Reminders that come every round can make a million in a day. */
const REPORTS_LISTED = 1_000;

type Told = Pick<EventView, "reports" | "dawnReports" | "flagged">;

/** Tells what the rules reported during each event of a list, as far as the viewer may know it and one list has room. */
function reportTeller(view: Viewpoint): (event: GameEvent) => Told | undefined {
  const isOpen = new Map<string | undefined, boolean>();
  const isShown = ({ character, cause, secret }: Report): boolean => {
    if (!isOpen.has(cause)) isOpen.set(cause, !view.hidesId(cause));
    return character === undefined && (view.isGm || !secret) && isOpen.get(cause) === true;
  };
  let room = REPORTS_LISTED;
  return (event) => {
    const shown = view.history.reportsOf(event).filter(isShown);
    if (shown.length === 0) return undefined;
    const [flagged] = shown.filter(({ noEffect }) => noEffect);
    if (flagged) return { flagged: flagged.text };
    const dawn = shown.filter(({ atDawn }) => atDawn).map(({ text }) => text);
    const own = shown.filter(({ atDawn }) => !atDawn);
    // The last is the likeliest to be news, and an event's only report is never left out.
    const listed = own.slice(-Math.max(1, room)).map(({ text }) => text);
    room -= listed.length;
    if (listed.length < own.length) listed.unshift(`${counted(own.length - listed.length, "more line")}, not shown`);
    return { reports: [...listed, ...dawn], ...(dawn.length > 0 && { dawnReports: dawn }) };
  };
}

export function viewOfEvent(view: Viewpoint, event: GameEvent, tell = reportTeller(view)): EventView {
  const { journal, timeline } = view.history;
  const shown = {} as EventView;
  const fields = view.fieldsOf(event);
  for (const field in fields) if (!WITHHELD.has(field)) shown[field] = fields[field as keyof GameEvent];
  const note = view.noteOn(event);
  if (note !== undefined) shown.note = note;
  shown.sentence = sentenceOf(view, event);
  const party = view.history.partyOf(event);
  if (party !== undefined) shown.party = party;
  if (event.type === "ate" || event.type === "drank")
    shown[event.type === "ate" ? "pounds" : "pints"] = amountOf(view, event);
  const entry = journal.entryOf(event);
  if (entry && view.showsEntry(entry)) {
    shown.entry = entry.id;
    shown.author = entry.author;
    shown.at = entry.at;
  }
  if (view.isGm && view.isSecret(event)) shown.secret = true;
  if (isHideable(view, event)) shown.hideable = true;

  if (isStruckOut(view, event)) {
    const origin = journal.origin(event);
    const by =
      journal.standing.strikesOn(event).at(-1) ??
      journal.standing.strikesOn(origin).at(-1) ??
      journal.standing.current(origin);
    shown.retracted = true;
    if (by && by !== event) shown.struckBy = signatureOf(view, journal.entryOf(by));
    return shown;
  }
  Object.assign(shown, tell(event));
  const flag = timeline.verdicts.get(event)?.flag;
  if (flag) shown.flagged = view.isGm ? withDates(view.history, flag.reason) : NO_REASON_GIVEN;
  if (event.type === "rolled" && !timeline.rollsInUse.has(event)) shown.unused = true;
  return shown;
}

export function viewsOfEvents(view: Viewpoint, events: Iterable<GameEvent>): EventView[] {
  const tell = reportTeller(view);
  return [...events].filter((event) => view.shows(event)).map((event) => viewOfEvent(view, event, tell));
}

export function viewOfEntry(view: Viewpoint, entry: Entry): EntryView {
  const entered = packedEventsOf(entry).filter((event) => isAuthors(event) && view.shows(event));
  return {
    id: entry.id,
    at: entry.at,
    author: entry.author,
    command: entry.command,
    sentence: sentenceOfEntry(view, entry.command, entered),
    note: view.noteOnEntry(entry),
    day: entered.reduce((day, event) => Math.min(day, event.day), entered[0]?.day ?? 1),
    correction: entry.correction ?? false,
    secret: view.isGm && entered.some((event) => view.isSecret(event)),
    hideable: entered.some((event) => isHideable(view, event)) || undefined,
    retracted: entered.every((event) => view.history.journal.standing.isStruck(event)),
  };
}
