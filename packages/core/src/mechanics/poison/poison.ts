import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { SheetReader } from "../../engine/sheet-reader.ts";
import { withoutSecretsIn } from "../../engine/sheet-reader.ts";
import { runTheirCourse } from "../../engine/time.ts";
import type { Character } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { labelled, whole } from "../../model/fields.ts";
import { StateField } from "../../model/state-field.ts";
import { aside, commas, counted, words } from "../../model/wording.ts";
import { afflict, lift, tooMany } from "../afflictions/affliction.ts";
import { trueLevel } from "../negative-levels/negative-levels.ts";

interface Poisoning {
  readonly origin: string;
  readonly quietRounds: number;
  readonly slowedRounds: number;
  readonly cap: number;
  readonly owed: number;
}

/** Oldest first. */
export const POISONS = new StateField<readonly Poisoning[]>("poisons", []);

/** One dose, from the event `origin`. */
export function takePoison(who: CharacterInPlay, lethality: number, saved: boolean, origin: string): void {
  const { massDice } = who.state.profile;
  const level = trueLevel(who.state);
  const full = lethality * (massDice + level);
  const total = saved ? Math.floor(full / 2) : full;
  if (total === 0) return;
  const quietRounds = who.roll("poison onset", 3);
  const cap = Math.max(1, Math.floor(total / 2));
  who.set(POISONS, [...who.get(POISONS), { origin, quietRounds, slowedRounds: 0, cap, owed: total }]);
  const sum = `${lethality} × ${massDice + level}${saved ? ", halved by the save" : ""}`;
  const reason = `A poison will do ${total} damage (${sum}) after ${counted(quietRounds, "quiet round")}`;
  who.examine(reason, undefined, "poison");
}

/** Takes hit points off what the oldest still owes, then the next. Returns how many. */
function reducePoisons(who: CharacterInPlay, hp: number): number {
  let left = hp;
  who.revise(POISONS, (each) => {
    const taken = Math.min(left, each.owed);
    left -= taken;
    return { ...each, owed: each.owed - taken };
  });
  who.drop(POISONS, (each) => each.owed <= 0);
  return hp - left;
}

/** A round of every poison, oldest first. */
function poisonRound(who: CharacterInPlay): void {
  const biting = who.get(POISONS).filter((each) => each.slowedRounds === 0 && each.quietRounds === 0);
  who.revise(POISONS, lieInWait);
  for (const poisoning of biting) if (!who.dead) bite(who, poisoning);
}

function lieInWait(poisoning: Poisoning): Poisoning {
  const { slowedRounds, quietRounds } = poisoning;
  if (slowedRounds > 0) return { ...poisoning, slowedRounds: slowedRounds - 1 };
  return quietRounds > 0 ? { ...poisoning, quietRounds: quietRounds - 1 } : poisoning;
}

/** The die is as large as the cap or what is still owed, whichever is smaller. */
function bite(who: CharacterInPlay, poisoning: Poisoning): void {
  const { origin, cap, owed } = poisoning;
  const sides = Math.min(cap, owed);
  const damage = sides === 1 ? 1 : who.roll("poison", sides, origin);
  const stuns = damage >= who.state.hp / 4;
  const left = owed - damage;
  who.revise(POISONS, (each) => (each === poisoning ? { ...each, owed: left } : each));
  who.drop(POISONS, (each) => each.owed <= 0);
  if (stuns) afflict(who, { origin: undefined, condition: "stunned", seconds: who.rules.roundSeconds });
  const roll = sides === 1 ? "" : ` on a d${sides}`;
  const stun = stuns ? ", enough to stun" : "";
  const rest = left > 0 ? `with ${left} still to come` : "and has run its course";
  who.hurt(damage, "poison", `Poison does ${damage}${roll}${stun}, ${rest}`, origin);
}

declare module "../../engine/steps.ts" {
  interface MechanicSteps {
    slowPoison?(who: CharacterInPlay, seconds: number): void;
    neutralizePoison?(who: CharacterInPlay): void;
  }
}

function isWorking(character: Character): boolean {
  return POISONS.of(character).length > 0 && !character.condition.dead && !character.condition.petrified;
}

/** Another mechanic's poison may be at work without the condition. */
function isPoisoned(character: Character, reader: SheetReader): boolean {
  return character.condition.is("poisoned") || reader.running(character).some(({ kind }) => kind === "poison");
}

const poisonThem = characterAction({
  command: "poison",
  event: "poisoned",
  description: "Take a poison that does its damage round by round",
  qualifiers: { saved: { saved: true }, "failed the save": { saved: false }, failed: { saved: false } },
  prominence: "common",
  example: { lethality: 5 },
  group: "ailments",
  fields: {
    lethality: labelled(whole(1, 1_000), "Lethality", "Damage for each level and mass die; most poisons are 1 to 10"),
    doses: labelled(whole(1, 20).default(1), "Doses"),
    saved: labelled(z.boolean().default(false), "Made the save", "Halves the damage"),
    ...secrecy,
  },
  sentence: ({ lethality, doses, saved }, { who }) =>
    words(`${who} is poisoned`, aside(`lethality ${lethality}`, doses > 1 && `${doses} doses`, saved && "saved")),
  play(who, event) {
    const crowded = tooMany(who, who.get(POISONS).length + event.doses, "poisons");
    if (crowded) return crowded;
    for (let dose = 0; dose < event.doses; dose++) takePoison(who, event.lethality, event.saved, originOf(event));
  },
});

const treat = characterAction({
  command: "treat-poison",
  event: "poison-treated",
  description: "Slow or neutralize every poison in them, or reduce the damage to come",
  calledBy: "treatment",
  words: ["salve", "reduce poison"].map((text) => ({ text, values: { treatment: "reduce" }, main: "hp" })),
  example: { treatment: "slow", rounds: 10 },
  group: "ailments",
  fields: {
    treatment: labelled(z.enum(["slow", "neutralize", "reduce"]), "Treatment"),
    rounds: labelled(whole(1, 100_000).optional(), "Rounds", "How long it is slowed"),
    hp: labelled(whole(1).optional(), "Hit points", "How much a salve or a physician reduces it by"),
    ...secrecy,
  },
  check: ({ treatment, rounds, hp }) =>
    ((treatment === "slow") !== (rounds !== undefined) && "Give rounds with slow, and only then.") ||
    ((treatment === "reduce") !== (hp !== undefined) && "Give hit points with reduce, and only then."),
  answersSecret: (character, _, isSecret, reader) =>
    isPoisoned(character, reader) && !isPoisoned(reader.asKnown(character, isSecret), reader),
  sentence: ({ rounds, hp }, { who }) =>
    `${who}'s poison is ${(rounds && `slowed for ${counted(rounds, "round")}`) || (hp && `reduced by ${hp}`) || "neutralized"}`,
  play(who, { treatment, rounds = 0, hp = 0 }) {
    if (!isPoisoned(who.state, who.reader)) return `${who.name} is not poisoned.`;
    if (treatment === "reduce") {
      if (who.get(POISONS).length === 0) return `${who.name} has no poison damage still to come.`;
      return who.examine(`The poison will do ${reducePoisons(who, hp)} less damage`, undefined, "poison");
    }
    if (treatment === "slow") {
      for (const step of who.steps.of("slowPoison")) step(who, rounds * who.rules.roundSeconds);
      return who.revise(POISONS, (each) => ({ ...each, slowedRounds: Math.max(each.slowedRounds, rounds) }));
    }
    who.set(POISONS, []);
    lift(who, "poisoned");
    who.examine("The poison is neutralized", undefined, "poison");
    for (const step of who.steps.of("neutralizePoison")) step(who);
  },
});

export const poison = {
  fates: { poison: "poisoned" },
  actions: [poisonThem, treat],

  needsRounds: isWorking,
  isUnsettled: (character) => isWorking(character) && POISONS.of(character).some((each) => each.slowedRounds === 0),
  round(who) {
    if (isWorking(who.state)) poisonRound(who);
  },
  cure(who, condition) {
    if (condition === "poisoned") who.set(POISONS, []);
  },
  forbidTown(who) {
    const damage = who.get(POISONS).reduce((sum, { owed }) => sum + owed, 0);
    const blow = Math.max(0, ...who.get(POISONS).map(({ cap, owed }) => Math.min(cap, owed)));
    if (!isWorking(who.state) || !who.reader.couldDieOf(who.state, { damage, blow })) return undefined;
    return `${who.name} could die of the ${damage} poison damage still to come. Pass rounds, or treat it, before they go to town.`;
  },
  // All the rounds at once, slowed or not, with the last stun worn off.
  goToTown(who) {
    if (!isWorking(who.state)) return;
    who.revise(POISONS, (each) => ({ ...each, slowedRounds: 0 }));
    runTheirCourse(who);
  },
  revive: (who) => who.set(POISONS, []),

  findings: (character) =>
    POISONS.of(character).map(({ origin }) => ({
      condition: "poisoned",
      reason: "A poison is at work",
      origins: [origin],
    })),
  running: (character) =>
    POISONS.of(character).map(({ owed, slowedRounds, quietRounds, origin }) => {
      const quiet = quietRounds > 0 && `quiet for ${counted(quietRounds, "round")}`;
      const wait = slowedRounds > 0 ? `slowed for ${counted(slowedRounds, "round")}` : quiet;
      const text = commas(`Poison: ${owed} damage to come`, wait);
      return { kind: "poison", origin, text, everyRound: true, command: "treat-poison" };
    }),
  withoutSecrets: (character, isSecret) => withoutSecretsIn(POISONS, character, isSecret),
} satisfies Mechanic;
