import { setTimeout as pause } from "node:timers/promises";
import { counted } from "@waybread/core";
import { Problem } from "@waybread/service/operations/problem.ts";
import * as z from "zod";
import { version } from "../../../../package.json";

const PATIENCE_MS = 15_000;
/** A longer wait is the GM's to sit out, not an open request's. */
const LONGEST_WAIT_MS = 10_000;
const TRIES = 4;
const SUPPRESS_LINK_PREVIEWS = 4;
const CODES = { unknownWebhook: 10_015, wrongToken: 50_027, needsThread: 220_001 } as const;

const errorBody = z.object({ code: z.number().optional(), retry_after: z.number().optional() }).catch({});

/** Why a message was not posted. It never holds the address, or any text from the other end. */
export class DiscordFailure extends Problem {
  waitSeconds?: number;
}

export class WebhookGone extends DiscordFailure {
  constructor() {
    super(
      422,
      "Discord no longer knows this webhook: it was deleted, or its address is incomplete. Connect a new one.",
    );
  }
}

function rateLimited(waitMs: number): DiscordFailure {
  const seconds = Math.max(1, Math.ceil(waitMs / 1_000));
  const wait = seconds < 120 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute");
  const failure = new DiscordFailure(429, `Discord asks for a pause. Try again in ${wait}.`);
  return Object.assign(failure, { waitSeconds: seconds });
}

function whyRefused(status: number, code: number | undefined): string {
  if (code === CODES.needsThread)
    return "That channel is a forum. Connect the webhook again, with ?thread_id= and a post's id after its address.";
  if (status < 400) return "The webhook's address answered with a redirect, which Waybread does not follow.";
  return `Discord refused the message (${status}${code ? `, error ${code}` : ""}).`;
}

/** Posts to one webhook, at the pace that Discord's answers ask for. */
export class DiscordClient {
  #notBefore = 0;

  constructor(private readonly address: URL) {}

  /** Only a 429 is tried again here: after silence or a fault, the message may have been posted. */
  async post(content: string): Promise<void> {
    for (let tries = 0; ; tries++) {
      const waitMs = this.#notBefore - Date.now();
      if (waitMs > LONGEST_WAIT_MS || tries === TRIES) throw rateLimited(waitMs);
      if (waitMs > 0) await pause(waitMs);

      const response = await this.#send(content);
      const { status, ok, headers } = response;
      const { code, retry_after } = errorBody.parse(await response.json().catch(() => ({})));
      if (status === 429) this.#holdOff(retry_after ?? (Number(headers.get("retry-after")) || 1));
      else if (headers.get("x-ratelimit-remaining") === "0")
        this.#holdOff(Number(headers.get("x-ratelimit-reset-after")) || 0);
      if (ok) return;
      if (code === CODES.unknownWebhook || code === CODES.wrongToken || status === 401) throw new WebhookGone();
      if (status >= 500) throw new DiscordFailure(502, `Discord is having trouble (${status}). Try again in a while.`);
      if (status !== 429) throw new DiscordFailure(422, whyRefused(status, code));
    }
  }

  #holdOff(seconds: number): void {
    this.#notBefore = Date.now() + seconds * 1_000;
  }

  #send(content: string): Promise<Response> {
    const url = new URL(this.address);
    // The address that Discord hands out names no version, and so gets one whose waits are in milliseconds.
    url.pathname = url.pathname.replace(/^\/api(\/v\d+)?/, "/api/v10");
    // Without it, Discord says yes even to a message that it has not saved.
    url.searchParams.set("wait", "true");
    return fetch(url, {
      method: "POST",
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: { "content-type": "application/json", "user-agent": `DiscordBot (waybread, ${version})` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_LINK_PREVIEWS }),
    }).catch(() => {
      throw new DiscordFailure(502, "Discord did not answer. Check this server's connection, and try again.");
    });
  }
}
