import * as z from "zod";
import { ABILITIES } from "../model/abilities.ts";
import { affliction, decimal, labelled, whole } from "../model/fields.ts";
import { characterAction as action, secrecy } from "./action.ts";
import { profileChanges } from "./profile.ts";

const found = labelled(z.boolean().optional(), "Found", "It does not come out of the supplies");
const ability = labelled(z.enum(ABILITIES), "Ability");
const points = labelled(whole(1, 100).optional(), "Points");
const steps = labelled(whole(1, 4).optional(), "Steps");
const levels = labelled(whole(1, 100), "Levels");
const hp = labelled(whole(1), "Hit points");
const condition = labelled(affliction, "Condition");

export const eat = action(
  "eat",
  "ate",
  { title: "Eat", description: "Eat a meal", main: "pounds", example: { pounds: 0.5 } },
  {
    pounds: labelled(decimal(0.001).optional(), "Pounds", "A day's need unless given"),
    quality: labelled(
      z.enum(["normal", "poor", "raw-corpse", "cooked-corpse", "magical-bland", "magical-good"]).optional(),
      "Quality",
    ),
    found,
  },
);

export const drink = action(
  "drink",
  "drank",
  { title: "Drink", description: "Drink water", main: "pints", example: { pints: 4 } },
  {
    pints: labelled(decimal(0.001).optional(), "Pints", "A day's need unless given"),
    quality: labelled(z.enum(["fresh", "bad", "salt"]).optional(), "Quality"),
    found,
  },
);

/** Everything else that is done to a character. */
export const CHARACTER_ACTIONS = [
  action(
    "edit-character",
    "character-edited",
    {
      title: "Edit character",
      description: "Change a character from now on, as for a new level",
      example: { level: 2, maxHp: 19 },
    },
    profileChanges.shape,
  ),
  action(
    "damage",
    "damaged",
    { title: "Damage", description: "Lose hit points", main: "hp", example: { hp: 6 } },
    { hp, ...secrecy },
  ),
  action("heal", "healed", { title: "Heal", description: "Regain hit points", main: "hp", example: { hp: 6 } }, { hp }),
  action("kill", "killed", { title: "Kill", description: "Die, by the GM's word", example: {} }, {}),
  action("revive", "revived", { title: "Revive", description: "Return to life, barely", example: {} }, {}),
  action(
    "lose-breath",
    "breath-lost",
    { title: "Lose breath", description: "Go without air from now on", example: { strenuous: true } },
    {
      deepBreath: labelled(z.boolean().default(true), "Took a deep breath"),
      strenuous: labelled(z.boolean().default(false), "Strenuous"),
      effect: labelled(
        z.enum(["unconscious", "immobile", "hallucinating", "dead"]).optional(),
        "Toxic cloud",
        "What it does on a failed save",
      ),
    },
  ),
  action(
    "regain-breath",
    "breath-regained",
    { title: "Regain breath", description: "Reach air again", example: {} },
    {},
  ),
  action("exert", "exerted", { title: "Exert", description: "Climb, haul or struggle", example: {} }, {}),
  action(
    "disbelieve",
    "disbelieved",
    { title: "Disbelieve", description: "Make a WILL save to end hallucinations for the day", example: {} },
    secrecy,
  ),
  action(
    "poison",
    "poisoned",
    {
      title: "Poison",
      description: "Take a poison that does its damage round by round",
      main: "lethality",
      example: { lethality: 5 },
    },
    {
      lethality: labelled(whole(1, 1_000), "Lethality", "Damage for each level and mass die; most poisons are 1 to 10"),
      doses: labelled(whole(1, 20).default(1), "Doses"),
      saved: labelled(z.boolean().default(false), "Made the save", "Halves the damage"),
      ...secrecy,
    },
  ),
  action(
    "treat-poison",
    "poison-treated",
    {
      title: "Treat poison",
      description: "Slow or neutralize every poison in them",
      main: "treatment",
      example: { treatment: "slow", rounds: 10 },
    },
    {
      treatment: labelled(z.enum(["slow", "neutralize"]), "Treatment"),
      rounds: labelled(whole(1, 100_000).optional(), "Rounds", "How long it is slowed"),
      ...secrecy,
    },
  ),
  action(
    "afflict",
    "afflicted",
    {
      title: "Afflict",
      description: "Suffer a condition, for a time or until cured",
      main: "condition",
      example: { condition: "immobile", rounds: 10 },
    },
    {
      condition,
      rounds: labelled(whole(1).optional(), "Rounds"),
      hours: labelled(whole(1).optional(), "Hours"),
      days: labelled(whole(1).optional(), "Days"),
      ...secrecy,
    },
  ),
  action(
    "cure",
    "cured",
    { title: "Cure", description: "End a condition", main: "condition", example: { condition: "immobile" } },
    { condition, ...secrecy },
  ),
  action(
    "damage-ability",
    "ability-damaged",
    {
      title: "Damage ability",
      description: "Lose points or steps of an ability, or be cursed to a score",
      main: "ability",
      example: { ability: "str", points: 3 },
    },
    {
      ability,
      points,
      steps,
      to: labelled(whole(0, 100).optional(), "Down to", "The score that a curse leaves"),
      permanent: labelled(z.boolean().optional(), "Permanent", "It does not heal by itself"),
      petrifying: labelled(z.boolean().optional(), "Petrifying", "Turns them to stone if DEX runs out"),
      ...secrecy,
    },
  ),
  action(
    "restore-ability",
    "ability-restored",
    {
      title: "Restore ability",
      description: "Regain a damaged ability: all of it, unless an amount is given",
      main: "ability",
      example: { ability: "str" },
    },
    { ability, points, steps, ...secrecy },
  ),
  action(
    "drain-levels",
    "levels-drained",
    { title: "Drain levels", description: "Take negative levels", main: "levels", example: { levels: 1 } },
    { levels, ...secrecy },
  ),
  action(
    "restore-levels",
    "levels-restored",
    { title: "Restore levels", description: "Lose negative levels", main: "levels", example: { levels: 1 } },
    { levels, ...secrecy },
  ),
  action(
    "adjust",
    "adjusted",
    {
      title: "Adjust",
      description: "Add to exhaustion or the hunger die; a negative number takes away",
      example: { exhaustion: 1 },
    },
    {
      exhaustion: labelled(whole(-6, 6).optional(), "Exhaustion"),
      hungerDie: labelled(whole(-13, 12).optional(), "Hunger die"),
    },
  ),
  action(
    "rest",
    "rested",
    { title: "Rest", description: "Take a short or a long rest", main: "length", example: { length: "short" } },
    { length: labelled(z.enum(["short", "long"]), "Length") },
  ),
  action(
    "quaff",
    "quaffed",
    { title: "Quaff", description: "Drink a potion of healing", main: "potion", example: { potion: "healing", hp: 7 } },
    {
      potion: labelled(z.enum(["healing", "greater", "superior", "supreme"]), "Potion"),
      hp: labelled(whole(0).default(0), "Hit points"),
    },
  ),
  action("leave", "left", { title: "Leave party", description: "Go back to town", example: {} }, {}),
] as const;
