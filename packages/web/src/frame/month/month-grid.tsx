import { Bell, Dices, MapPin } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import type { MonthPage, Span } from "./month-page.ts";
import type { Mark } from "./use-marks.ts";

export const MARK_ICONS: Readonly<Record<Mark["kind"], ReactNode>> = {
  party: <MapPin key="party" className="party" />,
  session: <Dices key="session" className="session" />,
  reminder: <Bell key="reminder" className="reminder" />,
};

/** A longer week is shown without its names, in rows of ten. */
const WIDEST_WEEK = 12;

interface MonthGridProps {
  readonly page: MonthPage;
  readonly marks: readonly Mark[];
  /** What pressing a day does, if anything. */
  readonly actionOn: (day: number) => (() => void) | undefined;
}

export function MonthGrid({ page, marks, actionOn }: MonthGridProps): ReactNode {
  const { campaign, today, pastDay, party } = useCampaign();
  const range = { id: party?.id ?? "", fromDay: Math.max(1, page.firstDay), toDay: Math.min(today, page.lastDay) };
  const weather = useRead("weather", range, !!party && range.fromDay <= range.toDay).data?.days;
  const days = useDays();
  const week = campaign.calendar?.weekdays ?? [];
  const weekdays = week.length <= WIDEST_WEEK ? week : [];

  function cell({ name, isFestival, firstDay, length, column }: Span, day: number): ReactNode {
    const here = marks.filter((mark) => mark.firstDay <= day && day <= mark.lastDay);
    const has = (kind: Mark["kind"]): boolean => here.some((mark) => mark.kind === kind);
    const sky = weather?.find((each) => each.day === day);
    const about = [days.title(day), ...[...(sky ? [sky] : []), ...here].map(({ text }) => text)].join(". ");
    const isNamed = isFestival && length === 1;
    const start = weekdays.length > 0 ? column : 1;
    return (
      <button
        key={day}
        type="button"
        style={day === firstDay ? { gridColumn: isNamed ? "1 / -1" : start } : undefined}
        title={about}
        aria-label={about}
        aria-current={day === (pastDay ?? today) ? "date" : undefined}
        // Or a phone's keyboard would open over the month.
        data-first={day === (pastDay ?? today) || undefined}
        data-ahead={day > today || undefined}
        data-session={has("session") || undefined}
        disabled={!actionOn(day)}
        onClick={actionOn(day)}
      >
        {isNamed ? name : campaign.calendar ? day - firstDay + 1 : day}
        {sky && <span className="clipped weather" data-text={sky.text} />}
        <span className="marks">{(["party", "reminder"] as const).filter(has).map((kind) => MARK_ICONS[kind])}</span>
      </button>
    );
  }
  return (
    <div className="month" style={{ gridTemplateColumns: `repeat(${weekdays.length || 10}, minmax(0, 1fr))` }}>
      {page.spans.map((span) => (
        <Fragment key={span.name}>
          {span.isFestival && span.length > 1 && <h4>{span.name}</h4>}
          {!span.isFestival && span.firstDay > page.firstDay && <h4>{span.name}</h4>}
          {!span.isFestival &&
            weekdays.map((name) => (
              <small key={name} title={name}>
                {name.slice(0, 3)}
              </small>
            ))}
          {Array.from({ length: span.length }, (_, index) => cell(span, span.firstDay + index))}
        </Fragment>
      ))}
    </div>
  );
}
