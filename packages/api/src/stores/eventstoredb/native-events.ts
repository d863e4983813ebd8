// An entry is stored as its own events, under their own types, so that the database's tools can read them.

import { createHash } from "node:crypto";
import type { EventData, RecordedEvent } from "@eventstore/db-client";
import type { Entry } from "@waybread/core";
import { isPacked, pack, unpack } from "@waybread/projections";
import { FORMAT } from "@waybread/service/store/format.ts";
import { newerFormat, type StoredEntry, StoreFailure } from "@waybread/service/store/store.ts";
import { tooLarge } from "./failure.ts";

export const streamPrefix: string = "waybread-";
/** Under the server's fixed limit on one event, just short of 16 MiB, so that no entry can reach that. */
export const largestAppendBytes: number = 15 * 1024 * 1024;

/** Each event's metadata. A reader gets events singly, so the last of an entry is marked, and holds the rest of it. */
export type EventMetadata = {
  readonly position: number;
  readonly end?: { readonly format: number; readonly hash: string; readonly header: object; readonly packed?: true };
};

/** With its metadata, within the 1 MiB that older servers take. */
const partBytes: number = 400_000;

export function refuseLargeAppend(entries: readonly StoredEntry[]): void {
  if (entries.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) <= largestAppendBytes) return;
  throw tooLarge(`EventStoreDB takes ${largestAppendBytes / 2 ** 20} MiB. Nothing was stored. Do it in smaller steps.`);
}

/** The events in lists that any server takes. A reader waits for an entry's last event, wherever that is. */
export function partsOf(events: readonly EventData[]): EventData[][] {
  const parts: EventData[][] = [];
  let room = 0;
  for (const event of events) {
    const bytes = Buffer.byteLength(JSON.stringify(event.data));
    if (bytes > room) [parts[parts.length], room] = [[], partBytes];
    parts.at(-1)?.push(event);
    room -= bytes;
  }
  return parts;
}

export function textOf({ header, packed }: NonNullable<EventMetadata["end"]>, events: readonly string[]): string {
  if (packed) return JSON.stringify({ ...header, events: pack(events.map((event) => JSON.parse(event))) });
  return `${JSON.stringify({ ...header, events: [] }).slice(0, -2)}${events.join(",")}]}`;
}

/** An event's metadata, or nothing if Waybread did not write it. */
export function metadataOf(event: RecordedEvent): EventMetadata | undefined {
  const metadata = event.metadata as Partial<EventMetadata> | undefined;
  return typeof metadata?.position === "number" ? (metadata as EventMetadata) : undefined;
}

/** Why the event cannot belong to the entry at `position`, if it cannot. */
export function problemWith(event: RecordedEvent, position: number): StoreFailure | undefined {
  const metadata = metadataOf(event);
  if (metadata?.position !== position) return foreignEvent(event);
  return metadata.end && metadata.end.format > FORMAT ? newerFormat(event.streamId, metadata.end.format) : undefined;
}

export function foreignEvent({ streamId, revision }: RecordedEvent): StoreFailure {
  const message = `The stream ${streamId} is damaged at event ${revision}: another program has added or removed events.`;
  return new StoreFailure(message, { kind: "not-ours" });
}

export function nativeEventsOf(stream: string, position: number, { hash, text }: StoredEntry): EventData[] {
  const { events: stored, ...header }: Entry = JSON.parse(text);
  // Each served meal is an event of its own here, and is packed again when it is read.
  const packed = stored.some(isPacked) || undefined;
  const events = unpack(stored);
  if (events.length === 0 || JSON.stringify({ ...header, events: packed ? pack(events) : events }) !== text) {
    throw new StoreFailure(`Entry ${position + 1} is not in Waybread's form, so it was not stored.`, {
      kind: "not-ours",
    });
  }
  // The server knows a repeated append by its ids alone: they must be the same for this entry, and for no other.
  const digest = createHash("sha256").update(`${stream} ${position} ${hash}`).digest("hex");
  const idStart = digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{4}).*/, "$1-$2-8$3-8$4-$5");
  return events.map((event, index) => {
    const metadata: EventMetadata =
      index < events.length - 1 ? { position } : { position, end: { format: FORMAT, hash, header, packed } };
    const id = idStart + index.toString(16).padStart(8, "0");
    return { id, type: event.type, contentType: "application/json", data: event, metadata };
  });
}
