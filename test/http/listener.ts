// A reader of the live feed, as plain as a browser's.
import { get, type IncomingMessage } from "node:http";
import { expect, onTestFinished, vi } from "vitest";
import { type Client, OWNER_TOKEN, type Table } from "../product/client.ts";

export interface Listener {
  response: IncomingMessage;
  /** Every byte so far, but for heartbeats. */
  text(): string;
  events(): { event: string; id?: string; data: { id: string; sentence: string } }[];
  /** Waits until it has been told of an entry. */
  hears(entry: string): Promise<void>;
  closed: Promise<void>;
}

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 60_000, interval: 5 });
}

export async function listen(
  server: Client,
  table: Table & { token?: string },
  headers = {},
  query = "",
): Promise<Listener> {
  const options = { agent: false, headers: { authorization: `Bearer ${table.token ?? OWNER_TOKEN}`, ...headers } };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(`${server.origin}${table.path}/live${query}`, options, resolve).on("error", reject);
  });
  onTestFinished(() => void response.destroy());
  expect(response.statusCode).toBe(200);
  let received = "";
  response.setEncoding("utf8").on("error", () => {});
  response.on("data", (chunk) => (received += chunk));
  const text = () => received.replace(/^:\n\n/gm, "");
  await eventually(() => expect(received).toContain("retry:"));
  return {
    response,
    text,
    events: () =>
      [...text().matchAll(/^event: (.*)\n(?:id: (.*)\n)?data: (.*)\n\n/gm)].map(([, event, id, data]) => ({
        event,
        id,
        data: JSON.parse(data),
      })),
    hears: (entry) => eventually(() => expect(received.includes(`event: entry\nid: ${entry}\n`)).toBe(true)),
    closed: new Promise((resolve) => response.once("close", resolve)),
  };
}
