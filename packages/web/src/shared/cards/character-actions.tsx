import type { CommandType } from "@waybread/core";
import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { useCampaign } from "../campaign/open-campaign.ts";
import { useCommandForm } from "../forms/use-command-form.tsx";
import { label } from "../parts/wording.ts";
import { CommandButton } from "../sending/command-button.tsx";

/** What a GM does most, led by whatever these characters need now. Everything else is in their menu. */
export function CharacterActions({ sheets }: { sheets: readonly Sheet[] }): ReactNode {
  const { campaign, runsGame, pastDay, asOf } = useCampaign();
  const openForm = useCommandForm();
  const characters = sheets.map(({ id }) => id);
  const all = (test: (sheet: Sheet) => boolean): boolean => sheets.every(test);
  const form = (type: CommandType, title = label(type)): ReactNode => (
    <button key={type} type="button" onClick={() => openForm(type, { characters })}>
      {title}
    </button>
  );
  const atOnce = (type: CommandType, title: string): ReactNode => (
    <CommandButton command={{ type, characters, day: pastDay }}>{title}</CommandButton>
  );
  const dead = all(({ condition }) => condition === "dead");

  if (!runsGame) {
    const own = campaign.me.role === "player" && all(({ id }) => !!campaign.me.characters?.includes(id));
    const types: CommandType[] = dead ? ["note"] : ["eat", "drink", "note"];
    return own && !pastDay && !asOf && <div className="actions">{types.map((type) => form(type))}</div>;
  }
  const everyday: CommandType[] = dead ? [] : ["damage", "heal", "eat", "drink"];
  const runs = (kind: string): boolean => !dead && all(({ running }) => running.some((each) => each.kind === kind));
  return (
    <div className="actions">
      <div className="urgent">
        {runs("breath") && atOnce("regain-breath", "Reach air")}
        {runs("poison") && form("treat-poison")}
        {all(({ condition }) => condition === "hallucinating") && atOnce("disbelieve", "Disbelieve")}
      </div>
      <div className="everyday">
        {dead && atOnce("revive", "Revive")}
        {everyday.map((type) => form(type))}
      </div>
    </div>
  );
}
