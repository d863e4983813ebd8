import * as z from "zod";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { numeral } from "../../model/wording.ts";
import { damage, heal, kill, revive } from "./wounds.ts";

const settings = {
  atZeroHp: setting(z.enum(["dying", "dead", "down"]), "dying", "At 0 hit points"),
  deathAtHp: setting(whole(-1_000, -1), -10, "Hit points at which the dying are dead"),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

interface AtZeroHp extends System {
  /** Hit points go no lower. */
  readonly floor: number;
  isFatal(character: Character): boolean;
}

const AT_ZERO_HP: Record<typeof settings.atZeroHp.usual, AtZeroHp> = {
  dying: {
    title: "Unconscious, dead at −10",
    summary: "They fall at 0 hit points, and die at −10 or the figure that you set.",
    floor: Number.NEGATIVE_INFINITY,
    isFatal: ({ hp, rules }) => hp <= rules.deathAtHp,
  },
  dead: { title: "Dead", summary: "0 hit points is death.", floor: 0, isFatal: () => true },
  down: {
    title: "Unconscious",
    summary: "They fall at 0 hit points and go no lower. Death saves are made at the table.",
    floor: 0,
    isFatal: () => false,
  },
};

function restate({ hp }: Character): string {
  return `Hit points are at ${numeral(hp)}`;
}

export const hitPoints = {
  settings,
  systems: { atZeroHp: AT_ZERO_HP },
  actions: [damage, heal, kill, revive],
  remedies: { hp: (by) => ({ type: by > 0 ? "heal" : "damage", hp: Math.abs(by) }) },

  lowestHp: ({ rules }) => AT_ZERO_HP[rules.atZeroHp].floor,
  findings(character) {
    if (character.hp > 0) return [];
    const condition = AT_ZERO_HP[character.rules.atZeroHp].isFatal(character) ? "dead" : "unconscious";
    return [{ condition, reason: restate(character), restate, figure: "hp" }];
  },
} satisfies Mechanic;
