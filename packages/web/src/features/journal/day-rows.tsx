import { groupedBy } from "@waybread/core";
import type { DayReport } from "@waybread/projections";
import { ChevronDown, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { unbroken } from "../../parts/wording.ts";
import { EventLine } from "./event-line.tsx";
import { runsIn, summaryOf } from "./runs.ts";

export interface Row {
  readonly id: string;
  readonly line: ReactNode;
}

function Effect({ name, text }: { name?: string; text: string }): ReactNode {
  return (
    <p className="line effect">
      <span>
        {name && <strong>{name} · </strong>}
        {text}
      </span>
    </p>
  );
}

function reportRows(after: string, texts: readonly string[] = []): Row[] {
  return texts.map((text, place) => ({ id: `report ${after} ${place}`, line: <Effect text={text} /> }));
}

/** A day in reading order: each event, then what came of it. A run of served meals, or of rounds and turns, folds into one row. */
export function dayRows(report: DayReport, unfolded: readonly string[], toggle: (fold: string) => void): Row[] {
  const { day, dawn, events, changes } = report;
  const shown = new Map(events.map((event) => [event.id, event]));
  const effects = changes.map(({ event: cause, follows, character, name, sentence }, index) => {
    const event = shown.get(cause ?? "");
    // Under a line about them, the name goes without saying.
    const isNamed = event?.character !== character || !!event.served;
    const line = <Effect name={isNamed ? name : undefined} text={unbroken(sentence)} />;
    return { id: `effect ${day} ${index}`, line, follows };
  });
  const effectsOf = groupedBy(effects, "follows");

  const rows = [...reportRows(`dawn ${day}`, dawn), ...(effectsOf.get(null) ?? [])];
  for (const run of runsIn(events)) {
    const id = `fold ${run[0]?.id}`;
    const summary = summaryOf(run);
    const isOpen = !summary || unfolded.includes(id);
    const line = summary && (
      <button type="button" className="line fold" aria-expanded={isOpen} onClick={() => toggle(id)}>
        {summary} {isOpen ? <ChevronDown /> : <ChevronRight />}
      </button>
    );
    if (line) rows.push({ id, line });
    for (const event of run) {
      if (isOpen) rows.push({ id: event.id, line: <EventLine event={event} /> });
      rows.push(...(effectsOf.get(event.id) ?? []), ...reportRows(event.id, event.reports));
    }
  }
  if (rows.length > 0) return rows;
  return [{ id: `blank ${day}`, line: <p className="line soft">Nothing is written on this day.</p> }];
}
