import { partiesInUse } from "@waybread/core";
import type { ReactNode } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { isActive, membersOf, optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { bind } from "../../parts/fields.ts";
import { Select } from "../../parts/inputs.tsx";
import { appliesTo, type OfferedCommand } from "../offered/offered-commands.ts";
import { CharacterPicker } from "./character-picker.tsx";
import type { Prefill } from "./prefill.ts";

interface WhoFieldsProps {
  readonly action: OfferedCommand;
  readonly prefill: Prefill;
  readonly onChange: (prefill: Prefill) => void;
}

const NOBODY_IN_TOWN = "Nobody is in town. To take people from a party, choose Split or Come home in its ⋯ menu.";

/** For those who wait in town: a later day to enter it on. */
function DayInTown({ prefill, onChange }: WhoFieldsProps): ReactNode {
  const { campaign, everyone, pastDay } = useCampaign();
  const days = useDays();
  const chosen = everyone.filter(({ id }) => prefill.characters?.includes(id));
  const earliest = Math.min(...chosen.map(({ day }) => day));
  if (pastDay || prefill.before || earliest >= campaign.latestDay || chosen.some(({ party }) => party)) return null;
  return (
    <DayInput
      title="On day"
      help={`If left empty, ${chosen.length > 1 ? "each on their own day" : days.text(earliest)}. The days until a later one pass as downtime, and they are free from then`}
      max={campaign.latestDay}
      value={prefill.day as number | undefined}
      onChange={(day) => onChange({ ...prefill, day })}
    />
  );
}

/** Whom an action is for. */
export function WhoFields({ action, prefill, onChange }: WhoFieldsProps): ReactNode {
  const { everyone, parties, party: open, runsGame } = useCampaign();
  if (!runsGame) return null;
  const { accepts, needsCharacters, whom = {} } = action;
  const { characters = [], party: partyId = open?.id ?? null } = prefill;
  const party = parties.find(({ id }) => id === partyId);
  const options = optionsOf([...new Set([...partiesInUse(parties), ...(party ? [party] : [])])]);
  const others = options.filter(({ value }) => value !== partyId);
  const near = membersOf(everyone, whom.among === "town" ? undefined : party);
  const offered = everyone.filter(
    (sheet) =>
      characters.includes(sheet.id) ||
      ((whom.among === "other-parties" ? sheet.party !== partyId : near.includes(sheet)) &&
        appliesTo(action, sheet) &&
        // The retired stay out of choices, and so do the dead, but for what is meant for them.
        (isActive(sheet) || (action.evenIfDead && !whom.among && needsCharacters))),
  );
  const personal = characters.length > 0 && !needsCharacters;
  const choosesParty = accepts.has("party") && !personal && (whom.party || !party);
  const who = whom.title ?? (needsCharacters ? "Who" : "Only for (optional)");
  return (
    <>
      {choosesParty && (
        <div className="row">
          <Select
            title={whom.party ?? "Party"}
            options={options}
            blank={whom.noParty}
            value={partyId ?? undefined}
            onChange={(chosen) => onChange({ ...prefill, party: chosen ?? null })}
          />
          {accepts.has("into") && (
            <Select<unknown> title="Into" options={others} {...bind(prefill, onChange)("into")} />
          )}
        </div>
      )}
      {accepts.has("characters") && !whom.one && (
        <CharacterPicker
          title={who}
          offered={offered}
          whenEmpty={whom.among === "town" ? NOBODY_IN_TOWN : undefined}
          chosen={characters}
          onChange={(chosen) => onChange({ ...prefill, characters: chosen, isEveryone: chosen.length > 1 })}
        />
      )}
      {whom.one && characters.length === 0 && (
        <Select
          title="Who"
          options={optionsOf(everyone.filter(isActive))}
          value={undefined}
          onChange={(id) =>
            onChange({ ...everyone.find((sheet) => sheet.id === id)?.profile, ...prefill, characters: id ? [id] : [] })
          }
        />
      )}
      {accepts.has("character") && !choosesParty && <DayInTown {...{ action, prefill, onChange }} />}
    </>
  );
}
