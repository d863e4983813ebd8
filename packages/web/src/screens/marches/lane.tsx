import { capitalized } from "@waybread/core";
import type { Lanes } from "@waybread/projections";
import type { ScaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { nameIn, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { useComeHome } from "../../features/sessions/use-session-commands.tsx";
import { Menu } from "../../parts/menu.tsx";

interface LaneProps {
  readonly lane: Lanes["lanes"][number];
  /** From a day to a percentage of the track. */
  readonly scale: ScaleLinear<number, number>;
}

export function Lane({ lane, scale }: LaneProps): ReactNode {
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
