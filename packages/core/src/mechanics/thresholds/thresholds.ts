import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import { savingThrow } from "../../engine/saves.ts";
import type { Finding } from "../../engine/sheet-reader.ts";
import { ABILITIES, type Ability } from "../../model/abilities.ts";
import { type Character, LOSS_CAUSES, pointsIn, score } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import type { ConditionName } from "../../model/conditions/condition.ts";
import { whole } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";

const settings = {
  thresholds: setting(z.enum(["at-three", "at-zero"]), "at-three", "Low ability scores"),
  willDc: setting(whole(1, 100), 15, "WILL save DC", { onlyWith: ["thresholds", "at-three"] }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

interface Thresholds extends System {
  conditionAt(ability: Ability, points: number): ConditionName | undefined;
  /** The least score at which someone is still on their feet. */
  readonly standing: number;
}

const OF_THE_BODY: readonly Ability[] = ["str", "dex"];

const THRESHOLDS: Record<"at-three" | "at-zero", Thresholds> = {
  "at-three": {
    title: "Collapse below 3",
    summary: "A score lowered to 3 calls for a WILL save each day. Below that they fall; CON, INT or WIS 0 is death.",
    standing: 3,
    conditionAt(ability, points) {
      if (points > 3) return undefined;
      if (OF_THE_BODY.includes(ability)) return points < 3 ? "immobile" : undefined;
      if (ability === "cha") return points < 3 ? "unconscious" : undefined;
      if (points === 3) return "hallucinating";
      return points === 0 ? "dead" : "unconscious";
    },
  },
  "at-zero": {
    title: "Collapse at 0",
    summary: "Nothing happens until a score reaches 0: then they fall, or with CON, die.",
    standing: 1,
    conditionAt(ability, points) {
      if (points > 0) return undefined;
      if (OF_THE_BODY.includes(ability)) return "immobile";
      return ability === "con" ? "dead" : "unconscious";
    },
  },
};

/** A natural 3 is no illness, so only these are held against the thresholds. */
function lowered(character: Character): Ability[] {
  return character.losses.length === 0 ? [] : ABILITIES.filter((ability) => pointsIn(character.losses, ability) > 0);
}

/** The score that a curse leaves, when it says `points`. */
export function cursedScore({ rules }: Character, points: number): number {
  return rules.thresholds === "at-three" && (points === 1 || points === 2) ? points + 2 : points;
}

/** The save for the coming day: one, however many scores are low. */
function rollWillSave(who: CharacterInPlay): void {
  const { condition, rules } = who.state;
  const ability = lowered(who.state).find((each) => who.score(each) === 3);
  if (!ability || rules.thresholds !== "at-three" || condition.collapsed) return;
  const save = savingThrow(who, "will", rules.willDc);
  if (!save.passed) who.signal("will-save-failed");
  who.explain("will", `${ability.toUpperCase()} 3 calls for ${save.sentence}`);
}

const disbelieve = characterAction({
  command: "disbelieve",
  event: "disbelieved",
  description: "Make a WILL save to end hallucinations for the day",
  group: "ailments",
  ends: "hallucinating",
  fields: secrecy,
  answersSecret: (character, _, isSecret, reader) => reader.isFromSecrets(character, "hallucinating", isSecret),
  sentence: (_, { who }) => `${who} tries to disbelieve`,
  play(who) {
    if (!who.state.condition.is("hallucinating")) return `${who.name} is not hallucinating.`;
    const save = savingThrow(who, "will", who.rules.willDc);
    if (save.passed) who.signal("disbelieved");
    who.explain("will", `Disbelief calls for ${save.sentence}`);
  },
});

export const thresholds = {
  settings,
  systems: { thresholds: THRESHOLDS },
  actions: [disbelieve],
  morning: rollWillSave,

  findings(character) {
    const findings: Finding[] = [];
    for (const ability of lowered(character)) {
      const condition = THRESHOLDS[character.rules.thresholds].conditionAt(ability, score(character, ability));
      if (!condition) continue;
      const restate = (later: Character): string => `${ability.toUpperCase()} is at ${score(later, ability)}`;
      findings.push({ condition, reason: restate(character), restate, figure: ability });
    }
    return findings;
  },

  revive(who) {
    const { conditionAt, standing } = THRESHOLDS[who.rules.thresholds];
    for (const ability of lowered(who.state)) {
      if (conditionAt(ability, who.score(ability)) !== "dead") continue;
      const mostLost = Math.max(0, who.normal(ability) - standing);
      for (const cause of LOSS_CAUSES) who.regain(cause, ability, pointsIn(who.state.losses, ability) - mostLost);
    }
  },
} satisfies Mechanic;
