import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { ABILITIES } from "../../model/abilities.ts";
import { readDice } from "../../model/dice.ts";
import { LIMITS } from "../../model/limits.ts";
import { StateField } from "../../model/state-field.ts";
import { aside, words } from "../../model/wording.ts";
import { damageAbility, undoAtRest } from "../ability-damage/blow.ts";
import { moveExhaustion } from "../exhaustion/levels.ts";
import { drainMaxHp } from "../hit-points/wounds.ts";
import { drainLevels, restoreLevels } from "../negative-levels/negative-levels.ts";
import { POISONS, takePoison } from "../poison/poison.ts";
import type { MeterAmounts, Outcome } from "./outcome.ts";

declare module "../../engine/steps.ts" {
  interface MechanicSteps {
    moveMeters?(who: CharacterInPlay, amounts: MeterAmounts, source: Source, reason: string): void;
  }
}

/** What an outcome comes from. */
export interface Source {
  /** As the journal and the dice call it. */
  readonly name: string;
  /** The event behind it. */
  readonly origin: string;
  readonly rule: string;
}

/** Oldest first, each with the event that did it. */
export const NONLETHAL = new StateField<readonly Readonly<{ origin: string; points: number }>[]>("nonlethal", []);

function takeNonlethal(who: CharacterInPlay, points: number, origin: string): void {
  const all = who.get(NONLETHAL);
  const earlier = all.find((each) => each.origin === origin);
  who.set(NONLETHAL, [...all.filter((each) => each !== earlier), { origin, points: points + (earlier?.points ?? 0) }]);
}

function takeDamage(who: CharacterInPlay, outcome: Outcome, { name, origin, rule }: Source, reason: string): void {
  const { damage = 0, halved, drain, nonlethal } = outcome;
  const rolled = who.rollAmount(`damage from ${name}`, damage);
  const hp = halved ? Math.floor(rolled / 2) : rolled;
  const how = aside(typeof damage === "string" && damage, halved && "halved");
  const text = words(`${reason}, ${hp}`, nonlethal && "nonlethal", "damage", how);
  if (hp > 0 && !nonlethal) {
    who.hurt(hp, rule, text);
    if (drain) drainMaxHp(who, hp, rule, origin);
    return;
  }
  if (hp > 0) takeNonlethal(who, hp, origin);
  who.examine(text, undefined, rule);
}

function harmAbilities(who: CharacterInPlay, outcome: Outcome, { name, origin, rule }: Source, reason: string): void {
  const { abilities, permanent, petrifying } = outcome;
  for (const ability of ABILITIES) {
    const lost = abilities?.[ability];
    if (lost === undefined || who.dead) continue;
    const size =
      who.rules.abilityDamage === "steps"
        ? { steps: readDice(lost)?.count || 1 }
        : { points: who.rollAmount(`${ability.toUpperCase()} damage from ${name}`, lost) };
    const blow = { ability, ...size, permanent, petrifying: petrifying && ability === "dex", origin };
    const before = who.state;
    damageAbility(who, blow);
    if (outcome.untilRest) undoAtRest(who, blow, before);
    who.examine(reason, undefined, rule);
  }
}

/** Does all that an outcome says, each part as the GM's own command would, until they are dead. */
export function suffer(who: CharacterInPlay, outcome: Outcome, source: Source, reason: string): void {
  const { damage, heal, exhaustion, levels, lethality, halved, meters, die, say } = outcome;
  const { name, origin, rule } = source;
  function then<Part>(part: Part | undefined, act: (part: Part) => void): void {
    if (!part || who.dead) return;
    act(part);
    who.examine(reason, undefined, rule);
  }
  then(damage, () => takeDamage(who, outcome, source, reason));
  then(heal, (hp) => who.heal(who.rollAmount(`healing from ${name}`, hp)));
  then(exhaustion, (by) => moveExhaustion(who, rule === "hazard" ? rule : "other", by));
  harmAbilities(who, outcome, source, reason);
  then(levels, (count) => (count > 0 ? drainLevels(who, count, origin) : restoreLevels(who, -count)));
  if (who.get(POISONS).length < LIMITS.ailments) then(lethality, (each) => takePoison(who, each, !!halved, origin));
  then(meters, (amounts) => {
    for (const step of who.steps.of("moveMeters")) step(who, amounts, source, reason);
  });
  then(die, () => who.signal("fatal"));
  // A roll that changes nothing is still told.
  who.examine(reason, undefined, rule);
  if (say) who.tell(rule, `${name}: ${say}`);
}
