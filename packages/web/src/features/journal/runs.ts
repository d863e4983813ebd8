import { counted, listed, spanText } from "@waybread/core";
import type { EventView } from "@waybread/projections";

function isShortSpan({ type, note, flagged }: EventView): boolean {
  return ["round-elapsed", "turns-elapsed", "minutes-elapsed"].includes(type) && !note && !flagged;
}

function goesOn([first]: readonly EventView[], event: EventView): boolean {
  if (!first || first.served) return !!first && !!event.served;
  if (first.type === "retracted") return event.type === "retracted";
  if (!isShortSpan(first)) return false;
  return isShortSpan(event) ? event.party === first.party : event.type === "rolled" && event.cause !== "day";
}

/** Served meals go together, as do corrections, and a party's rounds, turns and minutes with their dice. All else is on its own. */
export function runsIn(events: readonly EventView[]): EventView[][] {
  const runs: EventView[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && goesOn(run, event)) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** The line that a run folds into, if it does. */
export function summaryOf(run: readonly EventView[]): string | undefined {
  const standing = run.filter(({ retracted }) => !retracted);
  if (run[0]?.served) return standing.length > 0 ? `${counted(standing.length, "ration")} served` : "Meals struck out";
  if (run[0]?.type === "retracted" && run.length > 1) return counted(run.length, "correction");
  if (run.filter(isShortSpan).length < 2) return undefined;
  const total = (field: string): number => standing.reduce((sum, event) => sum + Number(event[field] ?? 0), 0);
  const [turns, minutes] = [total("turns"), total("minutes")];
  const rounds = standing.filter(({ type }) => type === "round-elapsed").length;
  const spans = [
    turns && counted(turns, "turn"),
    minutes && spanText(Math.round(60 * minutes)),
    rounds && counted(rounds, "round"),
  ];
  return `${listed(spans.filter((span) => span !== 0)) || "No time"} went by`;
}
