import {
  type Command,
  type CommandOf,
  type CommandType,
  chosenRules,
  type Entry,
  type NewCampaign,
  originOf,
} from "@waybread/core";
import type { Caller } from "../caller.ts";
import type { Decision } from "../decision.ts";
import type { History } from "../history.ts";
import { eventId } from "../journal/journal.ts";
import { Refusal, refuse } from "../refusal.ts";
import type { Work } from "../work.ts";
import { decideAction } from "./actions.ts";
import { amend } from "./amend.ts";
import { note, setCalendar } from "./campaign.ts";
import { addCharacter, formParty, join, merge, setOrders, split } from "./company.ts";
import { Draft, Incomplete, Stranded } from "./draft.ts";
import type { Chance, NewEvent, Steps } from "./new-event.ts";
import { passDays, passRounds, passSpan } from "./passing-time.ts";
import { permit } from "./permit.ts";
import type { PlannedBatch } from "./planned-batch.ts";
import { rewind, undoDay } from "./rewind.ts";
import { mendRules, setRules } from "./rules.ts";
import { hide, hideRemediesAgain, reveal } from "./secrets.ts";
import { endSession, startSession } from "./sessions.ts";
import { cutSpansAgain } from "./spans-across-dawn.ts";
import { TableDice } from "./table-dice.ts";
import { redo, undo } from "./undo.ts";

/** What the world outside adds to a command. */
export interface CommandContext {
  readonly caller: Caller;
  /** Wall-clock time, in ISO form. */
  readonly at: string;
  readonly writer: string;
  readonly chance: Chance;
  readonly retry?: Entry["retry"];
}

type Deciders = { readonly [Type in CommandType]?: (draft: Draft, command: CommandOf<Type>) => Steps };

const CORRECTIONS: Deciders = {
  undo,
  redo,
  amend: (draft, command) => amend(draft, command, stepsOf),
  "undo-day": undoDay,
  rewind,
  "mend-rules": mendRules,
};

/** Any other command is an action, stored as it is given. */
const DECIDERS: Deciders = {
  ...CORRECTIONS,
  "pass-days": passDays,
  "pass-hours": passSpan,
  "pass-turns": passSpan,
  "pass-minutes": passSpan,
  "pass-rounds": passRounds,
  "add-character": addCharacter,
  "form-party": formParty,
  join,
  split,
  merge,
  "set-orders": setOrders,
  "start-session": startSession,
  "end-session": endSession,
  note,
  "set-rules": setRules,
  "set-calendar": setCalendar,
  reveal,
  hide,
};

function stepsOf(draft: Draft, command: Command): Steps {
  // The table is keyed by the command's type, which is more than the compiler can follow.
  return (DECIDERS[command.type] ?? decideAction)(draft, command as never);
}

function* take(draft: Draft, steps: Steps): Work {
  for (const events of steps) {
    if (events) yield* draft.enter(events);
    yield;
  }
}

/** What a correction brings with it, once all of it has been played. */
function* sequels(draft: Draft): Steps {
  draft.isInSequels = true;
  yield* cutSpansAgain(draft);
  yield* hideRemediesAgain(draft);
}

function* carryOut(draft: Draft, asked: Command | PlannedBatch, cascade = false): Work {
  const command = permit(draft, asked);
  const dice = new TableDice(draft.history, command);
  draft.dayLog.tableDice.push(dice);
  draft.currentCommand = { note: command.note, cascade: command.cascade ?? cascade };
  draft.isCorrection ||= command.type in CORRECTIONS;
  if (command.type === "batch") yield* batch(draft, command);
  else yield* take(draft, stepsOf(draft, command));
  const isInBatch = draft.dayLog.tableDice.length > 1;
  if (draft.isCorrection && !isInBatch) yield* take(draft, sequels(draft));
  dice.refuseLeftovers();
  draft.dayLog.tableDice.pop();
}

function* batch(draft: Draft, { commands, cascade }: CommandOf<"batch"> | PlannedBatch): Work {
  let index = 0;
  for (const command of typeof commands === "function" ? commands(() => draft.history) : commands) {
    if (!command) {
      yield;
      continue;
    }
    try {
      yield* carryOut(draft, command, cascade);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.kind, error.message, { ...error.remedy, command: index });
    }
    index++;
  }
}

function blankEntry({ caller, at, writer, chance, retry }: CommandContext, command: string, note?: string): Entry {
  const author = { id: caller.id, name: caller.name };
  return { id: chance.entryId, at, author, writer, command, note, correction: undefined, retry, events: [] };
}

/**
 * The entry that a command adds, and the history that follows from it. It works on a draft, so the history that it is
 * given stays as it was. Throws a `Refusal`, or `Stranded`.
 */
export function* decide(history: History, command: Command | PlannedBatch, context: CommandContext): Work<Decision> {
  const cascades = new Map<number, string[]>();
  const additions = new Map<number, readonly NewEvent[]>();
  for (;;) {
    const entry = blankEntry(context, command.type, command.note);
    const draft = new Draft(history, context.caller, entry, context.chance, cascades, additions);
    try {
      yield* carryOut(draft, command);
      return draft.decision;
    } catch (error) {
      if (error instanceof Incomplete) {
        additions.set(error.step, [...(additions.get(error.step) ?? []), ...error.events]);
        continue;
      }
      if (error instanceof Refusal && (error.remedy.dice ?? error.remedy.partyDice) && context.caller.role !== "gm")
        refuse("That takes dice, and this table rolls its own. Ask a GM to enter it.");
      if (!(error instanceof Stranded) || !error.cascade) throw error;
      // Try again, with that step striking what it stranded.
      const known = cascades.get(error.step) ?? [];
      const ids = new Set([...known, ...error.events.map(originOf)]);
      if (ids.size === known.length) throw error;
      cascades.set(error.step, [...ids]);
      additions.delete(error.step);
    }
  }
}

/** A campaign's first entry. The seed is the secret behind its dice. */
export function startCampaign({ name, rules }: NewCampaign, seed: string, context: CommandContext): Entry {
  const id = eventId(1, context.chance.eventId(0));
  const started = { id, type: "campaign-started" as const, day: 1, name, rules: chosenRules(rules), seed };
  return { ...blankEntry(context, "start-campaign"), events: [started] };
}
