// Everything that reaches inside @eventstore/db-client is here. Its version is pinned for this file's sake.

import { readFileSync } from "node:fs";
import type { Duplex } from "node:stream";
import { type EndPoint, EventStoreDBClient } from "@eventstore/db-client";
import { parseConnectionString } from "@eventstore/db-client/dist/Client/parseConnectionString.js";
import { StoreFailure } from "@waybread/service/store/store.ts";
import { type Address, malformedAddress } from "./address.ts";

interface Internals {
  GRPCStreamCreator(service: unknown, name: string, open: (stub: unknown) => Duplex, cache?: unknown): unknown;
  createChannel(): Promise<{ close(): void }>;
  handleError(stub: unknown, error: unknown): Promise<void>;
  readonly capabilities: Promise<{ serverVersion: string; supports(method: { path: string }): boolean }>;
}

export interface PatchedClient {
  readonly client: EventStoreDBClient;
  features(): Promise<{ version: string; batchAppend: boolean }>;
  /** Cancels every call and lets go of the network. The client's own `dispose` leaves its channel open. */
  close(): Promise<void>;
}

/** A client whose failures reject the calls that they concern, and cannot bring the process down. */
export function patchedClient(address: Address): PatchedClient {
  const client = construct(address);
  const internals = client as unknown as Internals;
  const { GRPCStreamCreator, createChannel, handleError } = internals;
  let channel: ReturnType<typeof createChannel> | undefined;
  let closed = false;

  internals.GRPCStreamCreator = (service, name, open, cache) => {
    const openPatched = (stub: unknown): Duplex => {
      if (closed) throw new Error("the connection was closed");
      return name === "appendToStream" ? patchAppends(open(stub)) : open(stub);
    };
    return GRPCStreamCreator(service, name, openPatched, cache);
  };
  internals.createChannel = () => {
    channel = createChannel();
    return channel;
  };
  // Nothing awaits this, and it rejects whenever it overlaps a discovery that fails.
  internals.handleError = (stub, error) => handleError(stub, error).catch(ignore);

  return {
    client,
    async features() {
      const { serverVersion, supports } = await internals.capabilities;
      const path = "/event_store.client.streams.Streams/BatchAppend";
      return { version: serverVersion, batchAppend: supports({ path }) };
    },
    async close() {
      closed = true;
      await client.dispose();
      channel?.then((opened) => opened.close(), ignore);
    },
  };
}

/** As the client's own `connectionString`, which has no way to pass on `verifyOptions`. */
function construct({ connectionString, verifiesCertificate }: Address): EventStoreDBClient {
  try {
    const { hosts, dnsDiscover, defaultCredentials, tls, tlsCAFile, userCertFile, userKeyFile, ...settings } =
      parseConnectionString(connectionString);
    const [first] = hosts as [EndPoint];
    const credentials = {
      insecure: tls === false,
      rootCertificate: certificateIn(tlsCAFile),
      userCertFile: certificateIn(userCertFile),
      userKeyFile: certificateIn(userKeyFile),
      verifyOptions: { rejectUnauthorized: verifiesCertificate },
    };
    if (dnsDiscover) return new EventStoreDBClient({ ...settings, discover: first }, credentials, defaultCredentials);
    if (hosts.length > 1)
      return new EventStoreDBClient({ ...settings, endpoints: hosts }, credentials, defaultCredentials);
    return new EventStoreDBClient({ ...settings, endpoint: first }, credentials, defaultCredentials);
  } catch (error) {
    // A parse error quotes the address.
    if (error instanceof URIError || "connectionString" in (error as Error)) throw malformedAddress();
    throw new StoreFailure(`The EventStoreDB address cannot be used. ${(error as Error).message}`);
  }
}

function certificateIn(file: string | undefined): Buffer | undefined {
  try {
    return file === undefined ? undefined : readFileSync(file);
  } catch {
    throw new Error(`The certificate file ${file} cannot be read.`);
  }
}

function patchAppends(call: Duplex): Duplex {
  // One failed call rejects the pending appends of every client in the process, and the reply to one of those then
  // throws from this listener. The append has been sent again by then, so the reply can go.
  const [onReply] = call.listeners("data");
  call.removeAllListeners("data").on("data", (reply: unknown) => {
    try {
      onReply?.(reply);
    } catch {}
  });
  // Chunks that wait in the client's own queue become unhandled rejections when the call fails. They are in memory
  // already, so they may as well wait in the call's.
  const write = call.write.bind(call);
  call.write = (chunk: unknown): boolean => {
    write(chunk);
    return true;
  };
  // The client would go on writing to a call that the server has ended.
  return call.on("end", () => call.end());
}

function ignore(): void {}
