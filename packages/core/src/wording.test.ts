// The rules' English, pinned in one place. After rewording a rule, run this with --update and read the difference.
import { Refusal } from "@waybread/projections";
import { expect, test } from "vitest";
import { HUNGER_DIE, JEPPER, NOTHING, Solo } from "../../../test/engine/solo.ts";

const ada = (type, fields = {}, ...dice) => [type, { character: "ada", ...fields }, ...dice];
const days = (days, orders = {}, ...dice) => ["pass-days", { days, ...orders }, ...dice];
const rounds = (rounds, ...dice) => ["pass-rounds", { rounds }, ...dice];

// biome-ignore format: a story reads best on a few lines
const STORIES = {
  "Thirst and hunger": ["adnd", days(3, { water: "none" }), ada("drink", { quality: "bad" }), days(1, NOTHING), days(1, { food: "none" }), days(2)],
  "Low scores": ["3e", ada("damage-ability", { ability: "int", to: 3, permanent: true }), ada("disbelieve", {}, 14), days(1, {}, 2), ada("cure", { condition: "listless" })],
  "Exhaustion (2014)": ["5e", days(7, { food: "none" }), days(1, { water: "half" }, 2), ada("rest", { length: "long" }), days(1, { water: "half" }, 19, 13)],
  "Exhaustion (2024)": ["5e-2024", days(1, { food: "quarter", water: "none" }, 1), ada("damage-ability", { ability: "str", points: 3 }), ada("eat"), ada("rest", { length: "long" })],
  "The hunger die": [HUNGER_DIE, ada("exert", {}, 1), ada("damage", { hp: 60 }, 2), ada("quaff", { potion: "healing", hp: 7 }), ada("eat", { quality: "raw-corpse" }, 5), days(1)],
  "Held breath": ["basic", ada("lose-breath", { deepBreath: false }), ada("leave"), rounds(9, 13, 15, 16)],
  "Air (5e)": ["5e", ada("lose-breath", { deepBreath: false }), rounds(5), ada("heal", { hp: 1 }), ada("regain-breath"), ["pass-hours", { hours: 1 }, 3], ["pass-hours", { hours: 2 }]],
  "A sealed room": ["adnd", ["seal", { cubicFeet: 100 }], ada("leave"), days(1), rounds(1), ["unseal"], rounds(1)],
  Poison: ["basic", ada("poison", { lethality: 12 }, 1), ada("leave"), rounds(2, 16), ada("treat-poison", { treatment: "reduce", hp: 50 }), ada("leave")],
  Wounds: ["5e", ada("damage", { hp: "2d6", drain: true }), ada("damage", { hp: 99 }), ada("heal", { hp: 1 }), ada("revive"), ada("heal", { hp: 5, drain: true })],
  "0 hit points (3e)": ["3e", ada("damage", { hp: 60 }), ada("damage", { hp: 1 })],
  Levels: ["adnd", ada("drain-levels", { levels: 1 }), ["set-rules", { rules: "3e" }], ada("drain-levels", { levels: 1 }), ada("restore-levels", { levels: 9 })],
  Steps: [{ preset: "3e", abilityDamage: "steps" }, ada("damage-ability", { ability: "wis", steps: 2 }), ada("restore-ability", { ability: "wis", points: 1 }), days(1)],
  Afflictions: ["3e", ada("afflict", { condition: "stunned", rounds: 2 }), rounds(2), ada("cure", { condition: "stunned" })],
  Havens: [{ preset: "5e", longRests: "haven" }, ada("damage", { hp: 9 }), ada("rest", { length: "long" }), ["set-place", { name: "The Last Lamp", haven: true }], days(1), ["set-place", {}]],
  "Days of rest": ["bx", ada("damage", { hp: 9 }), days(1, { activity: "rest" }, 2), ["set-rules", { rules: "3e" }], days(1, { activity: "rest" })],
  "Sea water": ["adnd", ["set-supplies", { pints: 30 }], ["stock", { pints: 11, quality: "salt" }], ["stock", { pints: 10, quality: "salt" }], ada("drink", { pints: 2, quality: "wine" })],
};

function told(solo: Solo, [type, fields = {}, ...dice]): string[] {
  const card = () => [...solo.now.running.map(({ text }) => text), ...solo.now.reminders];
  const before = card();
  try {
    const { sentence, effects } = solo.do(type, { ...fields, ...(dice.length > 0 && { dice: { ada: dice } }) });
    const news = card().filter((line) => !before.includes(line));
    return [sentence, ...effects.map((effect) => `  ${effect.sentence}`), ...news.map((line) => `  Card: ${line}`)];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [`Refused: ${error.message}`];
  }
}

test("what the rules say", async () => {
  const pages = Object.entries(STORIES).map(([title, [rules, ...commands]]) => {
    const solo = new Solo(rules, JEPPER, { level: 5 });
    return [`# ${title}`, ...commands.flatMap((command) => told(solo, command)), ""].join("\n");
  });
  await expect(pages.join("\n")).toMatchFileSnapshot("wording.txt");
});
