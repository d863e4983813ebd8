import type { Writable } from "node:stream";
import { type Caller, OWNER, Viewpoint } from "@waybread/projections";
import { givingWay } from "@waybread/service/ledger/give-way.ts";
import type { Ledger } from "@waybread/service/ledger/ledger.ts";
import { dequal } from "dequal";
import type { Admission, Gate } from "../../access/gate.ts";
import { type News, newsSince } from "./news.ts";

const HEARTBEAT_MS = 15_000;
/** How soon an idle connection is closed after another process revokes its key. It is sent nothing meanwhile. */
const KEY_CHECK_MS = 1_000;

export interface Listener extends Admission {
  /** The one that it listens to. */
  readonly campaign: string;
  readonly ledger: Ledger;
  readonly stream: Writable;
  /** How many of the ledger's entries it has been told about, or spared. */
  told: number;
}

/** Callers with the same outlook see the same ledger. */
function outlookOf({ role, characters }: Caller): string {
  return role === "gm" ? role : JSON.stringify(characters);
}

function isReady({ stream }: Listener): boolean {
  return stream.writable && !stream.writableNeedDrain;
}

/** Every live connection to this server. A ledger is their only queue: one who reads slowly is passed over, and catches up. */
export class Feeds {
  readonly listeners = new Set<Listener>();
  readonly #due = new Set<Ledger>();
  readonly #timers = [
    setInterval(() => this.#beat(), HEARTBEAT_MS).unref(),
    setInterval(() => this.dropRevoked(), KEY_CHECK_MS).unref(),
  ];

  constructor(private readonly gate: Gate) {}

  /** Keeps a listener up to date until its stream closes. */
  join(listener: Listener): void {
    const { ledger, stream } = listener;
    const wake = (): void => this.#wake(ledger);
    this.listeners.add(listener);
    ledger.listeners.add(wake);
    stream.on("drain", wake).once("close", () => {
      this.listeners.delete(listener);
      // A campaign that nobody listens to can leave memory.
      ledger.listeners.delete(wake);
    });
    wake();
  }

  /** Hangs up on those whose keys have stopped working, now stand for something else, or cannot be checked. */
  async dropRevoked(listeners: readonly Listener[] = [...this.listeners]): Promise<void> {
    if (listeners.length === 0) return;
    const callers = await this.gate.callersOf(listeners.map(({ key }) => key)).catch(() => undefined);
    for (const { key, caller, stream } of listeners) if (!dequal(callers?.get(key), caller)) stream.destroy();
  }

  /** A listener who comes back is told whatever is wrong. */
  hangUp(isMeant: (listener: Listener) => boolean): void {
    for (const listener of this.listeners) if (isMeant(listener)) listener.stream.destroy();
  }

  close(): void {
    for (const timer of this.#timers) clearInterval(timer);
    this.hangUp(() => true);
  }

  /** A comment, which keeps proxies from closing a quiet connection. */
  #beat(): void {
    for (const listener of this.listeners) if (isReady(listener)) listener.stream.write(":\n\n");
  }

  /** Publishes soon: after the writer has had their answer, and once for any number of calls. */
  #wake(ledger: Ledger): void {
    if (this.#due.has(ledger)) return;
    this.#due.add(ledger);
    setImmediate(() => {
      this.#due.delete(ledger);
      this.#publish(ledger).catch(() => this.hangUp((listener) => listener.ledger === ledger));
    });
  }

  async #publish(ledger: Ledger): Promise<void> {
    // Only entries that were stored before the keys were checked go out, so none follows a revocation.
    const history = await ledger.read(OWNER, {}, (view) => view.history);
    const count = history.journal.entries.length;
    const behind = [...this.listeners].filter((listener) => listener.ledger === ledger && listener.told < count);
    await this.dropRevoked(behind);
    const worked = new Map<string, News>();
    for (const listener of behind.filter(isReady)) {
      const { caller, told, stream } = listener;
      const kind = `${told} ${outlookOf(caller)}`;
      const news = worked.get(kind) ?? (await givingWay(newsSince(Viewpoint.of(history, caller), told, count)));
      worked.set(kind, news);
      // It may have been told, or have gone, while that was being worked out.
      if (listener.told !== told || !stream.writable) continue;
      listener.told = news.told;
      if (news.text !== "") stream.write(news.text);
      if (news.told < count) this.#wake(ledger);
    }
  }
}
