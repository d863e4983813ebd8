import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { grouped, useMenuItem } from "../../commands/forms/use-menu-item.ts";
import type { OfferedCommand } from "../../commands/offered/offered-commands.ts";
import { Menu, type MenuItem, type MenuItems } from "../../parts/menu.tsx";
import { commandsFor } from "./character-actions.tsx";

/** What is left of these groups, once the everyday commands are out, shares one list. */
const OTHER: readonly (string | undefined)[] = [undefined, "sheet", "wounds", "meals", "supplies"];

/** Everything that a GM can do to these characters: the everyday first, and the rest by group. */
export function CharacterMenu({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const menuItem = useMenuItem();
  if (!runsGame) return null;
  const item = (command: OfferedCommand): MenuItem => menuItem(command, { characters: sheets.map(({ id }) => id) });

  function items(): MenuItems {
    const commands = commandsFor(sheets, campaign);
    if (!sheets.some(isAlive)) return commands.map(item);
    const rest = commands.filter(({ prominence }) => prominence !== "everyday");
    const inGroup = (name?: string): OfferedCommand[] => rest.filter(({ group }) => group === name);
    const everyday = commands.filter((command) => !rest.includes(command));
    const named = rest.filter(({ group }) => !OTHER.includes(group) && group !== "party");
    const other = [...OTHER.flatMap(inGroup).map(item), ...grouped(inGroup("party"), item)];
    return [...everyday.map(item), ...grouped(named, item), { title: "Other", items: other }];
  }
  const whom = sheets.length === 1 ? sheets[0]?.name : "the selected";
  return <Menu title={`More for ${whom}`} className="icon more" items={items} />;
}
