import "./character.css";
import type { CharacterChart } from "@waybread/projections";
import type { ReactNode } from "react";
import { nameIn, useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { Card } from "../../features/cards/card.tsx";
import { DayChart, type Point } from "../../features/charts/day-chart.tsx";
import { useSpan } from "../../features/charts/use-span.tsx";
import { Story } from "../../features/journal/day-link.tsx";
import { Button } from "../../parts/button.tsx";
import { Loaded } from "../../parts/states.tsx";
import { figureLabel } from "../../parts/wording.ts";

/** What a point has besides the figures that get a small chart. */
const UNCHARTED = ["day", "condition", "hp", "maxHp"];

function Charts({ chart, days }: { chart: CharacterChart; days: { fromDay: number; toDay: number } }): ReactNode {
  const { meters } = useCampaign().campaign;
  // Each point holds until the next, so the last is carried to the end.
  const points = chart.points.concat(
    chart.points.slice(-1).map((last) => ({ ...last, day: Math.max(last.day, days.toDay) })),
  );
  const series = (figure: string): Point[] =>
    points.flatMap((point): Point[] => ((point[figure] ?? null) === null ? [] : [[point.day, Number(point[figure])]]));
  const bands = points
    .filter((point, index) => point.condition !== points[index - 1]?.condition)
    .map(({ day, condition }, index, turns) => ({ from: day, to: turns[index + 1]?.day ?? days.toDay + 1, condition }))
    .filter(({ condition }) => condition !== "conscious");
  // A figure that never moves needs no picture.
  const moving = [...new Set(points.flatMap(Object.keys))].filter(
    (id) =>
      !UNCHARTED.includes(id) &&
      new Set(points.map((point) => point[id]).filter((value) => value !== undefined)).size > 1,
  );
  return (
    <>
      <DayChart
        title="Hit points"
        height={220}
        days={days}
        points={series("hp")}
        dashed={{ title: "maximum", points: series("maxHp") }}
        marks={chart.marks}
        bands={bands}
      />
      <div className="multiples">
        {moving.map((figure) => (
          <DayChart key={figure} title={figureLabel(figure, meters)} days={days} points={series(figure)} />
        ))}
      </div>
    </>
  );
}

export function CharacterScreen({ id }: { id: string }): ReactNode {
  const { everyone, parties, pastDay, today, runsGame } = useCampaign();
  const openForm = useCommandForm();
  const present = everyone.find((sheet) => sheet.id === id);
  const [days, spanControl] = useSpan(present?.day ?? today);
  const sheet = useRead("character", { id, day: pastDay });
  const chart = useRead("characterChart", { id, ...days });
  return (
    <>
      <div className="row spread">
        <hgroup>
          <h1>{present?.name ?? "Nobody by that name"}</h1>
          {present && (
            <p className="subtitle">{present.party ? `With ${nameIn(parties, present.party)}` : "In town"}</p>
          )}
        </hgroup>
        <div className="row">
          {spanControl}
          {runsGame && present && (
            <Button title="Edit character…" run={() => openForm("edit-character", { characters: [id] })} />
          )}
        </div>
      </div>
      <div className="beside character-screen">
        <div className="stack">
          <h2 className="visually-hidden">Sheet</h2>
          <Loaded to={sheet}>{(shown) => <Card sheet={shown} inFull />}</Loaded>
          {chart.data && chart.data.marks.length > 0 && (
            <section className="panel">
              <h2 className="subheading">Their story</h2>
              <Story lines={chart.data.marks} character={id} />
            </section>
          )}
        </div>
        {present && (
          <div className="panel stack">
            <Loaded to={chart}>{(shown) => <Charts chart={shown} days={days} />}</Loaded>
          </div>
        )}
      </div>
    </>
  );
}
