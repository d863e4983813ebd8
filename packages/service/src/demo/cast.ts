import { ABILITIES, byAbility, type CommandInput } from "@waybread/core";

type Arrival = Extract<CommandInput, { type: "add-character" }>;
type Member = [name: string, maxHp: number, scores: number[], Partial<Arrival>];

const LANTERNS: readonly Member[] = [
  [
    "Maren Ashdown",
    31,
    [16, 11, 15, 10, 12, 13],
    { class: "Fighter", player: "Sam", level: 4, hitDie: 10, warrior: true },
  ],
  ["Jepper Quill", 22, [12, 17, 16, 13, 9, 14], { class: "Rogue", player: "Kit", hitDie: 6, swimmer: true }],
  ["Odile Fenn", 19, [11, 12, 13, 12, 17, 14], { class: "Cleric", player: "Lee", castingAbility: "wis" }],
  ["Tobbin Reed", 14, [10, 14, 12, 18, 12, 10], { class: "Wizard", player: "Robin", hitDie: 4, castingAbility: "int" }],
  ["Biscuit", 24, [16, 13, 17, 2, 11, 6], { level: 0, massDice: 3, appetite: 3, mount: true }],
];

const TOWNSFOLK: readonly Member[] = [
  ["Brannoch Hale", 34, [17, 12, 16, 9, 11, 10], { class: "Barbarian", player: "Kit", hitDie: 12, warrior: true }],
  ["Isaude Wren", 20, [12, 16, 13, 12, 14, 11], { class: "Ranger", player: "Sam" }],
  ["Pell Marrow", 17, [11, 15, 12, 14, 10, 16], { class: "Bard", player: "Alex", hitDie: 6 }],
  ["Corvin Dace", 18, [13, 14, 12, 12, 10, 15], { class: "Rogue", player: "Lee", hitDie: 6 }],
  ["Nettle Greywater", 21, [10, 13, 14, 11, 16, 12], { class: "Druid", player: "Alex", castingAbility: "wis" }],
  [
    "Hesper Vane",
    11,
    [8, 13, 11, 17, 13, 15],
    { class: "Wizard", player: "Jo", level: 2, hitDie: 4, castingAbility: "int" },
  ],
];

function arrival([name, maxHp, scores, more]: Member): Arrival {
  const abilities = byAbility((ability) => scores[ABILITIES.indexOf(ability)]);
  return { type: "add-character", id: name.split(" ")[0]?.toLowerCase(), name, maxHp, abilities, level: 3, ...more };
}

export const CAST: Arrival[] = [
  ...LANTERNS.map(arrival),
  ...TOWNSFOLK.map((each) => ({ ...arrival(each), party: null })),
];
