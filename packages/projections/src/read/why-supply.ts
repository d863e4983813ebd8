import {
  amountText,
  countOf,
  countText,
  DayState,
  fromThousandths,
  type GameEvent,
  itemKinds,
  kindCalled,
  type Party,
  PROVISIONS,
  playDay,
  RULEBOOK,
  unknownItem,
} from "@waybread/core";
import type { History } from "../history.ts";
import { enteredIn } from "../journal/definitions.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { partyCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { groupAround } from "../timeline/group.ts";
import { StoredDayLog } from "../timeline/stored-day-log.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { SupplyWhy } from "../views/answer-view.ts";
import type { SupplyWhyQuery } from "../views/queries.ts";
import { dawnOf } from "./day-report.ts";
import { dayOf } from "./days.ts";
import { viewOfEvent } from "./event-views.ts";

const DAYS_TRACED = 40;

/** Food, water or an item. */
interface Supply {
  readonly id: string;
  /** In pounds, pints or whole items; null while it is not counted. */
  heldBy(party: Party | undefined): number | null;
  text(amount: number): string;
}

function supplyCalled({ journal }: History, typed: string): Supply {
  const rules = latestRules(journal);
  const provision = PROVISIONS.find((each) => each === typed.toLowerCase());
  if (provision) {
    const heldBy: Supply["heldBy"] = (party) => (party?.[provision] && fromThousandths(party[provision])) ?? null;
    return { id: provision, heldBy, text: (amount) => amountText(amount, provision, rules) };
  }
  const kinds = itemKinds(rules, enteredIn(journal));
  const kind = kindCalled(kinds, typed);
  if (!kind) throw new Refusal("unknown", unknownItem(kinds, typed));
  const heldBy: Supply["heldBy"] = (party) => (party && countOf(party, kind.id)) ?? null;
  return { id: kind.id, heldBy, text: (count) => countText(kind, count) };
}

/** The party as a day's dawn left it, or as one of its events did. */
interface Moment {
  readonly day: number;
  readonly event: GameEvent | undefined;
  readonly party: Party | undefined;
}

/** Plays a day again: with no events, for its dawn, and then with them. */
function momentsOf(history: History, id: string, day: number): Moment[] {
  const { journal } = history;
  const moments: Moment[] = [];
  const dayLog = new StoredDayLog(journal);
  for (const entered of [[], journal.eventsInOrder(day)]) {
    const dayState = new DayState(dayLog, RULEBOOK);
    const look = (event?: GameEvent): void => void moments.push({ day, event, party: dayState.parties.get(id) });
    dayLog.judged = look;
    playDay(dayState, day, groupAround(history, dayState, [journal.subjects.party(id)], day - 1, entered).events);
    if (moments.length === 0) look();
  }
  return moments;
}

function causeOf(view: Viewpoint, { day, event }: Moment, party: string): string[] {
  if (!event) {
    const told = dawnOf(view, day, party);
    return view.isGm || told.length > 0 ? ["At dawn", ...told] : ["Unexplained"];
  }
  if (!view.shows(event)) return ["Unexplained"];
  const { sentence, reports = [], dawnReports = [] } = viewOfEvent(view, event);
  return [sentence, ...reports.slice(0, reports.length - dawnReports.length)];
}

/** "Why are there only 2 torches?": what has added to a supply and taken from it since it was last counted. */
export function whySupply(view: Viewpoint, typed: string, query: SupplyWhyQuery): SupplyWhy {
  const { history } = view;
  const party = partyCalled(history, typed, "unknown");
  const day = Math.min(dayOf(view, query.day), history.partyClock(party));
  const { id, heldBy, text } = supplyCalled(history, query.supply);
  const track = history.partyTrack(party.id);

  const days: number[] = [];
  const isTraced = (since: number): boolean => heldBy(track.at(since)) !== null && days.length < DAYS_TRACED;
  for (let since = track.lastChange(day); isTraced(since); since = track.lastChange(since - 1)) days.unshift(since);
  const value = heldBy(track.at(day));
  let held = days[0] ? heldBy(track.at(days[0] - 1)) : null;
  let steps: SupplyWhy["steps"] = [];
  for (const moment of days.flatMap((each) => momentsOf(history, party.id, each))) {
    const [left, isCount] = [heldBy(moment.party), moment.event?.type === "supplies-set"];
    if (left === held) continue;
    // Whatever came before a count no longer matters.
    if (left === null || isCount) steps = [];
    if (left !== null) {
      const change = Math.round(1_000 * (left - (isCount ? 0 : (held ?? 0)))) / 1_000;
      const what = `${change < 0 ? "" : "+"}${text(change)}: ${causeOf(view, moment, party.id).join(". ")}`;
      steps.push({ day: moment.day, change, left, sentence: what });
    }
    held = left;
  }

  const sum = (sign: number): number =>
    Math.round(1_000 * steps.reduce((total, { change }) => total + Math.max(0, sign * change), 0)) / 1_000;
  const earlier = Math.round(1_000 * ((value ?? 0) - sum(1) + sum(-1))) / 1_000;
  const terms = [earlier > 0 && `${text(earlier)} from before`, sum(1) > 0 && `${text(sum(1))} counted or added`];
  const account = `${terms.filter(Boolean).join(" + ") || text(0)}${sum(-1) > 0 ? ` − ${text(sum(-1))} gone` : ""}`;
  const sentence = value === null ? "It is not counted" : `${text(value)} = ${account}`;
  return { party: party.id, supply: id, day, value, sentence, steps };
}
