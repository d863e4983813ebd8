import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Running } from "../../engine/sheet-reader.ts";
import type { Character } from "../../model/character.ts";
import { HOUR_SECONDS } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";

const HOURS_DIE = 4;

/** The time that they have lain at 0 hit points with air, since they were last hurt. */
const SECONDS_STABLE = new StateField("seconds-stable", 0);
/** 0 until the die is rolled, so that nobody healed within the hour is asked for it. */
const HOURS_TO_WAKE = new StateField("hours-to-wake", 0);

/** In revision 1 they never woke by themselves. */
function isStable({ hp, rules, condition }: Character): boolean {
  const hasAir = !condition.is("breathless") && !condition.petrified;
  return hp <= 0 && rules.atZeroHp === "down" && rules.revision >= 2 && hasAir;
}

/** Until they wake or, before that, until the die is rolled. */
export function secondsToWait(character: Character): number {
  if (!isStable(character)) return Number.POSITIVE_INFINITY;
  return Math.max(1, HOURS_TO_WAKE.of(character)) * HOUR_SECONDS - SECONDS_STABLE.of(character);
}

export function startWaitAfresh(who: CharacterInPlay): void {
  who.set(SECONDS_STABLE, 0);
  who.set(HOURS_TO_WAKE, 0);
}

export function lieStable(who: CharacterInPlay, seconds: number): void {
  if (who.state.hp > 0 && who.get(SECONDS_STABLE) > 0) startWaitAfresh(who);
  if (!isStable(who.state)) return;
  who.set(SECONDS_STABLE, who.get(SECONDS_STABLE) + seconds);
  if (secondsToWait(who.state) > 0) return;
  if (who.get(HOURS_TO_WAKE) === 0) {
    who.set(HOURS_TO_WAKE, who.roll("hours to wake", HOURS_DIE));
    who.explain("healing", `Stable at 0 hit points for ${counted(who.get(HOURS_TO_WAKE), "hour")}, on a d${HOURS_DIE}`);
    if (secondsToWait(who.state) > 0) return;
  }
  const hours = who.get(HOURS_TO_WAKE);
  startWaitAfresh(who);
  who.heal(1);
  who.examine(`A hit point returns after ${counted(hours, "hour")}`, undefined, "healing");
}

export function stableLine(character: Character): Running[] {
  if (!isStable(character)) return [];
  const wait = HOURS_TO_WAKE.of(character)
    ? `within ${counted(Math.ceil(secondsToWait(character) / HOUR_SECONDS), "hour")}`
    : `in 1d${HOURS_DIE} hours`;
  return [{ kind: "stable", text: `Stable: 1 hit point returns ${wait}` }];
}
