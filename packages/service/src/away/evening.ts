// What a device remembers besides the server's entries. It is a stream too, so two tabs cannot overwrite each other.
import type { ChainStore } from "../ledger/chain.ts";
import type { TypedCommand } from "../meaning/spelled-out.ts";
import type { Store, StoredEntry } from "../store/store.ts";
import type { Account, Result } from "./result.ts";

/** What a GM can do with a waiting command that would no longer do what the table saw. */
export type Choice = "anyway" | "on-its-day" | "drop";

/** A command as it is to be sent, and the fingerprint of the result that it must have. */
export interface Agreement {
  readonly command: TypedCommand;
  readonly fingerprint: string;
}

export interface Waiting extends Agreement {
  readonly key: string;
  readonly saw: Account;
  /** Of its events at the table. */
  readonly eventIds: Result["eventIds"];
  /** Made for an earlier command, to cover this one too if it differs. */
  readonly choice?: Choice;
}

/** The first `count` entries of a copy. */
export interface Base {
  readonly stream: string;
  readonly count: number;
}

/** Play away from the server. It lasts from the first command that waits until none does. */
export interface Evening {
  readonly base: Base;
  /** What the table has seen stored since then, whatever the server has made of it. */
  readonly entries: StoredEntry[];
  waiting: Waiting[];
  /** An id begins with its day, so an event that is stored on another day has another. */
  readonly movedIds: Record<string, string>;
}

export interface Device {
  /** Where the server's entries are. Null once there are too many. */
  stream: string | null;
  /** The copy has once been level with the server. */
  isFilled: boolean;
  /** How many are over. */
  evenings: number;
  evening?: Evening | undefined;
}

export const NEW_DEVICE: Device = { stream: "copy", isFilled: false, evenings: 0 };

export type DeviceEvent =
  | { type: "copy-replaced"; stream: string | null }
  | { type: "copy-filled" }
  | { type: "command-kept"; base: Base; waiting: Waiting; entries: readonly StoredEntry[] }
  | { type: "command-agreed"; key: string; agreement: Agreement }
  | { type: "rest-chosen"; choice: Choice }
  | { type: "command-settled"; key: string; movedIds?: Record<string, string> };

export function evolve(device: Device, event: DeviceEvent): void {
  if (event.type === "copy-replaced") Object.assign(device, { stream: event.stream, isFilled: false });
  if (event.type === "copy-filled") device.isFilled = true;
  if (event.type === "command-kept") device.evening ??= { base: event.base, entries: [], waiting: [], movedIds: {} };
  const { evening } = device;
  if (!evening) return;
  switch (event.type) {
    case "command-kept":
      evening.entries.push(...event.entries);
      evening.waiting.push(event.waiting);
      break;
    case "command-agreed":
      evening.waiting = evening.waiting.map((each) =>
        each.key === event.key ? { ...each, ...event.agreement } : each,
      );
      break;
    case "rest-chosen":
      evening.waiting = evening.waiting.map((each, place) => (place > 0 ? { ...each, choice: event.choice } : each));
      break;
    case "command-settled":
      evening.waiting = evening.waiting.filter(({ key }) => key !== event.key);
      Object.assign(evening.movedIds, event.movedIds);
      if (evening.waiting.length === 0) Object.assign(device, { evening: undefined, evenings: device.evenings + 1 });
  }
}

/** The ledger as the table has it, to be read: the copy as it was, then the entries of the evening. */
export function tablesStore(store: Store, { stream, count }: Base, entries: () => readonly StoredEntry[]): ChainStore {
  return {
    async *read(_, from) {
      let position = from;
      for await (const page of position < count ? store.read(stream, position) : []) {
        yield page.slice(0, count - position);
        position += page.length;
        if (position >= count) break;
      }
      yield entries().slice(Math.max(0, from - count));
    },
    append: () => Promise.reject(new Error("The table's ledger grows only as commands are kept.")),
  };
}
