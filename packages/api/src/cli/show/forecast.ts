import { type CampaignView, type Forecast, forecastWords, type PartyView } from "@waybread/projections";
import { section, table } from "../table.ts";
import type { Dates } from "./journal.ts";

export function forecastLines(forecast: Forecast, party: PartyView, campaign: CampaignView, dates: Dates): string[] {
  const days = { text: dates, span: (first: number, last: number): string => `days ${first}–${last}` };
  const { journey, supplies, columns, rows, footnote } = forecastWords(forecast, party, campaign, days);
  const cells = rows.map((row) => row.cells);
  const lines = [...journey, ...supplies, ...table(cells, columns), footnote];
  return section(`${party.name}, from ${dates(forecast.fromDay)}`, lines).slice(1);
}
