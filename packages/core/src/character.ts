import { Condition } from "./conditions/condition.ts";
import type { Ability } from "./model/abilities.ts";
import type { AfflictionName, Ration } from "./model/fields.ts";
import type { Profile } from "./schemas/profile.ts";
import type { Rules } from "./schemas/settings.ts";

export const LOSS_CAUSES = ["air", "thirst", "hunger", "damage", "drain"] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

export interface Loss {
  readonly cause: LossCause;
  readonly ability: Ability;
  readonly points: number;
}

/** What they have had since dawn, in thousandths of a pound or pint. */
export interface Intake {
  readonly food: number;
  readonly fresh: number;
  readonly bad: number;
  readonly salt: number;
}

export interface Breath {
  /** Rounds without air so far. */
  readonly rounds: number;
  /** CON when the air was lost. */
  readonly con: number;
  readonly short: boolean;
  readonly cloud: "unconscious" | "immobile" | "hallucinating" | "dead" | undefined;
  readonly saves: number;
  /** More rounds can do no more to them. */
  readonly spent: boolean;
  readonly choking: boolean;
}

export interface Poisoning {
  readonly origin: string;
  readonly quietRounds: number;
  readonly slowedRounds: number;
  readonly cap: number;
  readonly owed: number;
}

export interface Affliction {
  /** The event behind it, if players are not to see it while that event is secret. */
  readonly origin: string | undefined;
  readonly condition: AfflictionName;
  readonly seconds: number;
}

export type ExhaustionCause = "hunger" | "thirst" | "air" | "other";

/**
 * A character at one moment. It is never changed, so days on which nothing happens to them share one value.
 * It has no date for the same reason: a clock belongs to a party.
 */
export interface Character {
  readonly id: string;
  readonly profile: Profile;
  readonly rules: Rules;
  readonly party: string | null;
  /** The day on which they last came to town. */
  readonly inTownSince: number;
  readonly orders: { readonly food?: Ration | undefined; readonly water?: Ration | undefined };
  readonly condition: Condition;
  readonly hp: number;
  /** The hit points that lost CON has taken, and will give back. */
  readonly subdued: number;
  readonly losses: readonly Loss[];
  /** Ability damage from a running encounter, which modifiers do not follow yet. */
  readonly unsettled: readonly Loss[];
  readonly steps: readonly Loss[];
  readonly negativeLevels: number;
  /** The cause of each level, oldest first. */
  readonly exhaustion: readonly ExhaustionCause[];
  /** Whatever a rule system counts, under names of its own. */
  readonly tallies: Readonly<Record<string, number>>;
  readonly today: Intake;
  readonly restedToday: boolean;
  readonly breath: Breath | null;
  readonly poisons: readonly Poisoning[];
  readonly afflictions: readonly Affliction[];
  /** The secret events, cures too, behind the steps, unsettled damage and negative levels that they now have. */
  readonly secrets: readonly string[];
}

export const NOTHING_YET: Intake = { food: 0, fresh: 0, bad: 0, salt: 0 };
const NONE: readonly never[] = [];

export function newCharacter(id: string, profile: Profile, rules: Rules, party: string | null, day: number): Character {
  return {
    id,
    profile,
    rules,
    party,
    inTownSince: day,
    orders: {},
    condition: Condition.WELL,
    hp: profile.maxHp,
    subdued: 0,
    losses: NONE,
    unsettled: NONE,
    steps: NONE,
    negativeLevels: 0,
    exhaustion: NONE,
    tallies: {},
    today: NOTHING_YET,
    restedToday: false,
    breath: null,
    poisons: NONE,
    afflictions: NONE,
    secrets: NONE,
  };
}

/** A copy with changes, which replay makes more than anything else. A spread would give V8 many shapes, and be slow. */
export function changed(character: Character, changes: Partial<Character>): Character {
  const copy: Character = {
    id: character.id,
    profile: character.profile,
    rules: character.rules,
    party: character.party,
    inTownSince: character.inTownSince,
    orders: character.orders,
    condition: character.condition,
    hp: character.hp,
    subdued: character.subdued,
    losses: character.losses,
    unsettled: character.unsettled,
    steps: character.steps,
    negativeLevels: character.negativeLevels,
    exhaustion: character.exhaustion,
    tallies: character.tallies,
    today: character.today,
    restedToday: character.restedToday,
    breath: character.breath,
    poisons: character.poisons,
    afflictions: character.afflictions,
    secrets: character.secrets,
  };
  return Object.assign(copy, changes);
}

/** "Per level" means per mass die at level 0. */
export function levels({ profile }: Character): number {
  return profile.level || profile.massDice;
}

export function pointsIn(losses: readonly Loss[], ability?: Ability, cause?: LossCause): number {
  let points = 0;
  for (const loss of losses) {
    if ((!ability || loss.ability === ability) && (!cause || loss.cause === cause)) points += loss.points;
  }
  return points;
}

/** The losses with `points` more, or fewer if negative, under one cause. */
export function withPoints(
  losses: readonly Loss[],
  cause: LossCause,
  ability: Ability,
  points: number,
): readonly Loss[] {
  const before = pointsIn(losses, ability, cause);
  const after = Math.max(0, before + points);
  if (after === before) return losses;
  const others = losses.filter((loss) => loss.cause !== cause || loss.ability !== ability);
  if (after > 0) others.push({ cause, ability, points: after });
  return others;
}

export function score(character: Character, ability: Ability): number {
  return Math.max(0, character.profile.abilities[ability] - pointsIn(character.losses, ability));
}
