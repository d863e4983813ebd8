import { capitalized, daysText, dayText } from "@waybread/core";
import { useMemo } from "react";
import { useCampaign } from "./open-campaign.ts";

/** The one way to show a day: as its date if there is a calendar, with the year unless that is today's. */
export interface DayWords {
  /** Within a sentence: "4 Hammer", or "day 4". */
  text(day: number): string;
  /** On its own: "4 Hammer", or "Day 4". */
  title(day: number): string;
  /** "4 to 9 Hammer", or "days 4 to 9". */
  span(first: number, last: number): string;
  /** On an axis: "4 Ham", or "4". */
  tick(day: number): string;
}

export function useDays(): DayWords {
  const { campaign, today } = useCampaign();
  const { calendar } = campaign;
  return useMemo(() => {
    const text = (day: number): string => dayText(calendar, day, today);
    return {
      text,
      title: (day) => capitalized(text(day)),
      span: (first, last) => daysText(calendar, first, last, today),
      tick: (day) => (calendar ? text(day).replace(/^(\d+ \p{L}{3})\p{L}{2,}/u, "$1") : `${day}`),
    };
  }, [calendar, today]);
}
