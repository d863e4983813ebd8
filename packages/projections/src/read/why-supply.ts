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

/** Plays a day again, to see the party as each event left it. */
function afterEachEvent(history: History, id: string, day: number): [GameEvent, Party | undefined][] {
  const { journal } = history;
  const seen: [GameEvent, Party | undefined][] = [];
  const dayLog = new StoredDayLog(journal);
  const dayState = new DayState(dayLog, RULEBOOK);
  dayLog.judged = (event) => void seen.push([event, dayState.parties.get(id)]);
  const { events } = groupAround(history, dayState, [journal.subjects.party(id)], day - 1, journal.eventsInOrder(day));
  playDay(dayState, day, events);
  return seen;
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
  for (const [event, then] of days.flatMap((each) => afterEachEvent(history, party.id, each))) {
    const left = heldBy(then);
    if (left === held) continue;
    // Whatever came before a count no longer matters.
    if (left === null || event.type === "supplies-set") steps = [];
    if (left !== null) {
      const change = Math.round(1_000 * (left - (event.type === "supplies-set" ? 0 : (held ?? 0)))) / 1_000;
      const { sentence = "Unexplained", reports = [] } = view.shows(event) ? viewOfEvent(view, event) : {};
      const what = `${change < 0 ? "" : "+"}${text(change)}: ${[sentence, ...reports].join(". ")}`;
      steps.push({ day: event.day, change, left, sentence: what });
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
