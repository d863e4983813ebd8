import type { Values } from "@waybread/core";
import { livingMembers, type OpenCampaign } from "../../campaign/open-campaign.ts";
import type { CommandInput } from "../offered/command-input.ts";
import type { OfferedCommand } from "../offered/offered-commands.ts";

/** What is known of an action before its form is filled in. */
export interface Prefill extends Values {
  readonly characters?: readonly string[];
  /** Null is the town, or for a note the world. */
  readonly party?: string | null;
  /** They were picked as "everyone", and not one by one. */
  readonly isEveryone?: boolean;
  readonly before?: string;
  /** The field to open the form on. */
  readonly focus?: string;
}

/** The whole command: what was asked for, at the party and on the day that the page is showing. */
export function commandFrom(action: OfferedCommand, prefill: Prefill, openCampaign: OpenCampaign): CommandInput {
  const { party, pastDay } = openCampaign;
  const { type, accepts, main, whom } = action;
  const { characters = [], party: partyId = party?.id ?? null, before, ...own } = prefill;
  // Most commands take a party or characters. Joining and splitting take both.
  const isPersonal = characters.length > 0 && accepts.has("character") && main !== "party";
  // A day that is given as undefined means today, whichever day is on show.
  const day = "day" in own ? own.day : pastDay;
  const when = before ? { before } : { day };
  const everything: Values = {
    ...own,
    ...when,
    characters: characters.length > 0 ? characters : undefined,
    party: isPersonal || (partyId === null && (!whom?.noParty || accepts.has("character"))) ? undefined : partyId,
  };
  const command = { ...Object.fromEntries(Object.entries(everything).filter(([field]) => accepts.has(field))), type };
  const takesParty = isPersonal && (action.partyStandsIn || (accepts.has("party") && action.needsCharacters));
  const isForAll = takesParty && (prefill.isEveryone || whom?.together) && isWholeParty(characters, openCampaign);
  // So named, it also reaches whoever a correction later puts with them.
  return isForAll ? { ...command, characters: undefined, party: party?.id } : command;
}

function isWholeParty(characters: readonly string[], { everyone, party, runsGame }: OpenCampaign): boolean {
  const living = livingMembers({ everyone, party });
  return (
    runsGame && !!party && living.length === characters.length && living.every(({ id }) => characters.includes(id))
  );
}
