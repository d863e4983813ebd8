// A stand-in for an EventStoreDB server, on the client's own service definitions, for the real client to talk to.
import type { Writable } from "node:stream";
import { promisify } from "node:util";
import gossip from "@eventstore/db-client/generated/gossip_grpc_pb.js";
import features from "@eventstore/db-client/generated/serverfeatures_grpc_pb.js";
import streams from "@eventstore/db-client/generated/streams_grpc_pb.js";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { EventLog, type LoggedEvent, type ProposedEvent, sizeOf } from "./eventstoredb-log.ts";
import {
  addressed,
  appendReplies,
  callErrors,
  clusterLedBy,
  nameOf,
  proposedEvent,
  readReplies,
  supportedMethods,
  tombstoned,
} from "./eventstoredb-wire.ts";

/** `unanswered` says nothing, `dropped` fails the whole call, and the other two are refusals within it. */
export type AppendTrouble = "unanswered" | "dropped" | "timeout" | "notReady";

export interface AppendFault {
  /** Whether the events are written all the same. */
  readonly written: boolean;
  /** A promise holds back the true answer until it resolves. */
  readonly trouble: AppendTrouble | Promise<unknown>;
}

export interface ReadFault {
  readonly afterEvents: number;
  /** `ended` stops as though the stream had no more. */
  readonly trouble: "unanswered" | "dropped" | "ended";
}

const backwards = 1;
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export class EventStoreDouble {
  readonly log = new EventLog();
  /** Each fault is used up by one call, in order. */
  readonly faults = {
    append: [] as AppendFault[],
    read: [] as ReadFault[],
    features: [] as ("unanswered" | "internal")[],
  };
  readonly calls = { append: 0, read: 0, subscribe: 0 };
  readonly subscriptions = new Set<Writable>();
  readonly appendCalls = new Set<Writable>();
  readonly tombstones = new Set<string>();
  openReads = 0;
  version = "26.0.3";
  batchAppend = true;
  maxAppendBytes = 256 * 2 ** 20;
  maxEventBytes = 16 * 2 ** 20;
  denied: "nothing" | "subscriptions" | "everything" = "nothing";
  /** Makes this a follower, with a copy that is behind. */
  leader: EventStoreDouble | undefined;
  /** How far the server's clock is ahead of the client's. */
  aheadMilliseconds = 0;
  /** What a mebibyte would take to arrive. It is reckoned, not waited for. */
  millisecondsPerMebibyte = 0;
  /** With these it speaks TLS. */
  tls: { private_key: Buffer; cert_chain: Buffer } | undefined;
  port = 0;
  #server: Server | undefined;

  get address(): string {
    return `esdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** Listens on a free loopback port, or after `stop` on the same port with the same events. */
  async start(): Promise<this> {
    const server = new Server({ "grpc.max_concurrent_streams": 100, "grpc.max_receive_message_length": 2 ** 24 - 1e4 });
    server.addService(streams.StreamsService, {
      read: (call) => this.#read(call),
      batchAppend: (call) => this.#batchAppend(call),
      tombstone: ({ request }, reply) => {
        const stream = nameOf(request.getOptions().getStreamIdentifier());
        if (this.tombstones.has(stream)) return reply(callErrors.deleted(stream));
        this.tombstones.add(stream);
        this.log.streams.delete(stream);
        reply(null, tombstoned());
      },
    });
    server.addService(features.ServerFeaturesService, {
      getSupportedMethods: (_call, reply) => {
        const fault = this.faults.features.shift();
        if (fault === "internal") reply(callErrors.internal());
        else if (!fault) reply(null, supportedMethods(this.version, this.batchAppend));
      },
    });
    server.addService(gossip.GossipService, { read: (_call, reply) => reply(null, clusterLedBy(this.port)) });
    const bind = promisify(server.bindAsync.bind(server));
    const credentials = this.tls ? ServerCredentials.createSsl(null, [this.tls]) : ServerCredentials.createInsecure();
    this.port = await bind(`127.0.0.1:${this.port}`, credentials);
    this.#server = server;
    return this;
  }

  /** Goes away at once, as in a crash. */
  stop(): void {
    this.#server?.forceShutdown();
    this.#server = undefined;
  }

  dropSubscriptions(): void {
    for (const call of this.subscriptions) call.emit("error", callErrors.unavailable());
  }

  dropAppendCalls(error = callErrors.unavailable()): void {
    for (const call of this.appendCalls) call.emit("error", error);
  }

  #turnsAway(call): boolean {
    if (this.denied === "everything") return call.emit("error", callErrors.accessDenied());
    if (!this.leader || call.metadata.get("requires-leader")[0] !== "true") return false;
    return call.emit("error", callErrors.notLeader(this.leader.port));
  }

  #batchAppend(call): void {
    if (this.#turnsAway(call)) return;
    this.appendCalls.add(call);
    call.on("close", () => this.appendCalls.delete(call));
    // Chunks wait for the final one, so an upload that is cut short writes nothing.
    const uploads = new Map<string, { options: unknown; events: ProposedEvent[]; laterBytes: number }>();
    call.on("data", async (chunk) => {
      const id = chunk.getCorrelationId();
      const upload = uploads.get(id.getString()) ?? { options: chunk.getOptions(), events: [], laterBytes: 0 };
      if (uploads.has(id.getString())) upload.laterBytes += chunk.serializeBinary().length;
      upload.events = upload.events.concat(chunk.getProposedMessagesList().map(proposedEvent));
      uploads.set(id.getString(), upload);
      if (!chunk.getIsFinal()) return;
      uploads.delete(id.getString());
      this.calls.append += 1;

      const stream = nameOf(upload.options.getStreamIdentifier());
      const { written = true, trouble } = this.faults.append.shift() ?? {};
      let reply =
        written && this.#isInTime(upload)
          ? this.#append(stream, upload.options, upload.events)
          : appendReplies.timeout();
      if (trouble === "unanswered") return;
      if (trouble === "dropped") return call.emit("error", callErrors.unavailable());
      if (typeof trouble === "string") reply = appendReplies[trouble]();
      await trouble;
      if (call.writable) call.write(addressed(reply, id, stream));
    });
  }

  /** The server reads the deadline on its own clock, and gives the chunks after the first two seconds at most. */
  #isInTime({ options, laterBytes }): boolean {
    const left = options.getDeadline().toDate().getTime() - (Date.now() + this.aheadMilliseconds);
    return (laterBytes / 2 ** 20) * this.millisecondsPerMebibyte < Math.min(left, 2000);
  }

  #append(stream: string, options, events: ProposedEvent[]) {
    if (events.some(({ id, type }) => !uuid.test(id) || !type)) throw new Error("An event needs a UUID and a type.");
    if (this.tombstones.has(stream)) return appendReplies.deleted();
    if (events.some((event) => sizeOf(event) > this.maxEventBytes)) return appendReplies.eventTooLarge();
    const bytes = events.reduce((sum, event) => sum + sizeOf(event), 0);
    if (bytes > this.maxAppendBytes) return appendReplies.appendTooLarge(this.maxAppendBytes);
    const expected = options.hasAny() ? "any" : options.hasNoStream() ? -1 : Number(options.getStreamPosition());
    const outcome = this.log.append(stream, expected, events);
    return "written" in outcome ? appendReplies.written(outcome.written) : appendReplies.conflict(outcome.conflictAt);
  }

  #read(call): void {
    if (this.#turnsAway(call)) return;
    const options = call.request.getOptions();
    if (options.hasSubscription()) this.#subscribe(call, options);
    else this.#readStream(call, options);
  }

  #readStream(call, options): void {
    this.calls.read += 1;
    this.openReads += 1;
    call.on("close", () => {
      this.openReads -= 1;
    });
    const from = options.getStream();
    const stream = nameOf(from.getStreamIdentifier());
    if (this.tombstones.has(stream)) return void call.emit("error", callErrors.deleted(stream));

    const logged = this.log.streams.get(stream);
    const start = from.hasEnd() ? Number.MAX_SAFE_INTEGER : Number(from.getRevision());
    const count = Number(options.getCount());
    const events =
      options.getReadDirection() === backwards
        ? logged
            ?.slice(0, start + 1)
            .slice(-count)
            .reverse()
        : logged?.slice(start, start + count);
    const replies = events?.map(readReplies.event) ?? [readReplies.notFound(stream)];
    const fault = this.faults.read.shift();
    for (const reply of replies.slice(0, fault?.afterEvents)) call.write(reply);
    if (fault?.trouble === "dropped") call.emit("error", callErrors.unavailable());
    else if (fault?.trouble !== "unanswered") call.end();
  }

  /** Only what Waybread asks for: the whole log from its end, filtered by the start of a stream's name. */
  #subscribe(call, options): void {
    this.calls.subscribe += 1;
    if (this.denied === "subscriptions") return void call.emit("error", callErrors.accessDenied());
    if (!options.getAll()?.hasEnd()) throw new Error("The double subscribes only to the end of the whole log.");
    const prefixes: string[] = options.getFilter().getStreamIdentifier().getPrefixList();
    const send = (event: LoggedEvent): void => {
      if (call.writable && prefixes.some((prefix) => event.stream.startsWith(prefix))) {
        call.write(readReplies.event(event));
      }
    };
    call.write(readReplies.confirmation());
    call.write(readReplies.caughtUp());
    this.log.on("event", send);
    this.subscriptions.add(call);
    call.on("close", () => {
      this.log.off("event", send);
      this.subscriptions.delete(call);
    });
  }
}

export function startEventStoreDouble(): Promise<EventStoreDouble> {
  return new EventStoreDouble().start();
}
