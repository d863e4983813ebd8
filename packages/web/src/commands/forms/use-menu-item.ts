import { useCampaign } from "../../campaign/open-campaign.ts";
import type { MenuItem } from "../../parts/menu.tsx";
import { label } from "../../parts/wording.ts";
import type { OfferedCommand } from "../offered/offered-commands.ts";
import { useSend } from "../sending/use-send.tsx";
import { commandFrom, type Prefill } from "./prefill.ts";
import { useCommandForm } from "./use-command-form.tsx";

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
