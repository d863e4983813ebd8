import pLimit from "p-limit";
import { ERASED, type Store } from "../store/store.ts";
import { Chain } from "./chain.ts";
import { retryOnConflict } from "./conflict.ts";

/** A small stream that is no campaign's, such as the list of campaigns, folded into a state. */
export class Aggregate<Event extends { readonly type: string }, State> {
  readonly #inTurn = pLimit(1);
  #chain: Chain;
  #state: State;
  /** How far it had read when it last met an entry that was newly erased. */
  #erasedUpTo = 0;

  /** `evolve` changes the state in place. */
  constructor(
    private readonly store: Store,
    private readonly stream: string,
    private readonly initial: State,
    private readonly evolve: (state: State, event: Event) => void,
  ) {
    [this.#chain, this.#state] = [new Chain(store, stream), structuredClone(initial)];
  }

  /** The state, with everything that any process has stored. */
  read(): Promise<State> {
    return this.#inTurn(() => this.#catchUp());
  }

  /** Stores the events that `decide` makes of the latest state, as one entry. It is asked again after a lost race. */
  write(decide: (state: State) => Event | Event[]): Promise<void> {
    return this.#inTurn(() =>
      retryOnConflict(async () => {
        const events = [decide(await this.#catchUp())].flat() as Event[];
        if (events.length === 0) return;
        await this.#chain.append([JSON.stringify({ at: new Date().toISOString(), events })]);
        for (const event of events) this.evolve(this.#state, event);
      }),
    );
  }

  /** Erases the entries that are only about something which is over, where the store can. */
  erase(isOver: (events: readonly Event[], state: State) => boolean): Promise<void> {
    return this.#inTurn(async () => {
      const state = await this.#catchUp();
      const entries: Event[][] = [];
      for await (const page of this.store.read(this.stream, 0))
        for (const { text } of page) entries.push(JSON.parse(text).events);
      const positions = entries
        .slice(0, this.#chain.position)
        .flatMap((events, position) => (events.length > 0 && isOver(events, state) ? position : []));
      if (positions.length > 0) await this.store.erase?.(this.stream, positions);
    });
  }

  async #catchUp(): Promise<State> {
    for await (const page of this.#chain.unread()) {
      // The state may hold the start of something whose end has been erased, so it is folded afresh.
      if (this.#chain.position > this.#erasedUpTo && page.some(({ text }) => text === ERASED)) {
        this.#erasedUpTo = this.#chain.position;
        [this.#chain, this.#state] = [new Chain(this.store, this.stream), structuredClone(this.initial)];
        return this.#catchUp();
      }
      for (const { text } of page) for (const event of JSON.parse(text).events) this.evolve(this.#state, event);
    }
    return this.#state;
  }
}
