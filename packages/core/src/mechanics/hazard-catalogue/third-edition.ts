// Open Game Content from the System Reference Document 3.5, used under the Open Game License 1.0a in docs/licences.md.
import type { Hazard } from "../hazard-definition/definition.ts";
import type { HazardOutcome, Stage } from "../hazard-definition/stage.ts";
import { con, exposed, hazard, incubating } from "./building-blocks.ts";

type Abilities = NonNullable<HazardOutcome["abilities"]>;

const lose = (abilities: Abilities): HazardOutcome => ({ abilities });
const drained = (abilities: Abilities): HazardOutcome => ({ abilities, permanent: true });

/** A save at once, and another a minute later whatever came of the first. A failed second one leads on to `after`. */
function poison(name: string, dc: number, initial?: HazardOutcome, secondary?: HazardOutcome, after?: Stage): Hazard {
  const first: Stage[] = initial ? [{ name: "first strike", save: con(dc), fail: initial }] : [];
  const second: Stage = {
    ...(after ? exposed(con(dc)) : { save: con(dc) }),
    name: "second strike",
    ...(secondary && { fail: secondary }),
  };
  const later = secondary || after ? [{ name: "spreading", lasts: "1 minute" }, second, ...(after ? [after] : [])] : [];
  return hazard("poison", name, ...first, ...later);
}

function unconscious(lasts: string): Stage {
  return { name: "unconscious", holds: { conditions: ["unconscious"] }, lasts };
}

const POISONS: readonly Hazard[] = [
  poison("Nitharit", 13, undefined, lose({ con: "3d6" })),
  poison("Sassone leaf residue", 16, { damage: "2d12" }, lose({ con: "1d6" })),
  poison("Malyss root paste", 16, lose({ dex: 1 }), lose({ dex: "2d4" })),
  poison("Terinav root", 16, lose({ dex: "1d6" }), lose({ dex: "2d6" })),
  poison("Black lotus extract", 20, lose({ con: "3d6" }), lose({ con: "3d6" })),
  poison("Dragon bile", 26, lose({ str: "3d6" })),
  poison("Striped toadstool", 11, lose({ wis: 1 }), lose({ int: "1d4", wis: "2d6" })),
  poison("Arsenic", 13, lose({ con: 1 }), lose({ con: "1d8" })),
  poison("Id moss", 14, lose({ int: "1d4" }), lose({ int: "2d6" })),
  poison("Oil of taggit", 15, undefined, undefined, unconscious("1d3 hours")),
  poison("Lich dust", 17, lose({ str: "2d6" }), lose({ str: "1d6" })),
  poison("Dark reaver powder", 18, lose({ con: "2d6" }), lose({ str: "1d6", con: "1d6" })),
  poison("Ungol dust", 15, lose({ cha: 1 }), lose({ cha: "1d6" }), {
    name: "lasting harm",
    first: drained({ cha: 1 }),
  }),
  poison("Insanity mist", 15, lose({ wis: "1d4" }), lose({ wis: "2d6" })),
  poison("Burnt othur fumes", 18, drained({ con: 1 }), lose({ con: "3d6" })),
  poison("Black adder venom", 11, lose({ con: "1d6" }), lose({ con: "1d6" })),
  poison("Small centipede poison", 11, lose({ dex: "1d2" }), lose({ dex: "1d2" })),
  poison("Bloodroot", 12, undefined, lose({ con: "1d4", wis: "1d3" })),
  hazard(
    "poison",
    "Drow poison",
    { name: "first strike", save: con(13), fail: { go: "drowsing" } },
    { name: "spreading", lasts: "1 minute", leadsTo: "second strike" },
    { ...unconscious("1 minute"), name: "drowsing" },
    { ...exposed(con(13)), name: "second strike" },
    unconscious("2d4 hours"),
  ),
  poison("Greenblood oil", 13, lose({ con: 1 }), lose({ con: "1d2" })),
  poison("Blue whinnis", 14, lose({ con: 1 }), undefined, unconscious("1d3 hours")),
  poison("Medium spider venom", 14, lose({ str: "1d4" }), lose({ str: "1d4" })),
  poison("Shadow essence", 17, drained({ str: 1 }), lose({ str: "2d6" })),
  poison("Wyvern poison", 17, lose({ con: "2d6" }), lose({ con: "2d6" })),
  poison("Large scorpion venom", 18, lose({ str: "1d6" }), lose({ str: "1d6" })),
  poison("Giant wasp poison", 18, lose({ dex: "1d6" }), lose({ dex: "1d6" })),
  poison("Deathblade", 20, lose({ con: "1d6" }), lose({ con: "2d6" })),
  poison("Purple worm poison", 24, lose({ str: "1d6" }), lose({ str: "2d6" })),
];

/** The damage lands as the incubation ends, and again with each failed daily save. No `cure` means that only magic does. */
function disease(name: string, dc: number, incubation: string, harm: HazardOutcome, cure: number | null = 2): Hazard {
  return hazard("disease", name, exposed(con(dc)), incubating(incubation), {
    name: "sick",
    first: harm,
    holds: { conditions: ["diseased"], ...(!cure && { say: "only magic cures it" }) },
    every: "1 day",
    save: con(dc),
    fail: harm,
    ...(cure && { passes: { count: cure, inARow: true } }),
  });
}

const PERMANENT_POINT = "they save again, or one of those points is lost for good";

const DISEASES: readonly Hazard[] = [
  disease("Blinding sickness", 16, "1d3 days", {
    ...lose({ str: "1d4" }),
    say: "if that was 2 or more, they save again or go blind for good",
  }),
  disease("Cackle fever", 16, "1 day", lose({ wis: "1d6" })),
  disease("Demon fever", 18, "1 day", { ...lose({ con: "1d6" }), say: PERMANENT_POINT }),
  disease("Devil chills", 14, "1d4 days", lose({ str: "1d4" }), 3),
  disease("Filth fever", 12, "1d3 days", lose({ dex: "1d3", con: "1d3" })),
  disease("Mindfire", 12, "1 day", lose({ int: "1d4" })),
  disease("Mummy rot", 20, "1 day", lose({ con: "1d6" }), null),
  disease("Red ache", 15, "1d3 days", lose({ str: "1d6" })),
  disease("Shakes", 13, "1 day", lose({ dex: "1d8" })),
  disease("Slimy doom", 14, "1 day", { ...lose({ con: "1d4" }), say: PERMANENT_POINT }),
];

function wearing(name: string, every: string, damage: string, more: Partial<Stage> = {}): Hazard {
  const holds = { say: "any of its damage leaves them fatigued, and once they are unconscious it is lethal" };
  const fail = { damage, nonlethal: true };
  return hazard("environment", name, { name: "enduring", holds, every, save: con(15, 1), fail, ...more });
}

const WEATHER: readonly Hazard[] = [
  wearing("Cold", "1 hour", "1d6"),
  wearing("Severe cold", "10 minutes", "1d6"),
  wearing("Extreme cold", "1 minute", "1d4", { each: { damage: "1d6" } }),
  wearing("Heat", "1 hour", "1d4"),
  wearing("Severe heat", "10 minutes", "1d4"),
  wearing("Extreme heat", "5 minutes", "1d4", { each: { damage: "5d6" } }),
  wearing("Forced march", "1 hour", "1d6", {
    save: con(12, 2),
    holds: { say: "this starts after eight hours of travel, and its damage leaves them fatigued" },
  }),
  wearing("Thirst", "1 hour", "1d6", {
    save: con(10, 1),
    holds: { say: "this starts after a day without water, and as many hours as their CON score" },
  }),
  hazard("curse", "Starvation", {
    name: "starving",
    holds: { say: "this starts after three days without food. End it when they eat" },
    every: "night",
    save: con(10, 1),
    fail: { damage: "1d6", nonlethal: true },
  }),
];

/** After a day each negative level goes, and a failed save takes a real level in its place. Each hit has its own day. */
function energyDrain(monster: string, levels: number, dc: number): Hazard {
  const fail = { levels: -1, say: "a level is lost for good. Edit the character to take it off" };
  const reckoning = { save: con(dc), pass: { levels: -1 }, fail };
  const saves = Array.from({ length: levels }, (_, earlier) => ({ name: `save ${earlier + 1}`, ...reckoning }));
  const hit = { name: "drained", first: { levels }, lasts: "24 hours" };
  return { ...hazard("curse", `${monster}'s energy drain`, hit, ...saves), stacks: true };
}

export const SRD_3_5: readonly Hazard[] = [
  ...POISONS,
  ...DISEASES,
  ...WEATHER,
  hazard("curse", "Massive damage", { name: "shock", save: con(15), fail: { die: true } }),
  energyDrain("Wight", 1, 14),
  energyDrain("Spectre", 2, 15),
  hazard("curse", "Wraith's constitution drain", { name: "hit", save: con(14), fail: drained({ con: "1d6" }) }),
  hazard("curse", "Shadow's strength damage", {
    name: "hit",
    first: { ...lose({ str: "1d6" }), say: "if that takes STR to 0, they die" },
  }),
];
