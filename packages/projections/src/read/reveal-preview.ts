import { type Effect, type Entry, type GameEvent, originOf } from "@waybread/core";
import type { History } from "../history.ts";
import { latestVersionsOf } from "../journal/versions.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Outcome } from "../views/journal-view.ts";
import { viewsOfEffects } from "./effect-views.ts";
import { viewsOfEvents } from "./event-views.ts";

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
export function shownToPlayers(history: History, entry: Entry): Outcome["shownToPlayers"] {
  const ids = entry.events.flatMap((event) => (event.type === "revealed" ? event.events : []));
  if (ids.length === 0) return undefined;
  const players = Viewpoint.ofPlayers(history);
  const events = latestVersionsOf(history.journal, ids);
  return { events: viewsOfEvents(players, events), effects: viewsOfEffects(players, effectsOf(history, events)) };
}
