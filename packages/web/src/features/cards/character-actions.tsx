import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { type Campaign, isAlive, useCampaign } from "../../campaign/open-campaign.ts";
import { CommandButtons } from "../../commands/forms/command-buttons.tsx";
import { appliesTo, type OfferedCommand, offeredCommands } from "../../commands/offered/offered-commands.ts";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";

/** The commands that would end something that is running its course in a character, unless its line has its own button. */
export function waysOut({ running, condition }: Sheet, campaign: Campaign): string[] {
  return [
    ...running.flatMap((line) => (line.with ? [] : (line.command ?? []))),
    ...offeredCommands(campaign).flatMap(({ type, ends }) => (ends === condition ? type : [])),
  ];
}

/** For the living among them, if there are any. */
export function commandsFor(sheets: readonly Sheet[], campaign: Campaign): OfferedCommand[] {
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
