import type { Character } from "../model/character.ts";
import type { Condition } from "../model/conditions/condition.ts";
import type { Signal } from "../model/conditions/machine.ts";
import { type Amount, rollSigned } from "../model/dice.ts";
import type { Circumstances, Party } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import { conditionReason } from "./condition-reason.ts";
import type { RuleEffect } from "./day-log.ts";
import type { Moment } from "./moment.ts";
import type { SheetReader } from "./sheet-reader.ts";
import type { GatheredSteps } from "./steps.ts";
import { WorkingSheet } from "./working-sheet.ts";

/** As much of the rulebook as one character needs. */
export interface CharacterRules extends SheetReader {
  featuresOf(rules: Rules): string[];
  stepsUnder(rules: Rules): GatheredSteps<CharacterInPlay>;
}

/** How many wounds may be answered one inside another. */
const MOST_NESTED = 12;

interface QuietNight {
  readonly state: Character;
  readonly pounds: number | undefined;
  readonly pints: number | undefined;
  readonly day: Circumstances;
}

/**
 * Keeps account of why a character changes. A rule changes them, then says why with `explain`; everything since the
 * last explanation becomes one effect, with its dice and the event behind it.
 */
export class CharacterInPlay extends WorkingSheet<CharacterRules> {
  /** A state that a day in town is known to leave as it is. */
  unchangedByTown: Character | undefined;
  /** A state that a whole day's hours are known to leave as it is. */
  unchangedByHours: Character | undefined;
  /** A night in the field that is known to leave a state as it is. */
  quietNight: QuietNight | undefined;
  /** The steps of the mechanics, under their rules. */
  steps: GatheredSteps<CharacterInPlay>;
  /** Whether the time that is passing comes after the 24th hour, to settle what runs by rounds. */
  dayIsOver = false;
  readonly #moment: Moment;
  #explained: Character;
  #examined: Character;
  #rolls: string[] = [];
  #cause: string | undefined;
  #nested = 0;
  readonly #waiting: (() => void)[] = [];
  #beat: { readonly origin: string; readonly beat: string } | undefined;

  constructor(state: Character, moment: Moment, reader: CharacterRules) {
    super(state, reader);
    this.steps = reader.stepsUnder(state.rules);
    this.#explained = state;
    this.#examined = state;
    this.#moment = moment;
  }

  /** Nothing in town. */
  get party(): Party | undefined {
    return this.state.party === null ? undefined : this.#moment.parties.get(this.state.party);
  }

  /** The earlier event behind what is now befalling them. */
  get cause(): string | undefined {
    return this.#cause;
  }

  playBy(rules: Rules): void {
    this.update({ rules });
    this.steps = this.reader.stepsUnder(rules);
  }

  /** Damage, with all that follows from it. `cause` is the earlier event behind it. */
  hurt(hp: number, rule: string, reason: string, cause: string | undefined = this.#cause): void {
    const before = this.state.hp;
    const outerCause = this.#cause;
    this.#cause = cause;
    this.update({ hp: before - hp });
    this.examine(reason, cause, rule);
    for (const step of this.steps.hurt) if (!this.dead) step(this, before, hp);
    this.examine(undefined, cause);
    this.#cause = outerCause;
  }

  /**
   * Does something on account of an earlier event, which its effects then name. Its dice are keyed by that event and
   * by `beat`, and not by whatever is being played, so they stay the same however the time is cut up.
   */
  because(origin: string, beat: string, act: () => void): void {
    const outerCause = this.#cause;
    const outerBeat = this.#beat;
    this.#moment.dayLog.beaten?.();
    this.#cause = origin;
    this.#beat = { origin, beat };
    act();
    this.#cause = outerCause;
    this.#beat = outerBeat;
  }

  /** Does what a wound sets off, which may wound again. Deep in such a chain it waits its turn, to spare the stack. */
  setOff(act: () => void): void {
    if (this.#nested === MOST_NESTED) return void this.#waiting.push(act);
    this.#nested++;
    act();
    while (this.#nested === 1 && this.#waiting.length > 0) this.#waiting.pop()?.();
    this.#nested--;
  }

  signal(signal: Signal): void {
    this.#become(this.state.condition.after(signal));
  }

  #become(condition: Condition): void {
    const was = this.state.condition;
    if (condition === was) return;
    this.update({ condition });
    if (condition.helpless !== was.helpless || condition.dead !== was.dead)
      this.#moment.dayLog.turned?.(this.id, this.#moment.day);
  }

  /** `origin` is the earlier event behind the die, and `target` the face that a save needs. */
  roll(
    purpose: string,
    sides: number,
    origin: string | undefined = this.#cause,
    target?: number,
    remark?: string,
  ): number {
    const cause = this.#beat?.origin ?? this.#moment.cause;
    const beat = this.#beat?.beat;
    const poison = beat === undefined ? origin : undefined;
    const key = this.#moment.nextDie({ character: this.id, cause, poison, beat, purpose, sides });
    const { face, id } = this.#moment.dayLog.roll(remark ? { ...key, remark } : key, target, this.#moment.event);
    if (id) this.#rolls.push(id);
    return face;
  }

  /** A number as it is, or the total of some dice, which is never below 0. */
  rollAmount(purpose: string, amount: Amount): number {
    const total = rollSigned(amount, (sides) => this.roll(purpose, sides));
    return Math.max(0, total);
  }

  /** Closes an effect: what changed since the last one, and why. */
  explain(rule: string, reason: string, cause: string | undefined = this.#cause): void {
    if (this.state === this.#explained && this.#rolls.length === 0) return;
    this.settleHp();
    this.#moment.effects?.push(this.#effect(rule, reason, cause));
    this.#explained = this.state;
    if (this.#rolls.length > 0) this.#rolls = [];
  }

  /** Examines them, and puts a line in the journal even if nothing on their sheet has changed. */
  tell(rule: string, line: string, cause: string | undefined = this.#cause): void {
    const { effects } = this.#moment;
    const count = effects?.length;
    this.examine(line, cause, rule);
    const closed = effects?.length === count ? undefined : effects?.pop();
    effects?.push({ ...(closed ?? { ...this.#effect(rule, line, cause), before: this.state }), told: true });
  }

  #effect(rule: string, reason: string, cause: string | undefined): RuleEffect {
    const { day, event } = this.#moment;
    return { day, rule, reason, event, cause, rolls: [...this.#rolls], before: this.#explained, after: this.state };
  }

  /** Something about them needs the GM, so time that is passing with `stop` ends here. `text` names them. */
  alert(text: string, cause?: string): void {
    this.#moment.reports.push({ text, cause, character: this.id, stops: "if-asked" });
  }

  /** Reports what the rules find to the condition machine. Without a reason, the findings are the reason. */
  examine(reason?: string, cause?: string, rule = "condition"): void {
    if (this.state === this.#examined && this.#rolls.length === 0) return;
    this.settleHp();
    const was = this.#explained.condition;
    const condition = this.reader.diagnosis(this.state);
    this.#become(condition);
    if (reason !== undefined) this.explain(rule, reason, cause);
    else if (condition !== was)
      this.explain(rule, conditionReason(this.reader, this.#examined, was, this.state), cause);
    this.#examined = this.state;
    this.#explained = this.state;
  }

  /** Only what kills: the rest waits until the day's healing is done. */
  examineForDeath(): void {
    if (this.state === this.#examined) return;
    const fatal = this.reader
      .findings(this.state)
      .some(({ condition, figure }) => condition === "dead" && figure !== "hp");
    if (fatal) this.examine();
  }
}
