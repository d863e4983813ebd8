import { amountText, commas, counted, type Provision, phrases, type Rules } from "@waybread/core";
import type { Forecast, Milestone, PartyView } from "@waybread/projections";
import { section, table } from "../table.ts";
import type { Dates } from "./journal.ts";

/** Never rounded to certain, or to impossible. */
function chanceText(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

export function forecastLines(party: PartyView, rules: Rules, forecast: Forecast, dates: Dates): string[] {
  const { fromDay, days, runs, foodRunsOut, waterRunsOut, itemsRunOut, characters, supplies, journey } = forecast;
  const when = (milestone: Milestone): string => {
    if (!milestone) return "no";
    const { chance, earliest, likely, latest } = milestone;
    const odds = chance < 1 && `${chanceText(chance)} chance`;
    return commas(dates(likely), odds, earliest !== latest && `days ${earliest}–${latest}`);
  };
  const supply = (milestone: Milestone, left: number | null | undefined, provision: Provision): string => {
    if (milestone) return `runs out on ${when(milestone)}`;
    const short = forecast.shortIfAllLive[provision];
    if (short) return `is left over only because some die: it would run short on ${dates(short)}`;
    return typeof left === "number" ? `lasts, with ${amountText(left, provision, rules)} left` : "is not tracked";
  };
  const rows = characters.map((each) => [each.name, when(each.penalty), when(each.collapse), when(each.death)]);
  const turnBack = (day: number): string =>
    day < fromDay
      ? "It is too late to get home with no meal short."
      : `To get home with no meal short, turn back by ${dates(day)}.`;
  const itemName = (item: string): string => party.itemKinds.find(({ id }) => id === item)?.name ?? item;
  const meterLines = characters.flatMap(({ name, meters }) =>
    meters.map(({ label, likely, marks }) => {
      const reached = marks.map((mark) => `; ${mark.name} on ${when(mark.reached)}`);
      return `${name}: ${label} ends at ${runs > 1 ? "about " : ""}${likely}${reached.join("")}`;
    }),
  );
  const lines = phrases(
    journey && `Arriving at ${journey.to}: ${when(journey.arrival)}.`,
    journey?.turnBackBy && turnBack(journey.turnBackBy),
    `Food ${supply(foodRunsOut, supplies.at(-1)?.pounds, "food")}.`,
    `Water ${supply(waterRunsOut, supplies.at(-1)?.pints, "water")}.`,
    ...itemsRunOut.map(({ item, runsOut }) => runsOut && `${itemName(item)}: none left on ${when(runsOut)}.`),
    ...table(rows, ["Name", "Takes a penalty", "Collapses", "Dies"]),
    ...meterLines,
  );
  const span = commas(`${counted(days, "day")} from ${dates(fromDay)}`, runs > 1 && `played ${runs} times`);
  return section(`${party.name}: ${span}`, lines).slice(1);
}
