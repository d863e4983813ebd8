import {
  capitalized,
  characterIn,
  clipped,
  counted,
  fromThousandths,
  type GameEvent,
  listed,
  type Meal,
  partyIn,
} from "@waybread/core";
import { dayInWords, daysInWords } from "../day-words.ts";
import { enteredIn } from "../journal/definitions.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import type { Retraction } from "../journal/standing.ts";
import { latestVersionsOf } from "../journal/versions.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import { sentenceFor } from "./sentences.ts";

const LINE_LENGTH = 200;
const NAMES_LISTED = 7;

/** In pounds or pints, also where it was entered as "a day's need". */
export function amountOf({ history }: Viewpoint, meal: Meal): number | undefined {
  const stated = meal.type === "ate" ? meal.pounds : meal.pints;
  if (stated !== undefined) return stated;
  // A struck meal is not played, so what it once came to would be forgotten at a restart.
  const had = history.journal.stands(meal) ? history.timeline.verdicts.get(meal)?.amount : undefined;
  return had && fromThousandths(had);
}

export function sentenceOf(view: Viewpoint, event: GameEvent): string {
  const { history } = view;
  const who = characterIn(event);
  const party = partyIn(event);
  const isShown = (each: GameEvent): boolean => view.shows(each);
  return sentenceFor(event, {
    who: who === undefined ? "" : history.characterName(who),
    party: party === undefined ? "" : history.partyName(party),
    amount: event.type === "ate" || event.type === "drank" ? amountOf(view, event) : undefined,
    rules: latestRules(history.journal),
    entered: enteredIn(history.journal),
    dayText: (day) => dayInWords(history, day, event.day),
    character: (id) => history.characterName(id),
    partyCalled: (id) => history.partyName(id),
    about: (ids) => summary(view, latestVersionsOf(history.journal, ids).filter(isShown)),
    correction: (retraction) => correctionText(view, retraction),
  });
}

/** What a retraction is about: what the GM struck, which it lists first, and not the meals and dice that went with it. */
function targetsOf(view: Viewpoint, ids: readonly string[]): GameEvent[] {
  const targets: GameEvent[] = [];
  for (const id of ids) {
    const event = view.history.journal.find(id);
    if (event && targets.length > 0 && isLedgersOwn(event)) break;
    if (event) targets.push(event);
  }
  return targets.filter((event) => view.shows(event));
}

function namesIn({ history }: Viewpoint, events: readonly GameEvent[]): string {
  const names = events.map((event) => history.characterName(characterIn(event) ?? ""));
  return listed(names, NAMES_LISTED);
}

/** One line for events that were entered together. */
function summary(view: Viewpoint, all: readonly GameEvent[]): string {
  const [first, ...rest] = all.filter(({ type }) => type !== "retracted");
  if (!first) return "";
  const last = rest.at(-1) ?? first;
  if (last.type === "parties-merged" && first.type.endsWith("-elapsed")) return sentenceOf(view, last);

  const line = clipped(sentenceOf(view, first), LINE_LENGTH);
  if (rest.length === 0) return line;
  if (first.type === "party-formed" && rest.every(({ type }) => type === "joined"))
    return `${line} with ${namesIn(view, rest)}`;
  if (rest.every((event) => event.type === first.type && partyIn(event) === partyIn(first))) {
    const days = (): string => `${capitalized(daysInWords(view.history, first.day, last.day, last.day))} end for`;
    if (first.type === "day-elapsed") return line.replace(/^.*? ends for/, days);
    if (first.type === "round-elapsed") return line.replace("A round passes", `${rest.length + 1} rounds pass`);
    if (characterIn(first) !== characterIn(last)) return `${line}; likewise ${namesIn(view, rest)}`;
  }
  return `${line}, and ${counted(rest.length, "more event")}`;
}

/** What the GM did: as it is told at the time, and as it is named once it is undone. */
type Deed = readonly [told: string, named: string];

function amending(view: Viewpoint, version: GameEvent): Deed {
  const line = summary(view, [version]);
  if (version.amends !== undefined) return [`Amended: ${line}`, `the amendment to “${line}”`];
  const day = dayInWords(view.history, version.day);
  return [`Moved to ${day}: ${line}`, `moving “${line}” to ${day}`];
}

/** Nothing for a plain undo. */
function deedOf(view: Viewpoint, retraction: Retraction): Deed | undefined {
  const { history } = view;
  const { command, events: [first] = [] } = history.journal.entryOf(retraction) ?? {};
  const [target] = targetsOf(view, retraction.events);
  const day = dayInWords(history, retraction.day, retraction.day);
  const party = history.partyName(retraction.rewinds ?? (target && history.partyOf(target)) ?? "");
  if (retraction.rewinds !== undefined || command === "rewind")
    return [`${party} goes back to ${day}`, `the rewind of ${party} to ${day}`];
  if (command === "undo-day")
    return [`${capitalized(day)} is struck out for ${party}`, `striking out ${day} for ${party}`];
  if (command === "amend" && first && first !== retraction && view.shows(first)) return amending(view, first);
  const line = target && summary(view, [target]);
  if (retraction.skipped) return [`Skipped: ${line}`, `skipping “${line}”`];
  return target?.type === "rolled" && isLedgersOwn(target)
    ? [`Rolled again, in place of “${line}”`, `rolling again in place of “${line}”`]
    : undefined;
}

/** However many undos of undos lie between, it names what they come down to, and says whether that now stands. */
function correctionText(view: Viewpoint, retraction: Retraction): string {
  const told = deedOf(view, retraction)?.[0];
  if (told) return told;
  for (let [undo, isUndone] = [retraction, true]; ; isUndone = !isUndone) {
    const targets = targetsOf(view, undo.events);
    const [first] = targets;
    const isAmendment =
      first &&
      view.history.journal.entryOf(first)?.command === "amend" &&
      (first.amends !== undefined || targets.length > 1);
    const deed = first?.type === "retracted" ? deedOf(view, first) : isAmendment && amending(view, first);
    if (deed || first?.type !== "retracted")
      return `${isUndone ? "Undone" : "Redone"}: ${deed ? deed[1] : summary(view, targets)}`;
    undo = first;
  }
}

/** `entered` is what the author put in the entry, as far as the viewer may see it. */
export function sentenceOfEntry(view: Viewpoint, command: string, entered: readonly GameEvent[]): string {
  const [first] = entered;
  // A player who undoes their own note no longer sees it.
  if (!first) return command === "undo" ? "Undone" : "";
  // The rest of a correction is what followed from it.
  if (first.type !== "retracted") return command === "amend" ? amending(view, first)[0] : summary(view, entered);
  const more = entered.length - 1;
  return `${sentenceOf(view, first)}${command === "batch" && more > 0 ? `, and ${counted(more, "more event")}` : ""}`;
}
