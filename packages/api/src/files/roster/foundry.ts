import { ABILITIES, type Ability } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { at, quoted, unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { oneLine } from "../table/grid.ts";
import { type Actor, actorSchema, anyActor, type Item } from "./foundry-actor.ts";
import { withEffects } from "./foundry-effects.ts";
import { mainHitDie, type Recruit, sum } from "./recruit.ts";

const hitPointRolls = z.record(z.string(), z.union([z.enum(["max", "avg"]), z.number()]));

function sidesOf({ system }: Item): number | undefined {
  return Number(/^d(\d+)$/.exec(system.hd?.denomination ?? system.hitDice ?? "")?.[1]) || undefined;
}

/** What a class's levels rolled, each with the CON modifier and at least 1. */
function classHitPoints(item: Item, conModifier: number, name: string, { assumed }: Findings): number {
  const { advancement, levels } = item.system;
  const sides = sidesOf(item) ?? unreadable("A class has no hit die, so the hit points cannot be worked out.");
  const rolls = Object.values(parsed(hitPointRolls, advancement.find(({ type }) => type === "HitPoints")?.value ?? {}));
  if (rolls.length < (levels ?? 1)) assumed.add("Levels with no hit points chosen in Foundry add none", name);
  const faces = { max: sides, avg: sides / 2 + 1 };
  return sum(rolls.map((roll) => Math.max(1, (typeof roll === "number" ? roll : faces[roll]) + conModifier)));
}

function recruitOf(actor: Actor, findings: Findings): Omit<Recruit, "spot"> {
  const name = oneLine(actor.name);
  const { abilities: stored, attributes, details } = actor.system;
  const { hp } = attributes;
  const affected = withEffects(actor, findings);
  const score = (ability: Ability): number => affected(`abilities.${ability}.value`, stored[ability].value);
  const abilities = Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)]));
  const modifier = (ability: Ability): number => Math.floor((score(ability) - 10) / 2);

  const classes = actor.items.filter(({ type }) => type === "class");
  const level =
    classes.length > 0 ? sum(classes.map(({ system }) => system.levels ?? 1)) : (details?.level ?? undefined);
  const dice = classes.flatMap((item) => {
    const sides = sidesOf(item);
    return sides ? { sides, count: item.system.levels ?? 1 } : [];
  });
  // A stored maximum overrides everything that would add up to one.
  const added = (): number =>
    sum(classes.map((item) => classHitPoints(item, modifier("con"), name, findings))) +
    affected("attributes.hp.bonuses.level", hp.bonuses?.level) * (level ?? 0) +
    affected("attributes.hp.bonuses.overall", hp.bonuses?.overall);
  const maxHp = affected("attributes.hp.max", hp.max ?? added());
  if (maxHp < 1) unreadable("They have no hit points yet. Give them a class or a maximum in Foundry.");
  if (hp.temp || hp.tempmax) findings.ignored.add("Temporary hit points", name);

  const proficiency = 2 + Math.floor((Math.max(1, level ?? 1) - 1) / 4);
  const save = (field: string, ability: Ability): [string, number][] =>
    stored[ability].proficient && classes.length > 0 ? [[field, modifier(ability) + proficiency]] : [];
  const profile = {
    name,
    maxHp,
    abilities,
    level,
    hitDie: mainHitDie(dice, name, findings),
    saves: Object.fromEntries([...save("will", "wis"), ...save("con", "con")]),
    castingAbility: ABILITIES.find((ability) => classes.some(({ system }) => system.spellcasting?.ability === ability)),
  };
  const byEffect = actor.effects.find(({ flags, disabled }) => flags?.dnd5e?.exhaustionLevel && !disabled);
  const exhaustion = byEffect?.flags?.dnd5e?.exhaustionLevel ?? attributes.exhaustion ?? undefined;
  const [, massDice, sides] = (classes.length === 0 && /^(\d+)d(4|6|8|10|12)\b/.exec(String(hp.formula))) || [];
  if (massDice) findings.assumed.add("A creature with no class has level 0, and its hit dice as mass dice", name);
  const beast = massDice ? { level: 0, massDice: Number(massDice), hitDie: Number(sides) } : {};
  return { profile: { ...profile, ...beast }, hp: hp.value ?? undefined, exhaustion };
}

/** Nothing if this is no Foundry actor. */
export function foundryRecruit(value: unknown, findings: Findings): Recruit | undefined {
  const { name, type, _stats, flags } = anyActor.safeParse(value).data ?? {};
  if (name === undefined) return undefined;
  findings.format = "Foundry VTT";
  const spot = { label: quoted(name) };
  return at(spot, () => {
    const game = _stats?.systemId ?? _stats?.exportSource?.systemId ?? flags?.exportSource?.system;
    if (game && game !== "dnd5e")
      unreadable(`This is from the game ${quoted(game)}. Of Foundry's games only dnd5e is read.`);
    if (type !== "character" && type !== "npc") unreadable(`This is a ${quoted(type ?? "")}, not a character.`);
    findings.ignored.add("Items, spells and features, except for what they do to scores and hit points");
    return { spot, ...recruitOf(parsed(actorSchema, value), findings) };
  });
}
