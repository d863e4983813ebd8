import * as z from "zod";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import type { Finding, SheetReader } from "../../engine/sheet-reader.ts";
import { type Character, changed } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { counted, numeral, phrases } from "../../model/wording.ts";
import { lieStable, secondsToWait, stableLine, startWaitAfresh } from "./stable.ts";
import { DRAINED_HP, damage, heal, kill, revive } from "./wounds.ts";

const settings = {
  atZeroHp: setting(z.enum(["dying", "dead", "down"]), "dying", "At 0 hit points", { isCommon: true }),
  deathAtHp: setting(whole(-1_000, -1), -10, "Hit points at which the dying are dead", {
    onlyWith: ["atZeroHp", "dying"],
  }),
  disabledAtZero: setting(z.boolean(), false, "Awake at exactly 0 hit points", {
    description: "As in 3e: disabled, and dying only below 0",
    onlyWith: ["atZeroHp", "dying"],
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const AT_ZERO_HP: Record<typeof settings.atZeroHp.usual, System & { isFatal(character: Character): boolean }> = {
  dying: {
    title: "Unconscious, dead at −10",
    summary: "They fall at 0 hit points, and die at −10 or the figure that you set.",
    isFatal: ({ hp, rules }) => hp <= rules.deathAtHp,
  },
  dead: { title: "Dead", summary: "0 hit points is death.", isFatal: () => true },
  down: {
    title: "Unconscious",
    summary:
      "They fall at 0 hit points, and wake in 1d4 hours. Massive damage kills, and a mount dies at 0; death saves are made at the table.",
    // Before revision 3 a mount woke, as a person does.
    isFatal: ({ profile, rules }) => profile.mount && rules.revision >= 3,
  },
};

function restate({ hp }: Character): string {
  return `Hit points are at ${numeral(hp)}`;
}

function isDisabled({ hp, rules }: Character): boolean {
  return hp === 0 && rules.atZeroHp === "dying" && rules.disabledAtZero;
}

/** Damage that overshoots 0 by their maximum or more. Revision 1 let them live. */
function isMassive(character: Character, overshoot: number, reader: SheetReader): boolean {
  const { atZeroHp, revision } = character.rules;
  return atZeroHp === "down" && revision >= 2 && overshoot >= reader.maxHp(character);
}

export const hitPoints = {
  settings,
  systems: { atZeroHp: AT_ZERO_HP },
  actions: [damage, heal, kill, revive],
  remedies: { hp: (by) => ({ type: by > 0 ? "heal" : "damage", hp: Math.abs(by) }) },
  sheet: {
    subdual: sheetField(
      z.number().describe("The hit points that went with lost CON, and return with it"),
      ({ subdualHp }) => subdualHp,
    ),
  },

  hurt(who, hpBefore, damage) {
    startWaitAfresh(who);
    if (!isMassive(who.state, damage - hpBefore, who.reader)) return;
    who.signal("fatal");
    who.explain("damage", `Massive damage: ${damage - hpBefore} past 0, against a maximum of ${who.maxHp}`);
  },
  dueIn: secondsToWait,
  elapse: lieStable,
  revive(who) {
    startWaitAfresh(who);
    who.set(DRAINED_HP, Math.min(who.get(DRAINED_HP), who.state.profile.maxHp - 1));
  },

  running: stableLine,
  reminders: (character) =>
    phrases(
      isDisabled(character) && "Disabled: one move or standard action, and a strenuous one costs 1 hit point",
      character.rules.revision >= 2 &&
        character.subdualHp &&
        `${counted(character.subdualHp, "hit point")} of subdual damage, until their CON returns`,
    ),
  couldDieOf(character, { damage, blow }, reader) {
    const hp = character.hp - damage;
    const isFatal = hp <= 0 && AT_ZERO_HP[character.rules.atZeroHp].isFatal(changed(character, { hp }));
    return isFatal || isMassive(character, Math.min(blow, -hp), reader);
  },
  lowestHp: ({ rules }) => (rules.atZeroHp === "dying" ? -Infinity : 0),
  maxHpCuts: (character) => (DRAINED_HP.of(character) ? [{ label: "drained", amount: -DRAINED_HP.of(character) }] : []),
  findings(character) {
    const findings: Finding[] = [];
    if (character.hp <= 0 && !isDisabled(character)) {
      const condition = AT_ZERO_HP[character.rules.atZeroHp].isFatal(character) ? "dead" : "unconscious";
      findings.push({ condition, reason: restate(character), restate, figure: "hp" });
    }
    if (DRAINED_HP.of(character) >= character.profile.maxHp)
      findings.push({ condition: "dead", reason: "Their maximum hit points are drained away", figure: "maxHp" });
    return findings;
  },
} satisfies Mechanic;
