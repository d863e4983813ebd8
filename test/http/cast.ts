export const jepper = { id: "jepper", name: "Jepper", maxHp: 60, level: 6, abilities: { str: 12, dex: 14, con: 16 } };
export const ada = { id: "ada", name: "Ada", maxHp: 40, level: 5 };
