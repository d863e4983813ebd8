import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { type Figure, NORMAL } from "../../engine/figure.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import { savingThrow } from "../../engine/saves.ts";
import { changed } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import { lacksHaven, RESTED_TODAY, restsTonight } from "../rests/rests.ts";
import { consume, dieAt, dieSize, meetNeedsOfNothing, quaff, SPENT, turnDie } from "./die.ts";

/** By the die's size: the exhaustion with the die at 0, 1, 2… */
const EXHAUSTION_AT: Record<number, readonly number[]> = {
  6: [5, 3],
  8: [5, 4, 3],
  10: [5, 4, 3, 2],
  12: [5, 4, 3, 2, 1],
};

/** The most that falling to half their hit points, or to 0, takes off the die. */
const WORST_FALL = 2;

function strain(who: CharacterInPlay, dc: number, cause: string): void {
  if (who.state.condition.petrified) return;
  const save = savingThrow(who, "con", dc);
  const reason = `${cause} calls for ${save.sentence}`;
  if (save.face === 1) turnDie(who, -2, `${reason}, and a natural 1 costs 2`);
  else turnDie(who, save.passed ? 0 : -1, reason);
}

function rest(who: CharacterInPlay, length: "short" | "long"): void {
  turnDie(who, length === "long" ? -2 : -1, `A ${length} rest makes them hungry`);
}

const system: System = {
  title: "The hunger die",
  summary: "Fights, rests and effort count a die down; food, water and potions count it up. Below 0 is death.",
  features: ["hunger-die", "exhaustion", "encounters", "exertion", "rests", "potions", "food-quality"],
  consume,
  rest,
  exert: (who) => strain(who, 10, "The effort"),
  endEncounter: (who) => strain(who, 15, "The fight"),

  // A ration is a day's food and a day's water, so it gives 2.
  extraRations(character, topUps) {
    const unfilled = topUps.reduce((spent, days) => spent - Math.ceil(days), SPENT.of(character));
    return character.rules.revision < 2 ? 0 : Math.ceil(unfilled / 2);
  },
  // Revision 1 served more of either without the other.
  rationsWanted: (character) => (character.rules.revision < 2 ? Math.ceil(SPENT.of(character) / 2) : 0),

  hurt(who, hpBefore) {
    const { hp } = who.state;
    const half = who.maxHp / 2;
    if (hpBefore > half && hp <= half) strain(who, 15, "Falling to half their hit points");
    if (hpBefore > 0 && hp <= 0) turnDie(who, -2, "Falling to 0 hit points");
  },

  suffer(who, intake, day) {
    meetNeedsOfNothing(who, intake, day);
    if (who.get(RESTED_TODAY)) return;
    if (restsTonight(who.state, day)) rest(who, "long");
    else if (lacksHaven(who.state, day)) turnDie(who, -2, "A night away from a haven makes them hungry");
  },
};

const figure: Figure = {
  id: "hungerDie",
  label: "hunger die",
  value: dieAt,
  terms(character) {
    const size = { label: NORMAL, amount: dieSize(character) };
    return dieAt(character) === null ? [] : [size, { label: "spent", amount: -SPENT.of(character) }];
  },
  isAmiss: (die, size) => die <= size / 2,
  adjust: {
    by: whole(-13, 12),
    feature: "hunger-die",
    play: (who, by) => turnDie(who, by, "The GM adjusts their hunger die"),
  },
};

export const hungerDie = {
  fates: { "hunger-die": "starved starves starving starvation" },
  systems: { sustenance: { "hunger-die": system } },
  features: { "hunger-die": "a hunger die", potions: "potions" },
  actions: [quaff],
  figures: [figure],
  remedies: { hungerDie: (by) => ({ type: "adjust", hungerDie: by }) },

  // Under other rules the die fills, to start afresh if it is ever taken up again.
  recover(who) {
    if (dieAt(who.state) === null) who.set(SPENT, 0);
  },
  revive: (who) => who.set(SPENT, Math.min(who.get(SPENT), dieSize(who.state))),

  couldDieOf(character, { damage }, reader) {
    const { hp } = character;
    const falls = [reader.maxHp(character) / 2, 0].filter((mark) => hp > mark && hp - damage <= mark);
    if (dieAt(character) === null || falls.length === 0) return false;
    const mechanics = SPENT.in(character.mechanics, SPENT.of(character) + WORST_FALL * falls.length);
    return reader.findings(changed(character, { mechanics })).some(({ condition }) => condition === "dead");
  },
  addsTo(figure, character) {
    const die = figure === "exhaustion" ? dieAt(character) : null;
    const amount = die !== null && EXHAUSTION_AT[dieSize(character)]?.[Math.max(0, die)];
    return amount ? [{ label: "hunger die", amount }] : [];
  },
  findings: (character) =>
    (dieAt(character) ?? 0) < 0
      ? [{ condition: "dead", reason: "The hunger die is below 0", figure: "hungerDie" }]
      : [],
} satisfies Mechanic;
