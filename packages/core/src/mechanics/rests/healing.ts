import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import type { SheetReader, Today } from "../../engine/sheet-reader.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import { type Character, levels } from "../../model/character.ts";
import type { Circumstances } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { phrases } from "../../model/wording.ts";
import { DRAINED_HP, restoreDrainedHp } from "../hit-points/wounds.ts";
import { restsTonight, whyNoLongRest } from "./rests.ts";
import { blockedText, waitingForMeals } from "./waiting.ts";

const settings = {
  healing: setting(z.enum(["one", "level", "all", "rest-days"]), "one", "Natural healing", { isCommon: true }),
  restDoubles: setting(
    z.enum(["nothing", "hp", "hp-and-abilities"]),
    "nothing",
    "A day of rest doubles the healing of",
    { description: "On full food and water" },
  ),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const REST_DAY_DIE = 3;
const REST_DAY_IN_TOWN = 2;

function mend(who: CharacterInPlay, intake: DailyIntake, day: Circumstances, hp: number): void {
  if (!intake.plenty || who.isBlocked("hp")) return;
  const isDoubled = day.activity === "rest" && who.rules.restDoubles !== "nothing";
  who.heal(isDoubled ? 2 * hp : hp);
  who.explain("healing", `Wounds heal ${isDoubled ? "twice as fast on a day of rest" : "on full food and water"}`);
}

function mendByResting(who: CharacterInPlay, intake: DailyIntake, day: Circumstances): void {
  if (day.activity !== "rest" || !intake.plenty || who.state.hp >= who.maxHp) return;
  if (who.isBlocked("hp") || who.isBlocked("healing")) return;
  const rolled = day.shelter === "town" ? undefined : who.roll("healing", REST_DAY_DIE);
  who.heal(rolled ?? REST_DAY_IN_TOWN);
  who.explain("healing", rolled ? `A day of rest heals ${rolled} on a d${REST_DAY_DIE}` : "A day of rest in town");
}

function sleep(who: CharacterInPlay): void {
  if (who.state.hp < 1 || who.isBlocked("hp")) return;
  restoreDrainedHp(who, Number.POSITIVE_INFINITY);
  who.heal(Number.POSITIVE_INFINITY);
  who.explain("healing", "A long rest heals every wound");
}

const HEALING: Record<typeof settings.healing.usual, System> = {
  one: {
    title: "1 hit point a day",
    summary: "One hit point returns on each day of full food and water.",
    recover: (who, intake, day) => mend(who, intake, day, 1),
  },
  level: {
    title: "1 a level a day",
    summary: "A hit point for each level returns on each day of full food and water.",
    recover: (who, intake, day) => mend(who, intake, day, levels(who.state)),
  },
  all: {
    title: "All, with a long rest",
    summary: "A long rest restores every hit point to anyone who has at least 1.",
    features: ["rests"],
    rest(who, length) {
      if (length === "long") sleep(who);
    },
    recover(who, _, day) {
      if (restsTonight(who.state, day)) sleep(who);
    },
  },
  "rest-days": {
    title: "1d3 on a day of rest",
    summary: "Only a day of rest on full food and water heals: 1d3 hit points, or 2 in town.",
    recover: mendByResting,
  },
};

function whyNoHealing(character: Character, today: Today, reader: SheetReader): string | undefined {
  const { hp, rules } = character;
  const blocked = blockedText(character, "hp", reader);
  if (rules.healing === "all") {
    const isHurt = hp < reader.maxHp(character) || DRAINED_HP.of(character) > 0;
    return isHurt ? (blocked ?? whyNoLongRest(character, today)) : undefined;
  }
  if (hp >= reader.maxHp(character)) return undefined;
  const isBusy = rules.healing === "rest-days" && today.activity !== "rest";
  return blocked ?? (isBusy ? "Wounds heal only on a day of rest" : waitingForMeals(today.byNight));
}

export const healing = {
  settings,
  systems: { healing: HEALING },
  heldBack: (character, today, reader) => phrases(whyNoHealing(character, today, reader)),
} satisfies Mechanic;
