import { byAbility } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { figure, perhaps, text } from "../../formats/values.ts";
import { modifierOf, type Tool } from "./tool.ts";

const build = z.object({
  class: text,
  level: figure,
  size: perhaps,
  abilities: z.object(byAbility(() => figure)),
  attributes: z.object({ ancestryhp: figure, classhp: figure, bonushp: perhaps, bonushpPerLevel: perhaps }),
});

/** Real files have stray spaces in their keys. */
const trimmed = (fields: unknown): object =>
  Object.fromEntries(
    Object.entries(typeof fields === "object" && fields ? fields : {}).map(([key, each]) => [key.trim(), each]),
  );

export const pathbuilder: Tool = {
  format: "Pathbuilder",
  nameIn: ({ name, attributes }) => (typeof name === "string" && "classhp" in trimmed(attributes) ? name : undefined),
  read(value, _, { assumed, ignored }) {
    assumed.add("Waybread has no Pathfinder rules, so they go hungry, heal and die by this campaign's");
    ignored.add("Pathfinder's saves and skills, which are on a steeper scale, and all pets, feats and items");
    const read = parsed(build, { ...value, attributes: trimmed(value.attributes) });
    const { level, size, abilities, attributes: hp } = read;
    const eachLevel = hp.classhp + (hp.bonushpPerLevel ?? 0) + modifierOf(abilities.con);
    const usualMaxHp = hp.ancestryhp + (hp.bonushp ?? 0) + eachLevel * level;
    return { usualMaxHp, level, classes: [{ name: read.class, count: level }], abilities, size };
  },
};
