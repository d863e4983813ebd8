// The double's messages, in the client's own generated classes.
import gossip from "@eventstore/db-client/generated/gossip_pb.js";
import features from "@eventstore/db-client/generated/serverfeatures_pb.js";
import shared from "@eventstore/db-client/generated/shared_pb.js";
import statuses from "@eventstore/db-client/generated/status_pb.js";
import streams from "@eventstore/db-client/generated/streams_pb.js";
import { Metadata, status } from "@grpc/grpc-js";
import any from "google-protobuf/google/protobuf/any_pb.js";
import empty from "google-protobuf/google/protobuf/empty_pb.js";
import type { LoggedEvent, ProposedEvent } from "./eventstoredb-log.ts";

const { ReadResp, BatchAppendResp } = streams;

export function nameOf(identifier): string {
  return Buffer.from(identifier.getStreamName_asU8()).toString();
}

function identifierOf(stream: string) {
  return new shared.StreamIdentifier().setStreamName(Buffer.from(stream));
}

export function proposedEvent(message): ProposedEvent {
  return {
    id: message.getId().getString().toLowerCase(),
    type: message.getMetadataMap().get("type"),
    contentType: message.getMetadataMap().get("content-type"),
    data: message.getData_asU8(),
    metadata: message.getCustomMetadata_asU8(),
  };
}

export const readReplies = {
  event({ id, stream, revision, type, contentType, data, metadata }: LoggedEvent) {
    const recorded = new ReadResp.ReadEvent.RecordedEvent()
      .setId(new shared.UUID().setString(id))
      .setStreamIdentifier(identifierOf(stream))
      .setStreamRevision(String(revision))
      .setData(data)
      .setCustomMetadata(metadata);
    recorded.getMetadataMap().set("type", type).set("content-type", contentType).set("created", "0");
    return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded));
  },
  notFound: (stream: string) =>
    new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifierOf(stream))),
  confirmation: () => new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId("1")),
  caughtUp: () => new ReadResp().setCaughtUp(new ReadResp.CaughtUp()),
};

function refusal(typeName: string, message: string, details = new empty.Empty()) {
  const packed = new any.Any();
  packed.pack(details.serializeBinary(), typeName);
  return new BatchAppendResp().setError(new statuses.Status().setMessage(message).setDetails(packed));
}

const ours = "event_store.client";

export const appendReplies = {
  written: (revision: number) =>
    new BatchAppendResp().setSuccess(new BatchAppendResp.Success().setCurrentRevision(String(revision))),
  conflict(head: number) {
    const details = new shared.WrongExpectedVersion();
    if (head < 0) details.setCurrentNoStream(new empty.Empty());
    else details.setCurrentStreamRevision(String(head));
    return refusal(`${ours}.WrongExpectedVersion`, "WrongExpectedVersion", details);
  },
  appendTooLarge: (limit: number) =>
    refusal(
      `${ours}.MaximumAppendSizeExceeded`,
      "MaximumAppendSizeExceeded",
      new shared.MaximumAppendSizeExceeded().setMaxappendsize(limit),
    ),
  eventTooLarge: () => refusal(`${ours}.MaximumAppendEventSizeExceeded`, "MaximumAppendEventSizeExceeded"),
  deleted: () => refusal(`${ours}.StreamDeleted`, "StreamDeleted"),
  timeout: () => refusal(`${ours}.Timeout`, "Timeout"),
  notReady: () => refusal("google.protobuf.Empty", "Server Is Not Ready"),
};

export const tombstoned = () => new streams.TombstoneResp();

export function addressed(reply, correlationId, stream: string) {
  return reply.setCorrelationId(correlationId).setStreamIdentifier(identifierOf(stream));
}

function callError(code: status, details: string, trailers: Record<string, string> = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, value);
  return { code, details, metadata };
}

export const callErrors = {
  unavailable: () => callError(status.UNAVAILABLE, "Server Is Not Ready"),
  internal: () => callError(status.INTERNAL, "Internal error"),
  accessDenied: () => callError(status.PERMISSION_DENIED, "Access Denied", { exception: "access-denied" }),
  deleted: (stream: string) =>
    callError(status.FAILED_PRECONDITION, "Deleted", { exception: "stream-deleted", "stream-name": stream }),
  notLeader: (port: number) =>
    callError(status.NOT_FOUND, "Leader info available", {
      exception: "not-leader",
      "leader-endpoint-host": "127.0.0.1",
      "leader-endpoint-port": String(port),
    }),
};

export function supportedMethods(version: string, batchAppend: boolean) {
  const method = new features.SupportedMethod()
    .setServiceName("event_store.client.streams.streams")
    .setMethodName("batchappend");
  return new features.SupportedMethods()
    .setEventStoreServerVersion(version)
    .setMethodsList(batchAppend ? [method] : []);
}

export function clusterLedBy(port: number) {
  const leader = new gossip.MemberInfo()
    .setState(gossip.MemberInfo.VNodeState.LEADER)
    .setIsAlive(true)
    .setHttpEndPoint(new gossip.EndPoint().setAddress("127.0.0.1").setPort(port));
  return new gossip.ClusterInfo().setMembersList([leader]);
}
