import { pointsIn } from "../character.ts";
import { LIMITS } from "../model/limits.ts";
import { counted } from "../model/wording.ts";
import { DAY_SECONDS, HOUR_SECONDS } from "../party.ts";
import { restorePoints } from "../rules/ability-damage/standard.ts";
import { restoreSteps } from "../rules/ability-damage/steps.ts";
import { afflict, lift, UNTIL_CURED } from "../rules/afflictions.ts";
import { REVIVALS } from "../rules/harms.ts";
import { drainLevels } from "../rules/negative-levels.ts";
import { slowPoisons, takePoison } from "../rules/poison.ts";
import { POTIONS, turnDie } from "../rules/sustenance/hunger-die.ts";
import { SYSTEMS, systemsInForce } from "../rules/systems.ts";
import { type EventOf, type EventType, type GameEvent, type Meal, originOf } from "../schemas/events.ts";
import { revised } from "../schemas/profile.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import { haveMeal } from "./meals.ts";
import { loseBreath, regainBreath } from "./time.ts";

/** Does what an event says or, having changed nothing, returns why it cannot be. */
type Handler<Type extends EventType> = (
  who: CharacterInPlay,
  event: EventOf<Type>,
  dayState: DayState,
  // biome-ignore lint/suspicious/noConfusingVoidType: most events are always possible, and return nothing
) => string | void;

function meal(who: CharacterInPlay, event: Meal, dayState: DayState): string | undefined {
  return haveMeal(dayState, who, event, dayState.partyOf(who)?.orders.weather ?? "normal");
}

function keepSecret(who: CharacterInPlay, event: GameEvent & { secret?: boolean | undefined }): void {
  if (event.secret) who.update({ secrets: [...who.state.secrets, originOf(event)] });
}

function tooMany(who: CharacterInPlay, count: number, what: string): string | undefined {
  return count > LIMITS.ailments ? `${who.name} can have at most ${LIMITS.ailments} ${what} at once.` : undefined;
}

function stone(who: CharacterInPlay): string {
  return `${who.name} is stone.`;
}

/** "3 points of STR damage", "A curse on STR". */
function blowText({ ability, points, steps, permanent, petrifying }: EventOf<"ability-damaged">): string {
  const name = ability.toUpperCase();
  const kind = `${permanent ? "permanent " : ""}${petrifying ? "petrifying " : ""}`;
  if (steps !== undefined) return `${counted(steps, "step")} of ${kind}${name} damage`;
  return points === undefined ? `A ${kind}curse on ${name}` : `${counted(points, "point")} of ${kind}${name} damage`;
}

/** What each event does to the character that it names. */
export const CHARACTER_EVENTS: { readonly [Type in EventType]?: Handler<Type> } = {
  ate: meal,
  drank: meal,

  "character-edited"(who, event) {
    const { profile: before, hp } = who.state;
    const profile = revised(before, event);
    // Their wounds stay as they are, but a lower maximum is no blow, and fells nobody.
    const edited = Math.max(Math.min(1, hp), hp + profile.maxHp - before.maxHp);
    who.update({ profile, hp: who.dead ? hp : edited });
    // No score goes below 0, so a lower normal score can leave less to lose.
    for (const { cause, ability } of who.state.losses) {
      who.regain(cause, ability, pointsIn(who.state.losses, ability) - who.normal(ability));
    }
    who.examine("Their sheet is changed", undefined, "gm");
  },

  damaged: (who, { hp }) => who.hurt(hp, "damage", `${hp} damage`),

  healed(who, { hp }) {
    if (who.state.breath?.choking) return `${who.name} cannot be healed without air.`;
    who.heal(hp);
    who.examine(`${counted(hp, "hit point")} of healing`, undefined, "healing");
  },

  killed(who) {
    who.signal("fatal");
    who.examine("Killed by the GM's word", undefined, "gm");
  },

  revived(who) {
    if (!who.dead) return `${who.name} is not dead.`;
    who.signal("revived");
    for (const revive of REVIVALS) revive(who);
    who.explain("gm", "Revived");
    if (who.state.hp > 0) return;
    who.heal(1 - who.state.hp);
    who.explain("gm", "The revived wake with 1 hit point");
  },

  "breath-lost"(who, { deepBreath, strenuous, effect }) {
    if (who.state.breath) return `${who.name} is already without air.`;
    if (who.state.condition.petrified) return `${who.name} is stone, and needs no air.`;
    loseBreath(who, strenuous || !deepBreath, effect);
    const { breath } = who.state;
    const safe = breath ? SYSTEMS.air[who.rules.air].safeRounds(who.state, breath) : 0;
    who.examine(safe > 0 ? `Without air, and safe for ${counted(safe, "round")}` : "Without air", undefined, "air");
  },

  "breath-regained"(who, _, dayState) {
    if (!who.state.breath) return `${who.name} is not without air.`;
    if (dayState.partyOf(who)?.airSeconds === 0) return `${who.name} is sealed in with no air. Unseal the party first.`;
    regainBreath(who);
  },

  exerted(who) {
    if (who.state.condition.petrified) return stone(who);
    for (const system of systemsInForce(who.rules)) system.exert?.(who);
  },

  rested(who, { length }) {
    if (who.state.breath) return `${who.name} cannot rest without air.`;
    if (who.state.condition.petrified) return stone(who);
    for (const system of systemsInForce(who.rules)) {
      if (!who.dead) system.rest?.(who, length);
      who.examine();
    }
    if (length === "long") who.update({ restedToday: true });
  },

  quaffed(who, { potion, hp }) {
    if (who.state.condition.petrified) return stone(who);
    turnDie(who, POTIONS[potion], `A potion of ${potion === "healing" ? potion : `${potion} healing`}`);
    who.heal(hp);
    who.explain("healing", `The potion heals ${counted(hp, "hit point")}`);
  },

  disbelieved(who) {
    if (!who.state.condition.is("hallucinating")) return `${who.name} is not hallucinating.`;
    const save = who.save("will", who.rules.willDc);
    if (save.passed) who.signal("disbelieved");
    who.explain("will", `Disbelief calls for ${save.sentence}`);
  },

  poisoned: (who, event) => tooMany(who, who.state.poisons.length + event.doses, "poisons") ?? takePoison(who, event),

  "poison-treated"(who, { treatment, rounds = 0 }) {
    if (!who.state.condition.is("poisoned")) return `${who.name} is not poisoned.`;
    if (treatment === "slow") return slowPoisons(who, rounds);
    who.update({ poisons: [] });
    lift(who, "poisoned");
    who.examine("The poison is neutralized", undefined, "poison");
  },

  afflicted(who, event) {
    const { condition, rounds = 0, hours = 0, days = 0 } = event;
    const crowded = tooMany(who, who.state.afflictions.length + 1, "afflictions");
    if (crowded) return crowded;
    const seconds = rounds * who.rules.roundSeconds + hours * HOUR_SECONDS + days * DAY_SECONDS;
    afflict(who, { origin: originOf(event), condition, seconds: seconds || UNTIL_CURED });
    const [span] = Object.entries({ round: rounds, hour: hours, day: days }).filter(([, count]) => count > 0);
    who.examine(`Afflicted ${span ? `for ${counted(span[1], span[0])}` : "until cured"}`, undefined, "affliction");
  },

  cured(who, { condition }) {
    const { afflictions, condition: was } = who.state;
    const afflicted = afflictions.some((each) => each.condition === condition);
    if (!afflicted && !was.is(condition)) return `${who.name} is not ${condition}.`;
    if (!afflicted && (condition === "unconscious" || condition === "immobile")) {
      if (condition === "immobile" && was.petrified) return `${stone(who)} Cure "petrified" instead.`;
      return `${who.name} is ${condition} from hit points, a score or exhaustion. Heal or restore that instead.`;
    }
    lift(who, condition);
    if (condition === "hallucinating") who.signal("disbelieved");
    if (condition === "listless") who.signal("roused");
    if (condition === "poisoned") who.update({ poisons: [] });
    who.examine("Cured", undefined, "gm");
  },

  "ability-damaged"(who, event, dayState) {
    const inEncounter = dayState.partyOf(who)?.inEncounter ?? false;
    const runOut = SYSTEMS.abilityDamage[who.rules.abilityDamage].damage(who, event, inEncounter);
    if (runOut && event.petrifying && !who.state.condition.petrified) {
      afflict(who, { origin: originOf(event), condition: "petrified", seconds: UNTIL_CURED });
    }
    keepSecret(who, event);
    who.examine(blowText(event), undefined, "ability-damage");
  },

  "ability-restored"(who, event) {
    const { ability, points, steps } = event;
    const [lostPoints, lostSteps] = [pointsIn(who.state.losses, ability), pointsIn(who.state.steps, ability)];
    const name = ability.toUpperCase();
    if (lostPoints + lostSteps === 0) return `${who.name} has lost no ${name}.`;
    if (points && lostPoints === 0) return `${who.name} has lost steps of ${name}, not points.`;
    if (steps && lostSteps === 0) return `${who.name} has lost points of ${name}, not steps.`;
    if (!steps) restorePoints(who, ability, points ?? lostPoints);
    if (!points) restoreSteps(who, ability, steps ?? lostSteps);
    if (ability === "dex") lift(who, "petrified");
    keepSecret(who, event);
    who.examine(`${name} is restored`, undefined, "ability-damage");
  },

  "levels-drained"(who, event) {
    drainLevels(who, event.levels);
    keepSecret(who, event);
    who.examine(`${counted(event.levels, "level")} drained`, undefined, "negative-levels");
  },

  "levels-restored"(who, event) {
    if (who.state.negativeLevels === 0) return `${who.name} has no negative levels.`;
    const restored = Math.min(event.levels, who.state.negativeLevels);
    drainLevels(who, -restored);
    keepSecret(who, event);
    who.examine(`${counted(restored, "level")} restored`, undefined, "negative-levels");
  },

  adjusted(who, { exhaustion = 0, hungerDie = 0 }) {
    if (exhaustion < 0 && who.state.exhaustion.length === 0) {
      return `${who.name} has no exhaustion to take away, other than any that follows a hunger die.`;
    }
    if (exhaustion < 0) who.update({ exhaustion: who.state.exhaustion.slice(0, exhaustion) });
    else who.exhaust("other", exhaustion);
    who.explain("gm", "The GM adjusts their exhaustion");
    turnDie(who, hungerDie, "The GM adjusts their hunger die");
  },
};
