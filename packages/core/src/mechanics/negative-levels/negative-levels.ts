import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import { withoutSecretsIn } from "../../engine/sheet-reader.ts";
import { type Character, levels } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { labelled, whole } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { counted, phrases } from "../../model/wording.ts";

const settings = {
  levelDrain: setting(z.enum(["five-hp", "share-of-hp", "real-levels"]), "five-hp", "Level drain", { isCommon: true }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

/** A level keeps the cost that it had when it was drained. */
interface DrainedLevel {
  readonly origin: string;
  readonly hp: number;
  /** The level itself is gone, where a negative level is −1 on all rolls. */
  readonly real: boolean;
}

const LEVEL_DRAIN: Record<typeof settings.levelDrain.usual, System> = {
  "five-hp": {
    title: "Negative levels, 5 hit points each",
    summary: "Each is −1 on all rolls, 5 hit points and their highest spell.",
  },
  "share-of-hp": {
    title: "Negative levels, a level's hit points each",
    summary: "Each is −1 on all rolls, a level's share of their hit points and their highest spell.",
  },
  "real-levels": {
    title: "Real levels",
    summary: "The level itself goes, with its share of their hit points. There is no penalty on rolls.",
  },
};

/** Oldest first. */
const NEGATIVE_LEVELS = new StateField<readonly DrainedLevel[]>("negative-levels", []);
/** The hit points that the levels could not take, and so will not give back. */
const UNPAID = new StateField("drain-unpaid", 0);

function countOf(character: Character): number {
  return NEGATIVE_LEVELS.of(character).length;
}

function realCount(character: Character): number {
  return NEGATIVE_LEVELS.of(character).filter(({ real }) => real).length;
}

function hpOf(drained: readonly DrainedLevel[]): number {
  return drained.reduce((sum, { hp }) => sum + hp, 0);
}

/** Their level, less the real levels that were drained. */
export function trueLevel(character: Character): number {
  return Math.max(0, character.profile.level - realCount(character));
}

export function drainLevels(who: CharacterInPlay, count: number, origin: string): void {
  const { levelDrain } = who.rules;
  const hp = levelDrain === "five-hp" ? 5 : Math.floor(who.state.profile.maxHp / levels(who.state));
  setLevels(who, [
    ...who.get(NEGATIVE_LEVELS),
    ...Array(count).fill({ origin, hp, real: levelDrain === "real-levels" }),
  ]);
}

/** The latest go first. */
export function restoreLevels(who: CharacterInPlay, count: number): void {
  setLevels(who, who.get(NEGATIVE_LEVELS).slice(0, -count));
}

/** Negative levels give back only the hit points that they took. */
function setLevels(who: CharacterInPlay, wanted: typeof NEGATIVE_LEVELS.initial): void {
  const { hp } = who.state;
  const after = wanted.slice(0, levels(who.state));
  const toll = hpOf(after) - hpOf(who.get(NEGATIVE_LEVELS));
  const unpaid = who.get(UNPAID);
  const shortfall = toll > 0 ? Math.max(0, who.reader.lowestHp(who.state) - (hp - toll)) : Math.max(toll, -unpaid);
  who.set(UNPAID, unpaid + shortfall);
  who.set(NEGATIVE_LEVELS, after);
  who.update({ hp: hp - toll + shortfall });
}

const fields = { levels: labelled(whole(1, 100), "Levels"), ...secrecy };

const drain = characterAction({
  command: "drain-levels",
  event: "levels-drained",
  description: "Lose levels to a wight or the like",
  words: ["level drain"],
  example: { levels: 1 },
  group: "scores",
  fields,
  sentence: ({ levels }, { who }) => `${who} is drained of ${counted(levels, "level")}`,
  play(who, event) {
    drainLevels(who, event.levels, originOf(event));
    who.examine(`${counted(event.levels, "level")} drained`, undefined, "negative-levels");
  },
});

const restore = characterAction({
  command: "restore-levels",
  event: "levels-restored",
  description: "Regain drained levels",
  example: { levels: 1 },
  group: "scores",
  fields,
  answersSecret: (character, _, isSecret) => NEGATIVE_LEVELS.of(character).some(({ origin }) => isSecret(origin)),
  sentence: ({ levels }, { who }) => `${who} regains ${counted(levels, "level")}`,
  play(who, event) {
    const restored = Math.min(event.levels, countOf(who.state));
    if (restored === 0) return `${who.name} has no negative levels.`;
    restoreLevels(who, restored);
    who.examine(`${counted(restored, "level")} restored`, undefined, "negative-levels");
  },
});

export const negativeLevels = {
  settings,
  systems: { levelDrain: LEVEL_DRAIN },
  actions: [drain, restore],
  figures: [
    {
      id: "negativeLevels",
      label: "negative levels",
      namesItsCause: true,
      value: countOf,
      terms: (character) => [{ label: "drained", amount: countOf(character) }],
      text: (character) => `${realCount(character) > 0 ? "Levels drained" : "Negative levels"} ${countOf(character)}`,
    },
  ],
  remedies: { negativeLevels: (by) => ({ type: by > 0 ? "drain-levels" : "restore-levels", levels: Math.abs(by) }) },
  sheet: {
    level: sheetField(z.number().describe("After negative levels"), (character) =>
      Math.max(0, character.profile.level - countOf(character)),
    ),
  },

  revive(who) {
    const tooMany = countOf(who.state) - (levels(who.state) - 1);
    if (tooMany > 0) restoreLevels(who, tooMany);
  },

  penalties: (character) =>
    countOf(character) > 0 ? [{ label: "negative levels", amount: realCount(character) - countOf(character) }] : [],
  maxHpCuts: (character) =>
    countOf(character) > 0 ? [{ label: "negative levels", amount: -hpOf(NEGATIVE_LEVELS.of(character)) }] : [],
  findings(character) {
    if (countOf(character) < levels(character)) return [];
    const origins = NEGATIVE_LEVELS.of(character).map(({ origin }) => origin);
    return [{ condition: "dead", reason: "No level is left to drain", figure: "negativeLevels", origins }];
  },
  reminders(character) {
    const negative = countOf(character) - realCount(character);
    return phrases(
      negative && `Negative levels: ${counted(negative, "spell")} lost, highest first`,
      realCount(character) && `Fights, saves and casts at level ${trueLevel(character)}`,
    );
  },
  withoutSecrets: (character, isSecret) => withoutSecretsIn(NEGATIVE_LEVELS, character, isSecret),
} satisfies Mechanic;
