import type { Ability } from "../model/abilities.ts";
import { type Character, changed, type LossCause, score, withPoints } from "../model/character.ts";
import { conToll } from "../model/modifiers.ts";
import type { Rules } from "../model/rules.ts";
import { type StateField, without } from "../model/state-field.ts";
import type { Recovery, SheetReader } from "./sheet-reader.ts";

/** A character as a rule reads and changes them. `state` is replaced only when something really changes. */
export class WorkingSheet<Reader extends SheetReader> {
  #settled: Character;

  constructor(
    public state: Character,
    readonly reader: Reader,
  ) {
    this.#settled = state;
  }

  get id(): string {
    return this.state.id;
  }

  get name(): string {
    return this.state.profile.name;
  }

  get rules(): Rules {
    return this.state.rules;
  }

  get dead(): boolean {
    return this.state.condition.dead;
  }

  get maxHp(): number {
    return this.reader.maxHp(this.state);
  }

  score(ability: Ability): number {
    return score(this.state, ability);
  }

  normal(ability: Ability): number {
    return this.state.profile.abilities[ability];
  }

  update(changes: Partial<Character>): void {
    this.state = changed(this.state, changes);
  }

  get<Value>(field: StateField<Value>): Value {
    return field.of(this.state);
  }

  set<Value>(field: StateField<Value>, value: NoInfer<Value>): void {
    const mechanics = field.in(this.state.mechanics, value);
    if (mechanics !== this.state.mechanics) this.update({ mechanics });
  }

  /** Changes each item of a list. */
  revise<Item>(field: StateField<readonly Item[]>, change: (item: Item) => NoInfer<Item>): void {
    this.set(field, this.get(field).map(change));
  }

  drop<Item>(field: StateField<readonly Item[]>, goes: (item: Item) => boolean): void {
    this.set(field, without(this.get(field), goes));
  }

  /** Adds one to a count, and returns it. */
  count(field: StateField<number>): number {
    this.set(field, this.get(field) + 1);
    return this.get(field);
  }

  /** A score stops at 0, and loss past that is not recorded. */
  lose(cause: LossCause, ability: Ability, points: number): void {
    const taken = Math.min(points, this.score(ability));
    if (taken > 0) this.update({ losses: withPoints(this.state.losses, cause, ability, taken) });
  }

  regain(cause: LossCause, ability: Ability, points: number): void {
    const losses = withPoints(this.state.losses, cause, ability, -Math.max(0, points));
    if (losses !== this.state.losses) this.update({ losses });
  }

  isBlocked(recovery: Recovery): boolean {
    return this.reader.blocked(this.state, recovery) !== undefined;
  }

  heal(hp: number): void {
    const { state } = this;
    if (state.hp === state.profile.maxHp || this.isBlocked("healing")) return;
    const most = this.maxHp;
    if (state.hp + hp < most) this.update({ hp: state.hp + hp });
    // Healed in full, they are short of nothing but what their CON still owes.
    else if (state.hp < most) this.update({ hp: most, subdualHp: conToll(state) });
  }

  /** Lost CON takes hit points down to 0 at most, and gives back what it took. */
  protected settleHp(): void {
    const { state } = this;
    const before = this.#settled;
    this.#settled = state;
    // The dead stay as they died, until they are revived.
    if (state === before || (state.condition.dead && before.condition.dead)) return;
    const toll = conToll(state);
    const tollBefore = conToll(before);
    const taken =
      toll > tollBefore ? Math.min(toll - tollBefore, Math.max(0, state.hp)) : Math.min(0, toll - state.subdualHp);
    const hp = Math.max(this.reader.lowestHp(state), Math.min(this.reader.maxHp(state), state.hp - taken));
    if (hp !== state.hp || taken !== 0) this.update({ hp, subdualHp: state.subdualHp + taken });
    this.#settled = this.state;
  }
}
