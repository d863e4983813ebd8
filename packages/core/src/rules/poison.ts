import type { Character, Poisoning } from "../character.ts";
import { counted } from "../model/wording.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import { type EventOf, originOf } from "../schemas/events.ts";
import { afflict } from "./afflictions.ts";

/** Each dose is a poisoning of its own. */
export function takePoison(who: CharacterInPlay, poisoned: EventOf<"poisoned">): void {
  const { massDice, level } = who.state.profile;
  const full = poisoned.lethality * (massDice + level);
  const total = poisoned.saved ? Math.floor(full / 2) : full;
  if (total === 0) return;
  for (let dose = 0; dose < poisoned.doses; dose++) {
    const quietRounds = who.roll("poison onset", 3);
    const cap = Math.max(1, Math.floor(total / 2));
    const poisoning = { origin: originOf(poisoned), quietRounds, slowedRounds: 0, cap, owed: total };
    who.update({ poisons: [...who.state.poisons, poisoning] });
    const sum = `${poisoned.lethality} × ${massDice + level}${poisoned.saved ? ", halved by the save" : ""}`;
    const reason = `A poison will do ${total} damage (${sum}) after ${counted(quietRounds, "quiet round")}`;
    who.examine(reason, undefined, "poison");
  }
}

export function slowPoisons(who: CharacterInPlay, rounds: number): void {
  const slowed = (each: Poisoning): Poisoning => ({ ...each, slowedRounds: Math.max(each.slowedRounds, rounds) });
  who.update({ poisons: who.state.poisons.map(slowed) });
}

export function hasActivePoison({ poisons }: Character): boolean {
  return poisons.some((each) => each.slowedRounds === 0);
}

/** A round of every poison, oldest first. */
export function poisonRound(who: CharacterInPlay): void {
  const biting = who.state.poisons.filter((each) => each.slowedRounds === 0 && each.quietRounds === 0);
  who.update({ poisons: who.state.poisons.map(lieInWait) });
  for (const poisoning of biting) {
    if (!who.dead) bite(who, poisoning);
  }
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
  const poisons = who.state.poisons.map((each) => (each === poisoning ? { ...each, owed: left } : each));
  who.update({ poisons: poisons.filter((each) => each.owed > 0) });
  if (stuns) afflict(who, { origin: undefined, condition: "stunned", seconds: who.rules.roundSeconds });
  const roll = sides === 1 ? "" : ` on a d${sides}`;
  const stun = stuns ? ", enough to stun" : "";
  const rest = left > 0 ? `with ${left} still to come` : "and has run its course";
  who.hurt(damage, "poison", `Poison does ${damage}${roll}${stun}, ${rest}`, origin);
}
