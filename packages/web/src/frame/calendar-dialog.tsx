import { type Calendar, dateOfDay, daysInMonth, placeInWeek, readDate } from "@waybread/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../shared/campaign/open-campaign.ts";
import { Dialog } from "../shared/parts/dialog.tsx";
import { useDismiss } from "../shared/parts/dialog-stack.tsx";
import { Form } from "../shared/parts/form.tsx";
import { TextInput } from "../shared/parts/inputs.tsx";

interface Month {
  readonly title: string;
  readonly firstDay: number;
  readonly length: number;
  /** The column of the first day, from 1. */
  readonly column: number;
}

const UNDATED_DAYS = 50;

function monthAround(day: number, calendar: Calendar | null): Month {
  if (!calendar) {
    const firstDay = day - ((day - 1) % UNDATED_DAYS);
    return { title: `Days ${firstDay} to ${firstDay + UNDATED_DAYS - 1}`, firstDay, length: UNDATED_DAYS, column: 1 };
  }
  const { year, month, day: date } = dateOfDay(calendar, day);
  const firstDay = day - date + 1;
  return {
    title: `${calendar.months[month - 1]?.name} ${year}`,
    firstDay,
    length: daysInMonth(calendar, year, month),
    column: placeInWeek(calendar, { year, month, day: 1 }),
  };
}

export function CalendarDialog(): ReactNode {
  const { campaign, today, pastDay, go } = useCampaign();
  const { calendar } = campaign;
  const dismiss = useDismiss();
  const [around, setAround] = useState(pastDay ?? today);
  const [typed, setTyped] = useState<string>();
  const { title, firstDay, length, column } = monthAround(around, calendar);
  const weekdays = calendar?.weekdays ?? [];

  function visit(day: number | undefined): void {
    if (!day || day < 1 || day > today)
      throw new Error(`Give a day from 1 to ${today}${calendar ? ", or its date" : ""}.`);
    go({ day: day < today ? day : undefined });
    dismiss();
  }
  const read = (text = ""): number | undefined =>
    /^\s*\d+\s*$/.test(text) ? Number(text) : (calendar && readDate(calendar, text)) || undefined;
  const turn = (name: string, to: number, icon: ReactNode): ReactNode => (
    <button
      type="button"
      className="icon"
      aria-label={name}
      data-repeats
      disabled={to < 1 || to > today}
      onClick={() => setAround(to)}
    >
      {icon}
    </button>
  );
  return (
    <Dialog title="Go to a day">
      <div className="row spread">
        {turn("Earlier", firstDay - 1, <ChevronLeft />)}
        <h3 aria-live="polite">{title}</h3>
        {turn("Later", firstDay + length, <ChevronRight />)}
      </div>
      <div className="month" style={{ gridTemplateColumns: `repeat(${weekdays.length || 10}, 1fr)` }}>
        {weekdays.map((name) => (
          <small key={name}>{name.slice(0, 3)}</small>
        ))}
        {Array.from({ length }, (_, index) => firstDay + index).map((day) => (
          <button
            key={day}
            type="button"
            style={day === firstDay ? { gridColumnStart: column } : undefined}
            title={`Day ${day}`}
            disabled={day < 1 || day > today}
            aria-current={day === (pastDay ?? today) ? "date" : undefined}
            onClick={() => visit(day)}
          >
            {calendar ? day - firstDay + 1 : day}
          </button>
        ))}
      </div>
      <Form verb="Go" submit={() => visit(read(typed))}>
        <div className="fields">
          <TextInput
            title={calendar ? "Day number or date" : "Day number"}
            value={typed}
            onChange={setTyped}
            required
          />
        </div>
      </Form>
    </Dialog>
  );
}
