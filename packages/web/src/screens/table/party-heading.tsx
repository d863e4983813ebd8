import { dateText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import type { ReactNode } from "react";
import { membersOf, useCampaign } from "../../campaign/open-campaign.ts";
import { grouped, useCommandForm, useMenuItem } from "../../commands/forms/use-command-form.tsx";
import { type OfferedCommand, offeredCommands } from "../../commands/offered/offered-commands.ts";
import { ActionButton } from "../../features/quick-entry/actions-on-show.tsx";
import { useSessionCommands } from "../../features/sessions/use-session-commands.tsx";
import { Button } from "../../parts/button.tsx";
import { Menu, type MenuItem, type MenuItems } from "../../parts/menu.tsx";
import { TimeControls } from "./time-controls.tsx";
import type { MainStep } from "./use-main-step.ts";

/** The time button's menu has these. */
const OF_TIME: readonly (string | undefined)[] = ["time", "corrections"];

function PartyMenu({ party }: { party: PartyView }): ReactNode {
  const { campaign, everyone } = useCampaign();
  const [usualItem, own] = [useMenuItem(), useSessionCommands()];
  function menuItem(command: OfferedCommand): MenuItem {
    const usual = usualItem(command);
    const run = own[command.type];
    return run ? { title: usual.title, run } : usual;
  }
  function items(): MenuItems {
    const members = membersOf(everyone, party);
    const commands = offeredCommands(campaign).filter(
      ({ type, group, accepts }) =>
        (accepts.has("party") || group === "party") &&
        !OF_TIME.includes(group) &&
        !party.needless.includes(type) &&
        type !== (party.session ? "start-session" : "end-session") &&
        !(members.length > 0 && members.every(({ needless }) => needless.includes(type))),
    );
    const first = commands.filter(({ prominence, needsCharacters }) => prominence && !needsCharacters);
    const rest = commands.filter((command) => !first.includes(command));
    return [...first.map(menuItem), ...grouped(rest, menuItem)];
  }
  return <Menu title="More for the party" className="large icon" items={items} />;
}

function TownActions(): ReactNode {
  const { go } = useCampaign();
  const openForm = useCommandForm();
  return (
    <div className="row">
      <ActionButton className="primary" title="Choose who sets out" run={() => go({ screen: "/marches" })} />
      <Button title="Add a character…" run={() => openForm("add-character")} />
    </div>
  );
}

/** `place` is where the party was on the day on show. */
export function PartyHeading({ mainStep, place }: { mainStep: MainStep; place?: PartyView["place"] }): ReactNode {
  const { campaign, party, pastDay, today, runsGame } = useCampaign();
  const day = pastDay ?? today;
  const given = [
    party?.name ?? "Each as of their own day. The roster has them as of today",
    party && campaign.calendar && dateText(campaign.calendar, day),
  ];
  const here = [
    place?.name,
    place?.haven ? "a haven" : place && campaign.rules.longRests === "haven" && "no haven",
    !pastDay && party?.minute && party.time,
  ].filter(Boolean);
  return (
    <div className="party-heading">
      <h1>{party ? `Day ${day}` : "In town"}</h1>
      <p className="subtitle">
        <span className={here.length > 0 ? "said-above" : undefined}>
          {given.filter(Boolean).join(" · ")}
          {here.length > 0 && " · "}
        </span>
        {here.join(" · ")}
      </p>
      {runsGame && !party && <TownActions />}
      {runsGame && party && (
        <div className="row">
          <TimeControls party={party} mainStep={mainStep} />
          <PartyMenu party={party} />
        </div>
      )}
    </div>
  );
}
