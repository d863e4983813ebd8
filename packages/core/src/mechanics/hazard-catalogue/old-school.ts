import { byAbility } from "../../model/abilities.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { exposed, hazard, incubating, type Save } from "./building-blocks.ts";

export const DEATH_SAVE: Save = { of: "death" };

function saveOrDie(name: string, bonus?: number): Hazard {
  const save = { ...DEATH_SAVE, ...(bonus && { bonus }) };
  return hazard("poison", name, { name: "struck", save, fail: { die: true } });
}

export const OLD_SCHOOL: readonly Hazard[] = [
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
