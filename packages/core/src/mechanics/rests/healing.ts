import * as z from "zod";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import { levels } from "../../model/character.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";

const settings = { healing: setting(z.enum(["one", "level", "all"]), "one", "Natural healing") };
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

function mend(who: CharacterInPlay, intake: DailyIntake, hp: number): void {
  if (!intake.plenty || who.isBlocked("hp")) return;
  who.heal(hp);
  who.explain("healing", "Wounds heal on full food and water");
}

function sleep(who: CharacterInPlay): void {
  if (who.state.hp < 1 || who.isBlocked("hp")) return;
  who.heal(Number.POSITIVE_INFINITY);
  who.explain("healing", "A long rest heals every wound");
}

const HEALING: Record<typeof settings.healing.usual, System> = {
  one: {
    title: "1 hit point a day",
    summary: "One hit point returns on each day of full food and water.",
    recover: (who, intake) => mend(who, intake, 1),
  },
  level: {
    title: "1 a level a day",
    summary: "A hit point for each level returns on each day of full food and water.",
    recover: (who, intake) => mend(who, intake, levels(who.state)),
  },
  all: {
    title: "All, with a long rest",
    summary: "A long rest restores every hit point to anyone who has at least 1.",
    features: ["rests"],
    rest(who, length) {
      if (length === "long") sleep(who);
    },
    recover(who) {
      if (who.rules.nightlyRest) sleep(who);
    },
  },
};

export const healing = { settings, systems: { healing: HEALING } } satisfies Mechanic;
