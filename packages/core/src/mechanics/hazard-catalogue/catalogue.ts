import type { PresetName } from "../../model/rules.ts";
import type { Hazard } from "../hazards/definition.ts";

const IN_EVERY_GAME: readonly Hazard[] = [
  {
    id: "creeping-petrification",
    name: "Creeping petrification",
    kind: "curse",
    stages: [
      {
        name: "stiffening",
        every: "1 round",
        save: { of: "con", dc: 15 },
        pass: { go: "end" },
        fail: { abilities: { dex: "1d6" }, petrifying: true },
      },
    ],
  },
];

/** The published hazards of a game, in the same form as a GM's own. */
export function catalogueFor(_game: PresetName): readonly Hazard[] {
  return IN_EVERY_GAME;
}
