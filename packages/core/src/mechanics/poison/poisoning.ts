import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";
import { afflict } from "../afflictions/affliction.ts";
import { trueLevel } from "../negative-levels/negative-levels.ts";

interface Poisoning {
  readonly origin: string;
  readonly quietRounds: number;
  readonly slowedRounds: number;
  readonly cap: number;
  readonly owed: number;
}

/** Oldest first. */
export const POISONS = new StateField<readonly Poisoning[]>("poisons", []);

/** One dose, from the event `origin`. */
export function takePoison(who: CharacterInPlay, lethality: number, saved: boolean, origin: string): void {
  const { massDice } = who.state.profile;
  const level = trueLevel(who.state);
  const full = lethality * (massDice + level);
  const total = saved ? Math.floor(full / 2) : full;
  if (total === 0) return;
  const quietRounds = who.roll("poison onset", 3);
  const cap = Math.max(1, Math.floor(total / 2));
  who.set(POISONS, [...who.get(POISONS), { origin, quietRounds, slowedRounds: 0, cap, owed: total }]);
  const sum = `${lethality} × ${massDice + level}${saved ? ", halved by the save" : ""}`;
  const reason = `A poison will do ${total} damage (${sum}) after ${counted(quietRounds, "quiet round")}`;
  who.examine(reason, undefined, "poison");
}

/** Takes hit points off what the oldest still owes, then the next. Returns how many. */
export function reducePoisons(who: CharacterInPlay, hp: number): number {
  let left = hp;
  who.revise(POISONS, (each) => {
    const taken = Math.min(left, each.owed);
    left -= taken;
    return { ...each, owed: each.owed - taken };
  });
  who.drop(POISONS, (each) => each.owed <= 0);
  return hp - left;
}

/** A round of every poison, oldest first. */
export function poisonRound(who: CharacterInPlay): void {
  const biting = who.get(POISONS).filter((each) => each.slowedRounds === 0 && each.quietRounds === 0);
  who.revise(POISONS, lieInWait);
  for (const poisoning of biting) if (!who.dead) bite(who, poisoning);
}

function lieInWait(poisoning: Poisoning): Poisoning {
  const { slowedRounds, quietRounds } = poisoning;
  if (slowedRounds > 0) return { ...poisoning, slowedRounds: slowedRounds - 1 };
  return quietRounds > 0 ? { ...poisoning, quietRounds: quietRounds - 1 } : poisoning;
}

/** The die is as large as the cap or what is still owed, whichever is smaller. */
function bite(who: CharacterInPlay, poisoning: Poisoning): void {
  const { origin, cap, owed } = poisoning;
  const sides = Math.min(cap, owed);
  const damage = sides === 1 ? 1 : who.roll("poison", sides, origin);
  const stuns = damage >= who.state.hp / 4;
  const left = owed - damage;
  who.revise(POISONS, (each) => (each === poisoning ? { ...each, owed: left } : each));
  who.drop(POISONS, (each) => each.owed <= 0);
  if (stuns) afflict(who, { origin: undefined, condition: "stunned", seconds: who.rules.roundSeconds });
  const roll = sides === 1 ? "" : ` on a d${sides}`;
  const stun = stuns ? ", enough to stun" : "";
  const rest = left > 0 ? `with ${left} still to come` : "and has run its course";
  who.hurt(damage, "poison", `Poison does ${damage}${roll}${stun}, ${rest}`, origin);
}
