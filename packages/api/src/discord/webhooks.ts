import { randomUUID } from "node:crypto";
import { Aggregate } from "@waybread/service/ledger/aggregate.ts";
import type { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { webhookAddress } from "./address.ts";
import { Webhook } from "./webhook.ts";

interface Connection {
  readonly stream: string;
  /** The id of whoever gave the address. Format 2 did not keep it. */
  readonly by?: string;
}

type ConnectionEvent =
  | ({ readonly type: "webhook-connected"; readonly campaign: string } & Connection)
  | { readonly type: "webhook-disconnected"; readonly campaign: string };

/** By campaign. */
type Connections = Map<string, Connection>;

function evolve(connections: Connections, event: ConnectionEvent): void {
  if (event.type === "webhook-connected") connections.set(event.campaign, event);
  else connections.delete(event.campaign);
}

/** Which campaign posts to which webhook. It is kept apart from the campaigns, so that no export carries an address. */
export class Webhooks {
  readonly #aggregate: Aggregate<ConnectionEvent, Connections>;
  readonly #open = new Map<string, Webhook>();

  constructor(private readonly campaigns: Campaigns) {
    this.#aggregate = new Aggregate(campaigns.store, "webhooks", new Map(), evolve);
  }

  async of(campaign: string): Promise<Webhook | undefined> {
    const stream = (await this.#aggregate.read()).get(campaign)?.stream;
    if (stream === undefined) return undefined;
    if (this.#open.get(campaign)?.stream !== stream)
      this.#open.set(campaign, new Webhook(this.campaigns.store, stream));
    return this.#open.get(campaign);
  }

  async status(campaign: string): Promise<"none" | "connected" | "gone"> {
    const webhook = await this.of(campaign);
    if (!webhook) return "none";
    return (await webhook.isGone()) ? "gone" : "connected";
  }

  /** Sends nothing to Discord. */
  async connect(campaign: string, typed: string, by: string): Promise<void> {
    const webhook = new Webhook(this.campaigns.store, `webhook-${randomUUID()}`);
    await webhook.keep(webhookAddress(typed));
    await this.#replace({ type: "webhook-connected", campaign, stream: webhook.stream, by });
  }

  async disconnect(campaign: string): Promise<void> {
    await this.#replace({ type: "webhook-disconnected", campaign });
    await this.#aggregate.erase((events, connections) => events.every((event) => !connections.has(event.campaign)));
  }

  /** A former GM may have given the address of a channel of their own. */
  async keepOnlyIfGivenBy(campaign: string, gms: readonly string[]): Promise<void> {
    const by = (await this.#aggregate.read()).get(campaign)?.by;
    if (by !== undefined && !gms.includes(by)) await this.disconnect(campaign);
  }

  /** After a restore: disconnects each webhook that the replaced ledger no longer had. */
  async keepOnlyThoseOf(replaced: Webhooks): Promise<void> {
    const later = await replaced.#aggregate.read();
    for (const [campaign, { stream }] of [...(await this.#aggregate.read())])
      if (later.get(campaign)?.stream !== stream) await this.disconnect(campaign);
  }

  async #replace(event: ConnectionEvent): Promise<void> {
    let former: string | undefined;
    await this.#aggregate.write((connections) => {
      former = connections.get(event.campaign)?.stream;
      return former === undefined && event.type === "webhook-disconnected" ? [] : event;
    });
    this.#open.delete(event.campaign);
    if (former !== undefined) await this.campaigns.store.remove(former);
  }
}
