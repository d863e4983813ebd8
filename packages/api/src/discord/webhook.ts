import { hash } from "node:crypto";
import { counted } from "@waybread/core";
import { Refusal } from "@waybread/projections";
import { Aggregate } from "@waybread/service/ledger/aggregate.ts";
import type { Store } from "@waybread/service/store/store.ts";
import pLimit from "p-limit";
import { webhookAddress } from "./address.ts";
import { DiscordClient, type DiscordFailure, WebhookGone } from "./client.ts";

type WebhookEvent =
  | { readonly type: "address-kept"; readonly address: string }
  | { readonly type: "webhook-gone" }
  | { readonly type: "message-posted"; readonly session: string; readonly index: number; readonly digest: string };

interface WebhookState {
  address: string;
  isGone: boolean;
  /** For each session, the digests of the messages of its latest post, as far as that got. */
  readonly posted: Map<string, string[]>;
}

function evolve(state: WebhookState, event: WebhookEvent): void {
  if (event.type === "address-kept") state.address = event.address;
  else if (event.type === "webhook-gone") state.isGone = true;
  else
    state.posted.set(event.session, [...(state.posted.get(event.session) ?? []).slice(0, event.index), event.digest]);
}

/** One webhook, and what has been posted to it. It has a stream to itself, so that its address can be erased. */
export class Webhook {
  readonly #aggregate: Aggregate<WebhookEvent, WebhookState>;
  readonly #inTurn = pLimit(1);
  #client: DiscordClient | undefined;

  constructor(
    store: Store,
    readonly stream: string,
  ) {
    const blank: WebhookState = { address: "", isGone: false, posted: new Map() };
    this.#aggregate = new Aggregate(store, stream, blank, evolve);
  }

  keep(address: URL): Promise<void> {
    return this.#aggregate.write(() => ({ type: "address-kept", address: address.href }));
  }

  async isGone(): Promise<boolean> {
    return (await this.#aggregate.read()).isGone;
  }

  /** Posts in order, passing over the first messages if they are in the channel already. Returns how many it posted. */
  post(session: string, messages: readonly string[], again: boolean): Promise<number> {
    return this.#inTurn(async () => {
      const { address, isGone, posted } = await this.#aggregate.read();
      // Discord restricts a server that keeps calling a deleted webhook.
      if (isGone) throw new WebhookGone();
      // Checked again, since the server may since have been told to allow less.
      this.#client ??= new DiscordClient(webhookAddress(address));

      const digests = messages.map((message) => hash("sha256", message));
      const first = again ? 0 : digests.findIndex((digest, index) => digest !== posted.get(session)?.[index]);
      if (first < 0) throw new Refusal("overtaken", "This recap has already been posted.");
      for (const [index, digest] of [...digests.entries()].slice(first)) {
        await this.#client
          .post(messages[index] as string)
          .catch((failure) => this.#stop(failure, index, messages.length));
        await this.#aggregate.write(() => ({ type: "message-posted", session, index, digest }));
      }
      return messages.length - first;
    });
  }

  async #stop(failure: DiscordFailure, posted: number, all: number): Promise<never> {
    if (failure instanceof WebhookGone) await this.#aggregate.write(() => ({ type: "webhook-gone" }));
    const onward = failure instanceof WebhookGone ? "" : " Posting again goes on from there.";
    if (posted > 0) failure.message += ` Posted so far: ${posted} of ${counted(all, "message")}.${onward}`;
    throw failure;
  }
}
