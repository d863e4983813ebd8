import type { DayReport } from "@waybread/projections";
import { PenLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { later } from "../../client/later.tsx";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { Button } from "../../parts/button.tsx";
import { toggled } from "../../parts/fields.ts";
import { Loaded } from "../../parts/states.tsx";
import { useLatest } from "../../parts/use-latest.ts";
import type { VirtualListProps } from "../../parts/virtual-list.tsx";
import { dayRows, type Row } from "./day-rows.tsx";

const ROWS_AT_FIRST = 30;

/** Until the second script has come, a day's first lines are enough to fill the screen. */
const VirtualList = later<VirtualListProps<Row>>(
  async () => (await import("../../parts/virtual-list.tsx")).VirtualList,
  (_, { title, rows, children }) => (
    <section className="virtual-list" aria-label={title}>
      <ol>
        {rows.slice(0, ROWS_AT_FIRST).map((row) => (
          <li key={row.id}>{children(row)}</li>
        ))}
      </ol>
    </section>
  ),
);

interface DayJournalProps {
  readonly day: number;
  readonly party?: string;
  readonly character?: string;
  /** A day that has just begun is blank, and what the night did is on the page before. */
  readonly withDayBefore?: boolean;
}

export function DayJournal({ day, party, character, withDayBefore = false }: DayJournalProps): ReactNode {
  const { runsGame, pastDay } = useCampaign();
  const openForm = useCommandForm();
  const [unfolded, setUnfolded] = useState<readonly string[]>([]);
  const report = useRead("day", { day, party, character });
  const before = useRead("day", { day: day - 1, party, character }, withDayBefore);

  // Each day has its own heading, so the last one can stay while the next is on its way.
  const latest = useLatest(report.data);

  const note = (): unknown => openForm("note", { characters: character ? [character] : [] });
  function rowsOf(shown: DayReport): Row[] {
    const line = (
      <div className="journal-heading">
        <h2>Day {shown.day}</h2>
        <small>{[shown.date, shown.place, shown.weather].filter(Boolean).join(" · ")}</small>
        {runsGame && shown.day === day && <Button className="quiet" icon={<PenLine />} title="Note" run={note} />}
      </div>
    );
    return [{ id: `day ${shown.day}`, line }, ...dayRows(shown, unfolded, (id) => setUnfolded(toggled(unfolded, id)))];
  }
  return (
    <Loaded to={{ ...report, data: report.error ? report.data : latest }}>
      {(shown) => {
        const reports = withDayBefore && before.data?.day === shown.day - 1 ? [shown, before.data] : [shown];
        const days = reports.map(rowsOf);
        return (
          <VirtualList title="The day's journal" rows={days.flat()} inSight={pastDay ? undefined : days[0]?.at(-1)?.id}>
            {({ line }) => line}
          </VirtualList>
        );
      }}
    </Loaded>
  );
}
