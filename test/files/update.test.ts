import { expect, test } from "vitest";
import { beyond, bonus } from "./actors.ts";
import { newDesk } from "./desk.ts";

async function wounded() {
  const desk = await newDesk("adnd");
  await desk.roster("Name,Max HP,Con,Level,HD\nZoë,20,12,3,d10\nBo,9,10,1,d6");
  await desk.do("pass-days", { days: 2 });
  await desk.do("damage", { character: "zoe", hp: 5 });
  return desk;
}

test("someone who is already there is updated from today, and their wounds stay", async () => {
  const desk = await wounded();
  const { reading } = await desk.roster("Name,HP,Level\nZOE,1/27,4\nBo,9,\nCy,6,2", { hitDie: "d4" });
  expect(reading.characters).toMatchObject([
    { name: "Zoë", status: "changed", hp: 22, maxHp: 27, differences: ["Maximum hit points 20 → 27", "Level 3 → 4"] },
    { name: "Bo", status: "unchanged", differences: [] },
    { name: "Cy", status: "new", hp: 6, maxHp: 6, level: 2, abilities: { con: 10 } },
  ]);
  expect(await desk.sheets()).toHaveLength(3);
  expect(await desk.sheet("zoe")).toMatchObject({ hp: 22, level: 4, abilities: { con: 12 }, profile: { hitDie: 10 } });
  expect(await desk.sheet("zoe", 2)).toMatchObject({ maxHp: 20, level: 3 });
});

test("present hit points alone never lower a maximum", async () => {
  const desk = await wounded();
  await desk.roster("Name,Current HP,Con\nZoë,15,14");
  expect((await desk.sheet("zoe")).profile).toMatchObject({ maxHp: 20, abilities: { con: 14 } });
});

test("a roster with nothing new says so", async () => {
  expect((await (await wounded()).refusal("roster", "Name,HP\nBo,9")).message).toContain("already here");
});

test("namesakes are paired off in order", async () => {
  const desk = await newDesk();
  await desk.roster("Guard 5 hp\nGuard 6 hp");
  await desk.roster("Guard 7 hp\nGuard 8 hp\nGuard 9 hp");
  expect((await desk.sheets()).map(({ id, maxHp }) => `${id} ${maxHp}`)).toEqual(["guard 7", "guard-2 8", "guard-3 9"]);
});

test("another tool's id finds someone under a new name, and a bonus that is gone is cleared", async () => {
  const desk = await newDesk("5e", { name: "Hedda the Bold", maxHp: 5 });
  await desk.roster(JSON.stringify(beyond({}, { feat: [bonus("wisdom-saving-throws", 1)] })));
  const { reading } = await desk.roster(JSON.stringify(beyond({ name: "Hedda the Bold" })));
  expect(reading.characters[0].differences).toEqual(["Name Hedda → Hedda the Bold", "WILL save 2 → none"]);
  const [namesake, hedda] = await desk.sheets();
  expect([namesake.maxHp, hedda.profile.saves, hedda.profile.class]).toEqual([5, { con: 5 }, "Fighter / Sorcerer"]);
});
