import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { type Character, pointsIn } from "../../model/character.ts";
import { labelled, whole } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { aside, counted, words } from "../../model/wording.ts";
import {
  BREATH,
  CLOUD_EFFECTS,
  endBreathlessness,
  isBreathless,
  loseBreath,
  needsAir,
  regainBreath,
} from "./breath.ts";
import { AIR_SECONDS } from "./sealed-room.ts";
import { AIR } from "./suffocating.ts";

const settings = {
  air: setting(
    z.enum(["stat-loss-2e", "stat-loss-3e", "held-breath", "breath-2014", "breath-2024"]),
    "stat-loss-2e",
    "Lack of air",
    { isCommon: true },
  ),
  swimmerRound: setting(whole(1, 1_000), 12, "Round in which a swimmer first loses CON (3e)", {
    onlyWith: ["air", "stat-loss-3e"],
  }),
  airRegainRounds: setting(whole(1, 1_000), 3, "Rounds of air to regain 1 CON (3e)", {
    onlyWith: ["air", "stat-loss-3e"],
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

function isSuffocating(character: Character): boolean {
  return isBreathless(character) && !BREATH.of(character)?.spent;
}

function isCatchingBreath(character: Character): boolean {
  return pointsIn(character.losses, "con", "air") > 0 && !BREATH.of(character);
}

function safeRoundsLeft(character: Character): number {
  const breath = BREATH.of(character);
  return breath ? AIR[character.rules.air].safeRounds(character, breath) - breath.rounds : 0;
}

const loseTheirBreath = characterAction({
  command: "lose-breath",
  event: "breath-lost",
  description: "Go without air from now on",
  qualifiers: {
    straining: { strenuous: true },
    struggling: { strenuous: true },
    fighting: { strenuous: true },
    surprised: { deepBreath: false },
  },
  example: { strenuous: true },
  group: "air",
  words: ["holds breath", "no air", "drown", "suffocate"],
  fields: {
    deepBreath: labelled(z.boolean().default(true), "Took a deep breath"),
    strenuous: labelled(z.boolean().default(false), "Strenuous"),
    effect: labelled(z.enum(CLOUD_EFFECTS).optional(), "Toxic cloud", "What it does on a failed save"),
  },
  fieldsNeed: { effect: "toxic-clouds" },
  sentence: ({ deepBreath, strenuous, effect }, { who }) =>
    words(
      `${who} is without air`,
      aside(!deepBreath && "no deep breath", strenuous && "strenuous", effect && `a cloud that leaves them ${effect}`),
    ),
  play(who, { deepBreath, strenuous, effect }) {
    if (who.get(BREATH)) return `${who.name} is already without air.`;
    if (who.state.condition.petrified) return `${who.name} is stone, and needs no air.`;
    if (!needsAir(who.state)) return `${who.name} needs no air.`;
    loseBreath(who, { deep: deepBreath, strenuous, cloud: effect });
    const safe = safeRoundsLeft(who.state);
    who.examine(safe > 0 ? `Without air, and safe for ${counted(safe, "round")}` : "Without air", undefined, "air");
  },
});

const regainTheirBreath = characterAction({
  command: "regain-breath",
  event: "breath-regained",
  description: "Reach air again",
  group: "air",
  button: { text: "Reach air" },
  words: ["surface"],
  sentence: (_, { who }) => `${who} reaches air`,
  play(who) {
    if (!who.get(BREATH)) return `${who.name} is not without air.`;
    const party = who.party;
    if (party && AIR_SECONDS.of(party) === 0) return `${who.name} is sealed in with no air. Unseal the party first.`;
    regainBreath(who);
  },
});

export const air = {
  fates: { air: "drowned drowns drowning suffocated suffocates suffocation" },
  settings,
  systems: { air: AIR },
  features: { "toxic-clouds": "toxic clouds" },
  actions: [loseTheirBreath, regainTheirBreath],

  needsRounds: (character) => isSuffocating(character) || isCatchingBreath(character),
  isUnsettled: isSuffocating,
  // Once rounds can do no more to them, revision 1 stopped counting.
  elapse(who, seconds) {
    const breath = who.get(BREATH);
    if (!breath?.spent || who.rules.revision < 2) return;
    who.set(BREATH, { ...breath, rounds: breath.rounds + Math.floor(seconds / who.rules.roundSeconds) });
  },
  round(who) {
    const breath = who.get(BREATH);
    if (breath && isSuffocating(who.state)) {
      const longer = { ...breath, rounds: breath.rounds + 1 };
      who.set(BREATH, longer);
      AIR[who.rules.air].choke(who, longer, -safeRoundsLeft(who.state));
    } else if (isCatchingBreath(who.state)) AIR[who.rules.air].breathe?.(who);
  },

  // Whatever air took is back before hunger and thirst take their share.
  suffer(who) {
    if (who.state.losses.length === 0) return;
    who.regain("air", "con", pointsIn(who.state.losses, "con", "air"));
    who.explain("air", "Their breath comes back");
  },
  revive: endBreathlessness,
  takeHold(who, condition) {
    if (condition === "petrified") endBreathlessness(who);
  },
  forbid: (who, { type }) =>
    type === "rested" && who.get(BREATH)
      ? `${who.name} cannot rest without air. They must reach air first.`
      : undefined,

  findings: (character) => (BREATH.of(character) ? [{ condition: "breathless", reason: "Without air" }] : []),
  blocks: (character, recovery) =>
    recovery === "healing" && BREATH.of(character)?.choking ? "without air" : undefined,
  emergency: (character) => (isBreathless(character) ? "is without air" : undefined),
  running(character) {
    const [breath, safe] = [BREATH.of(character), safeRoundsLeft(character)];
    const text = `${counted(breath?.rounds ?? 0, "round")} without air${safe > 0 ? `; safe for ${safe} more` : ""}`;
    return breath ? [{ kind: "breath", text, everyRound: true, command: "regain-breath" }] : [];
  },
} satisfies Mechanic;
