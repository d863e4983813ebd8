import { ABILITIES, PRESETS, RULEBOOK } from "@waybread/core";
import fc from "fast-check";
import { between, sometimes } from "./choices.ts";

const systems = Object.entries(RULEBOOK.systems).map(([setting, choices]) => [
  setting,
  sometimes(35, fc.constantFrom(...Object.keys(choices))),
]);

/** A game, with some of its rule systems swapped. */
export const rules = fc
  .record({
    preset: fc.constantFrom(...Object.keys(PRESETS)),
    ...Object.fromEntries(systems),
    nightlyRest: sometimes(15, fc.constant(false)),
    longRests: sometimes(25, fc.constant("haven")),
    strictHunger: sometimes(20, fc.constant(true)),
  })
  .map((chosen) => JSON.parse(JSON.stringify(chosen)));

export const profile = {
  name: fc.constant("Someone"),
  maxHp: between(6, 40),
  level: between(0, 5),
  hitDie: fc.constantFrom(8, 4, 6, 10, 12, 20),
  abilities: fc.record(Object.fromEntries(ABILITIES.map((ability) => [ability, sometimes(90, between(3, 16))]))),
  appetite: sometimes(40, fc.constantFrom(0.3, 4)),
  needs: sometimes(12, fc.constantFrom({ food: 0 }, { water: 0, air: 0 }, { food: 0, water: 0 })),
  mount: sometimes(12, fc.constant(true)),
  swimmer: sometimes(30, fc.constant(true)),
  overweightPounds: sometimes(20, fc.constant(25)),
};

/** How a campaign starts: its rules, up to three characters in the party, and one in town. */
export const setting = fc
  .tuple(
    rules,
    fc.record(profile),
    fc.record(profile),
    sometimes(95, fc.record(profile)),
    sometimes(95, fc.record(profile)),
  )
  .map(([chosen, first, inTown, ...others]) => ({
    rules: chosen,
    characters: JSON.parse(JSON.stringify([first, ...others.filter(Boolean), { ...inTown, party: null }])).map(
      (each, index) => ({ id: `c${index}`, ...each }),
    ),
  }));
