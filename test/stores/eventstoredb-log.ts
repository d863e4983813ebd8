import { EventEmitter } from "node:events";

export interface ProposedEvent {
  readonly id: string;
  readonly type: string;
  readonly contentType: string;
  readonly data: Uint8Array;
  readonly metadata: Uint8Array;
}

export interface LoggedEvent extends ProposedEvent {
  readonly stream: string;
  readonly revision: number;
}

export type AppendOutcome = { readonly written: number } | { readonly conflictAt: number };

/** What the double holds, with the server's rules for expected revisions. -1 stands for "no stream". */
export class EventLog extends EventEmitter<{ event: [LoggedEvent] }> {
  readonly streams = new Map<string, LoggedEvent[]>();

  append(stream: string, expected: number | "any", events: readonly ProposedEvent[]): AppendOutcome {
    const logged = this.streams.get(stream) ?? [];
    const head = logged.length - 1;
    if (expected !== "any" && expected !== head) {
      // The server compares ids alone, never contents.
      const repeated = events.every(({ id }, index) => logged[expected + 1 + index]?.id === id);
      return repeated ? { written: expected + events.length } : { conflictAt: head };
    }
    this.streams.set(stream, logged);
    for (const event of events) logged.push({ ...event, stream, revision: logged.length });
    for (const event of logged.slice(head + 1)) this.emit("event", event);
    return { written: logged.length - 1 };
  }
}

/** An event's size as the server counts it against its limits. */
export function sizeOf({ data, metadata, type }: ProposedEvent): number {
  return data.length + metadata.length + 2 * type.length;
}
