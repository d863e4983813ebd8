import type { PartyView } from "@waybread/projections";
import { ChevronDown, Hourglass, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { isAlive, membersOf, useCampaign } from "../../shared/campaign/open-campaign.ts";
import { END_DAY, TIME_STEPS, type TimeStep } from "../../shared/campaign/time-steps.ts";
import { offeredCommand, offeredCommands } from "../../shared/forms/offered-commands.ts";
import { useCommandForm } from "../../shared/forms/use-command-form.tsx";
import { useMenuItem } from "../../shared/forms/use-menu-item.ts";
import { Menu, type MenuItems } from "../../shared/parts/menu.tsx";
import { CommandButton } from "../../shared/sending/command-button.tsx";
import type { CommandInput } from "../../shared/sending/command-input.ts";
import { useSend } from "../../shared/sending/use-send.tsx";
import { suits } from "./suits.ts";
import type { Pace } from "./use-pace.ts";

const SEVERAL = 3;

function oneStep(step: TimeStep, party: PartyView): CommandInput {
  // With `from`, a day that another GM has just ended is not ended again.
  return {
    type: step.type,
    [step.unit]: 1,
    party: party.id,
    stop: true,
    ...(step === END_DAY && { from: party.day }),
  } as CommandInput;
}

/** The main time button, with the other ways in which time can go. */
export function TimeControls({ party, pace }: { party: PartyView; pace: Pace }): ReactNode {
  const { campaign, everyone, pastDay, go } = useCampaign();
  const { sendOrToast } = useSend();
  const openForm = useCommandForm();
  const menuItem = useMenuItem();
  async function rewind(): Promise<void> {
    if (await sendOrToast({ type: "rewind", party: party.id, day: pastDay ?? party.day })) go({ day: undefined });
  }
  function items(): MenuItems {
    const steps = TIME_STEPS.filter(({ type }) => campaign.commands.includes(type));
    const several = (step: TimeStep): MenuItems[number] => ({
      title: `Several ${step.unit}…`,
      run: () => openForm(step.type as CommandInput["type"], { [step.unit]: SEVERAL }),
    });
    const others = offeredCommands(campaign).filter(
      ({ type, group }) =>
        group === "time" &&
        ![...steps.map((step) => step.type), "pass-minutes", "rewind", "undo-day"].includes(type) &&
        suits(type, party),
    );
    const rest = offeredCommand(campaign, "rest");
    const living = membersOf(everyone, party).filter(isAlive);
    const once = steps
      .filter((step) => step !== pace.step && !pastDay)
      .map((step) => ({
        title: step.title,
        run: () => sendOrToast(oneStep(step, party)).then((sent) => sent && pace.choose(step)),
      }));
    return [
      ...once,
      several(pace.step),
      {
        title: "Other lengths",
        items: [
          ...steps.filter((step) => step !== pace.step).map(several),
          { title: "Several minutes…", run: () => openForm("pass-minutes") },
        ],
      },
      rest && menuItem(rest, { characters: living.map(({ id }) => id) }),
      ...others.map((command) => menuItem(command)),
      !!pastDay && {
        title: "Strike out this day…",
        run: () => sendOrToast({ type: "undo-day", party: party.id, day: pastDay }),
      },
      { title: "Rewind to this dawn…", run: rewind },
    ];
  }
  if (pastDay) {
    return (
      <Menu title="Time: more" items={items}>
        Time <ChevronDown />
      </Menu>
    );
  }
  return (
    <div className="split-button">
      <CommandButton
        className="primary large"
        command={oneStep(pace.step, party)}
        shortcut={pace.step === END_DAY ? undefined : "n"}
      >
        {pace.step === END_DAY ? <Moon /> : <Hourglass />} {pace.step.title}
        {pace.step !== END_DAY && <kbd aria-hidden>N</kbd>}
      </CommandButton>
      <Menu title="Time: more" className="primary large icon" items={items}>
        <ChevronDown />
      </Menu>
    </div>
  );
}
