import { amountText, capitalized, counted, numeral, type Provision, phrases, words } from "@waybread/core";
import type { CampaignView, Forecast, Milestone } from "./answer-view.ts";
import type { PartyView } from "./sheet-view.ts";

/** How the reader is shown a day, and a stretch of days. */
interface Days {
  text(day: number): string;
  span(first: number, last: number): string;
}

/** A forecast as it reads on the page and at the command line. */
interface ForecastWords {
  readonly journey: string[];
  readonly supplies: string[];
  readonly columns: string[];
  /** One for each character. */
  readonly rows: { key: string; cells: string[] }[];
  readonly footnote: string;
}

type Outlook = Forecast["characters"][number];

/** Never rounded to certain, or to impossible. */
function likelihood(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}% likely`;
}

export function forecastWords(forecast: Forecast, party: PartyView, campaign: CampaignView, days: Days): ForecastWords {
  const { journey, runs } = forecast;
  const about = runs > 1 ? "about " : "";
  function when(milestone: Milestone): string {
    if (!milestone) return "—";
    const { chance, earliest, likely, latest } = milestone;
    const day = earliest === latest ? days.text(likely) : `about ${days.text(likely)} (${days.span(earliest, latest)})`;
    return chance < 1 ? `${day}, ${likelihood(chance)}` : day;
  }
  function lasts(provision: Provision, end: Milestone, left: number | null = null): string {
    const short = forecast.shortIfAllLive[provision];
    if (end) return `runs out: ${when(end)}`;
    if (short) return `is left over only because some die: it would run short on ${days.text(short)}`;
    return left === null ? "is not counted" : `lasts, with ${about}${amountText(left, provision, campaign.rules)} left`;
  }
  function onArriving(id: string): string {
    const { chance = 0 } = journey?.standing.find(({ character }) => character === id) ?? {};
    return chance > 0.999 ? "Standing" : chance > 0 ? `Standing, ${likelihood(chance)}` : "Down";
  }
  function course(meter: Outlook["meters"][number] | undefined): string {
    const marks = meter?.marks.map(({ name, reached }) => `${name}: ${when(reached)}.`) ?? [];
    return meter ? words(...marks, `Ends at ${about}${numeral(meter.likely)}`) : "—";
  }
  const cellsOf = ({ character, name, penalty, collapse, death, meters }: Outlook): string[] => [
    name,
    ...[penalty, collapse, death].map((milestone) => capitalized(when(milestone))),
    ...phrases(journey?.arrival && onArriving(character)),
    ...campaign.meters.map(({ id }) => course(meters.find((each) => each.id === id))),
  ];
  const arriving = (to: string, arrival: Milestone): string =>
    arrival ? `They reach ${to}: ${when(arrival)}.` : `They do not reach ${to} in ${counted(forecast.days, "day")}.`;
  const turnBack = (day: number): string =>
    day < forecast.fromDay
      ? "It is too late to get home with no meal short."
      : `To get home with no meal short, they must turn back by dawn on ${days.text(day)}.`;
  const items = forecast.itemsRunOut.map(({ item, runsOut }) => {
    const name = party.itemKinds.find(({ id }) => id === item)?.name ?? item;
    return runsOut && `${name}: none left ${when(runsOut).replace(/^(?!about)/, "on ")}.`;
  });
  const { pounds, pints } = forecast.supplies.at(-1) ?? {};
  const [food, water] = [lasts("food", forecast.foodRunsOut, pounds), lasts("water", forecast.waterRunsOut, pints)];
  const further = phrases(journey?.arrival && "On arriving", ...campaign.meters.map(({ label }) => label));
  return {
    journey: journey
      ? phrases(arriving(journey.to, journey.arrival), journey.turnBackBy && turnBack(journey.turnBackBy))
      : [],
    supplies: phrases(`Food ${food}.`, `Water ${water}.`, ...items),
    columns: ["Character", "First penalty", "Collapses", "Dies", ...further],
    rows: forecast.characters.map((each) => ({ key: each.character, cells: cellsOf(each) })),
    footnote: `The next ${counted(forecast.days, "day")}${runs > 1 ? `, played ${runs} times with different dice` : ""}.`,
  };
}
