import { type Character, changed, type ExhaustionCause, type LossCause, score, withPoints } from "../character.ts";
import type { Signal } from "../conditions/machine.ts";
import type { Ability } from "../model/abilities.ts";
import type { Weather } from "../model/fields.ts";
import { signed } from "../model/wording.ts";
import { savesAtDisadvantage } from "../rules/exhaustion.ts";
import { grounds } from "../rules/grounds.ts";
import { conToll, diagnosis, findings, maxHp, penalty } from "../rules/harms.ts";
import { saveBonus } from "../rules/modifiers.ts";
import { SYSTEMS } from "../rules/systems.ts";
import { AT_ZERO_HP } from "../rules/zero-hit-points.ts";
import type { Rules } from "../schemas/settings.ts";
import type { Moment } from "./moment.ts";

interface QuietNight {
  readonly state: Character;
  readonly pounds: number | undefined;
  readonly pints: number | undefined;
  readonly weather: Weather;
}

export interface Save {
  readonly passed: boolean;
  readonly face: number;
  /** "a WILL save: 17 −3 against 15, failed" */
  readonly sentence: string;
}

/**
 * A character in the hands of the rules. A rule changes them, then says why with `explain`; everything since the last
 * explanation becomes one effect. `state` is replaced only when something really changes.
 */
export class CharacterInPlay {
  state: Character;
  /** A state that a day in town is known to leave as it is. */
  atRest: Character | undefined;
  /** A night in the field that is known to leave a state as it is. */
  quietNight: QuietNight | undefined;
  readonly #moment: Moment;
  #explained: Character;
  #examined: Character;
  #settled: Character;
  #rolls: string[] = [];
  #cause: string | undefined;

  constructor(state: Character, moment: Moment) {
    this.state = state;
    this.#explained = state;
    this.#examined = state;
    this.#settled = state;
    this.#moment = moment;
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
    return maxHp(this.state);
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

  tally(name: string): number {
    return this.state.tallies[name] ?? 0;
  }

  setTally(name: string, value: number): void {
    if (this.tally(name) === value) return;
    const { [name]: _, ...others } = this.state.tallies;
    this.update({ tallies: value === 0 ? others : { ...others, [name]: value } });
  }

  /** Adds one to a tally, and returns it. */
  count(name: string): number {
    this.setTally(name, this.tally(name) + 1);
    return this.tally(name);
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

  exhaust(cause: ExhaustionCause, levels: number): void {
    this.update({ exhaustion: [...this.state.exhaustion, ...Array<ExhaustionCause>(levels).fill(cause)] });
    if (cause === "hunger" || cause === "thirst") this.setTally(`still-${cause}`, 1);
  }

  heal(hp: number): void {
    const { state } = this;
    if (state.hp === state.profile.maxHp || state.breath?.choking) return;
    const most = this.maxHp;
    if (state.hp + hp < most) this.update({ hp: state.hp + hp });
    // Healed in full, they are short of nothing but what their CON still owes.
    else if (state.hp < most) this.update({ hp: most, subdued: conToll(state) });
  }

  /** Damage, with all that follows from it. `cause` is the earlier event behind it. */
  hurt(hp: number, rule: string, reason: string, cause?: string): void {
    const before = this.state.hp;
    this.#cause = cause;
    this.update({ hp: before - hp });
    this.examine(reason, cause, rule);
    if (!this.dead) SYSTEMS.sustenance[this.rules.sustenance].hurt?.(this, before);
    this.examine(undefined, cause);
    this.#cause = undefined;
  }

  signal(signal: Signal): void {
    const condition = this.state.condition.after(signal);
    if (condition !== this.state.condition) this.update({ condition });
  }

  roll(purpose: string, sides: number, poison: string | undefined = this.#cause, target?: number): number {
    const { day, cause, dice, dayLog } = this.#moment;
    const earlier = dice.findLast(
      (die) => die.character === this.id && die.purpose === purpose && die.sides === sides && die.poison === poison,
    );
    const key = { day, character: this.id, cause, poison, purpose, sides, ordinal: earlier ? earlier.ordinal + 1 : 0 };
    dice.push(key);
    const { face, id } = dayLog.roll(key, target);
    if (id) this.#rolls.push(id);
    return face;
  }

  save(kind: "will" | "con", dc: number): Save {
    return this.#save(`${kind.toUpperCase()} save`, saveBonus(this.state, kind), dc, false);
  }

  /** The one save on which a natural 20 always passes and a natural 1 always fails. */
  deathSave(bonus: number): Save {
    return this.#save("death save", bonus, this.state.profile.saves.death ?? this.rules.deathSave, true);
  }

  #save(purpose: string, ownBonus: number, dc: number, naturals: boolean): Save {
    const bonus = ownBonus + penalty(this.state);
    const target = naturals ? Math.max(2, Math.min(20, dc - bonus)) : dc - bonus;
    const faces = [this.roll(purpose, 20, undefined, target)];
    if (savesAtDisadvantage(this.state)) faces.push(this.roll(purpose, 20, undefined, target));
    const face = Math.min(...faces);
    const passed = face >= target;
    const rolled = faces.length > 1 ? `${face}, the lower of ${faces.join(" and ")},` : face;
    const sum = bonus === 0 ? rolled : `${rolled} ${signed(bonus)}`;
    return { passed, face, sentence: `a ${purpose} (${sum} against ${dc}, ${passed ? "passed" : "failed"})` };
  }

  /** Closes an effect: what changed since the last one, and why. */
  explain(rule: string, reason: string, cause: string | undefined = this.#cause): void {
    if (this.state === this.#explained && this.#rolls.length === 0) return;
    this.#settleHp();
    const { day, event, effects } = this.#moment;
    effects?.push({
      day,
      rule,
      reason,
      event,
      cause,
      rolls: [...this.#rolls],
      before: this.#explained,
      after: this.state,
    });
    this.#explained = this.state;
    if (this.#rolls.length > 0) this.#rolls = [];
  }

  /** Reports what the rules find to the condition machine. Without a reason, the findings are the reason. */
  examine(reason?: string, cause?: string, rule = "condition"): void {
    if (this.state === this.#examined && this.#rolls.length === 0) return;
    this.#settleHp();
    const was = this.#explained.condition;
    const condition = diagnosis(this.state);
    if (condition !== this.state.condition) this.update({ condition });
    if (reason !== undefined) this.explain(rule, reason, cause);
    else if (condition !== was) this.explain(rule, grounds(this.#examined, was, this.state), cause);
    this.#examined = this.state;
    this.#explained = this.state;
  }

  /** Only what kills: the rest waits until the day's healing is done. */
  examineForDeath(): void {
    if (this.state === this.#examined) return;
    const fatal = findings(this.state).some(({ symptom, figure }) => symptom === "fatal" && figure !== "hp");
    if (fatal) this.examine();
  }

  /** Lost CON takes hit points down to 0 at most, and gives back what it took. */
  #settleHp(): void {
    const { state } = this;
    const before = this.#settled;
    this.#settled = state;
    // The dead stay as they died, until they are revived.
    if (state === before || (state.condition.dead && before.condition.dead)) return;
    const toll = conToll(state);
    const tollBefore = conToll(before);
    const taken =
      toll > tollBefore ? Math.min(toll - tollBefore, Math.max(0, state.hp)) : Math.min(0, toll - state.subdued);
    const hp = Math.max(AT_ZERO_HP[state.rules.atZeroHp].floor, Math.min(maxHp(state), state.hp - taken));
    if (hp !== state.hp || taken !== 0) this.update({ hp, subdued: state.subdued + taken });
    this.#settled = this.state;
  }
}
