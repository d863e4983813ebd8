import { byAbility } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import type { Findings } from "../../findings.ts";
import { parsedJson } from "../../formats/json.ts";
import { figure, listOf, text } from "../../formats/values.ts";
import { levelsIn, sum } from "../imported-character.ts";
import type { Tool } from "./tool.ts";

const score = figure.optional();
const bonuses = listOf(z.object({ Name: z.string(), Modifier: figure })).default([]);

const statBlock = z.object({
  Type: text,
  HP: z.object({ Value: figure, Notes: text }),
  Abilities: z.object({ Str: score, Dex: score, Con: score, Int: score, Wis: score, Cha: score }).default({}),
  Saves: bonuses,
  Skills: bonuses,
  Challenge: z.union([z.string(), z.number()]).nullish(),
  Player: text,
});
const anyStatBlock = z.looseObject({ Name: z.string(), HP: z.looseObject({}) });
const character = z.object({ Id: text, Name: text, CurrentHP: figure.nullish() });

const SHELF = /(?:^|\.)(PersistentCharacters|PlayerCharacters|Creatures|(?:Auto)?SavedEncounters|Spells)(\..+)?$/;
const RATING = /^(?:0?\.\d+|1\/[248]|[½¼⅛])$/;

/** What to read of a backup or an encounter, which also hold the GM's monsters. Nothing if this is neither. */
export function initiativeParty(value: Record<string, unknown>, { ignored }: Findings): unknown[] | undefined {
  const { Combatants } = value;
  if (Array.isArray(Combatants)) {
    ignored.add("The encounter's monsters");
    return Combatants.filter((each) => each?.PersistentCharacterId || each?.StatBlock?.Player === "player");
  }
  const shelved = Object.entries(value).flatMap(([key, part]) => {
    const [, shelf, id] = SHELF.exec(key.slice(0, 200)) ?? [];
    return shelf ? { shelf, id, part } : [];
  });
  if (shelved.length === 0) return undefined;
  ignored.add("The backup's creatures, encounters and settings");
  const on = (shelf: string): unknown[] =>
    shelved
      .filter((each) => each.shelf === shelf && (each.id || typeof each.part !== "string"))
      .map(({ part }) => (typeof part === "string" ? parsedJson(part) : part));
  // An older backup has only the players' stat blocks, which a newer one keeps beside their characters.
  const saved = on("PersistentCharacters");
  return saved.length > 0 ? saved : on("PlayerCharacters");
}

/** A stat block, or a saved character with one. */
export const improvedInitiative: Tool = {
  format: "Improved Initiative",
  nameIn(value) {
    const block = "StatBlock" in value ? value.StatBlock : "HP" in value && value;
    const name = block ? anyStatBlock.safeParse(block).data?.Name : undefined;
    return name !== undefined && typeof value.Name === "string" ? value.Name || name : name;
  },
  read(value) {
    const { Id, CurrentHP } = parsed(character, value);
    const { Type, HP, Abilities, Saves, Skills, Challenge, Player } = parsed(statBlock, value.StatBlock ?? value);
    const key = (word: string): string => word.slice(0, 3).toLowerCase();
    // Only a player's Challenge is a level. A pet or a hireling keeps its rating.
    const challenge = String(Challenge ?? "").trim();
    const levels = levelsIn(challenge);
    return {
      id: ["improved-initiative", Id],
      usualMaxHp: HP.Value,
      hp: CurrentHP,
      abilities: byAbility((ability) => Object.entries(Abilities).find(([each]) => key(each) === ability)?.[1]),
      level: levels.length > 0 ? sum(levels) : undefined,
      creatureDice: Player !== "player" || RATING.test(challenge) ? (HP.Notes ?? "") : undefined,
      size: /^(tiny|small|medium|large|huge|gargantuan)\b/i.exec(Type ?? "")?.[1],
      saves: byAbility((ability) => Saves.find(({ Name }) => key(Name) === ability)?.Modifier),
      survival: Skills.find(({ Name }) => key(Name) === "sur")?.Modifier ?? null,
    };
  },
};
