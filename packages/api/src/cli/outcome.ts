import type { Outcome } from "@waybread/projections";
import type { Command } from "commander";
import { comparisonLines } from "./show/comparison.ts";
import { effectLines, eventLines } from "./show/journal.ts";
import { section } from "./table.ts";

const LINES_SHOWN = 30;

/** Adds the options of `Terms` to a command that writes. */
export function withTerms(command: Command): Command {
  return command
    .option("--preview", "Show what it would do, and store nothing")
    .option("--basis <basis>", "From a preview: do exactly that, or nothing if the ledger has moved");
}

function latest(lines: readonly string[]): readonly string[] {
  if (lines.length <= LINES_SHOWN) return lines;
  return [`… ${lines.length - LINES_SHOWN} before these`, ...lines.slice(-LINES_SHOWN)];
}

/** What a command did or, if it has a `basis`, would do. */
export function outcomeLines(outcome: Outcome): string[] {
  const { entry, sentence, stopped, events, effects, flagged, replacedDice, shownToPlayers, basis } = outcome;
  const rolls = events.filter(({ type }) => type === "rolled");
  return [
    basis === undefined ? `${sentence}  (entry ${entry})` : `Preview: ${sentence}`,
    ...(stopped ? [stopped] : []),
    ...section(
      "Meanwhile",
      latest(events.flatMap(({ day, reports = [] }) => reports.map((text) => `day ${day}  ${text}`))),
    ),
    ...section("By the rules", latest(effectLines(effects))),
    ...section("Rolls", latest(eventLines(rolls))),
    ...section(
      "Players see",
      shownToPlayers ? [...eventLines(shownToPlayers.events), ...effectLines(shownToPlayers.effects)] : [],
    ),
    ...comparisonLines(outcome, effects),
    ...section("Left without effect", latest(eventLines(flagged))),
    ...section("Table dice that no longer count", latest(eventLines(replacedDice))),
    ...(basis === undefined
      ? []
      : ["", `Nothing was stored. To do exactly this, replace --preview with --basis ${basis}`]),
  ];
}
