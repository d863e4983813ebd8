// From the System Reference Documents 5.1 and 5.2, under CC-BY-4.0. docs/licences.md has the notices.

import type { Hazard } from "../hazard-definition/definition.ts";
import type { HazardOutcome, Stage } from "../hazard-definition/stage.ts";
import type { Holds } from "../outcomes/holds.ts";
import { con, exposed, hazard, incubating, OVER } from "./building-blocks.ts";

function saveForHalf(dc: number, damage: string): Stage {
  return { name: "struck", save: con(dc), pass: { damage, halved: true }, fail: { damage } };
}

function poisoned(lasts: string, more: Holds = {}): Stage {
  return { name: "poisoned", lasts, holds: { ...more, conditions: ["poisoned", ...(more.conditions ?? [])] } };
}

function asleep(lasts: string, say?: string): Stage {
  const holds: Holds = { conditions: ["unconscious"], untilHurt: ["unconscious"], ...(say && { say }) };
  return { ...poisoned(lasts, holds), name: "asleep" };
}

const SHAKEN_AWAKE = "an action spent shaking them wakes them too";

function sleepingSting(name: string): Hazard {
  const stung = { ...exposed(con(13)), failBy5: { go: "asleep" } };
  return hazard("poison", name, stung, { ...poisoned("1 hour"), leadsTo: "end" }, asleep("1 hour", SHAKEN_AWAKE));
}

const POISONS: readonly Hazard[] = [
  hazard(
    "poison",
    "Assassin's blood",
    { ...saveForHalf(10, "1d12"), pass: { damage: "1d12", halved: true, ...OVER } },
    poisoned("24 hours"),
  ),
  hazard("poison", "Burnt othur fumes", exposed(con(13), { damage: "3d6" }), {
    name: "burning",
    every: "1 round",
    save: con(13),
    fail: { damage: "1d6" },
    passes: { count: 3 },
  }),
  hazard("poison", "Crawler mucus", exposed(con(13)), {
    ...poisoned("1 minute", { conditions: ["paralyzed"] }),
    name: "paralyzed",
    every: "1 round",
    save: con(13),
    pass: OVER,
  }),
  hazard("poison", "Essence of ether", exposed(con(15)), asleep("8 hours", SHAKEN_AWAKE)),
  hazard("poison", "Malice", exposed(con(15)), poisoned("1 hour", { conditions: ["blinded"] })),
  hazard("poison", "Midnight tears", { name: "dormant", lasts: "night" }, saveForHalf(17, "9d6")),
  hazard("poison", "Oil of taggit", exposed(con(13)), asleep("24 hours")),
  hazard("poison", "Pale tincture", exposed(con(16), { damage: "1d6" }), {
    name: "poisoned",
    holds: { conditions: ["poisoned"], blocks: ["hp"], say: "its damage cannot be healed by any means until it ends" },
    every: "24 hours",
    save: con(16),
    fail: { damage: "1d6" },
    passes: { count: 7 },
  }),
  hazard("poison", "Serpent venom", saveForHalf(11, "3d6")),
  hazard("poison", "Truth serum", exposed(con(11)), poisoned("1 hour", { say: "they cannot tell a deliberate lie" })),
];

const SEWER_PLAGUE = hazard("disease", "Sewer plague", exposed(con(11)), incubating("1d4 days"), {
  name: "sick",
  first: { exhaustion: 1 },
  holds: { conditions: ["diseased"], blocks: ["hp", "exhaustion"], say: "hit dice heal half" },
  every: "night",
  save: con(11),
  pass: { exhaustion: -1 },
  fail: { exhaustion: 1 },
  until: "rested",
});

function cackleFever(onset: string, trigger: string, course: Partial<Stage>): Hazard {
  const say = `${trigger} calls for a DC 13 CON save, or 1d10 psychic damage and up to a minute of helpless laughter`;
  return hazard("disease", "Cackle fever", exposed(con(10)), incubating(onset), {
    name: "feverish",
    first: { exhaustion: 1 },
    holds: { conditions: ["diseased"], blocks: ["exhaustion"], say },
    every: "night",
    ...course,
  });
}

function tiring(name: string, every: string, dc: number, say: string, rises?: number): Hazard {
  const save = con(dc, rises);
  return hazard("environment", name, { name: "enduring", holds: { say }, every, save, fail: { exhaustion: 1 } });
}

function onFire(name: string, say: string): Hazard {
  const each = { damage: "1d4" };
  return hazard("environment", name, { name: "on fire", holds: { say }, every: "1 round", each, lasts: "1 minute" });
}

const WEATHER: readonly Hazard[] = [
  tiring("Extreme cold", "1 hour", 10, "whoever resists cold needs no save"),
  tiring(
    "Extreme heat",
    "1 hour",
    5,
    "no save with water to drink or resistance to fire; disadvantage in medium or heavy armour",
    1,
  ),
  tiring("Frigid water", "1 minute", 10, "this starts after as many minutes as their CON score"),
  tiring("Deep water", "1 hour", 10, "a swim speed needs no save"),
  tiring("Forced march", "1 hour", 11, "this starts after eight hours of travel", 1),
  hazard("environment", "High altitude", {
    name: "short of breath",
    holds: { say: "each hour of travel counts as two" },
  }),
  onFire("Burning", "an action to drop and roll puts it out, and so does water"),
];

/** A hit, whose damage comes off the maximum too unless they save. */
function lifeDrain(monster: string, damage: string, dc?: number): Hazard {
  const drained = { damage, drain: true };
  const hit: Stage = dc
    ? { name: "hit", save: con(dc), pass: { damage }, fail: drained }
    : { name: "hit", first: drained };
  return hazard("curse", `${monster}'s life drain`, hit);
}

function strengthDrain(damage: string, more: HazardOutcome = {}): Hazard {
  const first = { damage, abilities: { str: "1d4" }, ...more, say: "if that takes STR to 0, they die" };
  return hazard("curse", "Shadow's strength drain", { name: "hit", first });
}

function dimming(penalty: number): Stage {
  const say = `−${penalty} on attacks and on checks that need sight`;
  return { name: `sight at −${penalty}`, holds: { conditions: ["diseased"], say }, lasts: "night" };
}

function blind(say: string): Stage {
  return { name: "blind", holds: { conditions: ["diseased", "blinded"], say } };
}

const LOSING_SIGHT = [1, 2, 3, 4].map(dimming).concat(blind("only magic gives their sight back"));

export const SRD_5_1: readonly Hazard[] = [
  ...POISONS,
  sleepingSting("Drow poison"),
  hazard("poison", "Purple worm poison", saveForHalf(19, "12d6")),
  hazard("poison", "Torpor", exposed(con(15)), poisoned("4d6 hours", { conditions: ["incapacitated"] })),
  hazard("poison", "Wyvern poison", saveForHalf(15, "7d6")),
  cackleFever("1d4 hours", "any great stress", {
    each: {
      say: "roll a CON save, DC 13 at first. A pass lowers the DC by 1d6, and at 0 it is cured. Three failures bring madness",
    },
  }),
  SEWER_PLAGUE,
  hazard("disease", "Sight rot", exposed(con(15)), incubating("1 day"), ...LOSING_SIGHT),
  ...WEATHER,
  onFire("Alchemist's fire", "an action and a DC 10 DEX check put it out"),
  lifeDrain("Specter", "3d6", 10),
  lifeDrain("Wight", "1d6+2", 13),
  lifeDrain("Wraith", "4d8+3", 14),
  strengthDrain("2d6+2", { untilRest: true }),
];

export const SRD_5_2: readonly Hazard[] = [
  ...POISONS,
  sleepingSting("Spider's sting"),
  hazard("poison", "Purple worm poison", saveForHalf(21, "10d6")),
  hazard("poison", "Torpor", exposed(con(15)), poisoned("4d6 hours", { say: "half speed" })),
  hazard("poison", "Wyvern poison", saveForHalf(14, "7d6")),
  cackleFever("1d4 days", "any damage but psychic", { save: con(13), passes: { count: 3 } }),
  SEWER_PLAGUE,
  hazard("disease", "Sight rot", exposed(con(15)), blind("magic cures it, and so do three days of herbal ointment")),
  ...WEATHER,
  lifeDrain("Specter", "2d6"),
  hazard("curse", "Wight's life drain", { name: "touched", save: con(13), fail: { damage: "1d8+2", drain: true } }),
  lifeDrain("Wraith", "4d8+3"),
  strengthDrain("1d6+2"),
];
