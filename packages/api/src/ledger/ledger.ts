import { EventEmitter } from "node:events";
import type { Command, Entry } from "@waybread/core";
import {
  type AsOfQuery,
  type Caller,
  decide,
  founding,
  History,
  type Outcome,
  outcomeOfEntry,
  Refusal,
  Viewpoint,
} from "@waybread/projections";
import pLimit from "p-limit";
import type { Store } from "../stores/store.ts";
import { Chain, Damaged, linkHash } from "./chain.ts";
import { retryOnConflict } from "./conflict.ts";
import { digest, occasionAfter } from "./occasion.ts";

export interface Terms {
  /** Store nothing, and answer with a `basis`. */
  readonly preview?: boolean | undefined;
  /** From a preview: refuse if the ledger has moved since, or the command is another. */
  readonly basis?: string | undefined;
  readonly idempotencyKey?: string | undefined;
}

/** A command that is worked out from the campaign as it stands when its turn comes, as an import's is. */
export interface Plan {
  /** The same for a retry, and different for anything else. */
  readonly fingerprint: string;
  plan(view: Viewpoint): Command;
}

/** A GM may add a note to what they previewed, and is asked again for the table's dice. */
function basisOf(wish: Command | Plan, { hash }: Chain): string {
  return linkHash(
    hash,
    "plan" in wish ? wish.fingerprint : JSON.stringify({ ...wish, note: undefined, dice: undefined }),
  );
}

/** One open campaign, and the only way to write to it: catch up, decide, append, apply, publish. */
export class Ledger {
  /** `grown` is emitted once new entries, this process's or another's, can be read. */
  readonly news = new EventEmitter<{ grown: [] }>().setMaxListeners(0);
  readonly #inTurn = pLimit(1);
  /** Positions, by idempotency key. */
  readonly #retries = new Map<string, number>();
  #open: { readonly chain: Chain; readonly history: History } | undefined;

  constructor(
    private readonly store: Store,
    readonly stream: string,
  ) {}

  /** Looks at the campaign as a caller may see it, with everything that any process has stored. */
  read<Answer>(caller: Caller, { asOf }: AsOfQuery, look: (view: Viewpoint) => Answer): Promise<Answer> {
    return this.#inTurn(async () => {
      const { history } = await this.#catchUp();
      const view = Viewpoint.of(history, caller);
      return asOf === undefined ? look(view) : view.asOf(view.positionOf(asOf), look);
    });
  }

  /** Stores a command as one entry, or throws a `Refusal` and stores nothing. */
  send(caller: Caller, wish: Command | Plan, { preview, basis, idempotencyKey }: Terms = {}): Promise<Outcome> {
    if (caller.role !== "gm" && (preview || basis))
      return Promise.reject(new Refusal("forbidden", "Only a GM can preview."));
    const retry =
      idempotencyKey === undefined || preview
        ? undefined
        : {
            key: digest(`${caller.id} ${idempotencyKey}`),
            command: digest("plan" in wish ? wish.fingerprint : JSON.stringify(wish)),
          };

    return this.#inTurn(() =>
      retryOnConflict(async () => {
        const { chain, history } = await this.#catchUp();
        const repeated = retry && this.#repeat(history, caller, retry);
        if (repeated) return repeated;
        if (basis !== undefined && basis !== basisOf(wish, chain)) {
          throw new Refusal(
            "overtaken",
            "The ledger, or the command, has changed since that preview. Preview it again.",
          );
        }
        const command = "plan" in wish ? wish.plan(Viewpoint.of(history, caller)) : wish;
        const occasion = occasionAfter(founding(history.journal)?.seed ?? "", chain.hash, caller);
        const { entry, outcome, apply } = decide(history, command, { ...occasion, retry });
        if (preview) return { ...outcome, basis: basisOf(wish, chain) };

        await chain.append([JSON.stringify(entry)]);
        this.#remember(entry, history.journal.entries.length);
        apply();
        this.news.emit("grown");
        return outcome;
      }),
    );
  }

  /** Takes in what other processes have stored, and tells the listeners. */
  async refresh(): Promise<void> {
    await this.#inTurn(() => this.#catchUp());
  }

  #repeat(history: History, caller: Caller, retry: NonNullable<Entry["retry"]>): Outcome | undefined {
    const position = this.#retries.get(retry.key);
    if (position === undefined) return undefined;
    if (history.journal.entries[position]?.retry?.command !== retry.command) {
      throw new Refusal("impossible", "That idempotency key was already used for a different command.");
    }
    return outcomeOfEntry(Viewpoint.of(history, caller), position);
  }

  async #catchUp(): Promise<{ readonly chain: Chain; readonly history: History }> {
    if (!this.#open) this.#open = await this.#load();
    else {
      const { chain, history } = this.#open;
      for await (const page of chain.unread())
        this.#apply(
          history,
          page.map(({ text }) => text),
        );
    }
    return this.#open;
  }

  async #load(): Promise<{ readonly chain: Chain; readonly history: History }> {
    const chain = new Chain(this.store, this.stream);
    const entries = await readEntries(chain);
    for (const [position, entry] of entries.entries()) this.#remember(entry, position);
    return { chain, history: new History(entries) };
  }

  #remember({ retry }: Entry, position: number): void {
    if (retry) this.#retries.set(retry.key, position);
  }

  #apply(history: History, texts: readonly string[]): void {
    for (const text of texts) {
      const entry: Entry = JSON.parse(text);
      this.#remember(entry, history.journal.entries.length);
      history.apply(entry);
    }
    if (texts.length > 0) this.news.emit("grown");
  }
}

export async function readEntries(chain: Chain): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const page of chain.unread()) {
    for (const { text } of page) entries.push(JSON.parse(text));
  }
  if (entries.length === 0) throw new Damaged(0, "Entry 1 is missing: the campaign's stream is empty.");
  return entries;
}
