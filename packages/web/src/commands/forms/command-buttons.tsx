import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Button } from "../../parts/button.tsx";
import { buttonText, offeredCommands } from "../offered/offered-commands.ts";
import { CommandButton } from "../sending/command-button.tsx";
import { commandFrom } from "./prefill.ts";
import { useCommandForm } from "./use-command-form.tsx";

interface CommandButtonsProps {
  /** Any that the campaign has no use for are left out. */
  readonly types: readonly string[];
  readonly characters: readonly string[];
  /** Goes before each title: "All". */
  readonly who?: string;
}

/** A button for each command. It opens the command's form, unless there is nothing to ask. */
export function CommandButtons({ types, characters, who }: CommandButtonsProps): ReactNode {
  const openCampaign = useCampaign();
  const openForm = useCommandForm();
  return offeredCommands(openCampaign.campaign)
    .filter(({ type }) => types.includes(type))
    .map((command) => {
      const { type, fields, button } = command;
      const title = buttonText(command);
      const text = who ? `${who} ${title.toLowerCase()}` : title;
      return button?.values || fields.every(({ name }) => name === "secret") ? (
        <CommandButton key={type} command={commandFrom(command, { ...button?.values, characters }, openCampaign)}>
          {text}
        </CommandButton>
      ) : (
        <Button key={type} title={text} run={() => openForm(type, { characters })} />
      );
    });
}
