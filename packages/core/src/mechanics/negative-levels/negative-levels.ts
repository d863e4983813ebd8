import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { type Term, withoutSecretsIn } from "../../engine/sheet-reader.ts";
import { type Character, levels } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { labelled, whole } from "../../model/fields.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";

declare module "../../engine/mechanic.ts" {
  interface SheetFields {
    negativeLevels: number;
    level: number;
  }
}

const HP_PER_LEVEL = 5;

/** Oldest first, each with the event that drained it. */
const NEGATIVE_LEVELS = new StateField<readonly { readonly origin: string }[]>("negative-levels", []);
/** The hit points that the levels could not take, and so will not give back. */
const UNPAID = new StateField("drain-unpaid", 0);

function countOf(character: Character): number {
  return NEGATIVE_LEVELS.of(character).length;
}

export function drainLevels(who: CharacterInPlay, count: number, origin: string): void {
  const had = who.get(NEGATIVE_LEVELS);
  setLevels(who, [...had, ...Array(count).fill({ origin })]);
}

/** The latest go first. */
export function restoreLevels(who: CharacterInPlay, count: number): void {
  setLevels(who, who.get(NEGATIVE_LEVELS).slice(0, -count));
}

/** Negative levels give back only the hit points that they took. */
function setLevels(who: CharacterInPlay, wanted: typeof NEGATIVE_LEVELS.initial): void {
  const { hp } = who.state;
  const after = wanted.slice(0, levels(who.state));
  const toll = HP_PER_LEVEL * (after.length - countOf(who.state));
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
  title: "Drain levels",
  description: "Take negative levels",
  main: "levels",
  example: { levels: 1 },
  group: "scores",
  fields,
  sentence: ({ levels }, { who }) => `${who} takes ${counted(levels, "negative level")}`,
  play(who, event) {
    drainLevels(who, event.levels, originOf(event));
    who.examine(`${counted(event.levels, "level")} drained`, undefined, "negative-levels");
  },
});

const restore = characterAction({
  command: "restore-levels",
  event: "levels-restored",
  title: "Restore levels",
  description: "Lose negative levels",
  main: "levels",
  example: { levels: 1 },
  group: "scores",
  fields,
  answersSecret: (character, _, isSecret) => NEGATIVE_LEVELS.of(character).some(({ origin }) => isSecret(origin)),
  sentence: ({ levels }, { who }) => `${who} sheds ${counted(levels, "negative level")}`,
  play(who, event) {
    const restored = Math.min(event.levels, countOf(who.state));
    if (restored === 0) return `${who.name} has no negative levels.`;
    restoreLevels(who, restored);
    who.examine(`${counted(restored, "level")} restored`, undefined, "negative-levels");
  },
});

function costing(character: Character, each: number): Term[] {
  return countOf(character) > 0 ? [{ label: "negative levels", amount: -each * countOf(character) }] : [];
}

export const negativeLevels = {
  actions: [drain, restore],
  figures: [
    {
      id: "negativeLevels",
      label: "negative levels",
      namesItsCause: true,
      value: countOf,
      terms: (character) => [{ label: "drained", amount: countOf(character) }],
    },
  ],
  remedies: { negativeLevels: (by) => ({ type: by > 0 ? "drain-levels" : "restore-levels", levels: Math.abs(by) }) },
  sheet: {
    level: {
      schema: z.number().describe("After negative levels"),
      read: (character) => Math.max(0, character.profile.level - countOf(character)),
    },
  },

  revive(who) {
    const tooMany = countOf(who.state) - (levels(who.state) - 1);
    if (tooMany > 0) restoreLevels(who, tooMany);
  },

  penalties: (character) => costing(character, 1),
  maxHpCuts: (character) => costing(character, HP_PER_LEVEL),
  findings(character) {
    if (countOf(character) < levels(character)) return [];
    const origins = NEGATIVE_LEVELS.of(character).map(({ origin }) => origin);
    return [{ condition: "dead", reason: "No level is left to drain", figure: "negativeLevels", origins }];
  },
  reminders: (character) =>
    countOf(character) > 0 ? [`Negative levels: ${counted(countOf(character), "spell")} lost, highest first`] : [],
  withoutSecrets: (character, isSecret) => withoutSecretsIn(NEGATIVE_LEVELS, character, isSecret),
} satisfies Mechanic;
