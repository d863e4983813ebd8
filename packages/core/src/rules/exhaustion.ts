import type { Character, ExhaustionCause } from "../character.ts";
import type { CharacterInPlay } from "../play/character-in-play.ts";
import type { DailyIntake, Finding, Harm, Part } from "./rule-system.ts";
import { hungerDieExhaustion } from "./sustenance/hunger-die.ts";
import { systemsInForce } from "./systems.ts";

const FATAL_LEVEL = 6;

interface Scale extends Pick<Harm, "penalties" | "maxHpCuts"> {
  readonly immobileAt: number;
  readonly disadvantageAt: number;
  effects(level: number): string[];
  /** Whether a long rest can take away a level with this cause. */
  eases(who: CharacterInPlay, cause: ExhaustionCause, fare: DailyIntake): boolean;
}

const EFFECTS_2014 = ["Disadvantage on ability checks", "Half speed", "Disadvantage on attacks and saves"];

const SCALES: Record<"2014" | "2024", Scale> = {
  2014: {
    immobileAt: 5,
    disadvantageAt: 3,
    effects: (level) => EFFECTS_2014.slice(0, level),
    eases: (_who, _cause, fare) => fare.plenty,
    maxHpCuts: (character, maxHp) =>
      exhaustionLevel(character) >= 4 ? [{ label: "exhaustion", amount: -Math.ceil(maxHp / 2) }] : [],
  },
  2024: {
    immobileAt: Number.POSITIVE_INFINITY,
    disadvantageAt: Number.POSITIVE_INFINITY,
    effects: (level) => [`Speed is ${5 * level} feet lower`],
    eases: (who, cause) => who.tally(`still-${cause}`) === 0,
    penalties: (character) => [{ label: "exhaustion", amount: -2 * exhaustionLevel(character) }],
  },
};

function scaleOf({ rules }: Character): Scale {
  return SCALES[systemsInForce(rules).find((system) => system.exhaustion)?.exhaustion ?? "2014"];
}

export function exhaustionLevel(character: Character): number {
  return Math.min(FATAL_LEVEL, character.exhaustion.length + hungerDieExhaustion(character));
}

export function exhaustionParts(character: Character): Part[] {
  const causes = [...Array<string>(hungerDieExhaustion(character)).fill("hunger die"), ...character.exhaustion];
  const counted = causes.slice(0, FATAL_LEVEL);
  return [...new Set(counted)].map((cause) => ({
    label: cause === "other" ? "the GM's word" : cause,
    amount: counted.filter((each) => each === cause).length,
  }));
}

export function savesAtDisadvantage(character: Character): boolean {
  return exhaustionLevel(character) >= scaleOf(character).disadvantageAt;
}

function whenExhausted<Result>(
  character: Character,
  read: (scale: Scale, level: number) => Result[] | undefined,
): Result[] {
  const level = exhaustionLevel(character);
  return (level > 0 ? read(scaleOf(character), level) : undefined) ?? [];
}

function restate(character: Character): string {
  return `Exhaustion is at level ${exhaustionLevel(character)}`;
}

export const exhaustion: Harm = {
  penalties: (character) => whenExhausted(character, (scale) => scale.penalties?.(character)),
  maxHpCuts: (character, maxHp) => whenExhausted(character, (scale) => scale.maxHpCuts?.(character, maxHp)),
  reminders: (character) => whenExhausted(character, (scale, level) => scale.effects(level)),

  findings: (character) =>
    whenExhausted<Finding>(character, (scale, level) => {
      if (level < Math.min(FATAL_LEVEL, scale.immobileAt)) return [];
      const symptom = level === FATAL_LEVEL ? "fatal" : "limbs-fail";
      return [{ symptom, reason: restate(character), restate, figure: "exhaustion" }];
    }),

  recover(who, fare) {
    if (who.state.exhaustion.length === 0) return;
    if (fare.food >= 1) who.setTally("still-hunger", 0);
    if (fare.water >= 1) who.setTally("still-thirst", 0);
    if (!fare.longRest) return;
    const scale = scaleOf(who.state);
    const eased = who.state.exhaustion.findLastIndex((cause) => scale.eases(who, cause, fare));
    if (eased < 0) return;
    who.update({ exhaustion: who.state.exhaustion.toSpliced(eased, 1) });
    who.explain("exhaustion", "A long rest eases exhaustion");
  },

  revive(who) {
    who.update({ exhaustion: who.state.exhaustion.slice(0, FATAL_LEVEL - 1 - hungerDieExhaustion(who.state)) });
  },
};
