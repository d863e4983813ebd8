import type { Sheet } from "@waybread/projections";
import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { type Campaign, isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { CommandButtons, grouped, useCommandForm, useMenuItem } from "../../commands/forms/use-command-form.tsx";
import { appliesTo, type OfferedCommand, offeredCommands } from "../../commands/offered/offered-commands.ts";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Menu, type MenuItem, type MenuItems } from "../../parts/menu.tsx";

/** The commands that would end something that is running its course in a character, unless its line has its own button. */
export function waysOut({ running, condition }: Sheet, campaign: Campaign): string[] {
  return [
    ...running.flatMap((line) => (line.with ? [] : (line.command ?? []))),
    ...offeredCommands(campaign).flatMap(({ type, ends }) => (ends === condition ? type : [])),
  ];
}

/** For the living among them, if there are any. */
function commandsFor(sheets: readonly Sheet[], campaign: Campaign): OfferedCommand[] {
  const some = sheets.some(isAlive) ? sheets.filter(isAlive) : sheets;
  return offeredCommands(campaign).filter(
    (command) =>
      command.accepts.has("characters") &&
      command.whom?.among !== "town" &&
      (!command.whom?.one || sheets.length === 1) &&
      some.some((sheet) => appliesTo(command, sheet)),
  );
}

/** What a GM does most, led by whatever these characters need now. Everything else is in their menu. */
export function CharacterActions({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const characters = sheets.map(({ id }) => id);
  const own = usePlayersCommands("character", characters[0]);
  const buttons = (types: readonly string[]): ReactNode => <CommandButtons types={types} characters={characters} />;
  if (!runsGame) return own.length > 0 && <div className="actions">{buttons(own)}</div>;
  const everyday = commandsFor(sheets, campaign).filter(({ prominence }) => prominence === "everyday");
  const urgent = sheets
    .map((sheet) => waysOut(sheet, campaign))
    .reduce((shared, own) => shared.filter((type) => own.includes(type)));
  return (
    <div className="actions">
      <div className="urgent">{buttons(urgent)}</div>
      <div className="everyday">{buttons(everyday.map(({ type }) => type))}</div>
    </div>
  );
}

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

const SMALL_WOUNDS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** On a phone, most wounds are two taps and no keyboard. */
export function WoundMenu({ sheet: { id, name } }: { sheet: Sheet }): ReactNode {
  const { pastDay: day } = useCampaign();
  const { sends } = useSend();
  const openForm = useCommandForm();
  const wounds = SMALL_WOUNDS.map((hp) => sends(`${hp} damage`, { type: "damage", character: id, hp, day }));
  const other = { title: "Another amount…", run: () => openForm("damage", { characters: [id] }) };
  return (
    <Menu title={`Wound ${name}`} className="icon wound" items={[...wounds, other]}>
      <Minus />
    </Menu>
  );
}
