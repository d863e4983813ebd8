import { ABILITIES, byAbility } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { quoted, unreadable } from "../../fault.ts";
import type { Findings } from "../../findings.ts";
import { figure, listOf } from "../../formats/values.ts";
import { sum } from "../imported-character.ts";
import { type Actor, actorSchema, anyActor, type Item } from "./foundry-actor.ts";
import { FoundryValues } from "./foundry-values.ts";
import { ONLY_THEIR_EFFECTS, type Tool, type ToolSheet } from "./tool.ts";

const hitPointRolls = listOf(z.union([z.enum(["max", "avg"]), figure]));

function sidesOf({ system }: Item): number | undefined {
  return Number(/^d(\d+)$/.exec(system.hd?.denomination ?? system.hitDice ?? "")?.[1]) || undefined;
}

/** What a class's levels rolled, each with the CON modifier and at least 1. */
function classHitPoints(item: Item, conModifier: number, name: string, { assumed }: Findings): number {
  const { advancement, levels } = item.system;
  const sides = sidesOf(item) ?? unreadable("A class has no hit die, so the hit points cannot be worked out.");
  const rolls = parsed(hitPointRolls, Object.values(advancement.find(({ type }) => type === "HitPoints")?.value ?? {}));
  if (rolls.length < (levels ?? 1)) assumed.add("Levels with no hit points chosen in Foundry add none", name);
  const faces = { max: sides, avg: sides / 2 + 1 };
  return sum(rolls.map((roll) => Math.max(1, (typeof roll === "number" ? roll : faces[roll]) + conModifier)));
}

function survivalOf({ system }: Actor, values: FoundryValues): number {
  const ability = system.skills?.sur?.ability || "wis";
  const share = values.at("skills.sur.value") || (values.at("flags.dnd5e.jackOfAllTrades") ? 0.5 : 0);
  const own = values.at("skills.sur.bonuses.check") + values.at(`abilities.${ability}.bonuses.check`);
  const general = values.at("bonuses.abilities.check") + values.at("bonuses.abilities.skill");
  return values.modifier(ability) + Math.floor(share * values.proficiency + own + general);
}

function sheetOf(actor: Actor, name: string, findings: Findings): ToolSheet {
  const { attributes, traits, skills } = actor.system;
  const { hp } = attributes;
  const values = new FoundryValues(actor, findings);
  const { classes, level } = values;
  const abilities = byAbility((ability) => Math.floor(values.at(`abilities.${ability}.value`)));
  const saves = byAbility((ability) => {
    const proficient = values.at("flags.dnd5e.diamondSoul") ? 1 : values.at(`abilities.${ability}.proficient`);
    const bonuses = values.at(`abilities.${ability}.bonuses.save`) + values.at("bonuses.abilities.save");
    return values.modifier(ability) + Math.floor(proficient * values.proficiency + bonuses);
  });
  // A stored maximum overrides everything that would add up to one.
  const added = (): number =>
    sum(classes.map((item) => classHitPoints(item, values.modifier("con"), name, findings))) +
    values.at("attributes.hp.bonuses.level") * (level ?? 0) +
    values.at("attributes.hp.bonuses.overall");
  const usualMaxHp = Math.floor(values.at("attributes.hp.max", hp.max ?? added()));
  const extraMaxHp = Math.floor(values.at("attributes.hp.tempmax"));
  if (usualMaxHp + extraMaxHp < 1) unreadable("They have no hit points. Give them a class or a maximum in Foundry.");
  const survival = skills?.sur && survivalOf(actor, values);
  values.remarkOnUnread();
  const byEffect = actor.effects.find(({ flags, disabled }) => flags?.dnd5e?.exhaustionLevel && !disabled);
  return {
    usualMaxHp,
    extraMaxHp,
    hp: hp.value,
    temporaryHp: hp.temp,
    exhaustion: byEffect?.flags?.dnd5e?.exhaustionLevel ?? attributes.exhaustion,
    abilities,
    level,
    classes: classes.map((item) => ({ name: item.name, sides: sidesOf(item), count: item.system.levels ?? 1 })),
    creatureDice: actor.type === "npc" && level === undefined ? String(hp.formula ?? "") : undefined,
    size: traits?.size,
    saves,
    survival,
    castingAbility: ABILITIES.find((ability) => classes.some(({ system }) => system.spellcasting?.ability === ability)),
  };
}

export const foundry: Tool = {
  format: "Foundry VTT",
  nameIn: (value) => ("items" in value ? anyActor.safeParse(value).data?.name : undefined),
  read(value, name, findings) {
    const { _id, type, _stats, flags } = anyActor.parse(value);
    const game = _stats?.systemId ?? _stats?.exportSource?.systemId ?? flags?.exportSource?.system;
    if (game && game !== "dnd5e")
      unreadable(`This is from the game ${quoted(game)}. Of Foundry's games only dnd5e is read.`);
    if (type !== "character" && type !== "npc") unreadable(`This is a ${quoted(type)}, not a character.`);
    findings.ignored.add(ONLY_THEIR_EFFECTS);
    // An export drops the id, and newer ones say where they came from instead.
    const id = _stats?.exportSource?.uuid?.split(".").at(-1) ?? _id;
    return { id: ["foundry", id], ...sheetOf(parsed(actorSchema, value), name, findings) };
  },
};
