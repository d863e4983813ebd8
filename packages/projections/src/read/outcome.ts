import { type Effect, type Entry, type GameEvent, originOf } from "@waybread/core";
import { type Decision, EFFECTS_LISTED } from "../decision.ts";
import type { History } from "../history.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import { isServing } from "../journal/servings.ts";
import { latestVersionsOf } from "../journal/versions.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Outcome } from "../views/journal-view.ts";
import { inBatches, type Work } from "../work.ts";
import { cautionsOf } from "./cautions.ts";
import { compare } from "./compare.ts";
import { viewsOfEffects } from "./effect-views.ts";
import { viewOfEntry, viewsOfEvents } from "./event-views.ts";

/** A far correction can serve years of meals again, which would make an answer of a hundred megabytes. */
const MEALS_LISTED = 5_000;

/** What some events did on their own days, and on those that follow for as long as they go on doing something. */
function effectsOf(history: History, events: readonly GameEvent[]): Effect[] {
  const causes = new Set<string | undefined>(events.map(originOf));
  const days = new Set(events.map(({ day }) => day));
  const effects: Effect[] = [];
  for (const day of days) {
    const own = history.effectsOn(day).filter(({ event, cause }) => causes.has(cause ?? (event && originOf(event))));
    effects.push(...own);
    if (own.length > 0) days.add(day + 1);
  }
  return effects;
}

/** The lines that players get from an entry's reveals, in their words. Nothing if it has none. */
function shownToPlayers(history: History, entry: Entry): Outcome["shownToPlayers"] {
  const ids = entry.events.flatMap((event) => (event.type === "revealed" ? event.events : []));
  if (ids.length === 0) return undefined;
  const players = Viewpoint.ofPlayers(history);
  const events = latestVersionsOf(history.journal, ids);
  return { events: viewsOfEvents(players, events), effects: viewsOfEffects(players, effectsOf(history, events)) };
}

/** What a command did, for a caller who knew the history `before` it. */
export function* outcomeOf(before: Viewpoint, decision: Decision): Work<Outcome> {
  const { entry, history, effects, flagged, replacedDice, stopped } = decision;
  const view = before.on(history);
  const shown = (events: readonly GameEvent[]): ReturnType<typeof viewsOfEvents> => viewsOfEvents(view, events);
  let meals = 0;
  const isListed = (event: GameEvent): boolean => !isServing(event) || ++meals <= MEALS_LISTED;
  const { changes, parties } = yield* compare(view, before.history, history, before.history);
  return {
    entry: entry.id,
    sentence: viewOfEntry(view, entry).sentence,
    events: yield* inBatches(entry.events, (some) => shown(some.filter(isListed))),
    mealsLeftOut: meals > MEALS_LISTED ? meals - MEALS_LISTED : undefined,
    effects: yield* inBatches(effects.slice(-EFFECTS_LISTED), (some) => viewsOfEffects(view, some)),
    hasEarlierEffects: effects.length > EFFECTS_LISTED || undefined,
    shownToPlayers: shownToPlayers(history, entry),
    flagged: yield* inBatches(flagged, shown),
    replacedDice: shown(replacedDice),
    cautions: cautionsOf(entry, before.history, history),
    stopped: stopped?.reason,
    remaining: stopped?.remaining,
    changes,
    parties,
  };
}

/** What a stored entry did at the time, as far as the ledger alone can tell. */
export function* outcomeOfEntry(present: Viewpoint, position: number): Work<Outcome> {
  const view = yield* present.asOf(position);
  const { history } = view;
  const entry = history.journal.entries.at(position) as Entry;
  const entered = new Set<GameEvent | undefined>(entry.events.filter((event) => !isLedgersOwn(event)));
  const effects: Decision["effects"][] = [];
  for (const day of new Set([...entered].map((event) => event?.day ?? 1))) {
    effects.push(history.effectsOn(day).filter(({ event }) => entered.has(event)));
    yield;
  }
  const decision = { entry, history, effects: effects.flat(), flagged: [], replacedDice: [], stopped: undefined };
  return yield* outcomeOf(view.on(yield* history.asOf(position - 1)), decision);
}
