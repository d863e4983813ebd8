import { capitalized } from "@waybread/core";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { nameIn, useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import type { Answer } from "../../client/call.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { useSpan } from "../../features/charts/use-span.tsx";
import { useComeHome } from "../../features/sessions/use-session-commands.tsx";
import { Menu } from "../../parts/menu.tsx";
import { Loaded } from "../../parts/states.tsx";

/** A label beyond this would be cut by the edge. */
const LAST_TICK_PERCENT = 97;

interface LaneProps {
  readonly lane: Answer<"lanes">["lanes"][number];
  /** From a day to a percentage of the track. */
  readonly scale: ScaleLinear<number, number>;
}

function Lane({ lane, scale }: LaneProps): ReactNode {
  const { everyone, parties, pastDay, today, runsGame, href } = useCampaign();
  const days = useDays();
  const openForm = useCommandForm();
  const { party, name, day, mergedInto, stretches } = lane;
  const names = (ids: readonly string[]): string => ids.map((id) => nameIn(everyone, id)).join(", ");
  const comeHome = useComeHome();
  const present = parties.find(({ id }) => id === party);
  const members = present?.characters ?? [];
  const company = pastDay
    ? stretches.findLast(({ from, to }) => from <= pastDay && pastDay <= to)?.characters
    : members;
  const lag = day < today ? `, ${today - day} behind` : "";
  return (
    <li className="beside lane">
      <div className="lane-name">
        <p>
          <Link className="plain" href={href({ screen: "/", party })}>
            {name}
          </Link>
          <small>
            {mergedInto
              ? `Merged into ${nameIn(parties, mergedInto)}`
              : `${days.title(day)}${members.length > 0 ? lag : ", back in town"}`}
          </small>
        </p>
        {runsGame && !mergedInto && (
          <Menu
            title={`Change ${name}`}
            items={[
              { title: "Take someone in…", run: () => openForm("join", { party }) },
              members.length > 0 && { title: "Split…", run: () => openForm("split", { party }) },
              { title: "Merge into another…", run: () => openForm("merge", { party }) },
              members.length > 0 && { title: "Come home", run: () => present && comeHome(present) },
              members.length > 0 && { title: "Send some to town…", run: () => openForm("leave", { party }) },
              { title: "Rename…", run: () => openForm("rename-party", { party }) },
            ]}
          />
        )}
      </div>
      <div>
        <div className="track">
          {stretches.map(({ from, to, characters }) => (
            <Link
              key={`${from} ${characters}`}
              className="stretch"
              href={href({ screen: "/", party, day: to })}
              title={`${capitalized(days.span(from, to))}: ${names(characters)}`}
              style={{ left: `${scale(from)}%`, width: `${scale(to + 1) - scale(from)}%` }}
            >
              <span className="clipped">
                {capitalized(days.span(from, to))}, {characters.length} strong
              </span>
            </Link>
          ))}
          <span className="needle" style={{ left: `${scale((pastDay ?? today) + 0.5)}%` }} />
        </div>
        <small>{company?.length ? `${pastDay ? `On ${days.text(pastDay)}` : "Now"}: ${names(company)}` : ""}</small>
      </div>
    </li>
  );
}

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
