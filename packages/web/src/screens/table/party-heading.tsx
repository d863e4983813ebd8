import { type CommandType, dateText } from "@waybread/core";
import { ChevronDown, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { Menu, type MenuItem } from "../../shared/parts/menu.tsx";
import { CommandButton } from "../../shared/sending/command-button.tsx";
import { useSend } from "../../shared/sending/use-send.tsx";

function PartyActions(): ReactNode {
  const { campaign, party, pastDay, go } = useCampaign();
  const { sendOrToast } = useSend();
  const openForm = useCommandForm();
  const form = (title: string, type: CommandType): MenuItem | false =>
    campaign.commands.includes(type) && { title: `${title}…`, run: () => openForm(type) };
  const everyday = [form("Write a note", "note"), form("Add a character", "add-character")];
  if (!party) {
    return (
      <>
        <button type="button" className="primary" onClick={() => openForm("form-party")}>
          Form a party…
        </button>
        <button type="button" onClick={() => openForm("add-character")}>
          Add a character…
        </button>
      </>
    );
  }
  const atOnce = (title: string, type: CommandType): MenuItem | false =>
    campaign.commands.includes(type) && { title, run: () => sendOrToast({ type, party: party.id, day: pastDay }) };
  const replay = async (): Promise<void> => {
    if (await sendOrToast({ type: "rewind", party: party.id, day: pastDay ?? party.day })) go({ day: undefined });
  };
  return (
    <>
      {pastDay ? (
        <>
          <CommandButton command={{ type: "undo-day", party: party.id, day: pastDay }}>
            Strike out this day…
          </CommandButton>
          <button type="button" onClick={replay}>
            Rewind to its dawn…
          </button>
        </>
      ) : (
        <>
          <CommandButton
            className="primary large"
            command={{ type: "pass-days", days: 1, party: party.id, from: party.day }}
          >
            <Moon /> End day
          </CommandButton>
          <button type="button" onClick={() => openForm("pass-days", { days: 3 })}>
            Several days…
          </button>
        </>
      )}
      <Menu
        title="More for the party"
        items={[
          ...everyday,
          form("Pass hours", "pass-hours"),
          form("Pass rounds", "pass-rounds"),
          party.inEncounter
            ? atOnce("End the encounter", "end-encounter")
            : atOnce("Start an encounter", "start-encounter"),
          party.airHours === null ? form("Seal them in", "seal") : atOnce("Unseal", "unseal"),
          form("Take someone in", "join"),
          form("Split the party", "split"),
          form("Merge with another", "merge"),
          form("Rename the party", "rename-party"),
          !pastDay && { title: "Rewind to this dawn…", run: replay },
        ]}
      >
        More <ChevronDown />
      </Menu>
    </>
  );
}

export function PartyHeading(): ReactNode {
  const { campaign, party, pastDay, today, runsGame } = useCampaign();
  const day = pastDay ?? today;
  const details = [
    party?.name ?? "Clocks stand still until they set out",
    party && campaign.calendar && dateText(campaign.calendar, day),
    !pastDay && party?.hour && `hour ${party.hour}`,
  ];
  return (
    <div className="row spread">
      <hgroup>
        <h1 className="day">{party ? `Day ${day}` : "In town"}</h1>
        <p className="subtitle">{details.filter(Boolean).join(" · ")}</p>
      </hgroup>
      {runsGame && (
        <div className="row">
          <PartyActions />
        </div>
      )}
    </div>
  );
}
