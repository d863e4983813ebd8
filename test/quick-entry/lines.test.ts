import { meterKind } from "@waybread/core";
import { expect, test } from "vitest";
import { ALL, typingAt } from "./typing.ts";

const adnd = typingAt("adnd", (table) =>
  table.do("define-roll-table", {
    rollTable: { id: "wandering", name: "Wandering monsters", roll: "1d6", rows: [{ range: 1, say: "Ghouls" }] },
  }),
);
const fifth = typingAt("5e", (table) => table.do("expose", { character: "ada", hazard: "extreme-cold" }));
const metric = typingAt({ preset: "3e", units: "kilograms-and-litres" });

function entered({ stored }, line) {
  const { type, characters = [], stop: _, keepLit: __, ...values } = stored(line) ?? {};
  return [type, characters, values];
}

// biome-ignore format: a line each
test.each([
  ["jep dri 4", "drink", ["jepper"], { pints: 4 }],
  ["jep dri 2 waterskins", "drink", ["jepper"], { pints: "2 waterskins" }],
  ["buy 7 rations 6 torches 2 oil", "stock", [], { pounds: "7 rations", items: { torch: 6, oil: 2 } }],
  ["stock 3 days water", "stock", [], { pints: "3 days" }],
  ["light torch", "light", [], { item: "torch" }],
  ["use 2 oil", "use", [], { item: "oil", count: 2 }],
  ["6 turns", "pass-turns", [], { turns: 6 }],
  ["remind ghouls wake in 3 turns secret", "remind", [], { text: "ghouls wake", in: "3 turns", secret: true }],
  ["4 DRINK jep", "drink", ["jepper"], { pints: 4 }],
  ["jeph eat 0,5", "eat", ["jephthah"], { pounds: 0.5 }],
  ["elan red dam 6 secret", "damage", ["elan"], { hp: 6, secret: true }],
  ["jep dru heal 2", "heal", ["jepper", "drusilla"], { hp: 2 }],
  ["all dam 3", "damage", [], { hp: 3 }],
  ["jep dam str 3", "damage-ability", ["jepper"], { ability: "str", points: 3 }],
  ["jep dri bad", "drink", ["jepper"], { quality: "bad" }],
  ["jep note Found 3 gold rings", "note", ["jepper"], { text: "Found 3 gold rings" }],
  ["note Cy lies. (Secret)", "note", [], { text: "Cy lies.", secret: true }],
  ["note secret: Cy lies", "note", [], { text: "Cy lies", secret: true }],
  ["secret note Cy lies", "note", [], { text: "Cy lies", secret: true }],
  ["note Secret door found", "note", [], { text: "Secret door found" }],
  ["jep drink 4 pints", "drink", ["jepper"], { pints: 4 }],
  ["jep dam 6 hp", "damage", ["jepper"], { hp: 6 }],
  ["stock 200 pints", "stock", [], { pints: 200 }],
  ["stock 200 water 40 lb", "stock", [], { pints: 200, pounds: 40 }],
  ["jep afflict immobile 3 days", "afflict", ["jepper"], { condition: "immobile", days: 3 }],
  ["jep drown", "lose-breath", ["jepper"], {}],
  ["jep curse str down to 3", "damage-ability", ["jepper"], { ability: "str", to: 3 }],
  ["jep dam 2d6 falling rocks", "damage", ["jepper"], { hp: "2d6", note: "falling rocks" }],
  ["all heal 1d8+2", "heal", [], { hp: "1d8+2" }],
  ["end day", "pass-days", [], { days: 1 }],
  ["next round", "pass-rounds", [], { rounds: 1 }],
  ["count the packs 40 lb of food and 1,000 pints", "set-supplies", [], { pounds: 40, pints: 1000 }],
  ["hot", "set-orders", [], { weather: "hot" }],
  ["resting", "set-orders", [], { activity: "rest" }],
  ["hard work", "set-orders", [], { activity: "hard" }],
  ["rest days 3", "pass-days", [], { activity: "rest", days: 3 }],
  ["rest 3 days", "pass-days", [], { activity: "rest", days: 3 }],
  ["pass days 3 hard", "pass-days", [], { activity: "hard", days: 3 }],
  ["place Salt Flats", "set-place", [], { name: "Salt Flats" }],
  ["haven The Last Lamp", "set-place", [], { name: "The Last Lamp", haven: true }],
  ["sea water 10", "stock", [], { quality: "salt", pints: 10 }],
  ["stock 10 pints salt", "stock", [], { quality: "salt", pints: 10 }],
  ["jep drink 2 wine", "drink", ["jepper"], { quality: "wine", pints: 2 }],
  ["jep salve 6", "treat-poison", ["jepper"], { treatment: "reduce", hp: 6 }],
  ["jep reduce poison 6", "treat-poison", ["jepper"], { treatment: "reduce", hp: 6 }],
  ["jep dam 6 drain", "damage", ["jepper"], { hp: 6, drain: true }],
  ["half rations", "set-orders", [], { food: "half" }],
  ["no water", "set-orders", [], { water: "none" }],
  ["jep quarter rations water", "set-orders", ["jepper"], { water: "quarter" }],
  ["stock water 10", "stock", [], { pints: 10 }],
  ["stock food 5 water 10", "stock", [], { pounds: 5, pints: 10 }],
  ["seal 1,000", "seal", [], { cubicFeet: 1000 }],
  ["jep eat 1/2", "eat", ["jepper"], { pounds: 0.5 }],
  ["jep reach air", "regain-breath", ["jepper"], {}],
  ["jep dam 6 hit points", "damage", ["jepper"], { hp: 6 }],
  ["jep, dru dam 6 falling rocks", "damage", ["jepper", "drusilla"], { hp: 6, note: "falling rocks" }],
  ["jep dam 6 el gato bit him", "damage", ["jepper"], { hp: 6, note: "el gato bit him" }],
  ["jep dam 6 secret bad wine", "damage", ["jepper"], { hp: 6, secret: true, note: "bad wine" }],
  ["jep dam 6 bad wine secret", "damage", ["jepper"], { hp: 6, secret: true, note: "bad wine" }],
  ["jep dri 4 bad from the ditch", "drink", ["jepper"], { pints: 4, quality: "bad", note: "from the ditch" }],
  ["note Half rations from the next day", "note", [], { text: "Half rations from the next day" }],
  ["pass days 3", "pass-days", [], { days: 3 }],
  ["remind me in 3 turns the spell ends", "remind", [], { text: "the spell ends", in: "3 turns" }],
  ["remind guard on the wall", "remind", [], { text: "guard on the wall" }],
  ["remind ferry tomorrow", "remind", [], { text: "ferry", on: 6 }],
  ["remind guard on the wall on day 9", "remind", [], { text: "guard on the wall", on: 9 }],
  ["jep dam 6 rocks on 2 Hammer", "damage", ["jepper"], { hp: 6, note: "rocks", day: 2 }],
  ["jep dri yesterday", "drink", ["jepper"], { day: 4 }],
  ["jep dam 6 fell on spikes", "damage", ["jepper"], { hp: 6, note: "fell on spikes" }],
  ["note They found 5kg yesterday", "note", [], { text: "They found 5kg yesterday" }],
  ["stock 5kg", "stock", [], { pounds: "5 kg" }],
  ["jep takes 3 damage", "damage", ["jepper"], { hp: 3 }],
  ["jep dam 3hp", "damage", ["jepper"], { hp: 3 }],
  ["jep drinks 2 milk", "drink", ["jepper"], { pints: 2, quality: "milk" }],
  ["jep split Scouts", "split", ["jepper"], { name: "Scouts" }],
  ["jep dies", "kill", ["jepper"], {}],
  ["jep is paralyzed for 3 turns", "afflict", ["jepper"], { condition: "paralyzed", turns: 3 }],
  ["jep neutralize", "treat-poison", ["jepper"], { treatment: "neutralize" }],
  ["jep level 2", "edit-character", ["jepper"], { level: 2 }],
  ["room for water 40", "set-supplies", [], { capacityPints: 40 }],
  ["stop counting water", "set-supplies", [], { pints: null }],
  ["roll 2d6", "roll", [], { roll: "2d6" }],
  ["secret roll d20 + 2", "roll", [], { roll: "d20+2", secret: true }],
  ["roll wandering", "roll", [], { rollTable: "wandering" }],
  ["roll on wand secret", "roll", [], { rollTable: "wandering", secret: true }],
  ["jep eat 1½", "eat", ["jepper"], { pounds: 1.5 }],
  ["jep eats 1 1/2 rations", "eat", ["jepper"], { pounds: "1.5 rations" }],
  ["take away 5 lb", "stock", [], { pounds: -5 }],
  ["lose 2 torches and 3 waterskins", "stock", [], { items: { torch: -2 }, pints: "-3 waterskins" }],
  ["stock -5 lb", "stock", [], { pounds: -5 }],
  ["add 5 lb", "stock", [], { pounds: 5 }],
  ["all half rations", "set-orders", [], { food: "half" }],
  ["no rations", "set-orders", [], { food: "none" }],
  ["no food no water", "set-orders", [], { food: "none", water: "none" }],
  ["set supplies 50 lb", "set-supplies", [], { pounds: 50 }],
  ["jep dam 4 hit by ada", "damage", ["jepper"], { hp: 4, note: "hit by ada" }],
  ["jep heal 4 by ada", "heal", ["jepper"], { hp: 4, note: "by ada" }],
  ["all dam 3 except ada", "damage", ["jepper", "elan", "drusilla"], { hp: 3 }],
  ["everyone but ada and dru takes 3 damage", "damage", ["jepper", "elan"], { hp: 3 }],
  ["jep dam 2d6 + 3", "damage", ["jepper"], { hp: "2d6+3" }],
  ["jep dam 6: fell 30 ft onto ada", "damage", ["jepper"], { hp: 6, note: "fell 30 ft onto ada" }],
  ["jep poison 5 saved", "poison", ["jepper"], { lethality: 5, saved: true }],
  ["jep poison 5 failed save", "poison", ["jepper"], { lethality: 5, saved: false }],
  ["jep drown straining", "lose-breath", ["jepper"], { strenuous: true }],
  ["jep drown no deep breath", "lose-breath", ["jepper"], { deepBreath: false }],
  ["jep loses 3 strength", "damage-ability", ["jepper"], { ability: "str", points: 3 }],
  ["jep is no longer blinded", "cure", ["jepper"], { condition: "blinded" }],
  ["jep dam 3 2 days ago", "damage", ["jepper"], { hp: 3, day: 3 }],
  ["wait three hours", "pass-hours", [], { hours: 3 }],
  ["3 days half rations", "pass-days", [], { days: 3, food: "half" }],
  ["travel 60 miles forest to Old Tower", "set-journey", [], { to: "Old Tower", legs: "60 miles forest" }],
  ["travel to Dark Forest, 20 miles road then 6 hills", "set-journey", [], { to: "Dark Forest", legs: "20 miles road then 6 hills" }],
  ["travel 3 days", "pass-days", [], { days: 3, activity: "travel" }],
  ["jep and ada take 12 fire damage", "damage", ["jepper", "ada"], { hp: 12, note: "fire damage" }],
  ["jep dam 6 to str", "damage-ability", ["jepper"], { ability: "str", points: 6 }],
  ["end of the day", "pass-days", [], { days: 1 }],
  ["20 rations left", "set-supplies", [], { pounds: "20 rations" }],
  ["back in daylight", "douse", [], {}],
  ["place Dark Forest", "set-place", [], { name: "Dark Forest" }],
  ["place Old Mill, forest", "set-place", [], { name: "Old Mill", terrain: "forest" }],
  ["split jep dru as Scouts", "split", ["jepper", "drusilla"], { name: "Scouts" }],
  ["add character Bo 12 hp", "add-character", [], { name: "Bo", maxHp: 12 }],
])("%j is entered", (line, ...expected) => {
  expect(entered(adnd, line)).toEqual(expected);
});

test.each([
  ["jep serpent venom", "expose", { hazard: "serpent-venom" }],
  ["all extreme cold", "expose", { hazard: "extreme-cold" }],
  ["all cold for 3 hours", "expose", { hazard: "extreme-cold", for: "3 hours" }],
  ["jep expose sewer plague secret", "expose", { hazard: "sewer-plague", secret: true }],
  ["jep assassins blood in the wine", "expose", { hazard: "assassins-blood", note: "in the wine" }],
  ["all end extreme cold", "end-hazard", { hazard: "extreme-cold" }],
  ["jep dam 6 burning oil", "damage", { hp: 6, note: "burning oil" }],
  ["jep exhaustion 2", "adjust", { exhaustion: 2 }],
  ["jep loses 1 exhaustion", "adjust", { exhaustion: -1 }],
  ["long rest", "rest", { length: "long" }],
])("in 5th edition, %j is entered", (line, type, values) => {
  expect(entered(fifth, line).toSpliced(1, 1)).toEqual([type, values]);
});

test.each([
  ["stock 5", { pounds: "5 kg" }, "Stock, add 5 kg of food"],
  ["take away water 2", { pints: "-2 litres" }, "Stock, take away 2 litres of water"],
  ["jep dri 1", { pints: "1 litre" }, "Jepper: Drink, 1 litre of water"],
  ["stock 5 lb", { pounds: 5 }, "Stock, add 5 lb of food"],
  [
    "all dam 3 but ada secret",
    { hp: 3, secret: true },
    "Jepper, Élan the Red and Drusilla: Damage, 3 hit points, secret",
  ],
])("in a metric campaign, %j says what it enters", (line, values, topLine) => {
  expect([entered(metric, line)[2], metric.suggestions(line)[0].title]).toEqual([values, topLine]);
});

// biome-ignore format: several to a line
test.each([
  "jep quaff", "jep dri 4 5", "nobody dam 3", "jep heal 3 secret", "jep dam 1,00,0", "jep dri 2d6", "jep eat 3 gallons",
  "jep dam 4 + 3", "jep dam 4 ada", "ada heals jep 4", "ada kills the goblin", "jep dam 8 half", "jep dam 8 saved",
  "jep dam 3 and poisoned", "jep dam 3 blinded", "jep dam 3 x 2", "jep dam 6 last night", "jep drinks a potion",
  "stock 5 ropes", "take 5 lb", "set supplies 20", "jep blinded 3", "pass 3", "pass 3 weeks", "torch out", "not hot", "jep d 4",
  "half rations and water", "place dark forest", "count packs", "split jep dru", "jep", "jep edit",
  "note We learned his secret", "travel 20 miles", "go in the cave", "jep takes 50 gp", "jep dam 1d4 con", "lost 2 days", "jep heal to 10", "jep dam 6 subdual",
  "ada hits for 9", "ada kills", "2 weeks rest", "day 9", "turn 4", "1 day 2 hours", "6 turns left", "3 days left", "end half rations",
  "travel 2 days forest", "travel 4 hours", "remind 3 turns wandering check", "ada +1 level", "ada dam -3",
  "note gm only Cy lies", "note (hidden) Cy lies", "note secret the duke lies", "ada dam 4 don't tell players",
  "in 3 days", "3 days rations", "6 hours of oil", "2 hours until dawn", "travel 2 hexes", "arrive tomorrow", "ada dam 10 reduced", "roll 3",
  "jep killed it", "jep slowed", "left 3 rations behind", "journey over", "arrive at dusk", "remind ambush next turn", "note SECRET Cy lies",
  "note shh Cy lies", "note Cy lies, shhh", "note psst Cy lies", "note private Cy lies", "note gm Cy lies", "note Secret Cy lies",
  "note Secret the duke lies", "note Secret - Cy lies", "ada dam 4 needle shh", "ada dam 4: shh needle", "remind shh ghouls wake in 3 turns",
  "arrive at Nulb by nightfall", "arrive at Nulb in the evening", "arrive at Nulb tomorrow", "travel 20 miles to Nulb after dark",
])("%j could be entered wrongly, so Enter stores nothing", (line) => {
  expect(adnd.stored(line)).toBeUndefined();
});

test.each([
  "jep exhaustion to 2",
  "jep gains 5 temp hp",
  "jep gains 2 luck",
  "jep 2 levels of exhaustion",
  "8 hours rest",
])("nor does it in 5th edition, for %j", (line) => {
  expect(fifth.stored(line)).toBeUndefined();
});

test("a note that ends in secret is offered both ways, under the question", () => {
  expect(adnd.suggestions("note We learned his secret").map(({ title }) => title)).toEqual([
    "Not sure: “secret” might keep it from players, or be its last word…",
    "Note, “We learned his”, secret",
    "Note, “We learned his secret”",
  ]);
});

test("a time after a place's name is offered as the reason first", () => {
  expect(
    adnd
      .suggestions("arrive at Nulb at dusk")
      .map(({ title }) => title)
      .slice(0, 3),
  ).toEqual([
    "Not sure: “at dusk” might say when, or be part of the name…",
    "Set place, “Nulb”, reason “at dusk”",
    "Set place, “Nulb at dusk”",
  ]);
  expect(adnd.stored("place Tower of Dawn")).toMatchObject({ name: "Tower of Dawn" });
});

test("whoever heals, with nobody else named, is the one who regains", () => {
  expect(adnd.suggestions("dru heals 8")[0]).toMatchObject({
    title: "Drusilla: Heal, 8 hit points",
    detail: "Regain hit points",
  });
});

test("a poison's dice in 5th edition go to the form that asks for its save", () => {
  const [{ title, chosen }] = fifth.suggestions("jep poison 3d6 needle");
  expect(title).toContain("Poison, 3d6 damage");
  expect(chosen).toMatchObject({ type: "poison", prefill: { lethality: "3d6", note: "needle" }, command: undefined });
});

test.each([
  ["next round", ["pass-rounds"]],
  ["count packs", ["set-supplies"]],
  ["stock water 10", ["stock"]],
  ["half rations", ["set-orders", "set-orders"]],
])("nothing far-fetched is offered for %j", (line, types) => {
  expect(adnd.suggestions(line).map(({ chosen }) => chosen.type)).toEqual(types);
});

test("a name alone offers what can be done to them, commonest first", () => {
  const types = adnd.suggestions("jepper").flatMap(({ chosen }) => chosen.type ?? []);
  expect(types.slice(0, 4)).toEqual(["damage", "heal", "eat", "drink"]);
  expect(types).not.toContain("pass-days");
});

test.each([
  [fifth, "jep frightened until long rest", "afflict", { condition: "frightened", until: "long-rest" }],
  [fifth, "jep blinded until a short rest", "afflict", { condition: "blinded", until: "short-rest" }],
  [fifth, "jep serpent venom with disadvantage", "expose", { hazard: "serpent-venom", advantage: false }],
  [fifth, "jep serpent venom advantage", "expose", { hazard: "serpent-venom", advantage: true }],
  [fifth, "remind market every week", "remind", { text: "market", every: "1 week" }],
  [adnd, "rest a turn", "pass-turns", { turns: 1, rest: true }],
])("a mended rule is typed as it is said: %#", (game, line, type, values) => {
  expect(entered(game, line).toSpliced(1, 1)).toEqual([type, values]);
});

test('"all" is the party, whoever a correction finds with it, and a list of everyone is just those', () => {
  const whom = (line) => adnd.suggestions(line)[0].chosen.command;
  expect(whom("all dam 3")).toMatchObject({ party: "party", characters: undefined });
  expect(whom("jep ela dru ada dam 3")).toMatchObject({ characters: ALL });
});

const metered = typingAt("5e", (table) => meterKind.starters().map((meter) => table.do("define-meter", { meter })));
test.each([
  ["jep stress +2", ["jepper"], { meters: { stress: 2 } }],
  ["jep stress -1", ["jepper"], { meters: { stress: -1 } }],
  ["ada sanity -1d4 secret", ["ada"], { meters: { sanity: "-1d4" }, secret: true }],
  ["jep loses 2 sanity", ["jepper"], { meters: { sanity: -2 } }],
  ["jep gains 1d6 stress", ["jepper"], { meters: { stress: "1d6" } }],
  ["jep stress +1 warmth -2", ["jepper"], { meters: { stress: 1, warmth: -2 } }],
  ["jep stress +2 from the idol", ["jepper"], { meters: { stress: 2 }, note: "from the idol" }],
])("%s moves a meter", (line, characters, values) => {
  expect(entered(metered, line)).toEqual(["adjust", characters, values]);
});

test.each(["jep stress", "jep stress to 5", "set jep stress 5", "jep str -2", "jep takes 2 sanity"])(
  "%s stores nothing",
  (line) => {
    expect(metered.stored(line)).toBeUndefined();
  },
);

test("a meter's amount with no sign is offered both ways, under the question", () => {
  expect(metered.suggestions("ada sanity 1d4").map(({ title }) => title)).toEqual([
    "Not sure: say + or −, for a gain or a loss…",
    "Ada: Adjust, Sanity +1d4",
    "Ada: Adjust, Sanity −1d4",
  ]);
});
