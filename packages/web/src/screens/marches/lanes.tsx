import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useSpan } from "../../features/charts/use-span.tsx";
import { Loaded } from "../../parts/states.tsx";
import { Lane } from "./lane.tsx";

/** A label beyond this would be cut by the edge. */
const LAST_TICK_PERCENT = 97;

export function Lanes(): ReactNode {
  const { campaign, today, parties } = useCampaign();
  const days = useDays();
  const [span, spanControl] = useSpan(today);
  // A party that is far behind, or has only just been formed, has no stretch in sight and still needs its lane.
  const afield = parties.flatMap(({ id, characters, startDay, day, mergedInto }) =>
    characters.length > 0 || (startDay === day && !mergedInto && day === today) ? id : [],
  );
  const answer = useRead("lanes", span);
  const scale = scaleLinear([span.fromDay, span.toDay + 1], [0, 100]).clamp(true);
  const ticks = scale
    .ticks(campaign.calendar ? 3 : 8)
    .filter((tick) => Number.isInteger(tick) && scale(tick + 0.5) < LAST_TICK_PERCENT);
  return (
    <>
      <div className="row spread">
        <p className="subtitle">Each party keeps its own clock. A bar is a stretch of days with the same company.</p>
        {spanControl}
      </div>
      <Loaded to={answer}>
        {({ lanes }) => (
          <ul className="panel">
            <li className="beside lane axis" aria-hidden>
              <small>{campaign.calendar ? "Date" : "Day"}</small>
              <div className="track">
                {ticks.map((tick) => (
                  <small key={tick} style={{ left: `${scale(tick + 0.5)}%` }}>
                    {days.tick(tick)}
                  </small>
                ))}
              </div>
            </li>
            {lanes
              .filter(({ stretches, party }) => stretches.length > 0 || afield.includes(party))
              .map((lane) => (
                <Lane key={lane.party} lane={lane} scale={scale} />
              ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}
