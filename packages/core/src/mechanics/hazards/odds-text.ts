import { counted } from "../../model/wording.ts";

/** Each but `runs` and `likelyDays` is a share of the runs. */
type Odds = Readonly<Record<"runs" | "harmed" | "collapses" | "dies" | "unfinished", number>> & {
  readonly likelyDays: number | null;
};

/** What happened at all is never 0%, and what did not always happen never 100%. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return "under 1%";
  return share > 0.99 && share < 1 ? "over 99%" : `${Math.round(share * 100)}%`;
}

/** A title and a figure for each of a hazard's odds, as followed for so many days. */
export function oddsLines(odds: Odds, days: number): [title: string, figure: string][] {
  const { harmed, collapses, dies, unfinished, likelyDays } = odds;
  const lines: [string, string][] = [
    ["Suffers from it", percent(harmed)],
    ["Collapses", percent(collapses)],
    ["Dies", percent(dies)],
  ];
  if (unfinished > 0) lines.push([`Still has it after ${counted(days, "day")}`, percent(unfinished)]);
  if (likelyDays) lines.push(["Sufferers mostly have it for", counted(likelyDays, "day")]);
  return lines;
}

export function runsText({ runs }: Pick<Odds, "runs">): string {
  const played = runs > 1 ? `Played ${runs.toLocaleString("en")} times with different dice` : "Played once";
  return `${played}, on full rations and with no cure. What is left to the table is not counted.`;
}
