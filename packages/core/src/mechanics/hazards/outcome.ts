import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { ABILITIES } from "../../model/abilities.ts";
import { readDice } from "../../model/dice.ts";
import { LIMITS } from "../../model/limits.ts";
import { aside, words } from "../../model/wording.ts";
import { damageAbility } from "../ability-damage/ability-damage.ts";
import { moveExhaustion } from "../exhaustion/levels.ts";
import { drainMaxHp } from "../hit-points/drain.ts";
import { drainLevels, restoreLevels } from "../negative-levels/negative-levels.ts";
import { POISONS, takePoison } from "../poison/poisoning.ts";
import type { Case } from "./case.ts";
import { takeNonlethal } from "./nonlethal.ts";
import type { HazardOutcome } from "./stage.ts";

export const RULE = "hazard";

function takeDamage(who: CharacterInPlay, outcome: HazardOutcome, { hazard, origin }: Case, reason: string): void {
  const { damage = 0, halved, drain, nonlethal } = outcome;
  const rolled = who.rollAmount(`damage from ${hazard.name}`, damage);
  const hp = halved ? Math.floor(rolled / 2) : rolled;
  const text = words(
    `${reason}, ${hp}`,
    nonlethal && "nonlethal",
    "damage",
    aside(typeof damage === "string" && damage, halved && "halved"),
  );
  if (hp > 0 && !nonlethal) {
    who.hurt(hp, RULE, text);
    if (drain) drainMaxHp(who, hp, RULE, origin);
    return;
  }
  if (hp > 0) takeNonlethal(who, hp, origin);
  who.examine(text, undefined, RULE);
}

function harmAbilities(who: CharacterInPlay, outcome: HazardOutcome, { hazard, origin }: Case, reason: string): void {
  const { abilities, permanent, petrifying } = outcome;
  for (const ability of ABILITIES) {
    const lost = abilities?.[ability];
    if (lost === undefined || who.dead) continue;
    const size =
      who.rules.abilityDamage === "steps"
        ? { steps: readDice(lost)?.count || 1 }
        : { points: who.rollAmount(`${ability.toUpperCase()} damage from ${hazard.name}`, lost) };
    damageAbility(who, { ability, ...size, permanent, petrifying: petrifying && ability === "dex", origin });
    who.examine(reason, undefined, RULE);
  }
}

/** Does all that an outcome says but `go`, each part as the GM's own command would, until they are dead. */
export function suffer(who: CharacterInPlay, outcome: HazardOutcome, current: Case, reason: string): void {
  const { damage, heal, exhaustion, levels, lethality, halved, die, say } = outcome;
  const { hazard, origin } = current;
  const then = (wanted: unknown, act: () => void): void => {
    if (!wanted || who.dead) return;
    act();
    who.examine(reason, undefined, RULE);
  };
  then(damage, () => takeDamage(who, outcome, current, reason));
  then(heal, () => who.heal(who.rollAmount(`healing from ${hazard.name}`, heal ?? 0)));
  then(exhaustion, () => moveExhaustion(who, "hazard", exhaustion ?? 0));
  harmAbilities(who, outcome, current, reason);
  then(levels && levels > 0, () => drainLevels(who, levels ?? 0, origin));
  then(levels && levels < 0, () => restoreLevels(who, -(levels ?? 0)));
  then(lethality && who.get(POISONS).length < LIMITS.ailments, () =>
    takePoison(who, lethality ?? 0, halved === true, origin),
  );
  then(die, () => who.signal("fatal"));
  // A roll that changes nothing is still told.
  who.examine(reason, undefined, RULE);
  if (say) who.tell(RULE, `${hazard.name}: ${say}`);
}
