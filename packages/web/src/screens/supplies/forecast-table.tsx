import { capitalized, numeral, type Provision } from "@waybread/core";
import type { Forecast, Milestone, PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { nameIn, useCampaign } from "../../campaign/open-campaign.ts";
import { type DayWords, useDays } from "../../campaign/use-days.ts";
import { Table } from "../../parts/table.tsx";

function likelihood(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}% likely`;
}

function milestoneText(milestone: Milestone, days: DayWords): string {
  if (!milestone) return "—";
  const { chance, earliest, likely, latest } = milestone;
  const day = earliest === latest ? days.text(likely) : `about ${days.text(likely)} (${days.span(earliest, latest)})`;
  return chance < 1 ? `${day}, ${likelihood(chance)}` : day;
}

export function ForecastTable({ forecast, items }: { forecast: Forecast; items: PartyView["itemKinds"] }): ReactNode {
  const { characters, days, runs, foodRunsOut, waterRunsOut, itemsRunOut, journey } = forecast;
  const words = useDays();
  const when = (milestone: Milestone): string => capitalized(milestoneText(milestone, words));
  const turnBack =
    journey?.turnBackBy &&
    (journey.turnBackBy < forecast.fromDay
      ? "It is too late to get home with no meal short."
      : `To get home with no meal short, they must turn back by dawn on ${words.text(journey.turnBackBy)}.`);
  const standing = (id: string): string => {
    const { chance = 0 } = journey?.standing.find(({ character }) => character === id) ?? {};
    return chance > 0.999 ? "Standing" : chance > 0 ? `Standing, ${likelihood(chance)}` : "Down";
  };
  const { meters } = useCampaign().campaign;
  function outlook(meter: Forecast["characters"][number]["meters"][number] | undefined): string {
    const marks = meter?.marks.map(({ name, reached }) => `${name}: ${milestoneText(reached, words)}. `) ?? [];
    return meter ? `${marks.join("")}Ends at ${runs > 1 ? "about " : ""}${numeral(meter.likely)}` : "—";
  }
  function lasts(provision: Provision, end: Milestone): string {
    const [store, short] = [capitalized(provision), forecast.shortIfAllLive[provision]];
    if (end) return `${store} runs out: ${milestoneText(end, words)}.`;
    return short
      ? `${store} is left over only because some die: it would run short on ${words.text(short)}.`
      : `${store} lasts.`;
  }
  const columns = ["Character", "First penalty", "Collapses", "Dies"].concat(
    journey?.arrival ? "On arriving" : [],
    meters.map(({ label }) => label),
  );
  const rows = characters.map(({ character, name, penalty, collapse, death, meters: own }) => ({
    key: character,
    cells: [name, ...[penalty, collapse, death].map(when)].concat(
      journey?.arrival ? standing(character) : [],
      meters.map(({ id }) => outlook(own.find((each) => each.id === id))),
    ),
  }));
  return (
    <>
      {journey && (
        <p className="lead">
          {journey.arrival
            ? `They reach ${journey.to}: ${milestoneText(journey.arrival, words)}.`
            : `They do not reach ${journey.to} in ${days} days.`}
          {turnBack && ` ${turnBack}`}
        </p>
      )}
      <p className="lead">
        {lasts("food", foodRunsOut)} {lasts("water", waterRunsOut)}
        {itemsRunOut.map(
          ({ item, runsOut }) =>
            runsOut &&
            ` ${nameIn(items, item)}: none left ${milestoneText(runsOut, words).replace(/^(?!about)/, "on ")}.`,
        )}
      </p>
      <Table title="The forecast for each character" columns={columns} rows={rows} />
      <small>
        The next {days} days{runs > 1 ? `, played ${runs} times with different dice` : ""}. Nothing here is entered.
      </small>
    </>
  );
}
