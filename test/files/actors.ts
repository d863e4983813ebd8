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
