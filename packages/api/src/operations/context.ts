import type { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { type Context, operationsNeeding } from "@waybread/service/operations/operation.ts";
import { Invites } from "../access/invites.ts";
import { nameOwner } from "../access/owner.ts";
import { Webhooks } from "../discord/webhooks.ts";

/** What Node lends the service, for a server and the command line alike. */
export interface Host extends Omit<Context, "caller"> {
  readonly invites: Invites;
  readonly webhooks: Webhooks;
  /** Hangs up on those whose invites have changed. */
  dropRevoked?(): Promise<void>;
}

export interface HostedContext extends Host, Context {
  /** Where guests reach the server. */
  originForGuests(): string;
}

export function hostOf(campaigns: Campaigns, dataFolder: string): Host {
  const [invites, webhooks] = [new Invites(campaigns), new Webhooks(campaigns)];
  return {
    campaigns,
    invites,
    webhooks,
    nameOwner: (name) => nameOwner(dataFolder, name),
    playersOf: async (campaign) =>
      new Map((await invites.list(campaign)).flatMap(({ name, characters }) => characters.map((id) => [id, name]))),
    async forget(campaign) {
      await invites.forget(campaign);
      await webhooks.disconnect(campaign);
    },
  };
}

export const operation = operationsNeeding<HostedContext>();
