import { ABILITIES } from "@waybread/core";
import type { CharacterChart, Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { useAct } from "../actions/use-act.tsx";
import { nameIn, useRead, useSitting } from "../campaign/sitting.ts";
import { DayLink } from "../journal/day-link.tsx";
import { FirstFew } from "../parts/first-few.tsx";
import { Answered } from "../parts/states.tsx";
import { label } from "../parts/wording.ts";
import { Card } from "../table/card.tsx";
import { DayChart, type Point } from "./day-chart.tsx";
import { useSpan } from "./use-span.tsx";

type Charted = Exclude<keyof CharacterChart["points"][number], "day" | "condition">;

function Charts({ chart, days }: { chart: CharacterChart; days: { fromDay: number; toDay: number } }): ReactNode {
  // Each point holds until the next, so the last is carried to the end.
  const points = chart.points.concat(
    chart.points.slice(-1).map((last) => ({ ...last, day: Math.max(last.day, days.toDay) })),
  );
  const series = (figure: Charted): Point[] => points.map((point) => [point.day, point[figure] ?? 0]);
  const bands = points
    .filter((point, index) => point.condition !== points[index - 1]?.condition)
    .map(({ day, condition }, index, turns) => ({ from: day, to: turns[index + 1]?.day ?? days.toDay + 1, condition }))
    .filter(({ condition }) => condition !== "conscious");
  const others = (["penalty", "exhaustion", "hungerDie"] as const).filter((figure) =>
    points.some((point) => point[figure]),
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
        {[...ABILITIES, ...others].map((figure) => (
          <DayChart key={figure} title={label(figure)} days={days} points={series(figure)} />
        ))}
      </div>
    </>
  );
}

export default function CharacterScreen({ id }: { id: string }): ReactNode {
  const { everyone, parties, pastDay, today, runsGame } = useSitting();
  const act = useAct();
  const present = everyone.find((sheet) => sheet.id === id);
  const [days, spanControl] = useSpan(present?.day ?? today);
  const sheet = useRead<Sheet>(`characters/${id}`, { day: pastDay });
  const chart = useRead<CharacterChart>(`characters/${id}/chart`, days);
  return (
    <>
      <div className="row spread">
        <hgroup>
          <h1>{present?.name ?? "Nobody by that name"}</h1>
          {present && (
            <p className="dateline">{present.party ? `With ${nameIn(parties, present.party)}` : "In town"}</p>
          )}
        </hgroup>
        <div className="row">
          {spanControl}
          {runsGame && present && (
            <button type="button" onClick={() => act("edit-character", { characters: [id] })}>
              Edit character…
            </button>
          )}
        </div>
      </div>
      <div className="character-screen">
        <div className="stack">
          <h2 className="unseen">Sheet</h2>
          <Answered to={sheet}>{(shown) => <Card sheet={shown} />}</Answered>
          {chart.data && chart.data.marks.length > 0 && (
            <section className="panel">
              <h2 className="rubric">What befell them</h2>
              <FirstFew items={chart.data.marks.toSorted((one, other) => one.day - other.day).reverse()}>
                {({ day, sentence }) => (
                  <p className="dated">
                    <DayLink day={day} /> {sentence}
                  </p>
                )}
              </FirstFew>
            </section>
          )}
        </div>
        {present && (
          <div className="panel stack">
            <Answered to={chart}>{(shown) => <Charts chart={shown} days={days} />}</Answered>
          </div>
        )}
      </div>
    </>
  );
}
