import { initialTransition, type SnapshotFrom, transition } from "xstate";
import { CONDITIONS, type ConditionName, conditionMachine, type Signal } from "./machine.ts";

type Snapshot = SnapshotFrom<typeof conditionMachine>;

/**
 * One state of the machine. Each is made once and remembers the machine's answers, since `transition` is far slower
 * than replaying an event.
 */
export class Condition {
  static readonly #known = new Map<string, Condition>();
  static readonly WELL: Condition = Condition.#of(initialTransition(conditionMachine)[0]);

  /** The machine's state value, as text. */
  readonly state: string;
  /** All that hold, gravest first. */
  readonly names: readonly ConditionName[];
  readonly dead: boolean;
  /** Unable to feed themselves. */
  readonly helpless: boolean;
  readonly petrified: boolean;
  readonly #snapshot: Snapshot;
  readonly #next = new Map<Signal, Condition>();

  private constructor(state: string, snapshot: Snapshot) {
    this.state = state;
    this.#snapshot = snapshot;
    const tagged = CONDITIONS.filter((name) => snapshot.hasTag(name));
    const impaired = CONDITIONS.slice(0, CONDITIONS.indexOf("conscious")).some((name) => tagged.includes(name));
    this.names = impaired ? tagged : ["conscious", ...tagged];
    this.dead = this.is("dead");
    this.petrified = this.is("petrified");
    this.helpless = this.dead || this.is("unconscious") || this.is("immobile") || this.is("listless");
  }

  static #of(snapshot: Snapshot): Condition {
    const state = JSON.stringify(snapshot.value);
    const condition = Condition.#known.get(state) ?? new Condition(state, snapshot);
    Condition.#known.set(state, condition);
    return condition;
  }

  is(name: ConditionName): boolean {
    return this.names.includes(name);
  }

  after(signal: Signal): Condition {
    let next = this.#next.get(signal);
    if (!next) {
      next = Condition.#of(transition(conditionMachine, this.#snapshot, { type: signal })[0]);
      this.#next.set(signal, next);
    }
    return next;
  }
}
