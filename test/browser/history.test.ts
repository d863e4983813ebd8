import { expect, test } from "vitest";
import {
  ADA,
  asOwner,
  card,
  choose,
  dialog,
  expectAccessible,
  JEPPER,
  journal,
  ON_SITE,
  press,
  sees,
  server,
} from "./harness.ts";

test("auditing day 7: the scrubber, its address, and why a score was low", async () => {
  const table = await server.campaign("adnd", JEPPER);
  await table.do("pass-days", { days: 10, food: "none" });
  const page = await asOwner(table);
  await sees(card(page, "Jepper"), "CON 7/16");
  await page.getByRole("slider").fill("7");
  await sees(card(page, "Jepper"), "CON 10/16");
  await sees(journal(page), "CON 11 → 10");
  await page.waitForURL(/day=7/);
  await page.reload();
  await sees(page.getByRole("banner"), "Looking back at the end of day 7");
  await press(page, /^CON 10/);
  await sees(dialog(page), "CON 10 = 16 − 6 hunger");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await press(card(page, "Jepper"), "Eat");
  await press(page, "Preview");
  await press(page, "Confirm");
  await sees(journal(page), "Jepper eats 1 lb");
  expect((await table.read("events", { type: "ate" })).events).toMatchObject([{ day: 7 }]);

  await press(page, /open the calendar/);
  await expectAccessible(page);
  await press(dialog(page), "Day 2");
  await sees(card(page, "Jepper"), "CON 15/16");
  await press(page, "Back to day 11");
  await sees(page.getByRole("heading", { level: 1 }), "Day 11");
});

test("amending a roll brings someone back to life, though another GM gets in after the preview", async () => {
  const table = await server.campaign("basic", ADA, JEPPER);
  await table.do("lose-breath", { character: "ada" });
  await table.do("pass-rounds", { rounds: 11, dice: { ada: [2] } });
  const page = await asOwner(table);
  await press(card(page, "Ada"), "Dead");
  await choose(page, /^Change: Ada rolls 2/, "Amend…");
  // In Firefox, `fill` adds to the digits that are there.
  await page.getByLabel("What the d20 shows").clear();
  await page.getByLabel("What the d20 shows").fill("20");
  await press(page, "Preview");
  await sees(dialog(page), "Ada is alive again");
  await expectAccessible(page);
  await page.getByLabel("Reason").fill("It was cocked");

  await (ON_SITE ? table : await table.invite("gm")).do("damage", { character: "jepper", hp: 1 });
  await press(page, "Confirm");
  await sees(dialog(page), "Someone else has just made an entry");
  expect((await table.read("characters/ada")).condition).toBe("dead");
  await press(page, "Confirm");
  await sees(dialog(page), "Ada: Conditions");
  await page.keyboard.press("Escape");
  await sees(card(page, "Ada"), "Breathless");
  await page.getByRole("link", { name: "Journal", exact: true }).click();
  await page.getByRole("link", { name: "Rolls" }).click();
  await sees(page.getByRole("main").locator("s"), "Ada rolls 2");
  expect((await table.read("entries")).entries[0]).toMatchObject({ correction: true, note: "It was cocked" });
});

test("a GM can leave the past alone, and put it right from today", async () => {
  const table = await server.campaign("adnd", JEPPER);
  await table.do("damage-ability", { character: "jepper", ability: "con", points: 4, permanent: true });
  await table.do("damage", { character: "jepper", hp: 30 });
  await table.do("pass-days", { days: 1 });
  const page = await asOwner(table);
  await choose(page, "Change: Jepper takes 30 damage", "Undo…");
  await press(page, "Put it right from today instead");
  await sees(dialog(page), "Jepper: is revived");
  await press(page, "Enter these today");
  await sees(card(page, "Jepper"), "10/10 hp");
  expect((await table.read("characters/jepper", { day: 1 })).condition).toBe("dead");
});

test("undoing what later entries depend on asks first", async () => {
  const table = await server.campaign("adnd", JEPPER, ADA);
  await table.do("damage", { character: "ada", hp: 2 });
  const page = await asOwner(table);
  await choose(page, /^Change: Ada joins/, "Undo…");
  await sees(dialog(page), "Ada takes 2 damage");
  await press(page, "Strike these out too");
  await sees(dialog(page), "Ada is no longer in the campaign");
  await press(page, "Confirm");
  await card(page, "Ada").waitFor({ state: "detached" });
  expect((await table.read("characters")).characters).toHaveLength(1);
});

test("a line is inserted before another, and the ledger can be read as it stood", async () => {
  const table = await server.campaign("basic", ADA);
  await table.do("damage", { character: "ada", hp: 15 });
  await table.do("damage", { character: "ada", hp: 6 });
  const page = await asOwner(table);
  await choose(page, "Change: Ada takes 6 damage", "Insert before…");
  await page.getByRole("combobox").fill("ada heal 5");
  await page.getByRole("option", { name: /Heal, 5/ }).click();
  await press(page, "Confirm");
  await sees(card(page, "Ada"), "4/20 hp");
  await page.getByRole("link", { name: "Journal", exact: true }).click();
  await page.getByRole("link", { name: "As entered" }).click();
  await choose(page, "Entry: Ada takes 6 damage", "See the campaign as it stood then");
  await sees(card(page, "Ada"), "Dead");
  expect(await page.getByRole("button", { name: "End day" }).count()).toBe(0);
});

test("expeditions are formed, split and merged on the marches", async () => {
  const table = await server.campaign("adnd", { ...JEPPER, party: null }, { ...ADA, party: null });
  const page = await asOwner(table, "/marches");
  await page.getByLabel(/^Jepper/).check();
  await page.getByLabel(/^Ada/).check();
  await press(page, "Set out…");
  await dialog(page).getByLabel("The party's name").fill("North");
  await press(dialog(page), "Set out");
  await card(page, "Ada").waitFor();
  await page.getByRole("link", { name: "Marches" }).click();
  await page.getByRole("link", { name: "Parties" }).click();
  await choose(page, "Change North", "Split…");
  await dialog(page).getByLabel("Ada").check();
  await dialog(page).getByLabel("Name").fill("Scouts");
  await press(page, "Split party");
  await choose(page, "Change Scouts", "Merge into another…");
  await dialog(page).getByLabel("Into").selectOption({ label: "North" });
  await press(page, "Preview");
  await press(page, "Confirm");
  await page.getByRole("dialog").first().waitFor({ state: "detached" });
  expect((await table.read("parties/north")).characters).toEqual(["jepper", "ada"]);
  expect((await table.read("parties/scouts")).mergedInto).toBe("north");
});

test("on table dice, a mended roll and one that is rolled again keep their faces", async () => {
  const table = await server.campaign({ preset: "5e", tableDice: true }, ADA);
  await table.do("set-supplies", { pounds: 0 });
  await table.do("forage", { character: "ada", dice: { ada: [2] } });
  const page = await asOwner(table);
  async function roll(die: string, face: string) {
    await page.getByLabel(`Ada: ${die}`).fill(face);
    await press(page, "Use these rolls");
  }
  await choose(page, /^Change: Ada rolls 2/, "Amend…");
  await page.getByLabel("What the d20 shows").clear();
  await page.getByLabel("What the d20 shows").fill("19");
  await press(page, "Preview");
  await roll("d6", "4");
  await sees(dialog(page), "Those rolls are kept");
  await roll("d6", "1");
  await press(page, "Confirm");
  await sees(page.locator(".toast"), "Amended: Ada rolls 19");
  expect((await table.read("parties/party")).supplies.pounds).toBe(4);

  await choose(page, /^Change: Ada rolls 4/, "Roll it again…");
  await roll("d6", "6");
  await press(page, "Confirm");
  await sees(page.locator(".toast"), "Rolled again");
  await sees(page.locator(".toast"), "Ada rolls 6");
  expect((await table.read("parties/party")).supplies.pounds).toBe(6);
});

test("an edit that names nobody keeps its words and its place, and shows all of whoever is then chosen", async () => {
  const table = await server.campaign("5e", { ...ADA, immuneTo: ["extreme-cold"] });
  await table.do("damage", { character: "ada", hp: 6 });
  const page = await asOwner(table);
  await choose(page, "Change: Ada takes 6 damage", "Insert before…");
  await page.getByRole("combobox", { name: "Who and what" }).fill("level 5");
  await page.keyboard.press("Enter");
  await dialog(page).getByLabel("Who").selectOption("Ada");
  expect.soft(await dialog(page).getByLabel("Immune to").inputValue()).toBe("extreme-cold");
  expect(await dialog(page).getByLabel("Level", { exact: true }).inputValue()).toBe("5");
  await press(dialog(page), "Preview");
  await sees(dialog(page), "Ada now has level 5");
});
