import { type Character, changed } from "../model/character.ts";
import { type Condition, type ConditionName, PLAIN_TO_SEE } from "../model/conditions/condition.ts";
import { conToll } from "../model/modifiers.ts";
import { usualNeed } from "../model/needs.ts";
import type { Circumstances, Provision } from "../model/party.ts";
import { type StateField, without } from "../model/state-field.ts";
import { type Gathered, gather } from "./gather.ts";
import type { DailyIntake } from "./steps.ts";

/** One term of a sum on the sheet. */
export interface Term {
  readonly label: string;
  readonly amount: number;
}

/** A condition that a rule finds on examining a character, for as long as its cause lasts. */
export interface Finding {
  readonly condition: ConditionName;
  readonly reason: string;
  /** The reason as it reads later, when its number has moved. */
  readonly restate?: (later: Character) => string;
  /** The figure on the sheet that is behind it. */
  readonly figure?: string;
  /** The events that are behind it. */
  readonly origins?: readonly (string | undefined)[];
}

/** A line on the card about something that is running its course. */
export interface Running {
  readonly kind: string;
  readonly text: string;
  /** The event behind it, by which a GM is told that it is secret. */
  readonly origin?: string | undefined;
  /** It moves on with each round, so the table wants to pass them one by one. */
  readonly everyRound?: true;
  /** The command that would end it. */
  readonly command?: string;
  /** The fields with which that command ends this one alone. */
  readonly with?: Readonly<Record<string, string>>;
}

/** What can be held back: any `healing` at all, or what rest gives back of `hp`, `abilities` or `exhaustion`. */
export type Recovery = "healing" | "hp" | "abilities" | "exhaustion";

/** What multiplies a daily need, and for how long it is known to. */
export interface NeedAhead {
  readonly factor: number;
  readonly seconds: number;
}

/** Damage that is still to come. */
export interface Threat {
  readonly damage: number;
  /** The most of it that can come at once. */
  readonly blow: number;
}

/** The day that someone is living. */
export interface Today extends Circumstances {
  /** Themselves included; nobody in town. */
  readonly company: readonly Character[];
  /** What they will have had, once the standing orders are served. */
  readonly byNight: DailyIntake;
}

/** Tells whether an event, given by its first id, is secret. */
export type IsSecret = (origin: string | undefined) => boolean;

/**
 * What a mechanic reads off a character. These are asked whichever systems are in force, so that harm from before a
 * change of rules still tells.
 */
export interface Readings {
  /** What it takes off all rolls. */
  penalties?(character: Character, reader: SheetReader): readonly Term[];
  /** What it takes off a maximum of `maxHp`. */
  maxHpCuts?(character: Character, maxHp: number, reader: SheetReader): readonly Term[];
  /** What it adds to a figure of another mechanic. */
  addsTo?(figure: string, character: Character): readonly Term[];
  findings?(character: Character, reader: SheetReader): readonly Finding[];
  /** What it multiplies their daily need by. */
  needFactor?(character: Character, provision: Provision, day: Circumstances): number;
  /** Those of its factors that come from what ails them, for planning the days after this one. */
  needsAhead?(character: Character, provision: Provision): readonly NeedAhead[];
  /** Hit points go no lower. */
  lowestHp?(character: Character): number;
  savesAtDisadvantage?(character: Character, reader: SheetReader): boolean;
  /** Why a recovery is held back, if it is: "without air". */
  blocks?(character: Character, recovery: Recovery): string | undefined;
  /** What the rules are holding back from them today, and why, for the card. */
  heldBack?(character: Character, today: Today, reader: SheetReader): readonly string[];
  couldDieOf?(character: Character, threat: Threat, reader: SheetReader): boolean;
  /** What must be settled round by round before they can spend hours, or go to town: "is without air". */
  emergency?(character: Character): string | undefined;
  /** What the table has to apply for itself. */
  reminders?(character: Character, reader: SheetReader): readonly string[];
  running?(character: Character): readonly Running[];
  /** The character without what secret events gave them; the same one if they gave nothing. */
  withoutSecrets?(character: Character, isSecret: IsSecret): Character;
}

// biome-ignore format: one list
const READINGS = {
  penalties: 1, maxHpCuts: 1, addsTo: 1, findings: 1, needFactor: 1, needsAhead: 1, lowestHp: 1,
  savesAtDisadvantage: 1, blocks: 1, heldBack: 1, couldDieOf: 1, emergency: 1, reminders: 1, running: 1,
  withoutSecrets: 1,
} as const;

export function total(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + term.amount, 0);
}

/** For a mechanic that keeps a list, each item with the event behind it. */
export function withoutSecretsIn<Item extends { readonly origin: string | undefined }>(
  field: StateField<readonly Item[]>,
  character: Character,
  isSecret: IsSecret,
): Character {
  const open = without(field.of(character), ({ origin }) => isSecret(origin));
  if (open === field.of(character)) return character;
  return changed(character, { mechanics: field.in(character.mechanics, open) });
}

/** Adds up what all the mechanics read off a character. */
export class SheetReader<Mechanic extends Readings = Readings> {
  readonly #readings: Gathered<Readings>;

  constructor(protected readonly mechanics: readonly Mechanic[]) {
    this.#readings = gather<Readings>(mechanics, READINGS);
  }

  /** As `flatMap`, which is several times slower. */
  #all<Item>(readings: readonly ((of: Character, reader: SheetReader) => readonly Item[])[], of: Character): Item[] {
    const all: Item[] = [];
    for (const read of readings) {
      const items = read(of, this);
      if (items.length > 0) all.push(...items);
    }
    return all;
  }

  penalties(character: Character): Term[] {
    return this.#all(this.#readings.penalties, character).filter((term) => term.amount !== 0);
  }

  penalty(character: Character): number {
    return total(this.#all(this.#readings.penalties, character));
  }

  /** What comes off their normal maximum, which never goes below 1. */
  maxHpCuts(character: Character): Term[] {
    const terms: Term[] = [];
    let left = character.profile.maxHp;
    const cut = ({ label, amount }: Term): void => {
      const taken = Math.min(-amount, left - 1);
      if (taken > 0) terms.push({ label, amount: -taken });
      left -= taken;
    };
    cut({ label: "lost CON", amount: -conToll(character) });
    for (const cuts of this.#readings.maxHpCuts) cuts(character, left, this).forEach(cut);
    return terms;
  }

  maxHp(character: Character): number {
    return character.profile.maxHp + total(this.maxHpCuts(character));
  }

  /** In thousandths of a pound or pint. */
  dailyNeed(character: Character, provision: Provision, day: Circumstances): number {
    let need = usualNeed(character, provision, day.weather);
    for (const factor of this.#readings.needFactor) need *= factor(character, provision, day);
    return Math.round(need);
  }

  needsAhead(character: Character, provision: Provision): NeedAhead[] {
    return this.#readings.needsAhead.flatMap((read) => read(character, provision));
  }

  lowestHp(character: Character): number {
    return this.#readings.lowestHp.reduce((most, read) => Math.max(most, read(character)), Number.NEGATIVE_INFINITY);
  }

  addedTo(figure: string, character: Character): Term[] {
    const terms: Term[] = [];
    for (const read of this.#readings.addsTo) terms.push(...read(figure, character));
    return terms;
  }

  findings(character: Character): Finding[] {
    return this.#all(this.#readings.findings, character);
  }

  /** Tells the machine what the rules find. */
  diagnosis(character: Character, found: readonly Finding[] = this.findings(character)): Condition {
    return character.condition.given(found.map(({ condition }) => condition));
  }

  savesAtDisadvantage(character: Character): boolean {
    return this.#readings.savesAtDisadvantage.some((read) => read(character, this));
  }

  blocked(character: Character, recovery: Recovery): string | undefined {
    return this.#readings.blocks.reduce<string | undefined>((why, read) => why ?? read(character, recovery), undefined);
  }

  /** The cards of revision 1 said nothing of it. */
  heldBack(character: Character, today: Today): string[] {
    const { condition, rules } = character;
    if (condition.dead || condition.petrified || rules.revision < 2) return [];
    return [...new Set(this.#readings.heldBack.flatMap((read) => read(character, today, this)))];
  }

  couldDieOf(character: Character, threat: Threat): boolean {
    return this.#readings.couldDieOf.some((read) => read(character, threat, this));
  }

  emergency(character: Character): string | undefined {
    return this.#readings.emergency.reduce<string | undefined>((what, read) => what ?? read(character), undefined);
  }

  reminders(character: Character): string[] {
    return character.condition.dead ? [] : this.#all(this.#readings.reminders, character);
  }

  running(character: Character): Running[] {
    return character.condition.dead ? [] : this.#all(this.#readings.running, character);
  }

  /** Whether they have a condition from secrets and nothing else. */
  isFromSecrets(character: Character, condition: ConditionName, isSecret: IsSecret): boolean {
    const behind = this.findings(character).filter((finding) => finding.condition === condition);
    return behind.length > 0 && behind.every(({ origins }) => origins?.some(isSecret));
  }

  /** With their true numbers, but without the conditions that come only from secrets and that nobody would notice. */
  asSeen(character: Character, isSecret: IsSecret): Character {
    const found = this.findings(character);
    const seen = found.filter(({ condition, origins }) => PLAIN_TO_SEE.includes(condition) || !origins?.some(isSecret));
    if (seen.length === found.length) return character;
    return changed(character, { condition: this.diagnosis(character, seen) });
  }

  /** As seen, and without anything that secrets gave them: for the parts of a sheet that name their own cause. */
  asKnown(character: Character, isSecret: IsSecret): Character {
    const seen = this.asSeen(character, isSecret);
    return this.#readings.withoutSecrets.reduce((known, read) => read(known, isSecret), seen);
  }
}
