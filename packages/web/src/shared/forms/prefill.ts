import type { OpenCampaign } from "../campaign/open-campaign.ts";
import type { CommandInput, Values } from "../sending/command-input.ts";
import type { OfferedCommand } from "./offered-commands.ts";

/** What is known of an action before its form is filled in. */
export interface Prefill extends Values {
  readonly characters?: readonly string[];
  /** Null is the town, or for a note the world. */
  readonly party?: string | null;
  readonly before?: string;
}

/** The whole command: what was asked for, at the party and on the day that the page is showing. */
export function commandFrom(
  action: OfferedCommand,
  prefill: Prefill,
  { party, parties, pastDay }: OpenCampaign,
): CommandInput {
  const { type, accepts } = action;
  const { characters = [], party: partyId = party?.id ?? null, before, ...own } = prefill;
  const personal = characters.length > 0 && (type === "note" || type === "set-orders");
  const when = before ? { before } : { day: own.day ?? pastDay };
  const today = !before && !pastDay;
  const everything: Values = {
    ...(type === "pass-days" && today && { from: parties.find(({ id }) => id === partyId)?.day }),
    ...own,
    ...when,
    characters: characters.length > 0 ? characters : undefined,
    party: personal || (partyId === null && type !== "add-character") ? undefined : partyId,
  };
  return { ...Object.fromEntries(Object.entries(everything).filter(([field]) => accepts.has(field))), type };
}
