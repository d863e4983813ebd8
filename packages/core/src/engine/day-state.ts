import type { Character } from "../model/character.ts";
import type { AnyEvent } from "../model/event.ts";
import { changedParty, type Party } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import type { StateField } from "../model/state-field.ts";
import { CharacterInPlay, type CharacterRules } from "./character-in-play.ts";
import type { DayLog, Report } from "./day-log.ts";
import type { Gathered } from "./gather.ts";
import { Moment } from "./moment.ts";
import type { PartySteps } from "./steps.ts";

/** Why an event cannot happen, from a rule that has then changed nothing. Nothing if it has happened. */
// biome-ignore lint/suspicious/noConfusingVoidType: most events are always possible, and return nothing
export type Impossible = string | void;

/** How a mechanic plays one type of event. */
export interface Handler {
  readonly feature?: string;
  /** Fields that are refused, and not offered, without an optional part of the game. */
  readonly fieldsNeed?: Readonly<Record<string, string>>;
  readonly evenIfDead?: true;
  /** It still holds on a day that is struck out. */
  readonly outlastsItsDay?: true;
  /** Its verdict keeps the party as it was just before and just after. */
  readonly recordsParty?: true;
  play?(subject: CharacterInPlay | Party, event: AnyEvent, dayState: DayState): Impossible;
}

/** As much of the rulebook as it takes to play a day. */
export interface RulesOfPlay extends CharacterRules {
  readonly partySteps: Gathered<PartySteps<DayState, CharacterInPlay>>;
  actionFor(event: AnyEvent): Handler | undefined;
  /** Why some rules have no place for a feature, with the settings that would; nothing if they have it. */
  lacks(rules: Rules, feature: string): string | undefined;
}

interface PartyDie {
  readonly purpose: string;
  readonly sides: number;
  /** The face that it needs. */
  readonly target?: number;
  readonly cause?: string;
  /** An earlier event behind it. If that is secret, so is the die. */
  readonly origin?: string | undefined;
  readonly secret?: true;
  readonly isForeseen?: boolean | undefined;
  /** Every party gets the same face on that day, drawn under this name. */
  readonly sharedAs?: string | undefined;
}

/** The characters and parties in play: the whole campaign, or just those that a command reaches. */
export class DayState {
  characters = new Map<string, CharacterInPlay>();
  readonly parties = new Map<string, Party>();
  readonly moment: Moment;
  /** Whether a night that is known to change nothing is skipped. A replay that checks the shortcuts plays them all. */
  skipsQuietNights = true;
  /** Whether the GM has amended any meal served to those in play today. */
  hasAmendedMeals = false;

  #yesterday: ReadonlyMap<string, CharacterInPlay> | undefined;

  constructor(
    readonly dayLog: DayLog,
    readonly rulebook: RulesOfPlay,
  ) {
    this.moment = new Moment(dayLog, this.parties);
  }

  get day(): number {
    return this.moment.day;
  }

  /** Starts on an event, or without one on the day's business outside any event. */
  begin(day: number, event?: AnyEvent): void {
    this.moment.begin(day, event);
  }

  /** Tells the table of something that befalls a party. */
  report(text: string, about: Omit<Report, "text"> = {}): void {
    this.moment.reports.push({ text, ...about });
  }

  /** A die for a whole party. Without a `cause` it is keyed to the event in play, or the day's end. */
  roll(
    party: Party,
    { cause = this.moment.cause, origin, purpose, sides, target, secret, sharedAs, isForeseen }: PartyDie,
  ): number {
    const { moment } = this;
    const roller = sharedAs === undefined ? party.id : undefined;
    const key = moment.nextDie({ party: roller, cause, poison: origin, purpose, sides });
    const shared = sharedAs === undefined ? undefined : { name: sharedAs, party: party.id };
    return this.dayLog.roll({ ...key, forGms: secret, shared, isForeseen }, target, moment.event).face;
  }

  /** Empties it for another day's characters. Whoever comes back unchanged is remembered, with their quiet nights. */
  clear(): void {
    this.#yesterday = this.characters;
    this.characters = new Map();
    this.parties.clear();
  }

  enter(character: Character): CharacterInPlay {
    const known = this.#yesterday?.get(character.id);
    const who = known?.state === character ? known : new CharacterInPlay(character, this.moment, this.rulebook);
    this.characters.set(character.id, who);
    return who;
  }

  /** A party as it now stands, since a rule may have changed it. */
  current(party: Party): Party {
    return this.parties.get(party.id) ?? party;
  }

  change(party: Party, changes: Partial<Party>): Party {
    const changed = changedParty(this.current(party), changes);
    this.parties.set(party.id, changed);
    return changed;
  }

  set<Value>(party: Party, field: StateField<Value>, value: NoInfer<Value>): void {
    const before = this.current(party).mechanics;
    const mechanics = field.in(before, value);
    if (mechanics !== before) this.change(party, { mechanics });
  }

  /** Puts some of a party's fields back to their initial values. */
  reset(party: Party, ...fields: StateField<unknown>[]): void {
    for (const field of fields) this.set(party, field, field.initial);
  }

  /** Gives `into` a party's values of some fields. */
  copy(party: Party, into: Party, ...fields: StateField<unknown>[]): void {
    for (const field of fields) this.set(into, field, field.of(party));
  }

  /** Members all but always play by the same rules; where a party needs one set, it is the first member's. */
  rulesOf(party: Party): Rules | undefined {
    return this.characters.get(party.members[0] ?? "")?.rules;
  }

  living(party: Party): CharacterInPlay[] {
    const living: CharacterInPlay[] = [];
    for (const id of party.members) {
      const who = this.characters.get(id);
      if (who && !who.dead) living.push(who);
    }
    return living;
  }

  livingStates(party: Party): Character[] {
    return this.living(party).map(({ state }) => state);
  }

  isStruckOut(party: Party): boolean {
    return this.day < partyClock(party, this.dayLog) && !this.dayLog.hasEnded(party.id, this.day);
  }

  /** The day that they are living, at the end of the ledger. */
  clockOf(who: CharacterInPlay): number {
    const { party } = who;
    return party ? partyClock(party, this.dayLog) : townClock(who.state, this.dayLog);
  }
}

export function deserted({ name }: Party): string {
  return `Nobody is with ${name}.`;
}

export function partyClock(party: Party, dayLog: Pick<DayLog, "lastEnded">): number {
  return Math.max(party.startDay, dayLog.lastEnded(party.id) + 1);
}

/** In town a clock stands still, unless they set out or something is entered later: the days until then pass as downtime. */
export function townClock(character: Character, dayLog: Pick<DayLog, "lastArrival">): number {
  return Math.max(character.inTownSince, dayLog.lastArrival(character.id));
}
