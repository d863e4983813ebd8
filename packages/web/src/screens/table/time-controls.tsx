import type { PartyView } from "@waybread/projections";
import { ChevronDown, Hourglass, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { livingMembers, useCampaign } from "../../campaign/open-campaign.ts";
import { END_DAY, TIME_STEPS, type TimeStep } from "../../campaign/time-steps.ts";
import { useCommandForm, useMenuItem } from "../../commands/forms/use-command-form.tsx";
import type { CommandInput } from "../../commands/offered/command-input.ts";
import { offeredCommands } from "../../commands/offered/offered-commands.ts";
import { CommandButton } from "../../commands/sending/command-button.tsx";
import { keepStop, lastStop } from "../../commands/sending/last-stop.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { useActionOnShow } from "../../features/quick-entry/actions-on-show.tsx";
import { Menu, type MenuItems } from "../../parts/menu.tsx";
import { useEachPress } from "../../parts/use-each-press.ts";
import { useKeys } from "../../parts/use-keys.ts";
import { usePress } from "../../parts/use-press.ts";
import type { MainStep } from "./use-main-step.ts";

const SEVERAL = 3;

function oneStep(step: TimeStep, party: PartyView): CommandInput {
  return { type: step.type, [step.unit]: 1, party: party.id, stop: true } as CommandInput;
}

/** Every press of a key counts, however quick. A double click or tap is one. */
function NextStep({ party, step }: { party: PartyView; step: TimeStep }): ReactNode {
  const { sendOrToast } = useSend();
  const command = oneStep(step, party);
  const next = useEachPress(async (waiting) => {
    const before = lastStop();
    const isSent = await sendOrToast(command);
    const stop = lastStop();
    if (!stop || stop.entry === before?.entry) return isSent;
    // The presses behind a stop become its offer to go on, so that they do not sweep it away unread.
    if (waiting() > 0) keepStop({ ...stop, remaining: { ...command, [step.unit]: waiting() } });
    return false;
  });
  // A tap does not wait for the one before to be answered.
  const { press, busy } = usePress(() => void next());
  useKeys({ n: next });
  return (
    <button
      type="button"
      className="primary large"
      aria-keyshortcuts="n"
      aria-disabled={busy}
      onClick={({ detail }) => (detail === 0 ? next() : press())}
    >
      <Hourglass /> {step.title} <kbd aria-hidden>N</kbd>
    </button>
  );
}

/** The main time button, with the other ways in which time can go. */
export function TimeControls({ party, mainStep }: { party: PartyView; mainStep: MainStep }): ReactNode {
  const { campaign, everyone, pastDay, go } = useCampaign();
  const { sendOrToast, sends } = useSend();
  const openForm = useCommandForm();
  const menuItem = useMenuItem();
  async function rewind(): Promise<void> {
    if (await sendOrToast({ type: "rewind", party: party.id, day: pastDay ?? party.day })) go({ day: undefined });
  }
  const rewindItem = { title: "Rewind to this dawn…", run: rewind };
  const strikeItem = !!pastDay && sends("Strike out this day…", { type: "undo-day", party: party.id, day: pastDay });
  useActionOnShow(rewindItem);
  useActionOnShow(strikeItem);
  function items(): MenuItems {
    const steps = TIME_STEPS.filter(({ type }) => campaign.commands.includes(type));
    const several = (step: TimeStep): MenuItems[number] => ({
      title: `Several ${step.unit}…`,
      run: () => openForm(step.type as CommandInput["type"], { [step.unit]: SEVERAL }),
    });
    const others = offeredCommands(campaign).filter(
      ({ type, group }) => group === "time" && !type.startsWith("pass-") && !party.needless.includes(type),
    );
    const together = offeredCommands(campaign).filter(({ whom }) => whom?.together);
    const minutes = { title: "Several minutes…", run: () => openForm("pass-minutes") };
    const living = livingMembers({ everyone, party });
    const otherSteps = steps.filter((step) => step !== mainStep.step);
    return [
      ...otherSteps.map((step) => !pastDay && sends(step.title, oneStep(step, party))),
      several(mainStep.step),
      { title: "Other lengths", items: [...otherSteps.map(several), minutes] },
      ...together.map((command) => menuItem(command, { characters: living.map(({ id }) => id) })),
      ...others.map((command) => menuItem(command)),
      strikeItem,
      rewindItem,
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
      {mainStep.step === END_DAY ? (
        <CommandButton className="primary large" command={oneStep(END_DAY, party)}>
          <Moon /> {END_DAY.title}
        </CommandButton>
      ) : (
        <NextStep party={party} step={mainStep.step} />
      )}
      <Menu title="Time: more" className="primary large icon" items={items}>
        <ChevronDown />
      </Menu>
    </div>
  );
}
