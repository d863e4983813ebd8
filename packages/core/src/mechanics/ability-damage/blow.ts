import * as z from "zod";
import type { ValuesIn } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Ability } from "../../model/abilities.ts";
import { ABILITIES } from "../../model/abilities.ts";
import type { Character } from "../../model/character.ts";
import { LOSS_CAUSES, pointsIn, withPoints } from "../../model/character.ts";
import { flag, labelled, whole } from "../../model/fields.ts";
import { StateField } from "../../model/state-field.ts";
import { afflict, UNTIL_CURED } from "../afflictions/affliction.ts";
import { IN_ENCOUNTER } from "../encounters.ts";
import { onResting } from "../rests/waiting.ts";
import { cursedScore } from "../thresholds/thresholds.ts";
import { STEPS, takeSteps } from "./steps.ts";

export const BLOW_FIELDS = {
  ability: labelled(z.enum(ABILITIES), "Ability"),
  points: labelled(whole(1, 100).optional(), "Points"),
  steps: labelled(whole(1, 4).optional(), "Steps"),
  to: labelled(whole(0, 100).optional(), "Down to", "The score that a curse leaves"),
  permanent: flag("Permanent", "It does not heal by itself"),
  petrifying: flag("Petrifying", "Turns them to stone if DEX runs out"),
};

/** Damage to one ability, with the event behind it. */
export interface Blow extends ValuesIn<typeof BLOW_FIELDS> {
  readonly origin: string;
}

/** Returns whether the score has run out. */
function losePoints(who: CharacterInPlay, { ability, points, to, permanent }: Blow): boolean {
  const before = who.score(ability);
  const cursed = to === undefined ? 0 : before - cursedScore(who.state, to);
  who.lose(permanent ? "drain" : "damage", ability, points ?? cursed);
  const modifiersWait = who.rules.abilityDamage === "simple" && who.party && IN_ENCOUNTER.of(who.party);
  if (modifiersWait) unsettle(who, ability, before - who.score(ability));
  return who.score(ability) === 0;
}

function unsettle(who: CharacterInPlay, ability: Ability, points: number): void {
  who.update({ unsettled: withPoints(who.state.unsettled, "damage", ability, points) });
}

export function damageAbility(who: CharacterInPlay, blow: Blow): void {
  const { ability, steps = 0, permanent = false, petrifying, origin } = blow;
  const hasRunOut =
    who.rules.abilityDamage === "steps" ? takeSteps(who, { ability, permanent, origin }, steps) : losePoints(who, blow);
  if (hasRunOut && petrifying && !who.state.condition.petrified) {
    afflict(who, { origin, condition: "petrified", seconds: UNTIL_CURED });
  }
}

/** Gives back points of a score, whatever took them: those that would be slowest to heal first. */
export function restorePoints(who: CharacterInPlay, ability: Ability, points: number): void {
  const lost = (): number => pointsIn(who.state.losses, ability);
  const restored = Math.min(points, lost());
  const remaining = lost() - restored;
  for (const cause of LOSS_CAUSES.toReversed()) who.regain(cause, ability, lost() - remaining);
  unsettle(who, ability, -restored);
}

/** Up to so many. Permanent loss stays. */
export function healPoints(who: CharacterInPlay, ability: Ability, points: number): void {
  const healed = Math.min(points, pointsIn(who.state.losses, ability, "damage"));
  if (healed === 0) return;
  who.regain("damage", ability, healed);
  unsettle(who, ability, -healed);
}

export function settleDamage(who: CharacterInPlay): void {
  if (who.state.unsettled.length === 0) return;
  who.update({ unsettled: [] });
  who.explain("ability-damage", "The encounter is over, and modifiers catch up");
}

/** The blows that the next rest undoes, each with the points that it really took. */
const UNTIL_REST = new StateField<readonly Pick<Blow, "ability" | "origin" | "points">[]>("damage-until-rest", []);

/** Follows a blow, which found them as they were `before`. */
export function undoAtRest(who: CharacterInPlay, { ability, origin }: Blow, before: Character): void {
  const all = who.get(UNTIL_REST);
  const earlier = all.find((each) => each.ability === ability && each.origin === origin);
  const points = (earlier?.points ?? 0) + pointsIn(who.state.losses, ability) - pointsIn(before.losses, ability);
  who.set(UNTIL_REST, [...all.filter((each) => each !== earlier), { ability, origin, points }]);
}

export const undoingAtRest = onResting(
  (character) => UNTIL_REST.of(character).length > 0,
  (who) => {
    if (who.isBlocked("abilities")) return;
    for (const { ability, origin, points = 0 } of who.get(UNTIL_REST)) {
      healPoints(who, ability, points);
      who.drop(STEPS, (step) => step.ability === ability && step.origin === origin && !step.permanent);
      who.explain("healing", `A rest gives back the ${ability.toUpperCase()} that was drained`, origin);
    }
    who.set(UNTIL_REST, []);
  },
);
