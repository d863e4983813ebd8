import type { CommandType } from "@waybread/core";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { laterDialog } from "../../client/later.tsx";
import { Button } from "../../parts/button.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import type { MenuItem } from "../../parts/menu.tsx";
import { label } from "../../parts/wording.ts";
import type { OfferedCommand } from "../offered/commands.precomputed.ts";
import { buttonText, offeredCommands } from "../offered/offered-commands.ts";
import { CommandButton } from "../sending/command-button.tsx";
import { useSend } from "../sending/use-send.tsx";
import { commandFrom, type Prefill } from "./prefill.ts";

const CommandDialog = laterDialog(async () => (await import("./command-dialog.tsx")).CommandDialog);

/** Opens an action's form. */
export function useCommandForm(): (type: CommandType, prefill?: Prefill) => Promise<void> {
  const ask = useAsk();
  return (type, prefill = {}) => ask<undefined>(() => <CommandDialog type={type} prefill={prefill} />);
}

const GROUP_TITLES: ReadonlyMap<string, string> = new Map([
  ["ailments", "Poison and conditions"],
  ["scores", "Scores and levels"],
  ["party", "Members"],
]);

/** A command in a menu. It opens its form, unless there is nothing to ask. */
export function useMenuItem(): (command: OfferedCommand, prefill?: Prefill) => MenuItem {
  const openCampaign = useCampaign();
  const openForm = useCommandForm();
  const { sends } = useSend();
  return (command, prefill = {}) => {
    const { type, title, fields, accepts } = command;
    const asks =
      fields.length > 0 ||
      accepts.has("into") ||
      (accepts.has("characters") && !prefill.characters) ||
      (accepts.has("party") && !!prefill.characters);
    if (asks) return { title: `${title}…`, run: () => openForm(type, prefill) };
    return sends(title, commandFrom(command, prefill, openCampaign));
  };
}

/** One further list for each group that the commands name, in the rulebook's order. Groups of one come last. */
export function grouped(commands: readonly OfferedCommand[], item: (command: OfferedCommand) => MenuItem): MenuItem[] {
  return [...new Set(commands.map(({ group }) => group))]
    .map((name) => ({
      title: GROUP_TITLES.get(name ?? "") ?? label(name ?? "other"),
      items: commands.filter(({ group }) => group === name).map(item),
    }))
    .sort((one, other) => Number(one.items.length === 1) - Number(other.items.length === 1));
}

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
