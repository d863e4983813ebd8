// A stand-in for a Discord webhook, on this computer.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const WEBHOOK_TOKEN = "k".repeat(68);

/** `drop` hangs up. */
type Reply = { status: number; body?: object; headers?: Record<string, string> } | "drop" | undefined;

export async function discordDouble() {
  /** Each is used up by one call; nothing is a success. */
  const replies: Reply[] = [];
  const [calls, channel] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    calls.push({ url: request.url, headers: request.headers, body, at: performance.now() });
    const reply = replies.shift() ?? { status: 200 };
    if (reply === "drop") return void request.socket.destroy();
    if (reply.status === 200) channel.push(body.content);
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body ?? { id: "1" }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: `${origin}/api/webhooks/123456789012345678/${WEBHOOK_TOKEN}`,
    env: { WAYBREAD_WEBHOOK_ORIGIN: origin },
    replies,
    calls,
    channel,
  };
}
