import { Rulebook } from "./engine/rulebook.ts";
import { abilityDamage } from "./mechanics/ability-damage/ability-damage.ts";
import { afflictions } from "./mechanics/afflictions/afflictions.ts";
import { air } from "./mechanics/air/air.ts";
import { sealedRoom } from "./mechanics/air/sealed-room.ts";
import { delves } from "./mechanics/delves.ts";
import { encounters } from "./mechanics/encounters.ts";
import { exhaustion } from "./mechanics/exhaustion/exhaustion.ts";
import { foodSpells } from "./mechanics/food-spells.ts";
import { foraging } from "./mechanics/foraging/foraging.ts";
import { goingWithout } from "./mechanics/going-without.ts";
import { hazards } from "./mechanics/hazards/hazards.ts";
import { nonlethal } from "./mechanics/hazards/nonlethal.ts";
import { hitPoints } from "./mechanics/hit-points/hit-points.ts";
import { hungerDie } from "./mechanics/hunger-die/hunger-die.ts";
import { items } from "./mechanics/items/items.ts";
import { journeys } from "./mechanics/journeys/journeys.ts";
import { light } from "./mechanics/light/light.ts";
import { meals } from "./mechanics/meals.ts";
import { meters } from "./mechanics/meters/meters.ts";
import { negativeLevels } from "./mechanics/negative-levels/negative-levels.ts";
import { poison } from "./mechanics/poison/poison.ts";
import { reminders } from "./mechanics/reminders/reminders.ts";
import { healing } from "./mechanics/rests/healing.ts";
import { place } from "./mechanics/rests/place.ts";
import { rests } from "./mechanics/rests/rests.ts";
import { rollTables } from "./mechanics/roll-tables/roll-tables.ts";
import { skills } from "./mechanics/skills.ts";
import { supplies } from "./mechanics/supplies/supplies.ts";
import { thresholds } from "./mechanics/thresholds/thresholds.ts";
import { wastingAway } from "./mechanics/wasting-away/wasting-away.ts";
import { type PresetName, REVISION, type Rules } from "./model/rules.ts";

/**
 * Every mechanic. At each step they act in this order, which stored days depend on: flat cuts to the maximum hit
 * points come before those that halve it, and wounds heal after all else has come back.
 */
export const MECHANICS = [
  meals,
  supplies,
  items,
  foodSpells,
  foraging,
  light,
  delves,
  reminders,
  air,
  sealedRoom,
  poison,
  afflictions,
  thresholds,
  hitPoints,
  negativeLevels,
  wastingAway,
  skills,
  abilityDamage,
  exhaustion,
  hungerDie,
  goingWithout,
  encounters,
  place,
  rests,
  healing,
  nonlethal,
  meters,
  hazards,
  journeys,
  rollTables,
] as const;

export const RULEBOOK: Rulebook = new Rulebook(MECHANICS);

/** Every setting at its usual value. */
export const USUAL_RULES = {
  preset: "adnd",
  revision: REVISION,
  ...Object.fromEntries(Object.entries(RULEBOOK.settings).map(([name, { usual }]) => [name, usual])),
} as Rules;

const THIRD: Partial<Rules> = {
  air: "stat-loss-3e",
  roundSeconds: 6,
  healing: "level",
  modifiers: "d20",
};
const BASIC: Partial<Rules> = {
  air: "held-breath",
  roundSeconds: 10,
  atZeroHp: "dead",
  modifiers: "basic",
  oilMinutes: 240,
  restDoubles: "hp",
  levelDrain: "share-of-hp",
};
const BX: Partial<Rules> = {
  ...BASIC,
  healing: "rest-days",
  restDoubles: "nothing",
  levelDrain: "real-levels",
  waterskinPints: 2,
};
const FIFTH: Partial<Rules> = {
  ...THIRD,
  sustenance: "exhaustion-2014",
  air: "breath-2014",
  thresholds: "at-zero",
  healing: "all",
  atZeroHp: "down",
};

interface Preset {
  readonly title: string;
  readonly rules: Rules;
}

function preset(name: PresetName, title: string, settings: Partial<Rules>): Preset {
  return { title, rules: { ...USUAL_RULES, ...RULEBOOK.settingsFor(name), ...settings, preset: name } };
}

export const PRESETS = {
  adnd: preset("adnd", "AD&D, 1st or 2nd edition", {
    candleMinutes: 30,
    oilMinutes: 240,
    percentSkills: true,
    levelDrain: "real-levels",
  }),
  "3e": preset("3e", "3rd edition", { ...THIRD, restDoubles: "hp-and-abilities", disabledAtZero: true }),
  basic: preset("basic", "Basic and its retro-clones", BASIC),
  bx: preset("bx", "B/X and Old-School Essentials", BX),
  "5e": preset("5e", "5th edition (2014)", FIFTH),
  "5e-2024": preset("5e-2024", "5th edition (2024)", {
    ...FIFTH,
    sustenance: "exhaustion-2024",
    air: "breath-2024",
    restRestoresAbilities: true,
  }),
} satisfies Record<PresetName, Preset>;
