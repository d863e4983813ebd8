import {
  characterIn,
  counted,
  type Effect,
  type Entry,
  type GameEvent,
  type Meal,
  measure,
  partyIn,
} from "@waybread/core";
import { isLedgersOwn } from "../journal/journal.ts";
import { isServing } from "../journal/servings.ts";
import type { EffectView, EntryView, EventView } from "../views/journal-view.ts";
import { differences, textOf } from "./figures.ts";
import { sentenceFor } from "./sentences.ts";
import type { Viewpoint } from "./viewpoint.ts";

const SUMMARY_LENGTH = 200;

/** The party that an event happened in. */
export function partyOfEvent({ history }: Viewpoint, event: GameEvent): string | null | undefined {
  const character = characterIn(event);
  if (character === undefined || partyIn(event) !== undefined) return partyIn(event);
  const verdict = history.timeline.verdicts.get(event);
  return verdict ? verdict.party : history.characterTrack(character).at(event.day)?.party;
}

function amountOf({ history }: Viewpoint, meal: Meal): number | undefined {
  const had = history.timeline.verdicts.get(meal)?.amount;
  return (meal.type === "ate" ? meal.pounds : meal.pints) ?? (had === undefined ? undefined : measure(had));
}

export function sentenceOf(view: Viewpoint, event: GameEvent): string {
  const { history } = view;
  const character = (id: string): string => history.characterTrack(id).present?.profile.name ?? id;
  const partyCalled = (id: string): string => history.partyWithId(id)?.name ?? id;
  const [who, party] = [characterIn(event), partyIn(event)];
  return sentenceFor(event, {
    who: who === undefined ? "" : character(who),
    party: party === undefined ? "" : partyCalled(party),
    amount: event.type === "ate" || event.type === "drank" ? amountOf(view, event) : undefined,
    character,
    partyCalled,
    about: (ids) => summary(view, targetsOf(view, ids)),
  });
}

/** What a retraction is about: what the GM struck, which it lists first, and not the meals and dice that went with it. */
function targetsOf({ history: { journal } }: Viewpoint, ids: readonly string[]): GameEvent[] {
  const targets: GameEvent[] = [];
  for (const id of ids) {
    const event = journal.find(id);
    if (event && targets.length > 0 && isLedgersOwn(event)) break;
    if (event) targets.push(event);
  }
  return targets;
}

/** One line for events that were entered together. */
function summary(view: Viewpoint, all: readonly GameEvent[]): string {
  const events = all.filter((event) => view.shows(event));
  const [first] = events;
  if (!first) return "";
  // An undo of an undo tells what comes back, and goes no deeper.
  if (first.type === "retracted" && all.every((event) => event.type === "retracted")) {
    const restored = targetsOf(view, first.events).filter((event) => event.type !== "retracted");
    return restored.length > 0 ? `the undoing of “${summary(view, restored)}”` : "an earlier correction";
  }
  const sentence = sentenceOf(
    view,
    first.type === "retracted" ? (events.find(({ type }) => type !== "retracted") ?? first) : first,
  );
  const line = sentence.length > SUMMARY_LENGTH ? `${sentence.slice(0, SUMMARY_LENGTH)}…` : sentence;
  const alike = events.filter((event) => event.type === first.type && partyIn(event) === partyIn(first));
  if (events.length === 1) return line;
  if (alike.length === events.length && first.type === "day-elapsed") {
    return line.replace(/^Day \d+ ends/, `Days ${first.day}–${alike.at(-1)?.day} end`);
  }
  if (alike.length === events.length && first.type === "round-elapsed")
    return line.replace("A round passes", `${events.length} rounds pass`);
  return `${line}, and ${counted(events.length - 1, "more event")}`;
}

function isStruckOut({ history: { journal } }: Viewpoint, event: GameEvent): boolean {
  if (!journal.stands(event)) return true;
  const origin = journal.origin(event);
  return isServing(origin) && origin.type !== "serving-withdrawn" && journal.servings.isSuperseded(origin);
}

function signatureOf(view: Viewpoint, entry: Entry | undefined): EventView["struckBy"] {
  if (!entry || !view.showsEntry(entry)) return undefined;
  return {
    entry: entry.id,
    author: entry.author,
    at: entry.at,
    note: view.showsNoteOf(entry) ? entry.note : undefined,
  };
}

export function viewOfEvent(view: Viewpoint, event: GameEvent): EventView {
  const { journal, timeline } = view.history;
  // The seed would give away every die to come; the lists are long, and could show where a secret is.
  const { seed, events, characterDays, partyDays, secret, before, ...fields } = event as GameEvent &
    Record<string, unknown>;
  const shown: EventView = { ...fields, sentence: sentenceOf(view, event) };
  const party = partyOfEvent(view, event);
  if (party !== undefined) shown.party = party;
  if (event.type === "ate" || event.type === "drank")
    shown[event.type === "ate" ? "pounds" : "pints"] = amountOf(view, event);
  const signature = signatureOf(view, journal.entryOf(event));
  if (signature) Object.assign(shown, { entry: signature.entry, author: signature.author, at: signature.at });
  if (view.isGm && view.isSecret(event)) shown.secret = true;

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
  const flag = timeline.verdicts.get(event)?.flag;
  if (flag) shown.flagged = flag.reason;
  if (event.type === "rolled" && !timeline.rollsInUse.has(event)) shown.unused = true;
  return shown;
}

export function viewOfEntry(view: Viewpoint, entry: Entry): EntryView {
  const { journal } = view.history;
  const entered = entry.events.filter((event) => !isLedgersOwn(event) && view.shows(event));
  const [first] = entered;
  const isUndoing = first?.type === "retracted" && entry.command !== "batch";
  const undone = isUndoing ? targetsOf(view, first.events) : [];
  const [restored] = entry.command === "redo" ? undone : [];
  let sentence = isUndoing ? sentenceOf(view, first) : summary(view, entered);
  if (restored?.type === "retracted") sentence = `Redone: ${summary(view, targetsOf(view, restored.events))}`;
  else if (entry.command === "amend") sentence = `Amended: ${sentence}`;
  return {
    id: entry.id,
    at: entry.at,
    author: entry.author,
    command: entry.command,
    sentence,
    note: view.showsNoteOf(entry) ? entry.note : undefined,
    day: entered.reduce((day, event) => Math.min(day, event.day), first?.day ?? 1),
    correction: entry.correction ?? false,
    secret: view.isGm && entered.some((event) => view.isSecret(event)),
    retracted: entered.every((event) => journal.standing.isStruck(event)),
  };
}

/** Whether a secret is behind an effect, or would be named by it. */
export function isUnexplained(view: Viewpoint, { event, cause, rule, after }: Effect): boolean {
  if (view.isGm) return false;
  const namesASecret = rule === "condition" && (view.veils(after) || view.see(after).condition !== after.condition);
  return namesASecret || view.hidesId(cause) || (event !== undefined && view.isSecret(event));
}

/** Nothing if the viewer would see no trace of it. */
export function viewOfEffect(view: Viewpoint, effect: Effect): EffectView | undefined {
  const { day, rule, reason, event, cause, rolls, before, after } = effect;
  const found = differences(view, before, after);
  const shown = { character: after.id, name: after.profile.name, day, differences: found };
  if (isUnexplained(view, effect)) {
    return found.length > 0
      ? { ...shown, rule: "unexplained", sentence: `Unexplained: ${textOf(found)}`, rolls: [] }
      : undefined;
  }
  if (found.length === 0 && rolls.length === 0) return undefined;
  const sentence = found.length > 0 ? `${reason}: ${textOf(found)}` : reason;
  return { ...shown, rule, sentence, event: event?.id, cause, rolls: [...rolls] };
}

export function viewsOfEffects(view: Viewpoint, effects: readonly Effect[]): EffectView[] {
  return effects.flatMap((effect) => viewOfEffect(view, effect) ?? []);
}

export function viewsOfEvents(view: Viewpoint, events: Iterable<GameEvent>): EventView[] {
  return [...events].filter((event) => view.shows(event)).map((event) => viewOfEvent(view, event));
}
