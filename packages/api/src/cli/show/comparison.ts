import type { Change, Changes, Comparison } from "@waybread/projections";
import { section, table } from "../table.ts";
import { entryLines } from "./journal.ts";

function dayByDay({ days }: Change): string[] {
  const rows = days.map(({ day, differences }) => [`day ${day}`, differences.map(({ text }) => text).join(", ")]);
  return rows.length > 1 ? table(rows).map((line) => `  ${line}`) : [];
}

/** Who changes, gravest first. */
export function comparisonLines({ changes, parties }: Comparison, withDays: boolean): string[] {
  return section("Changes", [
    ...changes.flatMap((change) => [change.sentence, ...(withDays ? dayByDay(change) : [])]),
    ...parties.map(({ sentence, otherGms }) =>
      otherGms.length > 0 ? `${sentence} (run by ${otherGms.join(", ")})` : sentence,
    ),
  ]);
}

export function changesLines(changes: Changes): string[] {
  const lines = [...comparisonLines(changes, true), ...section("Entered since", entryLines(changes.entries))];
  return lines.length > 0 ? lines.slice(1) : ["Nothing has changed."];
}
