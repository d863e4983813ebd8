import {
  type Command,
  type CommandOf,
  type CommandType,
  chosenRules,
  counted,
  type Entry,
  type NewCampaign,
} from "@waybread/core";
import type { Caller } from "../caller.ts";
import type { History } from "../history.ts";
import { eventId } from "../journal/journal.ts";
import { compare } from "../read/compare.ts";
import { viewOfEvent } from "../read/event-views.ts";
import { outcomeOf } from "../read/outcome.ts";
import { Viewpoint } from "../read/viewpoint.ts";
import { Refusal } from "../refusal.ts";
import type { Outcome } from "../views/journal-view.ts";
import { decideAction } from "./actions.ts";
import { amend } from "./amend.ts";
import { note, setCalendar, setRules } from "./campaign.ts";
import { addCharacter, formParty, join, merge, setOrders, split } from "./company.ts";
import { Draft, Stranded } from "./draft.ts";
import type { Chance, Steps } from "./new-event.ts";
import { passDays, passHours, passRounds } from "./passing-time.ts";
import { permit } from "./permit.ts";
import { rewind, undoDay } from "./rewind.ts";
import { hide, reveal } from "./secrets.ts";
import { TableDice } from "./table-dice.ts";
import { redo, undo } from "./undo.ts";

/** What the world outside adds to a command. */
export interface Occasion {
  readonly caller: Caller;
  /** Wall-clock time, in ISO form. */
  readonly at: string;
  readonly writer: string;
  readonly chance: Chance;
  readonly retry?: Entry["retry"];
}

export interface Decision {
  readonly entry: Entry;
  readonly outcome: Outcome;
  /** Takes the entry into the history, once it is stored. */
  apply(): void;
}

type Deciders = { readonly [Type in CommandType]?: (draft: Draft, command: CommandOf<Type>) => Steps };

const CORRECTIONS: Deciders = { undo, redo, amend, "undo-day": undoDay, rewind };

/** Any other command is an action, stored as it is given. */
const DECIDERS: Deciders = {
  ...CORRECTIONS,
  "pass-days": passDays,
  "pass-hours": passHours,
  "pass-rounds": passRounds,
  "add-character": addCharacter,
  "form-party": formParty,
  join,
  split,
  merge,
  "set-orders": setOrders,
  note,
  "set-rules": setRules,
  "set-calendar": setCalendar,
  reveal,
  hide,
};

function carryOut(draft: Draft, command: Command, cascade = false): void {
  permit(draft, command);
  const dice = new TableDice(draft.history, command.dice);
  draft.dayLog.tableDice.push(dice);
  draft.inHand = { note: command.note, cascade: command.cascade ?? cascade };
  draft.isCorrection ||= command.type in CORRECTIONS;
  if (command.type === "batch") batch(draft, command);
  // The table is keyed by the command's type, which is more than the compiler can follow.
  else for (const events of (DECIDERS[command.type] ?? decideAction)(draft, command as never)) draft.enter(events);
  dice.refuseLeftovers();
  draft.dayLog.tableDice.pop();
}

function batch(draft: Draft, { commands, cascade }: CommandOf<"batch">): void {
  commands.forEach((command, index) => {
    try {
      carryOut(draft, command, cascade);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.kind, error.message, { ...error.remedy, command: index });
    }
  });
}

function blankEntry({ caller, at, writer, chance, retry }: Occasion, command: string, note?: string): Entry {
  const author = { id: caller.id, name: caller.name };
  return { id: chance.entryId, at, author, writer, command, note, correction: undefined, retry, events: [] };
}

const STRANDED_SHOWN = 50;

/**
 * The entry that a command adds, and what it does. Pure: the history is left exactly as it was, whether the command is
 * accepted or refused, so this is a preview too.
 */
export function decide(history: History, command: Command, occasion: Occasion): Decision {
  const { caller, chance } = occasion;
  const cascades = new Map<number, string[]>();

  const attempt = (): Decision => {
    const drafted: Entry & { correction?: true | undefined } = blankEntry(occasion, command.type, command.note);
    const draft = new Draft(history, caller, drafted, chance, cascades);
    const { result, adopt } = history.drafting(drafted, (keep) => {
      carryOut(draft, command);
      drafted.correction = draft.isCorrection || undefined;
      return { told: outcomeOf(Viewpoint.of(history, caller), draft), alternatives: keep() };
    });
    const { changes, parties } = compare(Viewpoint.of(history, caller), result.alternatives, "after");
    return { entry: drafted, outcome: Object.assign(result.told, { changes, parties }), apply: adopt };
  };

  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof Stranded)) throw error;
      const known = cascades.get(error.step) ?? [];
      const ids = error.events.map((event) => event.amends ?? event.id).filter((id) => !known.includes(id));
      if (!error.cascade || ids.length === 0) throw strandedRefusal(history, caller, error);
      cascades.set(error.step, [...known, ...ids]);
    }
  }
}

function strandedRefusal(history: History, caller: Caller, { events, reason }: Stranded): Refusal {
  const view = Viewpoint.of(history, caller);
  const stranded = events.slice(0, STRANDED_SHOWN).map((event) => viewOfEvent(view, event));
  const list = stranded.slice(0, 5).map(({ day, sentence }) => `day ${day}: ${sentence}`);
  const message = `That would leave ${counted(events.length, "later event")} with no place (${list.join("; ")}${events.length > 5 ? "; …" : ""}).`;
  return new Refusal("impossible", `${message} ${reason} Use cascade to undo them too.`, { stranded });
}

/** A campaign's first entry. The seed is the secret behind its dice. */
export function startCampaign({ name, rules }: NewCampaign, seed: string, occasion: Occasion): Entry {
  const id = eventId(1, occasion.chance.eventId(0));
  const started = { id, type: "campaign-started" as const, day: 1, name, rules: chosenRules(rules), seed };
  return { ...blankEntry(occasion, "start-campaign"), events: [started] };
}
