import { byAbility } from "../../model/abilities.ts";
import type { PresetName } from "../../model/rules.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { con, exposed, hazard, incubating, OVER, type Save } from "./building-blocks.ts";
import { SRD_5_1, SRD_5_2 } from "./fifth-edition.ts";
import { SRD_3_5 } from "./third-edition.ts";

const DEATH_SAVE: Save = { of: "death" };

function saveOrDie(name: string, bonus?: number): Hazard {
  const save = { ...DEATH_SAVE, ...(bonus && { bonus }) };
  return hazard("poison", name, { name: "struck", save, fail: { die: true } });
}

const OLD_SCHOOL: readonly Hazard[] = [
  saveOrDie("Deadly poison"),
  saveOrDie("Weak deadly poison", 2),
  saveOrDie("Strong deadly poison", -4),
  hazard(
    "poison",
    "Slow poison",
    exposed(DEATH_SAVE),
    { name: "sickening", holds: { conditions: ["poisoned"] }, lasts: "1d6 turns" },
    { name: "fatal", first: { die: true } },
  ),
  hazard("disease", "Plague", exposed(DEATH_SAVE), incubating("2d8 days"), {
    name: "sick",
    first: { abilities: byAbility(() => "1d6") },
    holds: {
      conditions: ["diseased"],
      blocks: ["abilities"],
      say: "all rolls are 1d6 lower. If either die for its length shows an 8, they die as it ends",
    },
    lasts: "2d8 days",
  }),
  ...["Extreme cold", "Extreme heat"].map((name) =>
    hazard("environment", name, { name: "enduring", every: "4 hours", save: DEATH_SAVE, fail: { damage: "1d3" } }),
  ),
  hazard(
    "environment",
    "Forced march",
    { name: "marching", holds: { say: "enter this for each day of it after the first" }, lasts: "8 hours" },
    {
      name: "spent",
      save: DEATH_SAVE,
      fail: { damage: "1d6", say: "they get no more saves until they have rested for a day" },
    },
  ),
];

/** The house rules that stand in for save-or-die, with the save that the game uses. The numbers are our rulings. */
function houseRules(save: Save): Hazard[] {
  const overTime = (name: string, lethality: number): Hazard =>
    hazard("poison", name, { name: "struck", save, pass: { lethality, halved: true }, fail: { lethality } });
  return [
    hazard("curse", "Death effect", {
      name: "struck",
      save,
      pass: { abilities: { con: "1d6" } },
      fail: { abilities: { con: "4d6" } },
    }),
    hazard("curse", "Creeping petrification", {
      name: "stiffening",
      every: "1 round",
      save,
      pass: OVER,
      fail: { abilities: { dex: "1d6" }, petrifying: true },
    }),
    overTime("Mild venom", 2),
    overTime("Strong venom", 5),
    overTime("Lethal venom", 10),
  ];
}

const D20_HOUSE_RULES = houseRules(con(15));
const OLD_GAMES = [...OLD_SCHOOL, ...houseRules(DEATH_SAVE)];

/** The published hazards of each game, in the same form as a GM's own. */
export const CATALOGUE: Readonly<Record<PresetName, readonly Hazard[]>> = {
  adnd: OLD_GAMES,
  basic: OLD_GAMES,
  bx: OLD_GAMES,
  "3e": [...SRD_3_5, ...D20_HOUSE_RULES],
  "5e": [...SRD_5_1, ...D20_HOUSE_RULES],
  "5e-2024": [...SRD_5_2, ...D20_HOUSE_RULES],
};
