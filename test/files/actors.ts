// Foundry dnd5e actors in the shapes of different versions, with only the fields that matter here.
const scores = (con = 14) => ({
  str: { value: 15, proficient: 1 },
  dex: { value: 12, proficient: 0 },
  con: { value: con, proficient: 1 },
  int: { value: 10, proficient: 0 },
  wis: { value: 13, proficient: 0 },
  cha: { value: 8, proficient: 0 },
});
const rolls = (...faces) => ({ type: "HitPoints", value: Object.fromEntries(faces.map((face, at) => [at + 1, face])) });

export const effect = (key, mode, value, more = {}) => ({ transfer: true, changes: [{ key, mode, value }], ...more });

export const version1 = {
  name: "Aldith",
  type: "character",
  data: {
    abilities: scores(),
    attributes: { hp: { value: 9, max: 28, temp: "" }, exhaustion: 2 },
    details: { level: 3 },
  },
  items: [{ type: "class", data: { levels: 3, hitDice: "d10" } }],
};

/** Fighter 3 and wizard 2: 10 + 6 + 3 + 4 + 1, and 2 a level for CON. */
export const version2 = (more = {}, items = []) => ({
  name: "Berrin",
  type: "character",
  _stats: { systemId: "dnd5e" },
  system: { abilities: scores(), attributes: { hp: { value: 34, max: null, bonuses: { level: "", overall: "" } } } },
  items: [
    { type: "class", system: { levels: 3, hitDice: "d10", advancement: [rolls("max", "avg", 3)] } },
    {
      type: "class",
      system: { levels: 2, hitDice: "d6", advancement: [rolls("avg", 1)], spellcasting: { ability: "int" } },
    },
    ...items,
  ],
  ...more,
});

/** CON 4 takes 3 a level, but a level gives at least 1: 5 + 1, and 1 + 2 overall. */
export const version5 = {
  name: "Cade",
  type: "character",
  _stats: { systemId: "dnd5e" },
  system: { abilities: scores(4), attributes: { hp: { value: 9, max: null, bonuses: { overall: "1 + 2" } } } },
  items: [{ type: "class", system: { levels: 2, hd: { denomination: "d8" }, advancement: { a1: rolls("max", 2) } } }],
  effects: [{ flags: { dnd5e: { exhaustionLevel: 1 } } }],
};

export const horse = {
  name: "Clover",
  type: "npc",
  system: {
    abilities: scores(),
    attributes: { hp: { value: 19, max: 19, formula: "3d10 + 3" } },
    details: { cr: 5 },
    traits: { size: "lg" },
  },
  items: [],
};

export const bonus = (subType, value, more = {}) => ({ type: "bonus", subType, value, restriction: "", ...more });
const proficiency = (subType, componentId) => ({ type: "proficiency", subType, value: null, componentId });
const beyondClass = (name, level, hitDice, feature, isStartingClass) => ({
  level,
  isStartingClass,
  definition: { name, hitDice },
  classFeatures: [{ definition: { id: feature, requiredLevel: 1 } }],
});

/** A D&D Beyond fighter 3 and sorcerer 2: 30 from dice, and 2 a level for CON. */
export const beyond = (more = {}, modifiers = {}) => ({
  id: 77,
  name: "Hedda",
  baseHitPoints: 30,
  removedHitPoints: 5,
  stats: [19, 12, 14, 8, 13, 10].map((value, index) => ({ id: index + 1, name: null, value })),
  bonusStats: [],
  overrideStats: [{ id: 1, value: null }],
  race: { sizeId: 4 },
  classes: [beyondClass("Fighter", 3, 10, 1, true), beyondClass("Sorcerer", 2, 6, 2, false)],
  inventory: [],
  modifiers: {
    class: [proficiency("constitution-saving-throws", 1), proficiency("wisdom-saving-throws", 2)],
    ...modifiers,
  },
  ...more,
});

/** 10 + 3, and 12 + 1 + 3 a level. */
export const pathbuilder = {
  success: true,
  build: {
    name: " Tove ",
    class: "Barbarian",
    level: 2,
    size: 2,
    abilities: { str: 18, dex: 12, con: 16, int: 10, wis: 12, cha: 10, breakdown: {} },
    attributes: { ancestryhp: 10, classhp: 12, "bonushp ": 3, bonushpPerLevel: 1 },
  },
};
