import * as z from "zod";
import { decimal, labelled, whole } from "../model/fields.ts";
import { SYSTEMS } from "../rules/systems.ts";

function oneOf<Name extends string>(systems: Record<Name, unknown>): z.ZodEnum<{ [Each in Name]: Each }> {
  return z.enum(Object.keys(systems) as Name[]);
}

const presetName = z.enum(["adnd", "3e", "basic", "5e", "5e-2024"]);
export type PresetName = z.output<typeof presetName>;

/** A campaign's rules, in full. `preset` only records where they started. */
export const rulesSchema = z.strictObject({
  preset: labelled(presetName, "Game"),
  sustenance: labelled(oneOf(SYSTEMS.sustenance), "Hunger and thirst"),
  air: labelled(oneOf(SYSTEMS.air), "Lack of air"),
  thresholds: labelled(oneOf(SYSTEMS.thresholds), "Low ability scores"),
  abilityDamage: labelled(oneOf(SYSTEMS.abilityDamage), "Ability damage"),
  healing: labelled(oneOf(SYSTEMS.healing), "Natural healing"),
  atZeroHp: labelled(oneOf(SYSTEMS.atZeroHp), "At 0 hit points"),
  modifiers: labelled(oneOf(SYSTEMS.modifiers), "Ability modifiers"),
  tableDice: labelled(z.boolean(), "Roll every die at the table", "The ledger rolls nothing, and asks for each die"),
  roundSeconds: labelled(whole(1, 600), "Seconds in a round"),
  nightlyRest: labelled(z.boolean(), "Every night is a long rest"),
  strictHunger: labelled(z.boolean(), "Strict hunger", "In 5e (2014), a full day's food takes only 1 off the count"),
  foodPounds: labelled(decimal(0.1, 100), "Pounds of food a day"),
  waterPints: labelled(decimal(0.1, 100), "Pints of water a day"),
  hotWaterPints: labelled(decimal(0.1, 100), "Pints of water on a hot day"),
  airCubicFeet: labelled(whole(1, 100_000), "Cubic feet of air a day"),
  graceDays: labelled(whole(0, 100), "Hungry days before scores drop"),
  badWaterMultiplier: labelled(whole(1, 100), "Most that bad water multiplies thirst by"),
  willDc: labelled(whole(1, 100), "WILL save DC"),
  deathSave: labelled(whole(1, 100), "Death save target"),
  deathAtHp: labelled(whole(-1_000, -1), "Hit points at which the dying are dead"),
  swimmerRound: labelled(whole(1, 1_000), "Round in which a swimmer first loses CON (3e)"),
  airRegainRounds: labelled(whole(1, 1_000), "Rounds of air to regain 1 CON (3e)"),
  stepsHealed: labelled(whole(0, 4), "Steps healed on each track a day"),
});
export interface Rules extends Readonly<z.output<typeof rulesSchema>> {}

const ADND: Rules = {
  preset: "adnd",
  sustenance: "stat-loss",
  air: "stat-loss-2e",
  thresholds: "at-three",
  abilityDamage: "standard",
  healing: "one",
  atZeroHp: "dying",
  modifiers: "osric",
  tableDice: false,
  roundSeconds: 60,
  nightlyRest: true,
  strictHunger: false,
  foodPounds: 1,
  waterPints: 8,
  hotWaterPints: 16,
  airCubicFeet: 1_000,
  graceDays: 1,
  badWaterMultiplier: 4,
  willDc: 15,
  deathSave: 13,
  deathAtHp: -10,
  swimmerRound: 12,
  airRegainRounds: 3,
  stepsHealed: 1,
};
const THIRD: Rules = {
  ...ADND,
  preset: "3e",
  air: "stat-loss-3e",
  roundSeconds: 6,
  healing: "level",
  modifiers: "d20",
};
const FIFTH: Rules = {
  ...THIRD,
  preset: "5e",
  sustenance: "exhaustion-2014",
  air: "breath-2014",
  thresholds: "at-zero",
  healing: "all",
  atZeroHp: "down",
};

export const PRESETS: Record<PresetName, { readonly title: string; readonly rules: Rules }> = {
  adnd: { title: "AD&D, 1st or 2nd edition", rules: ADND },
  "3e": { title: "3rd edition", rules: THIRD },
  basic: {
    title: "Basic and its retro-clones",
    rules: { ...ADND, preset: "basic", air: "held-breath", roundSeconds: 10, atZeroHp: "dead", modifiers: "basic" },
  },
  "5e": { title: "5th edition (2014)", rules: FIFTH },
  "5e-2024": {
    title: "5th edition (2024)",
    rules: { ...FIFTH, preset: "5e-2024", sustenance: "exhaustion-2024", air: "breath-2024" },
  },
};

/** A preset's name, or the settings that differ from a preset. */
export const rulesChoice = labelled(
  z.union([presetName, rulesSchema.partial()]),
  "Rules",
  `A preset (${presetName.options.join(", ")}), or a preset with settings of your own`,
);
export type RulesChoice = z.output<typeof rulesChoice>;

/** Without a preset, the choice changes the rules in force. */
export function chosenRules(choice: RulesChoice, inForce: Rules = ADND): Rules {
  if (typeof choice === "string") return PRESETS[choice].rules;
  return { ...(choice.preset ? PRESETS[choice.preset].rules : inForce), ...choice };
}
