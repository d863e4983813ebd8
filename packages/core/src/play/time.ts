import { type Breath, type Character, pointsIn } from "../character.ts";
import { DAY_SECONDS, type Party } from "../party.ts";
import { wearOff } from "../rules/afflictions.ts";
import { endBreathlessness } from "../rules/air/breath.ts";
import { hasActivePoison, poisonRound } from "../rules/poison.ts";
import { SYSTEMS } from "../rules/systems.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";

function needsAir({ condition }: Character): boolean {
  return !condition.dead && !condition.petrified;
}

export function isBreathless(character: Character): boolean {
  return character.breath !== null && needsAir(character);
}

export function loseBreath(who: CharacterInPlay, short: boolean, cloud?: Breath["cloud"]): void {
  who.update({ breath: { rounds: 0, con: who.score("con"), short, cloud, saves: 0, spent: false, choking: false } });
}

export function regainBreath(who: CharacterInPlay): void {
  endBreathlessness(who);
  who.examine("Air again", undefined, "air");
}

function isSuffocating(character: Character): boolean {
  return isBreathless(character) && !character.breath?.spent;
}

function isCatchingBreath(character: Character): boolean {
  return !character.breath && pointsIn(character.losses, "con", "air") > 0;
}

function isPoisonWorking(character: Character): boolean {
  return character.poisons.length > 0 && needsAir(character);
}

function passRound(who: CharacterInPlay): void {
  const air = SYSTEMS.air[who.rules.air];
  wearOff(who, who.rules.roundSeconds);
  const { breath } = who.state;
  if (breath && isSuffocating(who.state)) {
    const longer = { ...breath, rounds: breath.rounds + 1 };
    who.update({ breath: longer });
    air.choke(who, longer);
  } else if (isCatchingBreath(who.state)) air.breathe?.(who);
  who.examine();
  if (isPoisonWorking(who.state)) poisonRound(who);
}

/** Round by round for as long as rounds matter to them, then the rest at a stroke. */
export function live(who: CharacterInPlay, seconds: number): void {
  const { roundSeconds } = who.rules;
  let left = seconds;
  for (; left >= roundSeconds && !who.dead; left -= roundSeconds) {
    const { state } = who;
    if (!isPoisonWorking(state) && !isSuffocating(state) && !isCatchingBreath(state)) break;
    passRound(who);
  }
  if (!who.dead && who.state.afflictions.length > 0) wearOff(who, left);
}

/** However late in the day they began, poison and suffocation are settled before it ends. */
export function runTheirCourse(who: CharacterInPlay): void {
  const unfinished = (): boolean =>
    isSuffocating(who.state) || (isPoisonWorking(who.state) && hasActivePoison(who.state));
  if (!unfinished()) return;
  while (unfinished()) passRound(who);
  if (!who.dead) wearOff(who, who.rules.roundSeconds);
}

function breathers(members: readonly Character[]): number {
  return members.filter(needsAir).reduce((sum, { profile }) => sum + profile.appetite, 0);
}

/** How long the air lasts those inside: for ever, if they are not sealed in. */
export function secondsOfAir(party: Party, members: readonly Character[]): number {
  const adults = party.airSeconds === null ? 0 : breathers(members);
  return adults === 0 ? Number.POSITIVE_INFINITY : Math.ceil((party.airSeconds ?? 0) / adults);
}

/** Uses up a sealed party's air, and returns for how many of the seconds it lasted. */
export function useAir(dayState: DayState, party: Party, living: readonly CharacterInPlay[], seconds: number): number {
  if (party.airSeconds === null) return seconds;
  const members = living.map((who) => who.state);
  const lasted = Math.min(seconds, secondsOfAir(party, members));
  dayState.change(party, { airSeconds: Math.max(0, party.airSeconds - lasted * breathers(members)) });
  return lasted;
}

export function smother(living: readonly CharacterInPlay[]): void {
  for (const who of living) {
    if (who.state.breath || !needsAir(who.state)) continue;
    loseBreath(who, false);
    who.examine("The air runs out", undefined, "air");
  }
}

/** Time passes for a party within its day. */
export function passTime(dayState: DayState, party: Party, seconds: number): void {
  const living = dayState.living(party);
  const secondsSinceDawn = Math.min(DAY_SECONDS - 1, party.secondsSinceDawn + seconds);
  const withAir = useAir(dayState, dayState.change(party, { secondsSinceDawn }), living, seconds);
  for (const who of living) live(who, withAir);
  if (dayState.parties.get(party.id)?.airSeconds !== 0) return;
  smother(living);
  for (const who of living) live(who, seconds - withAir);
}
