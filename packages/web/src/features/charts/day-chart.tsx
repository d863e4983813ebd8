import { type MouseEvent, type ReactNode, type RefCallback, useCallback, useState } from "react";
import "./charts.css";
import { numeral } from "@waybread/core";
import { scaleLinear } from "d3-scale";
import { area, curveStepAfter, line } from "d3-shape";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { amount, label } from "../../parts/wording.ts";

export type Point = [day: number, value: number];

interface DayChartProps {
  readonly title: string;
  readonly days: { readonly fromDay: number; readonly toDay: number };
  readonly points: Point[];
  /** A dashed companion, such as the maximum or the forecast. */
  readonly dashed?: { readonly title: string; readonly points: Point[] };
  readonly marks?: readonly { day: number; sentence: string }[];
  readonly bands?: readonly { from: number; to: number; condition: string }[];
  readonly height?: number;
}

const MARGIN = { top: 16, right: 12, bottom: 22, left: 38 };
const LETTER_WIDTH = 7;
const TICK_GAP = 60;

function useWidth(): [number, RefCallback<HTMLElement>] {
  const [width, setWidth] = useState(0);
  const measure = useCallback<RefCallback<HTMLElement>>((element) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, measure];
}

/** One figure over the days. Pointing reads a day, and a click goes to it. */
export function DayChart(props: DayChartProps): ReactNode {
  const { title, days, points, dashed, marks = [], bands = [], height = 130 } = props;
  const { pastDay, today, go } = useCampaign();
  const words = useDays();
  const [width, measure] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const values = [...points, ...(dashed?.points ?? [])].map(([, value]) => value);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const floor = height - MARGIN.bottom;
  // Each day is a stretch of the axis, so the last one has a width too.
  const x = scaleLinear([days.fromDay, days.toDay + 1], [MARGIN.left, width - MARGIN.right]).clamp(true);
  const y = scaleLinear([least, most === least ? 1 : most], [floor, MARGIN.top]).nice(3);
  const placed = (series: Point[]): Point[] =>
    series.concat(series.slice(-1).map(([day, value]) => [day + 1, value])).map(([day, value]) => [x(day), y(value)]);
  const path = (series: Point[]): string => line().curve(curveStepAfter)(placed(series)) ?? "";
  const under = area()
    .curve(curveStepAfter)
    .y0(y(0))
    .y1(([, at]) => at);

  const day = pointed ?? pastDay ?? points.at(-1)?.[0] ?? days.toDay;
  const ahead = day > (points.at(-1)?.[0] ?? 0) && dashed ? dashed.points : [];
  const value = [...points, ...ahead].findLast(([from]) => from <= day)?.[1];
  const reading = value === undefined ? "" : `${value < 0 ? numeral(value) : amount(value)} on ${words.text(day)}`;
  const dayUnder = ({ clientX, currentTarget }: MouseEvent): number =>
    Math.min(days.toDay, Math.floor(x.invert(clientX - currentTarget.getBoundingClientRect().left)));
  return (
    <figure className="chart" ref={measure}>
      <figcaption>
        <strong>{title}</strong> <span>{reading}</span> {dashed && <small>╌ {dashed.title}</small>}
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the scrubber is the keyboard's way to the same days */}
      <svg
        role="img"
        aria-label={`${title} from ${words.text(days.fromDay)} to ${words.text(days.toDay)}`}
        height={height}
        onMouseMove={(event) => setPointed(dayUnder(event))}
        onMouseLeave={() => setPointed(undefined)}
        onClick={(event) => go({ day: dayUnder(event) < today ? dayUnder(event) : undefined })}
      >
        {bands.map(({ from, to, condition }) => (
          <g key={from} className="band">
            <rect x={x(from)} width={Math.max(1, x(to) - x(from))} y={MARGIN.top} height={floor - MARGIN.top} />
            <text x={x(from) + 4} y={floor - 6}>
              {x(to) - x(from) > condition.length * LETTER_WIDTH ? label(condition) : ""}
            </text>
          </g>
        ))}
        {y
          .ticks(3)
          .filter(Number.isInteger)
          .map((tick) => (
            <g key={tick} className="tick" transform={`translate(0 ${y(tick)})`}>
              <line x1={MARGIN.left} x2={Math.max(0, width - MARGIN.right)} />
              <text x={MARGIN.left - 6} dy="0.32em" textAnchor="end">
                {numeral(tick)}
              </text>
            </g>
          ))}
        {x
          .ticks(width / (TICK_GAP + LETTER_WIDTH * words.tick(days.fromDay).length))
          .filter((tick) => Number.isInteger(tick) && tick <= days.toDay)
          .map((tick) => (
            <text key={tick} x={x(tick + 0.5)} y={height - 5} textAnchor="middle">
              {words.tick(tick)}
            </text>
          ))}
        <path className="under" d={under(placed(points)) ?? ""} />
        {dashed && <path className="dashed" d={path(dashed.points)} />}
        <path className="solid" d={path(points)} />
        {[...new Set(marks.map((mark) => mark.day))].map((marked) => (
          <path key={marked} className="mark" d={`M${x(marked + 0.5)} 2l4 5-4 5-4-5z`} />
        ))}
        <line className="needle" x1={x(day + 0.5)} x2={x(day + 0.5)} y1={MARGIN.top} y2={floor} />
      </svg>
      {marks.length > 0 && (
        <small className="clipped">
          ◆{" "}
          {[...bands.filter(({ from, to }) => from <= day && day < to).map(({ condition }) => label(condition))]
            .concat(marks.filter((mark) => mark.day === day).map(({ sentence }) => sentence))
            .join(" · ") || "Point at a marked day to read what happened."}
        </small>
      )}
    </figure>
  );
}
