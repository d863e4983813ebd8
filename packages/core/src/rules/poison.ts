import type { Character, Poisoning } from "../character.ts";
import type { Adventurer } from "../play/adventurer.ts";
import { type EventOf, originOf } from "../schemas/events.ts";
import { counted } from "../wording.ts";
import { afflict } from "./afflictions.ts";

/** Each dose is a poisoning of its own. */
export function takePoison(who: Adventurer, poisoned: EventOf<"poisoned">): void {
  const { massDice, level } = who.state.profile;
  const full = poisoned.lethality * (massDice + level);
  const total = poisoned.saved ? Math.floor(full / 2) : full;
  if (total === 0) return;
  for (let dose = 0; dose < poisoned.doses; dose++) {
    const quietRounds = who.roll("poison onset", 3);
    const cap = Math.max(1, Math.floor(total / 2));
    const poisoning = { origin: originOf(poisoned), quietRounds, slowedRounds: 0, cap, owed: total };
    who.update({ poisons: [...who.state.poisons, poisoning] });
    who.examine(`A poison of ${total} damage, which starts after ${counted(quietRounds, "round")}`);
  }
}

export function slowPoisons(who: Adventurer, rounds: number): void {
  const slowed = (each: Poisoning): Poisoning => ({ ...each, slowedRounds: Math.max(each.slowedRounds, rounds) });
  who.update({ poisons: who.state.poisons.map(slowed) });
}

export function hasActivePoison({ poisons }: Character): boolean {
  return poisons.some((each) => each.slowedRounds === 0);
}

/** A round of every poison, oldest first. */
export function poisonRound(who: Adventurer): void {
  for (const poisoning of who.state.poisons) {
    if (who.dead) return;
    const { slowedRounds, quietRounds } = poisoning;
    if (slowedRounds > 0) replace(who, poisoning, { slowedRounds: slowedRounds - 1 });
    else if (quietRounds > 0) replace(who, poisoning, { quietRounds: quietRounds - 1 });
    else bite(who, poisoning);
  }
}

function bite(who: Adventurer, poisoning: Poisoning): void {
  const { origin, cap, owed } = poisoning;
  const sides = Math.min(cap, owed);
  const damage = sides === 1 ? 1 : who.roll("poison", sides, origin);
  const stuns = damage >= who.state.hp / 4;
  replace(who, poisoning, { owed: owed - damage });
  if (stuns) afflict(who, { origin: undefined, condition: "stunned", seconds: who.rules.roundSeconds });
  const roll = sides === 1 ? "" : ` on a d${sides}`;
  who.hurt(damage, "poison", `Poison does ${damage}${roll}, with ${owed - damage} still to come`, origin);
}

function replace(who: Adventurer, poisoning: Poisoning, changes: Partial<Poisoning>): void {
  const poisons = who.state.poisons.map((each) => (each === poisoning ? { ...each, ...changes } : each));
  who.update({ poisons: poisons.filter((each) => each.owed > 0) });
}
