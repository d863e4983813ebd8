import { type Command, counted, type Entry } from "@waybread/core";
import type { Caller } from "./caller.ts";
import { withDates } from "./day-words.ts";
import { type CommandContext, decide } from "./decide/decide.ts";
import { Stranded } from "./decide/draft.ts";
import type { PlannedBatch } from "./decide/planned-batch.ts";
import { takeUp } from "./decide/rules.ts";
import type { History } from "./history.ts";
import { viewOfEvent } from "./read/event-views.ts";
import { outcomeOf, outcomeOfEntry } from "./read/outcome.ts";
import { Refusal } from "./refusal.ts";
import { Viewpoint } from "./viewpoint/viewpoint.ts";
import type { Outcome } from "./views/journal-view.ts";
import type { Work } from "./work.ts";

const STRANDED_SHOWN = 50;

export interface Handled {
  /** To be stored together: the command's entry, after the take-up of the mended rules if one is due. */
  readonly entries: readonly Entry[];
  /** To take the place of the old one, once they are stored. */
  readonly history: History;
  readonly outcome: Outcome;
}

/** Decides a command, and words the answer or the refusal. It changes nothing, so this is a preview too. */
export function* handle(stored: History, command: Command | PlannedBatch, context: CommandContext): Work<Handled> {
  const takenUp = takeUp(stored, context, context.chance);
  if (!takenUp) return yield* handleAsItIs(stored, command, context);
  const handled = yield* handleAsItIs(yield* stored.after([takenUp]), command, context);
  return { ...handled, entries: [takenUp, ...handled.entries] };
}

/** As `handle`, in whichever revision of the rules the campaign has. */
export function* handleAsItIs(
  history: History,
  command: Command | PlannedBatch,
  context: CommandContext,
): Work<Handled> {
  try {
    const decision = yield* decide(history, command, context);
    const outcome = yield* outcomeOf(Viewpoint.of(history, context.caller), decision);
    return { entries: [decision.entry], history: decision.history, outcome };
  } catch (error) {
    const refusal = error instanceof Stranded ? strandedRefusal(history, context.caller, error) : error;
    // What is malformed is quoted as it was typed.
    if (!(refusal instanceof Refusal) || refusal.kind === "malformed") throw refusal;
    throw new Refusal(refusal.kind, withDates(history, refusal.message), refusal.remedy);
  }
}

function strandedRefusal(history: History, caller: Caller, { events, reason }: Stranded): Refusal {
  const view = Viewpoint.of(history, caller);
  const stranded = events.slice(0, STRANDED_SHOWN).map((event) => viewOfEvent(view, event));
  const list = stranded.slice(0, 5).map(({ day, sentence }) => `day ${day}: ${sentence}`);
  const message = `That would leave ${counted(events.length, "later event")} with no place (${list.join("; ")}${events.length > 5 ? "; …" : ""}).`;
  return new Refusal("impossible", `${message} ${reason} Use cascade to undo them too.`, { stranded });
}

/** The position of the entry that was the last when the command at `position` was sent. */
export function headBefore({ journal }: History, position: number): number {
  return position - (journal.entries.at(position - 1)?.events[0]?.type === "revision-taken-up" ? 2 : 1);
}

/**
 * The first answer to a command that is stored at `position`, for a caller who sends it again. Deciding is pure, so the
 * same command on the same history, with the same time and dice, gives that very answer.
 */
export function* handleAgain(
  present: Viewpoint,
  position: number,
  handleOn: (history: History) => Work<Handled>,
): Work<Outcome> {
  const stored = present.history.journal.entries.at(position);
  try {
    const { entries, outcome } = yield* handleOn(yield* present.history.asOf(headBefore(present.history, position)));
    if (JSON.stringify(entries.at(-1)?.events) === JSON.stringify(stored?.events)) return outcome;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  // An older release stored it, or the caller's role has changed since.
  return yield* outcomeOfEntry(present, position);
}
