// What each round without air does, in each of the ways to play it.

import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { System } from "../../engine/mechanic.ts";
import { deathSave } from "../../engine/saves.ts";
import type { Character } from "../../model/character.ts";
import { modifierAt } from "../../model/modifiers.ts";
import type { Rules } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";
import { afflict, UNTIL_CURED } from "../afflictions/affliction.ts";
import { exhaust } from "../exhaustion/levels.ts";
import { conLostEachTime } from "../wasting-away/wasting-away.ts";
import type { Breath } from "./breath.ts";
import { BREATH } from "./breath.ts";

/** One way of playing the lack of air. */
interface Air extends System {
  /** A round without air; `breath.rounds` already counts it, and is `overdue` more than was safe. */
  choke(who: CharacterInPlay, breath: Breath, overdue: number): void;
  /** A round with air, while CON is still missing for lack of it. */
  breathe?(who: CharacterInPlay): void;
  /** How many rounds they can last unharmed. */
  safeRounds(character: Character, breath: Breath): number;
}

const ROUNDS_A_POINT = 3;
const ROUNDS_OF_AIR = new StateField("rounds-of-air", 0);
const HARDER_EACH_ROUND = 2;

/** A swimmer lasts a minute longer. */
function pointsARound(character: Character): number {
  return conLostEachTime(character, character.profile.swimmer ? 1 : 0);
}

/** A minute, and another for each point of CON modifier; half a minute at least. Revision 1 gave it without a deep breath too. */
function roundsOfBreath(character: Character, { con, deep }: Breath): number {
  if (!deep && character.rules.revision >= 2) return 0;
  const seconds = Math.max(30, 60 * (1 + modifierAt(character, "con", con)));
  return Math.floor(seconds / character.rules.roundSeconds);
}

export const AIR: Record<Rules["air"], Air> = {
  "stat-loss-2e": {
    title: "CON drains each round (AD&D)",
    summary: "Two or three points of CON go each round without air, and come back as fast.",
    safeRounds: () => 0,
    choke(who, { rounds }) {
      who.lose("air", "con", pointsARound(who.state));
      who.explain("air", `Round ${rounds} without air`);
    },
    breathe(who) {
      who.regain("air", "con", pointsARound(who.state));
      who.explain("air", "A round of air");
    },
  },
  "stat-loss-3e": {
    title: "CON drains every third round (3e)",
    summary: "A point of CON goes every third round without air. Swimmers start later.",
    safeRounds: ({ profile, rules }) => (profile.swimmer ? rules.swimmerRound : ROUNDS_A_POINT) - 1,
    choke(who, { rounds }, overdue) {
      who.set(ROUNDS_OF_AIR, 0);
      if (overdue <= 0 || overdue % ROUNDS_A_POINT !== 1) return;
      who.lose("air", "con", 1);
      who.explain("air", `Round ${rounds} without air`);
    },
    breathe(who) {
      if (who.count(ROUNDS_OF_AIR) < who.rules.airRegainRounds) return;
      who.set(ROUNDS_OF_AIR, 0);
      who.regain("air", "con", 1);
      who.explain("air", `${counted(who.rules.airRegainRounds, "round")} of air`);
    },
  },
  "held-breath": {
    title: "Held breath",
    summary: "A round for each point of CON, or a third of that if caught out. Then a save each round, ever harder.",
    features: ["exertion", "toxic-clouds"],
    safeRounds: (_, { con, deep, strenuous }) => (strenuous || !deep ? Math.ceil(con / 3) : con),
    exert(who) {
      const breath = who.get(BREATH);
      if (breath) who.set(BREATH, { ...breath, strenuous: true });
    },
    choke(who, breath, overdue) {
      if (overdue <= 0) return;
      const { rounds, saves, cloud: fate = "dead" } = breath;
      const { passed, face, sentence } = deathSave(who, -HARDER_EACH_ROUND * saves);
      who.set(BREATH, { ...breath, saves: saves + 1, spent: !passed });
      if (!passed) {
        if (fate === "dead") who.signal("fatal");
        else afflict(who, { origin: undefined, condition: fate, seconds: UNTIL_CURED });
      }
      const natural = face === 1 || face === 20 ? `, settled by a natural ${face}` : "";
      who.examine(`Round ${rounds} without air calls for ${sentence}${natural}`, undefined, "air");
    },
  },
  "breath-2014": {
    title: "Minutes, then 0 hit points (2014)",
    summary: "Breath lasts some minutes and a few rounds more. Then they drop to 0, and cannot be healed without air.",
    safeRounds: (character, breath) =>
      roundsOfBreath(character, breath) + Math.max(1, modifierAt(character, "con", breath.con)),
    choke(who, breath, overdue) {
      if (overdue <= 0) return;
      who.update({ hp: Math.min(0, who.state.hp) });
      who.set(BREATH, { ...breath, spent: true, choking: true });
      who.explain("air", `Their breath gives out in round ${breath.rounds}`);
    },
  },
  "breath-2024": {
    title: "Minutes, then exhaustion (2024)",
    summary: "Breath lasts some minutes. Then each round is a level of exhaustion, all gone with the first breath.",
    features: ["exhaustion"],
    safeRounds: roundsOfBreath,
    choke(who, { rounds }, overdue) {
      if (overdue <= 0) return;
      exhaust(who, "air", 1);
      who.explain("air", `Round ${rounds} without air is past what their breath can last`);
    },
  },
};
