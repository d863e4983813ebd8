import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Refusal } from "@waybread/projections";
import { Gate } from "../access/gate.ts";
import { ownerToken, signInLink } from "../access/owner.ts";
import { hostOf } from "../operations/context.ts";
import { isLoopback, networkOrigin, ownOrigin } from "./addresses.ts";
import { buildApp } from "./app.ts";
import type { Server } from "./context.ts";
import { Feeds } from "./live/feeds.ts";
import type { ReadingThread } from "./reading-thread.ts";

const SHORTEST_SHARED_TOKEN = 16;

export interface ServeOptions extends Pick<Server, "campaigns" | "backups" | "dataFolder" | "publicUrl"> {
  readonly host: string;
  readonly port: number;
  /** Believe the nearest proxy about a caller's address, host and protocol. */
  readonly trustProxy?: boolean | undefined;
}

export interface Serving {
  /** Where this computer reaches the server. */
  readonly origin: string;
  /** Where other people do. It is `origin` if nobody else can. */
  readonly sharedOrigin: string;
  readonly signInLink: string;
  /** Leaves the store open, for whoever opened it. */
  close(): Promise<void>;
}

function publicOrigin(url: string): string {
  const { origin, href } = URL.canParse(url) ? new URL(url) : { origin: "", href: "" };
  if (/^https?:/.test(origin) && href === `${origin}/`) return origin;
  const form = "a scheme and a host with no path, such as https://example.org";
  throw new Refusal("malformed", `The public address is ${form}.`);
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { campaigns, backups, host, port, dataFolder, trustProxy = false } = options;
  const publicUrl = options.publicUrl ? publicOrigin(options.publicUrl) : undefined;
  const isShared = !isLoopback(host) || publicUrl !== undefined || trustProxy;
  if (ownerToken(dataFolder).length < SHORTEST_SHARED_TOKEN && isShared) {
    const advice = `On a shared server it needs at least ${SHORTEST_SHARED_TOKEN} characters.`;
    throw new Refusal("malformed", `The owner's token (WAYBREAD_TOKEN) could be guessed. ${advice}`);
  }

  const hosted = hostOf(campaigns, dataFolder);
  const gate = new Gate(dataFolder, hosted.invites);
  const feeds = new Feeds(gate);
  let thread: Promise<ReadingThread> | undefined;
  const server: Server = {
    ...hosted,
    backups,
    gate,
    feeds,
    dataFolder,
    publicUrl,
    dropRevoked: () => feeds.dropRevoked(),
    async forget(campaign) {
      await hosted.forget?.(campaign);
      feeds.hangUp((listener) => listener.campaign === campaign);
    },
    async readFiles(files) {
      thread ??= import("./reading-thread.ts").then(({ ReadingThread }) => new ReadingThread());
      return (await thread).read(files);
    },
  };
  const app = await buildApp(server, join(import.meta.dirname, "web"), trustProxy);
  const stopFollowing = campaigns.follow();
  async function close(): Promise<void> {
    stopFollowing();
    feeds.close();
    await app.close();
    await (await thread)?.close();
  }

  try {
    await app.listen({ host, port });
    const bound = app.server.address() as AddressInfo;
    const origin = ownOrigin(bound);
    const sharedOrigin = publicUrl ?? networkOrigin(bound);
    return { origin, sharedOrigin, signInLink: signInLink(dataFolder, publicUrl ?? origin), close };
  } catch (error) {
    await close();
    throw error;
  }
}
