import { describe, expect, test } from "vitest";
import { effect, version1, version2, version5 } from "./actors.ts";
import { newDesk } from "./desk.ts";

async function read(value) {
  const desk = await newDesk();
  const { reading } = await desk.roster(JSON.stringify(value));
  const sheets = await desk.sheets();
  return { reading, sheets, sheet: sheets[0] };
}
const refusal = async (value) =>
  (await (await newDesk()).refusal("roster", typeof value === "string" ? value : JSON.stringify(value))).message;

describe("Foundry VTT", () => {
  test("1.x: a stored maximum, a wound and exhaustion", async () => {
    expect((await read(version1)).sheet).toMatchObject({
      name: "Aldith",
      hp: 9,
      maxHp: 28,
      level: 3,
      exhaustion: 2,
      abilities: { str: 15, dex: 12, con: 14, int: 10, wis: 13, cha: 8 },
      profile: { hitDie: 10, saves: { con: 4 } },
    });
  });

  test("2.x to 4.x: hit points from each class's rolls", async () => {
    const { sheet, reading } = await read(version2());
    expect(sheet).toMatchObject({
      hp: 34,
      maxHp: 34,
      level: 5,
      profile: { hitDie: 10, saves: { con: 5 }, castingAbility: "int" },
    });
    expect(reading.assumed).toEqual(["Of several hit dice, the one with the most levels (Berrin: d10)."]);
  });

  test("5.x: at least 1 a level, a bonus formula, and exhaustion as an effect", async () => {
    expect((await read(version5)).sheet).toMatchObject({ maxHp: 9, level: 2, exhaustion: 1, profile: { hitDie: 8 } });
  });

  const tough = effect("system.attributes.hp.bonuses.level", 2, "2");
  const amulet = (system) => ({
    _id: "a",
    type: "equipment",
    system,
    effects: [effect("system.abilities.con.value", 4, "19")],
  });
  test.each([
    ["a feat's bonus", {}, [{ _id: "t", type: "feat", system: {}, effects: [tough] }], 44],
    [
      "it once, when the actor has a copy",
      { effects: [{ ...tough, origin: "Actor.x.Item.t" }] },
      [{ _id: "t", type: "feat", system: {}, effects: [tough] }],
      44,
    ],
    ["no disabled effect", { effects: [{ ...tough, disabled: true }] }, [], 34],
    ["an attuned item's CON", {}, [amulet({ equipped: true, attunement: "required", attuned: true })], 44],
    ["no item that is not attuned", {}, [amulet({ equipped: true, attunement: "required", attuned: false })], 34],
    ["no item in the pack", {}, [amulet({ equipped: false })], 34],
  ])("counts %s", async (_, more, items, maxHp) => {
    expect((await read(version2(more, items))).sheet.maxHp).toBe(maxHp);
  });

  test("reports a formula that it cannot work out", async () => {
    const { reading } = await read(version2({ effects: [effect("system.attributes.hp.bonuses.overall", 2, "@prof")] }));
    expect(reading.ignored.join()).toContain('"@prof"');
  });

  test("finds actors in a list or an envelope", async () => {
    expect((await read({ exported: 1, actors: [version1, version5] })).sheets.map(({ name }) => name)).toEqual([
      "Aldith",
      "Cade",
    ]);
  });

  test("refuses another game by name, and anything that is no character", async () => {
    expect(await refusal({ name: "Kyra", type: "character", items: [], _stats: { systemId: "pf2e" } })).toContain(
      'the game "pf2e"',
    );
    expect(await refusal({ ...version1, flags: { exportSource: { system: "ose" } } })).toContain('the game "ose"');
    expect(await refusal(version2({ type: "vehicle" }))).toContain('"vehicle", not a character');
    expect(await refusal(version2({ system: {} }))).toContain('"Berrin": system.abilities');
    expect(await refusal({ build: { name: "Kyra" } })).toContain("holds no Foundry VTT");
    expect(await refusal(JSON.stringify(version1).slice(0, -9))).toContain("cut short");
  });
});

describe("Improved Initiative", () => {
  const block = {
    Name: "Dunstan",
    HP: { Value: 30 },
    Abilities: { Str: 16, Dex: 9, Con: 15, Cha: 14, Int: 11, Wis: 13 },
    Saves: [
      { Name: "Str", Modifier: 5 },
      { Name: "Wis", Modifier: 4 },
    ],
    Player: "player",
    Challenge: "Fighter 3, Cleric 1",
  };

  test("reads stat blocks, and reports that they have no hit die", async () => {
    const { sheet, reading } = await read([block]);
    expect(sheet).toMatchObject({
      maxHp: 30,
      level: 4,
      abilities: { cha: 14, int: 11 },
      profile: { saves: { will: 4 } },
    });
    expect(reading.assumed).toEqual(["No hit die given: d8 (Dunstan)."]);
  });

  test("takes only the characters from a backup, as hurt as they are", async () => {
    const { sheets } = await read({
      "PersistentCharacters.a": { CurrentHP: 12, StatBlock: block },
      "ImprovedInitiative.PersistentCharacters.b": JSON.stringify({ Name: "Edda", CurrentHP: 30, StatBlock: block }),
      "Creatures.c": { ...block, Name: "Ogre", Player: "" },
    });
    expect(sheets.map(({ name, hp }) => [name, hp])).toEqual([
      ["Dunstan", 12],
      ["Edda", 30],
    ]);
  });
});
