import { phrases } from "@waybread/core";
import type { Outcome } from "@waybread/projections";
import type { Call } from "./calling.ts";
import { comparisonLines } from "./show/comparison.ts";
import { type Dates, datesIn, effectLines, eventLines } from "./show/journal.ts";
import { section } from "./table.ts";

const LINES_SHOWN = 30;

/** By the calendar now in force. */
export async function datesOf(call: Call): Promise<Dates> {
  return datesIn((await call("campaign", {})).calendar);
}

function latest(lines: readonly string[]): readonly string[] {
  if (lines.length <= LINES_SHOWN) return lines;
  return [`… ${lines.length - LINES_SHOWN} before these`, ...lines.slice(-LINES_SHOWN)];
}

/** What a command did or, if it has a `basis`, would do. */
export function outcomeLines(outcome: Outcome, dates: Dates): string[] {
  const { entry, sentence, stopped, events, effects, flagged, replacedDice, shownToPlayers, basis } = outcome;
  const rolls = events.filter(({ type }) => type === "rolled");
  const reports = events.flatMap(({ day, reports = [], dawnReports }) =>
    reports.map((text) => `${dates(dawnReports?.includes(text) ? day + 1 : day)}  ${text}`),
  );
  const { events: revealed = [], effects: explained = [] } = shownToPlayers ?? {};
  const withoutEffect = [...flagged, ...events.filter((event) => event.flagged)];
  return [
    basis ? `Preview: ${sentence}` : `${sentence}  (entry ${entry})`,
    ...phrases(stopped, ...(outcome.cautions ?? [])),
    ...section("Meanwhile", latest(reports)),
    ...section("By the rules", latest(effectLines(effects, dates))),
    ...section("Rolls", latest(eventLines(rolls, dates))),
    ...section("Players see", [...eventLines(revealed, dates), ...effectLines(explained, dates)]),
    ...comparisonLines(outcome, dates, effects),
    ...section("Left without effect", latest(eventLines(withoutEffect, dates))),
    ...section("Table dice that no longer count", latest(eventLines(replacedDice, dates))),
    ...(basis ? ["", `Nothing was stored. To do exactly this, replace --preview with --basis ${basis}`] : []),
  ];
}
