import type { UseQueryResult } from "@tanstack/react-query";
import type { Named } from "@waybread/core";
import type { PartyView, Sheet } from "@waybread/projections";
import { createContext, use } from "react";
import { useCached } from "../client/cache.ts";
import type { Answer, Input, OperationName } from "../client/call.ts";
import type { Awaiting } from "../parts/states.tsx";

export type Campaign = Answer<"campaign">;

/** Stands for a party in an address. No party can have it as an id. */
export const TOWN = "~town";

/** What an address says. Given to `go` or `href`, a part that is left out stays and an undefined one is cleared. */
export interface Destination {
  readonly screen?: string;
  readonly party?: string;
  readonly day?: number;
  readonly asOf?: string;
  /** Words to search the journal for. It never stays. */
  readonly text?: string;
  /** The session to show. Nor does this. */
  readonly session?: string;
}

/** A campaign as one reader has it open: at a party, on a day. */
export interface OpenCampaign {
  readonly campaign: Campaign;
  /** Characters and parties as they stand today, whichever day is on show. */
  readonly everyone: readonly Sheet[];
  readonly parties: readonly PartyView[];
  /** Undefined in town. */
  readonly party: PartyView | undefined;
  /** The screen is about every party, so today is the latest day that any has reached. */
  readonly worldwide: boolean;
  readonly today: number;
  /** The day on show, if it is before today. */
  readonly pastDay: number | undefined;
  readonly asOf: string | undefined;
  /** A GM, and not looking at an earlier state of the ledger. */
  readonly runsGame: boolean;
  href(place: Destination): string;
  go(place: Destination): void;
  /** Shows a day at once, and changes the address when the hand comes to rest. */
  scrub(day: number): void;
}

export const OpenCampaignContext = createContext<OpenCampaign | undefined>(undefined);

export function useCampaign(): OpenCampaign {
  return use(OpenCampaignContext) as OpenCampaign;
}

/** What an operation asks for besides the campaign. */
export type Asking<Name extends OperationName> = Omit<Input<Name>, "campaign">;

/** Reads the open campaign, as it was known when the page says. */
export function useRead<Name extends OperationName>(
  name: Name,
  asking: Asking<Name>,
  enabled = true,
): UseQueryResult<Answer<Name>> {
  const { campaign, asOf } = useCampaign();
  return useCached(name, { ...asking, campaign: campaign.id, asOf } as unknown as Input<Name>, { enabled });
}

/** For text that is passed on: an answer kept from an earlier visit may hold what has been hidden since. */
export function useFreshRead<Name extends OperationName>(name: Name, asking: Asking<Name>): Awaiting<Answer<Name>> {
  const { data, error, refetch, isFetchedAfterMount, isStale } = useRead(name, asking);
  return { data: isFetchedAfterMount || !isStale ? data : undefined, error, refetch };
}

export function nameIn(named: readonly Named[], id: unknown): string {
  return named.find((each) => each.id === id)?.name ?? "someone who has gone";
}

export function membersOf(sheets: readonly Sheet[], party: PartyView | undefined): Sheet[] {
  return sheets.filter((sheet) => sheet.party === (party?.id ?? null));
}

export function livingMembers({ everyone, party }: Pick<OpenCampaign, "everyone" | "party">): Sheet[] {
  return membersOf(everyone, party).filter(isAlive);
}

export function optionsOf(named: readonly Named[]): { value: string; title: string }[] {
  return named.map(({ id, name }) => ({ value: id, title: name }));
}

/** Neither dead nor retired. The others are left out of choices, and stay on the roster and in the journal. */
export function isActive(character: Pick<Sheet, "condition" | "retired">): boolean {
  return isAlive(character) && !character.retired;
}

export function isAlive({ condition }: Pick<Sheet, "condition">): boolean {
  return condition !== "dead";
}
