import { dateText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { offeredCommands } from "../../shared/forms/offered-commands.ts";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { grouped, useMenuItem } from "../../shared/forms/use-menu-item.ts";
import { Menu, type MenuItems } from "../../shared/parts/menu.tsx";
import { suits } from "./suits.ts";
import { TimeControls } from "./time-controls.tsx";
import type { Pace } from "./use-pace.ts";

const FIRST: readonly string[] = ["note", "add-character"];
/** The time button's menu has these. */
const TIMES = /^(pass-|rewind$|undo-day$)/;

function PartyMenu({ party }: { party: PartyView }): ReactNode {
  const { campaign } = useCampaign();
  const menuItem = useMenuItem();
  function items(): MenuItems {
    const commands = offeredCommands(campaign).filter(
      ({ type, group, accepts }) =>
        (accepts.has("party") || group === "party") && group !== "time" && !TIMES.test(type) && suits(type, party),
    );
    return [
      ...commands.filter(({ type }) => FIRST.includes(type)).map((command) => menuItem(command)),
      ...grouped(
        commands.filter(({ type }) => !FIRST.includes(type)),
        (command) => menuItem(command),
      ),
    ];
  }
  return <Menu title="More for the party" className="large icon" items={items} />;
}

function TownActions(): ReactNode {
  const openForm = useCommandForm();
  return (
    <div className="row">
      <button type="button" className="primary" onClick={() => openForm("form-party")}>
        Form a party…
      </button>
      <button type="button" onClick={() => openForm("add-character")}>
        Add a character…
      </button>
    </div>
  );
}

export function PartyHeading({ pace }: { pace: Pace }): ReactNode {
  const { campaign, party, pastDay, today, runsGame } = useCampaign();
  const day = pastDay ?? today;
  const details = [
    party?.name ?? "Clocks stand still until they set out",
    party && campaign.calendar && dateText(campaign.calendar, day),
    !pastDay && party?.hour && `hour ${party.hour}`,
  ];
  return (
    <div className="party-heading">
      <h1>{party ? `Day ${day}` : "In town"}</h1>
      <p className="subtitle">{details.filter(Boolean).join(" · ")}</p>
      {runsGame && !party && <TownActions />}
      {runsGame && party && (
        <div className="row">
          <TimeControls party={party} pace={pace} />
          <PartyMenu party={party} />
        </div>
      )}
    </div>
  );
}
