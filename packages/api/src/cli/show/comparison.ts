import { words } from "@waybread/core";
import type { Change, Changes, Comparison, EffectView } from "@waybread/projections";
import { section, table } from "../table.ts";
import { type Dates, entryLines } from "./journal.ts";

/** Nothing if the sentence, or the effects already shown, tell it all. */
function dayByDay({ character, days }: Change, shown: readonly EffectView[], dates: Dates): string[] {
  const told = new Set(shown.filter((effect) => effect.character === character).map(({ day }) => day));
  if (days.length < 2 || days.every(({ day }) => told.has(day))) return [];
  const rows = days.map(({ day, toDay, differences }) => [
    `${dates(day)}${toDay > day ? ` to ${dates(toDay)}` : ""}`,
    differences.map(({ text }) => text).join(", "),
  ]);
  return table(rows).map((line) => `  ${line}`);
}

/** Who changes, gravest first. */
export function comparisonLines({ changes, parties }: Comparison, dates: Dates, shown: EffectView[] = []): string[] {
  return section("Changes", [
    ...changes.flatMap((change) => [change.sentence, ...dayByDay(change, shown, dates)]),
    ...parties.map(({ sentence, otherGms }) => words(sentence, otherGms[0] && `(run by ${otherGms.join(", ")})`)),
  ]);
}

export function changesLines(changes: Changes, dates: Dates): string[] {
  const lines = [...comparisonLines(changes, dates), ...section("Entered since", entryLines(changes.entries, dates))];
  return lines.length > 0 ? lines.slice(1) : ["Nothing has changed."];
}
