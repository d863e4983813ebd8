import { dateText } from "@waybread/core";
import { NOW } from "../history.ts";
import { calendarOf } from "../journal/campaign.ts";
import { characterCalled, dayCalled, partyCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { DayQuery, RangeQuery } from "../views/queries.ts";

export type Whom = Pick<DayQuery, "party" | "character">;

/** The day that a read asks for; without one, the present. */
export function dayOf({ history }: Viewpoint, typed: number | string | undefined): number {
  return typed === undefined ? NOW : dayCalled(history, typed);
}

/** The first and last day that a read asks for; without them, the whole campaign. */
export function rangeOf(view: Viewpoint, { fromDay, toDay }: RangeQuery): [from: number, to: number] {
  const [from, to] = [dayOf(view, fromDay ?? 1), dayOf(view, toDay)];
  if (from > to) throw new Refusal("malformed", `Day ${from} comes after day ${to}.`);
  // Beyond the latest day there are only notes that players have not reached, and what was struck out.
  const ahead = view.isGm ? view.history.journal.lastDay : 0;
  return [from, Math.min(to, Math.max(view.history.latestDay(), ahead))];
}

export function dateOf({ history }: Viewpoint, day: number): string | null {
  const calendar = calendarOf(history.journal);
  return calendar && dateText(calendar, day);
}

/** The ids of the character and the party that a read is narrowed to. */
export function whomOf({ history }: Viewpoint, { character, party }: Whom): Whom {
  return {
    character: character && characterCalled(history, character, "unknown").id,
    party: party && partyCalled(history, party, "unknown").id,
  };
}
