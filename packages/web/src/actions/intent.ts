import type { Sitting } from "../campaign/sitting.ts";
import type { Draft, Values } from "../sending/draft.ts";
import type { Action } from "./catalogue.ts";

/** What is known of an action before its form is filled in. */
export interface Intent extends Values {
  readonly characters?: readonly string[];
  /** Null is the town, or for a note the world. */
  readonly party?: string | null;
  readonly before?: string;
}

/** The whole command: what was asked for, at the party and on the day that the page is showing. */
export function drafted(action: Action, intent: Intent, { party, parties, pastDay }: Sitting): Draft {
  const { type, accepts } = action;
  const { characters = [], party: partyId = party?.id ?? null, before, ...own } = intent;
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
