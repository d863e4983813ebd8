import { refuse } from "@waybread/projections";

const DISCORD_ORIGIN = /^https:\/\/((canary|ptb)\.)?discord(app)?\.com$/;
const WEBHOOK_PATH = /^\/api(\/v\d+)?\/webhooks\/\d{1,20}\/[\w-]{1,200}\/?$/;

function isAllowed(origin: string): boolean {
  const other = process.env.WAYBREAD_WEBHOOK_ORIGIN?.trim() ?? "";
  return DISCORD_ORIGIN.test(origin) || (URL.canParse(other) && origin !== "null" && origin === new URL(other).origin);
}

/**
 * A webhook's address, with nothing in it but the webhook and perhaps a thread. Any other is refused, so that an
 * invited GM cannot point the server elsewhere. The address is a secret, so the refusal does not quote it.
 */
export function webhookAddress(typed: string): URL {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  const thread = url?.searchParams.get("thread_id");
  if (!url || !isAllowed(url.origin) || !WEBHOOK_PATH.test(url.pathname) || (thread && !/^\d{1,20}$/.test(thread))) {
    refuse(
      "That is not a Discord webhook's address, which starts https://discord.com/api/webhooks/. " +
        "In the channel's settings, choose Integrations, then Webhooks, then Copy Webhook URL.",
    );
  }
  const address = new URL(url.pathname.replace(/\/$/, ""), url.origin);
  if (thread) address.searchParams.set("thread_id", thread);
  return address;
}
