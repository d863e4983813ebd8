import type { Character } from "../model/character.ts";
import type { ConditionName } from "../model/conditions/condition.ts";
import type { AnyEvent } from "../model/event.ts";
import type { Meal } from "../model/meal.ts";
import type { Circumstances, Orders, Party, Provision } from "../model/party.ts";
import type { Gathered } from "./gather.ts";

/** What someone had to eat and drink in a day. */
export interface DailyIntake {
  /** The share of the day's need that was eaten: 1 is a full day's. */
  readonly food: number;
  /** Likewise, of water that counts. */
  readonly water: number;
  readonly badWater: boolean;
  /** Full food and full water. */
  readonly plenty: boolean;
}

/** The moments that one mechanic brings about, and others act on. Each adds its own to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: the mechanics fill it
export interface MechanicSteps {}

/** The moments at which a mechanic can act on a character. `Who` is always a `CharacterInPlay`. */
export interface CharacterSteps<Who> {
  /** Whether time must go round by round for them, since `round` has something to do. */
  needsRounds?(character: Character): boolean;
  /** Whether their day cannot end until more rounds have passed. */
  isUnsettled?(character: Character): boolean;
  /** The seconds until `elapse` next has something to do. A longer span is cut there, so that it happens on time. */
  dueIn?(character: Character): number;
  /** Some time passes: a round, just before `round`, or any longer span. `before` is how they began it. */
  elapse?(who: Who, seconds: number, before: Character): void;
  round?(who: Who): void;

  // A day's end, in order, after meals. The petrified have only `dawn`, and so do the dead.
  /** What lasted only for the day is over. */
  dusk?(who: Who): void;
  /** The day's losses. A fatal one kills before anything is healed. */
  suffer?(who: Who, intake: DailyIntake, day: Circumstances): void;
  recover?(who: Who, intake: DailyIntake, day: Circumstances): void;
  /** What happens each night, after healing. */
  night?(who: Who): void;
  /** Whatever counted for that day alone starts afresh. Thresholds are checked after this. */
  dawn?(who: Who): void;
  /** For the day to come. Not in town. */
  morning?(who: Who): void;

  // What befalls them.
  /** `amount` and `need` are in thousandths. */
  consume?(who: Who, meal: Meal, amount: number, need: number): void;
  /** How many days' need a full ration is just now, where that can be more than one. */
  rationsWanted?(character: Character): number;
  /** How many more days' food and water they want, in pairs, after `topUps`: the share of a day's need, of each. */
  extraRations?(character: Character, topUps: readonly number[]): number;
  hurt?(who: Who, hpBefore: number, damage: number): void;
  /** A rest that the GM enters. `intake` is the day's so far. */
  rest?(who: Who, length: "short" | "long", intake: DailyIntake): void;
  /** Something has been defined or removed for them. */
  redefined?(who: Who): void;
  /** They have changed party. No party is town. */
  move?(who: Who, from: Party | undefined, to: Party | undefined): void;
  /** A condition is put on them. */
  takeHold?(who: Who, condition: ConditionName): void;
  cure?(who: Who, condition: ConditionName): void;
  /** Lifts whatever is fatal to the least value that is not. */
  revive?(who: Who): void;
  /** No rounds pass in town, so whatever runs by them is settled on the way. */
  goToTown?(who: Who): void;
  /** Why they cannot go to town just now. */
  forbidTown?(who: Who): string | undefined;
  /** Why an event, of this mechanic or any other, cannot happen to them. */
  forbid?(who: Who, event: AnyEvent): string | undefined;
}

export interface GatheredSteps<Who> extends Gathered<CharacterSteps<Who>> {
  /** Those of a moment that a mechanic brings about. */
  of<Name extends keyof MechanicSteps>(name: Name): NonNullable<MechanicSteps[Name]>[];
}

// biome-ignore format: one list
export const CHARACTER_STEPS = {
  needsRounds: 1, isUnsettled: 1, dueIn: 1, elapse: 1, round: 1, dusk: 1, suffer: 1, recover: 1, night: 1, dawn: 1,
  morning: 1, consume: 1, rationsWanted: 1, extraRations: 1, hurt: 1, rest: 1, redefined: 1, move: 1, takeHold: 1,
  cure: 1, revive: 1, goToTown: 1, forbidTown: 1, forbid: 1,
} as const;

/** How a party lets time go by. The `night` is the rest of a day that they do not stay up through. */
export type TimeStep = "rounds" | "minutes" | "turns" | "hours" | "awake-till-dawn" | "night";

/** The moments at which a mechanic can act on a party, which each is given as it then stands. `Day` is the `DayState`. */
export interface PartySteps<Day, Who> {
  /** The seconds until it next might report something that stops time if asked. */
  dueIn?(dayState: Day, party: Party, step: TimeStep): number;
  /** The seconds until it reports something that always stops time. No span of time is stored that runs past that. */
  haltsIn?(party: Party, members: readonly Character[]): number;
  /** Uses up what time uses up, before the members live through it. Returns for how many of the seconds it lasted. */
  spend?(dayState: Day, party: Party, seconds: number, timeStep: TimeStep): number;
  /** The members have lived for as long as it lasted. */
  runOut?(dayState: Day, party: Party): void;
  /** The seconds until `passed` next has something to do. A longer span is cut there, so that it happens on time. */
  pausesIn?(dayState: Day, party: Party, step: TimeStep): number;
  /** The members have lived through some seconds, `from` so many after dawn. */
  passed?(dayState: Day, party: Party, from: number, seconds: number): void;
  /** At dawn and after each event: does what is owed to whoever is now with it, wherever it now is. */
  keepUp?(dayState: Day, party: Party): void;
  /** The day's hours have gone by. What this does can change the meals and the night. */
  dusk?(dayState: Day, party: Party, orders: Orders): void;
  /** Whether today is hot, whatever the orders say. */
  isHot?(party: Party): boolean;
  /** The days that its journey will take, if it is on one and can move. */
  daysOfJourney?(dayState: Day, party: Party, andBack: boolean): number | undefined;
  /** The party without what secret events gave it; the same one if they gave nothing. */
  withoutSecrets?(party: Party, isSecret: (origin: string | undefined) => boolean): Party;
  /** At the day's end, before the orders are served. */
  beforeMeals?(dayState: Day, party: Party, diners: readonly Who[]): void;
  /** Some food or water is eaten out of the packs, in thousandths. */
  take?(dayState: Day, party: Party, provision: Provision, amount: number): void;
  isHaven?(party: Party): boolean;
  /** Why nobody can leave or join it just now. */
  forbidMoves?(party: Party): string | undefined;
  /** After everyone's night. */
  endDay?(dayState: Day, party: Party, orders: Orders): void;
  /** `into` is new, and those who are `going` are still with `party`. */
  split?(dayState: Day, party: Party, into: Party, going: readonly string[]): void;
  /** The members have not moved yet. */
  merge?(dayState: Day, party: Party, into: Party): void;
  /** Someone has changed party. No party is town. */
  moved?(dayState: Day, who: Who, from: Party | undefined, to: Party | undefined): void;
  /** The packs are emptied into the town's stores, and whatever held on the road is over. The members have not left yet. */
  comeHome?(dayState: Day, party: Party): void;
}

// biome-ignore format: one list
export const PARTY_STEPS = {
  dueIn: 1, haltsIn: 1, spend: 1, runOut: 1, pausesIn: 1, passed: 1, keepUp: 1, dusk: 1, isHot: 1,
  daysOfJourney: 1, withoutSecrets: 1, beforeMeals: 1, take: 1, isHaven: 1, forbidMoves: 1, endDay: 1, split: 1,
  merge: 1, moved: 1, comeHome: 1,
} as const;
