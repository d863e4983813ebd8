import { activity as activities, amountIn, inShownUnits, PROVISIONS, type Provision } from "@waybread/core";
import { type Forecast, forecastWords, type PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { CommandButton } from "../../commands/sending/command-button.tsx";
import { useSpan } from "../../features/charts/use-span.tsx";
import { Button } from "../../parts/button.tsx";
import { useFields } from "../../parts/fields.ts";
import { NumberInput, Select } from "../../parts/inputs.tsx";
import { Empty, Failure, Loaded } from "../../parts/states.tsx";
import { Table } from "../../parts/table.tsx";
import { label, optionsFor, RATIONS } from "../../parts/wording.ts";
import { Packs } from "./packs.tsx";
import { SupplyCharts } from "./supply-charts.tsx";

type Trial = Partial<PartyView["orders"] & Record<"pounds" | "pints" | "days", number>>;

const ORDERS = ["food", "water", "weather", "activity"] as const;
const HORIZONS = [14, 30, 90, 365].map((value) => ({ value, title: `${value} days` }));

function ForecastTable({ forecast, party }: { forecast: Forecast; party: PartyView }): ReactNode {
  const { campaign } = useCampaign();
  const { journey, supplies, columns, rows, footnote } = forecastWords(forecast, party, campaign, useDays());
  return (
    <>
      {journey.length > 0 && <p className="lead">{journey.join(" ")}</p>}
      <p className="lead">{supplies.join(" ")}</p>
      <Table title="The forecast for each character" columns={columns} rows={rows} />
      <small>{footnote} Nothing here is entered.</small>
    </>
  );
}

function Supplies({ party }: { party: PartyView }): ReactNode {
  const { campaign, runsGame, pastDay } = useCampaign();
  const dayWords = useDays();
  const openForm = useCommandForm();
  const [span, spanControl] = useSpan(party.day);
  const [trial, field, setTrial] = useFields<Trial>({ days: 30 });
  const chart = useRead("suppliesChart", { id: party.id, ...span });
  const forecast = useRead("forecast", { id: party.id, ...trial });
  const then = useRead("party", { id: party.id, day: pastDay }, !!pastDay);
  const ahead = span.toDay === party.day ? (forecast.data?.supplies ?? []) : [];
  const days = { fromDay: Math.max(span.fromDay, party.startDay), toDay: ahead.at(-1)?.day ?? span.toDay };
  const { food, water, weather, activity } = trial;
  const orders = { type: "set-orders", party: party.id, food, water, weather, activity } as const;
  const isChanged = ORDERS.some((name) => trial[name] && trial[name] !== party.orders[name]);

  const order = (name: keyof PartyView["orders"], choices: readonly string[]): ReactNode => (
    <Select
      title={label(name)}
      options={optionsFor(choices)}
      value={trial[name] ?? party.orders[name]}
      onChange={(choice) => setTrial({ ...trial, [name]: choice === party.orders[name] ? undefined : choice })}
    />
  );
  function tryCarrying(provision: Provision): ReactNode {
    const measure = provision === "food" ? "pounds" : "pints";
    const shown = (amount: number): number => inShownUnits(amount, provision, campaign.rules)[0];
    const [, unit] = inShownUnits(0, provision, campaign.rules);
    const [carried, tried] = [party.supplies[measure], trial[measure]];
    return (
      <NumberInput
        key={provision}
        title={`${label(provision)}, in ${unit}`}
        min={0}
        step="any"
        placeholder={carried === null ? "Plenty" : `${shown(carried)}`}
        value={tried && shown(tried)}
        onChange={(count) =>
          setTrial({ ...trial, [measure]: count && amountIn(`${count} ${unit}`, provision, campaign.rules, () => 0) })
        }
      />
    );
  }
  return (
    <>
      <div className="row spread">
        <hgroup>
          <h1>Supplies</h1>
          <p className="subtitle">{party.name}</p>
        </hgroup>
        <div className="row">
          {spanControl}
          {runsGame && (
            <>
              <Button title="Count the packs…" run={() => openForm("set-supplies")} />
              <Button title="Add or take away…" run={() => openForm("stock")} />
            </>
          )}
        </div>
      </div>
      <Packs party={then.data ?? party} />
      <Loaded to={chart}>
        {({ points }) => <SupplyCharts party={party} past={points} ahead={ahead} days={days} />}
      </Loaded>
      <section className="panel stack" aria-busy={forecast.isFetching}>
        <h2>The road ahead, from {dayWords.text(party.day)}</h2>
        <div className="fields filters">
          {order("food", RATIONS)}
          {order("water", RATIONS)}
          {order("weather", ["normal", "hot"])}
          {order("activity", activities.options)}
          {PROVISIONS.map(tryCarrying)}
          <Select title="Look ahead" options={HORIZONS} {...field("days")} />
        </div>
        {forecast.data && <Failure error={forecast.error} />}
        <Loaded to={forecast}>{(answer) => <ForecastTable forecast={answer} party={party} />}</Loaded>
        {runsGame && !pastDay && isChanged && (
          <div className="buttons">
            <CommandButton className="primary" command={orders}>
              Make these the standing orders
            </CommandButton>
          </div>
        )}
      </section>
    </>
  );
}

export function SuppliesScreen(): ReactNode {
  const { party } = useCampaign();
  if (party) return <Supplies key={party.id} party={party} />;
  return (
    <>
      <h1>Supplies</h1>
      <Empty>In town everyone is fed. Choose a party above to see its packs.</Empty>
    </>
  );
}
