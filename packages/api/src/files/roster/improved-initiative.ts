import { ABILITIES } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { at, quoted } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { oneLine } from "../table/grid.ts";
import { levelsIn, type Recruit, sum } from "./recruit.ts";

const figure = z.union([
  z.number(),
  z
    .string()
    .regex(/^[+-]?\d+$/)
    .transform(Number),
]);

const statBlock = z.object({
  Name: z.string(),
  HP: z.object({ Value: figure }),
  Abilities: z.record(z.string(), figure).default({}),
  Saves: z.array(z.object({ Name: z.string(), Modifier: figure })).default([]),
  Challenge: z.union([z.string(), z.number()]).nullish(),
  Player: z.string().nullish(),
});
const anyStatBlock = z.looseObject({ Name: z.string(), HP: z.looseObject({}) });
const character = z.object({ Name: z.string().optional(), CurrentHP: figure.nullish(), StatBlock: anyStatBlock });

/** Nothing if this is neither a stat block nor a saved character. */
export function initiativeRecruit(value: unknown, findings: Findings): Recruit | undefined {
  const saved = character.safeParse(value).data;
  const block = saved?.StatBlock ?? anyStatBlock.safeParse(value).data;
  if (!block) return undefined;
  findings.format = "Improved Initiative";
  const name = oneLine(saved?.Name || block.Name);
  const spot = { label: quoted(name) };
  const { HP, Abilities, Saves, Challenge, Player } = at(spot, () => parsed(statBlock, block));

  const key = (text: string): string => text.slice(0, 3).toLowerCase();
  const scores = Object.entries(Abilities).filter(([each]) => ABILITIES.some((ability) => ability === key(each)));
  const saves = Saves.flatMap(({ Name, Modifier }) =>
    key(Name) === "wis" || key(Name) === "con" ? [[key(Name) === "wis" ? "will" : "con", Modifier]] : [],
  );
  // A monster's Challenge is its rating, and only a player's is a level.
  const levels = saved || Player ? levelsIn(String(Challenge ?? "")) : [];
  const profile = {
    name,
    maxHp: HP.Value,
    abilities: Object.fromEntries(scores.map(([each, score]) => [key(each), score])),
    level: levels.length > 0 ? sum(levels) : undefined,
    saves: Object.fromEntries(saves),
  };
  return { spot, profile, hp: saved?.CurrentHP ?? undefined };
}
