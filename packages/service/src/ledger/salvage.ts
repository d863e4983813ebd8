import type { Entry } from "@waybread/core";
import { idFor } from "@waybread/projections";
import type { Store } from "../store/store.ts";
import type { Listing } from "./campaigns.ts";
import { Chain } from "./chain.ts";

type FoundCampaign = Pick<Listing, "id" | "name" | "stream">;

/** The campaigns whose first entries can still be read, for when the catalog cannot. Their ids are made afresh. */
export async function findCampaigns(store: Store): Promise<FoundCampaign[]> {
  const found: FoundCampaign[] = [];
  for (const stream of (await store.streamsUpToDamage?.()) ?? []) {
    const { value: page } = await new Chain(store, stream).unread().next();
    const start = page?.[0] && (JSON.parse(page[0].text) as Entry).events[0];
    if (start?.type !== "campaign-started") continue;
    found.push({ id: idFor(start.name, (id) => found.some((other) => other.id === id)), name: start.name, stream });
  }
  return found;
}
