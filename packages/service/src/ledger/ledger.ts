import type { Entry } from "@waybread/core";
import {
  type AsOfQuery,
  type Caller,
  type CommandContext,
  entryFrom,
  founding,
  type Handled,
  type History,
  handle,
  handleAgain,
  headBefore,
  type Outcome,
  Refusal,
  textOfEntry,
  Viewpoint,
  type Work,
} from "@waybread/projections";
import pLimit from "p-limit";
import { Chain, type ChainStore, Damaged, linkHash } from "./chain.ts";
import type { CheckpointCache } from "./checkpoint-cache.ts";
import { contextAfter, digest } from "./command-context.ts";
import { Conflict, retryOnConflict } from "./conflict.ts";
import { CallerQueues, givingWay } from "./give-way.ts";
import { type Guards, handleGuarded, type Request } from "./guards.ts";
import { replayed, Unplayable } from "./unplayable.ts";

export interface SendOptions extends Guards {
  /** Store nothing, and answer with a `basis`. */
  readonly preview?: boolean | undefined;
  /** From a preview: refuse if the ledger has moved since, or the command is another. */
  readonly basis?: string | undefined;
  readonly idempotencyKey?: string | undefined;
}

function textOf(request: Request): string {
  return "fingerprint" in request ? request.fingerprint : JSON.stringify(request);
}

/** A GM may add a note to what they previewed, and is asked again for the table's dice. */
function basisOf(request: Request, { hash }: Head, isKeyed: boolean): string {
  const asked = { ...request, note: undefined, dice: undefined, partyDice: undefined };
  return linkHash(hash, textOf(asked) + (isKeyed ? " keyed" : ""));
}

function retryOf(caller: Caller, request: Request, key: string | undefined): Retry | undefined {
  return key === undefined ? undefined : { key: keyOf(caller, key), command: digest(textOf(request)) };
}

function keyOf(caller: Caller, key: string): string {
  return digest(`${caller.id} ${key}`);
}

/**
 * What a command's ids and dice are drawn from. A player's never come from their key, or whoever had once seen the
 * seed could choose them. Nor do those of a preview that had none, since it must get what it showed.
 */
function sourceOf(head: Head, caller: Caller, request: Request, basis?: string, retry?: Retry): string {
  const hadNoKey = basis !== undefined && basis === basisOf(request, head, false);
  if (basis !== undefined && !hadNoKey && basis !== basisOf(request, head, true))
    throw new Refusal("overtaken", "The ledger, or the command, has changed since that preview. Preview it again.");
  return retry && caller.role === "gm" && !hadNoKey ? retry.key : head.hash;
}

/** What a command would store after the history `before` and its last `hash`. */
export interface Decided extends Handled {
  readonly before: History;
  readonly hash: string;
  readonly basis: string;
}

/** A history, and the hash of its last entry. */
interface Head {
  readonly history: History;
  readonly hash: string;
}

type Retry = NonNullable<Entry["retry"]>;

function isWork<Answer>(answer: Answer | Work<Answer>): answer is Work<Answer> {
  return (answer as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag] === "Generator";
}

function contextOf({ journal }: History, source: string, caller: Caller): CommandContext {
  return contextAfter(founding(journal)?.seed ?? "", source, caller);
}

/**
 * One open campaign, and the only way to write to it: catch up, decide, append, publish. A history never changes, so
 * reads and previews work on the latest one for as long as they need, and wait for no command.
 */
export class Ledger {
  /** Each is called once new entries, this process's or another's, can be read. */
  readonly listeners = new Set<() => void>();
  /** Commands are decided one at a time, so that they race only with other processes'. */
  readonly #commands = pLimit(1);
  /** Whatever moves the chain, and the head with it. */
  readonly #storeAccess = pLimit(1);
  readonly #questions = new CallerQueues();
  /** Positions, by idempotency key. */
  readonly #retries = new Map<string, number>();
  #chain: Chain;
  #head: Head | undefined;
  #unplayable: Unplayable | undefined;

  constructor(
    private readonly store: ChainStore,
    readonly stream: string,
    /** Is waited for after each command that this process stores. It must not throw. */
    private readonly afterCommand?: (history: History) => Promise<void>,
    readonly cache?: CheckpointCache,
  ) {
    this.#chain = new Chain(store, stream);
  }

  /**
   * Looks at the campaign as a caller may see it, with everything that any process has stored. Long work gives way to
   * other callers, and is dropped once `hasLeft` says that nobody is waiting for it.
   */
  async read<Answer>(
    caller: Caller,
    { asOf }: AsOfQuery,
    look: (view: Viewpoint) => Answer | Work<Answer>,
    hasLeft?: () => boolean,
  ): Promise<Answer> {
    const present = Viewpoint.of((await this.#catchUp()).history, caller);
    const run = <Result>(work: Work<Result>): Promise<Result> => this.#questions.run(caller.id, work, hasLeft);
    const answer = look(asOf === undefined ? present : await run(present.asOf(present.positionOf(asOf))));
    return isWork(answer) ? run(answer) : answer;
  }

  /** Stores a command as one entry, or throws a `Refusal` and stores nothing. */
  async send(caller: Caller, request: Request, terms: SendOptions = {}): Promise<Outcome> {
    const { preview, basis, idempotencyKey } = terms;
    if (caller.role !== "gm" && (preview || basis)) throw new Refusal("forbidden", "Only a GM can preview.");
    if (preview) {
      const decided = await this.decide(caller, request, { basis, idempotencyKey });
      return { ...decided.outcome, basis: decided.basis };
    }
    const retry = retryOf(caller, request, idempotencyKey);
    const outcome = await this.#commands(() =>
      retryOnConflict(() =>
        this.#store(caller, request, terms, retry).catch((error) => this.#undoUnplayable(error, caller, request)),
      ),
    );
    return outcome ?? this.#answerAgain(caller, request, retry as Retry);
  }

  /** What sending a command would store, were the ledger not to move. It stores nothing. */
  async decide(caller: Caller, request: Request, terms: SendOptions): Promise<Decided> {
    const head = await this.#catchUp();
    const retry = retryOf(caller, request, terms.idempotencyKey);
    // A key that is spent has had its ids.
    const unspent = retry && this.#retries.has(retry.key) ? undefined : retry;
    const source = sourceOf(head, caller, request, terms.basis, unspent);
    const context = { ...contextOf(head.history, source, caller), retry };
    const handled = await this.#questions.run(caller.id, handleGuarded(head.history, request, context, terms));
    return { ...handled, before: head.history, hash: head.hash, basis: basisOf(request, head, source !== head.hash) };
  }

  /** The entry of the command that a caller sent with that key, if it is stored. */
  async entryWith(caller: Caller, key: string): Promise<Entry | undefined> {
    const { history } = await this.#catchUp();
    const position = this.#retries.get(keyOf(caller, key));
    return position === undefined ? undefined : history.journal.entries.at(position);
  }

  /** Keeps its checkpoints, for the next start. */
  async saveCache(): Promise<void> {
    if (this.#head) await this.cache?.save(this.#head.history, this.#head.hash);
  }

  /** Takes in what other processes have stored, and tells the listeners. */
  async refresh(): Promise<void> {
    await this.#catchUp();
  }

  /** Gives nothing if the command is stored already. */
  async #store(caller: Caller, request: Request, terms: SendOptions, retry?: Retry): Promise<Outcome | undefined> {
    const head = await this.#catchUp();
    if (retry && this.#retries.has(retry.key)) return undefined;
    const context = { ...contextOf(head.history, sourceOf(head, caller, request, terms.basis, retry), caller), retry };
    const { entries, history, outcome } = await givingWay(handleGuarded(head.history, request, context, terms));
    await this.#storeAccess(async () => {
      if (this.#head !== head) throw new Conflict();
      await this.#chain.append(entries.map(textOfEntry));
      this.#advance(history, entries);
    });
    await this.afterCommand?.(history);
    return outcome;
  }

  #undoUnplayable(error: unknown, caller: Caller, request: Request): Promise<Outcome> {
    if (!(error instanceof Unplayable)) throw error;
    return this.#storeAccess(async () => {
      if (this.#unplayable !== error) throw new Conflict();
      const [entry, outcome] = error.undoneBy(request, contextAfter("", this.#chain.hash, caller));
      await this.#chain.append([JSON.stringify(entry)]);
      this.#unplayable = undefined;
      return outcome;
    });
  }

  async #answerAgain(caller: Caller, request: Request, retry: Retry): Promise<Outcome> {
    const { history } = await this.#catchUp();
    const position = this.#retries.get(retry.key) ?? 0;
    const { id, at, author, retry: first } = history.journal.entries.at(position) as Entry;
    if (first?.command !== retry.command)
      throw new Refusal("impossible", "That idempotency key was already used for a different command.");
    const hash = (await this.#chain.hashAt(headBefore(history, position))) ?? "";
    const keyed = contextOf(history, retry.key, { ...caller, ...author });
    const context = keyed.chance.entryId === id ? keyed : contextOf(history, hash, keyed.caller);
    const again = handleAgain(Viewpoint.of(history, caller), position, (then) =>
      handle(then, request, { ...context, at, retry }),
    );
    return this.#questions.run(caller.id, again);
  }

  #catchUp(): Promise<Head> {
    return this.#storeAccess(async () => {
      let head = this.#head ?? (await this.#open());
      for await (const page of this.#chain.unread()) {
        const entries = page.map(({ text }) => entryFrom(text));
        if (entries.length === 0) continue;
        const history = await givingWay(head.history.after(entries)).catch(() => undefined);
        if (!history) return this.#open();
        head = this.#advance(history, entries);
      }
      return head;
    });
  }

  async #open(): Promise<Head> {
    if (this.#unplayable && !(await this.#chain.hashAt(this.#chain.position))) throw this.#unplayable;
    [this.#chain, this.#head, this.#unplayable] = [new Chain(this.store, this.stream), undefined, undefined];
    const entries = await readEntries(this.#chain);
    const history =
      (await this.cache?.history(entries, this.#chain)) ??
      (await replayed(entries).catch((error: Unplayable) => {
        this.#unplayable = error;
        throw error;
      }));
    return this.#advance(history, entries);
  }

  /** The one moment at which the campaign changes for its readers: when `entries` are known to be stored. */
  #advance(history: History, entries: readonly Entry[]): Head {
    const first = history.journal.entries.length - entries.length;
    for (const [index, { retry }] of entries.entries()) if (retry) this.#retries.set(retry.key, first + index);
    this.#head = { history, hash: this.#chain.hash };
    for (const grown of this.listeners) grown();
    return this.#head;
  }
}

export async function readEntries(chain: Chain): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const page of chain.unread()) for (const { text } of page) entries.push(entryFrom(text));
  if (entries.length === 0) throw new Damaged("Entry 1 is missing: the campaign's stream is empty.");
  return entries;
}
