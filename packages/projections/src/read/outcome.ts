import type { Effect, Entry, GameEvent } from "@waybread/core";
import type { Draft } from "../decide/draft.ts";
import { isLedgersOwn } from "../journal/journal.ts";
import type { Comparison, Outcome } from "../views/journal-view.ts";
import { compare } from "./compare.ts";
import { viewsOfEffects } from "./effect-views.ts";
import { viewOfEntry, viewsOfEvents } from "./event-views.ts";
import { shownToPlayers } from "./reveal-preview.ts";
import type { Viewpoint } from "./viewpoint.ts";

type Told = Omit<Outcome, keyof Comparison>;

function told(view: Viewpoint, entry: Entry, effects: readonly Effect[]): Omit<Told, "flagged" | "replacedDice"> {
  const { sentence } = viewOfEntry(view, entry);
  return {
    entry: entry.id,
    sentence,
    events: viewsOfEvents(view, entry.events),
    effects: viewsOfEffects(view, effects),
    shownToPlayers: shownToPlayers(view.history, entry),
  };
}

/** To be read while the draft is in effect. */
export function outcomeOf(view: Viewpoint, { entry, dayLog, stopped }: Draft): Told {
  const { rollsInUse } = view.history.timeline;
  const replaced = [...dayLog.released].filter((roll) => roll.source !== "ledger" && !rollsInUse.has(roll));
  return {
    ...told(view, entry, [...dayLog.effects.values()].flat()),
    flagged: viewsOfEvents(view, dayLog.flagged),
    replacedDice: viewsOfEvents(view, replaced),
    stopped,
  };
}

/** What a stored entry did at the time, for a caller who asks again. */
export function outcomeOfEntry(present: Viewpoint, position: number): Outcome {
  return present.asOf(position, (view) => {
    const then = view.history;
    const entry = then.journal.entries[position] as Entry;
    const entered = new Set<GameEvent | undefined>(entry.events.filter((event) => !isLedgersOwn(event)));
    const days = new Set([...entered].map((event) => event?.day ?? 1));
    const effects = [...days].flatMap((day) => then.effectsOn(day)).filter(({ event }) => entered.has(event));
    const before = then.rewoundTo(position - 1, (keep) => keep());
    return { ...told(view, entry, effects), flagged: [], replacedDice: [], ...compare(view, before, "before") };
  });
}
