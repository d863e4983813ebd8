import { commandSchema } from "@waybread/core";
import { type Caller, type Outcome, parsed, Refusal, textOfEntry } from "@waybread/projections";
import pLimit from "p-limit";
import { Aggregate } from "../ledger/aggregate.ts";
import { Chain, type ChainStore, linked } from "../ledger/chain.ts";
import { Conflict, retryOnConflict } from "../ledger/conflict.ts";
import { exportChain } from "../ledger/export.ts";
import { Ledger, type SendOptions } from "../ledger/ledger.ts";
import type { TypedCommand } from "../meaning/spelled-out.ts";
import type { Store } from "../store/store.ts";
import { Copy, type FetchStretch } from "./copy.ts";
import { decideAgain, type Question } from "./deciding-again.ts";
import {
  type Base,
  type Choice,
  type Device,
  type DeviceEvent,
  type Evening,
  evolve,
  NEW_DEVICE,
  tablesStore,
  type Waiting,
} from "./evening.ts";
import { resultOf, undated } from "./result.ts";

/** The way to the server. Each call throws if there is no answer. */
export interface Line {
  readonly fetch: FetchStretch;
  /** Resolves with the reason, if the server refuses. */
  send(command: TypedCommand, key: string, basis: string): Promise<string | undefined>;
}

interface Table {
  readonly base: Base;
  readonly evenings: number;
  readonly store: ChainStore;
  readonly ledger: Ledger;
}

/**
 * One GM's campaign on one device: play goes on from a copy while the server is silent, and is sent when it answers.
 * The server's ledger is the only true one. Commands are decided again there, and entries are never merged into it.
 */
export class Away {
  readonly #device: Aggregate<DeviceEvent, Device>;
  readonly #copy: Copy;
  readonly #entering = pLimit(1);
  readonly #returning = pLimit(1);
  #table: Table | undefined;
  /** The copy as a ledger, while commands are being decided again on it. */
  #servers: Ledger | undefined;

  constructor(
    private readonly store: Store,
    private readonly caller: Caller,
    longestCopy?: number,
  ) {
    this.#device = new Aggregate(store, "device", NEW_DEVICE, evolve);
    this.#copy = new Copy(store, this.#device, longestCopy);
  }

  async status(): Promise<{ copy: "fetching" | "ready" | "too-large"; waiting: number }> {
    const { stream, isFilled, evening } = await this.#device.read();
    const copy = isFilled || evening ? "ready" : stream === null ? "too-large" : "fetching";
    return { copy, waiting: evening?.waiting.length ?? 0 };
  }

  /** The campaign as the table has it, to be read. */
  async ledger(): Promise<Ledger> {
    return (await this.#tableNow()).ledger;
  }

  /** All that the table has seen, as a ledger of its own. */
  async *export(): AsyncGenerator<string> {
    const { store, base } = await this.#tableNow();
    yield* exportChain(new Chain(store, base.stream));
  }

  /** Decides a command on the copy, and answers once it is kept as waiting. */
  async send(typed: TypedCommand, terms: SendOptions & { idempotencyKey: string }): Promise<Outcome> {
    const { caller } = this;
    const [command, key] = [parsed(commandSchema, typed), terms.idempotencyKey];
    if (terms.preview) return (await this.ledger()).send(caller, command, terms);
    return this.#entering(() =>
      retryOnConflict(async () => {
        const { base, ledger } = await this.#tableNow();
        if (await ledger.entryWith(caller, key)) return ledger.send(caller, command, terms);
        const decided = await ledger.decide(caller, command, terms);
        const { account: saw, fingerprint, eventIds } = resultOf(decided);
        const entries = linked(decided.hash, decided.entries.map(textOfEntry));
        const waiting = { key, command: typed, fingerprint, saw, eventIds };
        const played = decided.before.journal.entries.length - base.count;
        let isKept = false;
        await this.#device.write(({ stream, evening }) => {
          // Meanwhile another tab may have played, or the evening may have been sent.
          isKept = evening ? evening.entries.at(-1)?.hash === decided.hash : played === 0 && stream === base.stream;
          return isKept ? { type: "command-kept", base, waiting, entries } : [];
        });
        if (!isKept) throw new Conflict();
        return decided.outcome;
      }),
    );
  }

  /** Brings the copy level, and sends each waiting command that does what the table saw. It stops at one that doesn't. */
  comeBack(line: Line): Promise<Question | undefined> {
    return this.#returning(async () => {
      let refused: { basis: string; reason: string } | undefined;
      for (;;) {
        await this.#copy.catchUp(line.fetch);
        const { evening } = await this.#device.read();
        const next = evening?.waiting[0];
        if (!evening || !next) return undefined;
        const { stream } = await this.#copy.base();
        const ledger = this.#servers?.stream === stream ? this.#servers : new Ledger(this.store, stream);
        this.#servers = ledger;
        // Its answer was lost, or has just come.
        if (await this.#settleIfStored(ledger, next)) continue;
        const found = await decideAgain(ledger, this.caller, evening, next);
        if ("options" in found) {
          if (await ledger.entryWith(this.caller, next.key)) continue;
          if (!next.choice || !(await this.#carryOut(found, next.choice))) return found;
        } else if (refused?.basis === found.basis) {
          // The ledger has not moved, so the server has a reason of its own.
          return { key: next.key, command: found.command, saw: next.saw, options: {}, refusal: refused.reason };
        } else {
          const reason = await line.send(found.command, next.key, found.basis);
          refused = { basis: found.basis, reason: reason ?? "The server did not keep it." };
        }
      }
    });
  }

  /** Takes the GM's answer, perhaps for every later command that differs too. `comeBack` then goes on. */
  choose(question: Question, choice: Choice, forTheRest = false): Promise<void> {
    return this.#returning(async () => {
      const isOpen = (device: Device): boolean => device.evening?.waiting[0]?.key === question.key;
      if (forTheRest) await this.#device.write((device) => (isOpen(device) ? { type: "rest-chosen", choice } : []));
      if (!(await this.#carryOut(question, choice))) throw new Refusal("impossible", "It cannot be entered that way.");
    });
  }

  /** Gives a waiting command what it now lacks, such as dice. The GM is asked again, with what it would then do. */
  reword(key: string, command: TypedCommand): Promise<void> {
    return this.#device.write(() => ({ type: "command-agreed", key, agreement: { command, fingerprint: "" } }));
  }

  async #carryOut({ key, options }: Question, choice: Choice): Promise<boolean> {
    const option = options[choice];
    if (choice === "drop") await this.#settle({ type: "command-settled", key });
    else if (option) {
      const agreement = { command: option.command, fingerprint: option.fingerprint };
      await this.#device.write(() => ({ type: "command-agreed", key, agreement }));
    }
    return choice === "drop" || option !== undefined;
  }

  async #settleIfStored(ledger: Ledger, { key, eventIds }: Waiting): Promise<boolean> {
    const entry = await ledger.entryWith(this.caller, key);
    if (!entry) return false;
    const stored = new Map(entry.events.map(({ id }) => [undated(id), id]));
    const moves = eventIds.map((id) => [id, stored.get(undated(id)) ?? id]).filter(([was, is]) => was !== is);
    await this.#settle({ type: "command-settled", key, movedIds: Object.fromEntries(moves) });
    return true;
  }

  async #settle(event: DeviceEvent): Promise<void> {
    const base = (await this.#device.read()).evening?.base;
    await this.#device.write(() => event);
    if ((await this.#device.read()).evening) return;
    [this.#table, this.#servers] = [undefined, undefined];
    if (base) await this.#copy.release(base.stream);
  }

  async #tableNow(): Promise<Table> {
    const device = await this.#device.read();
    const base = device.evening?.base ?? (await this.#copy.base());
    const isOnBase = (other?: Base): boolean => other?.stream === base.stream && other.count === base.count;
    let table = this.#table;
    // An evening that was dropped whole leaves the base where it was.
    if (!table || !isOnBase(table.base) || table.evenings !== device.evenings) {
      const { evenings } = device;
      let own: Evening | undefined;
      const store = tablesStore(this.store, base, () => {
        if (device.evenings === evenings && isOnBase(device.evening?.base)) own = device.evening;
        return own?.entries ?? [];
      });
      table = { base, evenings, store, ledger: new Ledger(store, base.stream) };
    }
    this.#table = table;
    return table;
  }
}
