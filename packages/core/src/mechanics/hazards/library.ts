import { definitionKind } from "../../engine/definitions.ts";
import { capitalized } from "../../model/wording.ts";
import { CATALOGUE } from "../hazard-catalogue/catalogue.ts";
import { type Hazard, hazardSchema } from "../hazard-definition/definition.ts";
import { hazardSummary, stageText } from "./describe.ts";

declare module "../../model/library.ts" {
  interface Definitions {
    hazard: Hazard;
  }
}

export const hazardKind = definitionKind({
  type: "hazard",
  field: "hazard",
  noun: "hazard",
  schema: hazardSchema,
  example: {
    id: "leeches",
    name: "Leeches",
    kind: "curse",
    stages: [{ name: "bleeding", every: "1 hour", lasts: "1d4 hours", each: { damage: 1 } }],
  },
  descriptions: {
    define: "Add a poison, disease, curse or weather of your own, or replace one with the same id",
    remove: "Take a hazard of your own off the list. Whoever has it keeps it",
  },
  heldBy: "party",
  builtIn: ({ preset }) => CATALOGUE[preset],
  setAside: { title: "house-rule poisons", has: ({ stages }) => stages.some(({ fail }) => fail?.lethality) },
  summary: hazardSummary,
  tag: ({ kind }) => kind,
  details: (hazard) => hazard.stages.map(({ name }, place) => [capitalized(name), stageText(hazard, place)]),
});
