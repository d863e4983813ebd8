import { type Definitions, type Library, libraryIn, type Named, RULEBOOK } from "@waybread/core";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import type { Awaiting } from "../../parts/states.tsx";

export function useLibrary<Type extends keyof Definitions>(type: Type): Awaiting<Library<Definitions[Type]>> {
  const { data, error, refetch } = useRead<`${keyof Definitions}-list`>(`${type}-list`, {}, useCampaign().runsGame);
  return { data: data && libraryIn(type, data), error, refetch };
}

/** What can be used of each kind, by its type. A kind that has yet to come has none. */
export function useDefinitions(): Record<string, readonly Named[]> {
  return Object.fromEntries(
    // The rulebook's kinds are the same on every render
    RULEBOOK.definitions.map(({ type }) => [type, useLibrary(type).data?.definitions ?? []]),
  );
}
