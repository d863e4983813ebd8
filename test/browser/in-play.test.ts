import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { OWNER_TOKEN } from "../product/server.ts";
import { ADA, asOwner, card, choose, DESK, dialog, JEPPER, journal, press, sees, server, visit } from "./harness.ts";

async function quickly(page: Page, line: string) {
  await press(page, /^Quick entry/);
  await page.getByRole("combobox").fill(line);
  await page.keyboard.press("Enter");
}

const expectFocusKept = (page: Page) =>
  expect.poll(() => page.evaluate("document.activeElement.tagName"), { timeout: 5_000 }).not.toBe("BODY");

test("quick entry takes dice and a reason for the living, and opens a character", async () => {
  const table = await server.campaign("adnd", JEPPER, ADA, { name: "Cy", maxHp: 30 });
  await table.do("kill", { character: "jepper" });
  const page = await asOwner(table);
  await quickly(page, "all dam 2d6 falling rocks");
  await sees(journal(page), "falling rocks");
  const { events } = await table.read("events", { type: "damaged" });
  expect(events.map(({ character, hp }) => [character, hp])).toEqual([
    ["cy", "2d6"],
    ["ada", "2d6"],
  ]);
  await quickly(page, "open jep");
  await sees(page.locator("h1"), "Jepper");
});

test("the water's link opens its form on the water", async () => {
  const table = await server.campaign("adnd", ADA);
  const page = await asOwner(table);
  await page.getByRole("button", { name: "Count the packs" }).last().click();
  await page.keyboard.type("400\n");
  await sees(page.getByRole("main"), "400 pints");
  expect((await table.read("parties/party")).supplies).toMatchObject({ pounds: null, pints: 400 });
});

test("a character's fields can be emptied, and a fault in a folded one is shown", async () => {
  const table = await server.campaign("adnd", { ...ADA, level: 4, castingAbility: "int" });
  const page = await asOwner(table, "/characters/ada");
  await press(page, "Edit character…");
  await press(dialog(page), "Edit character");
  await sees(dialog(page), "Nothing is different yet");
  await page.getByText("More details").click();
  await page.getByLabel("Casting ability").selectOption("");
  await page.getByLabel("Level", { exact: true }).fill("");
  await page.getByLabel("Class").fill(" ");
  await page.getByText("More details").click();
  await press(dialog(page), "Edit character");
  await sees(dialog(page), "Class cannot be empty");
  await page.getByLabel("Class").fill("");
  await press(dialog(page), "Edit character");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { profile } = await table.read("characters/ada");
  expect([profile.level, profile.castingAbility]).toEqual([1, undefined]);
});

test("house rules outlast the choice of a game, and the focus outlasts each first step", async () => {
  const page = await visit(server.origin, DESK, OWNER_TOKEN);
  await page.getByLabel("Campaign name").fill("House");
  await page.getByText("House rules").click();
  await page.getByLabel("Hunger and thirst", { exact: true }).selectOption({ label: "The hunger die" });
  await page.getByRole("radio", { name: /AD&D/ }).check();
  await press(page, "Begin");
  await page.getByLabel("Name, row 1").waitFor();
  await expectFocusKept(page);
  await page.getByLabel("Name, row 1").fill("Ada");
  await page.getByLabel("Hit points, row 1").fill("9");
  await press(page, "Set out");
  await card(page, "Ada").waitFor();
  await expectFocusKept(page);
  await choose(page, "More for Ada", "Air", "Lose breath…");
  await press(dialog(page), "Lose breath");
  await press(page, "Reach air");
  await page.getByRole("button", { name: "Reach air" }).waitFor({ state: "detached" });
  await expectFocusKept(page);
  expect((await server.open("house").read("")).rules).toMatchObject({ preset: "adnd", sustenance: "hunger-die" });
});

test("a day's link opens the party that had them then, and ending today stays in today", async () => {
  const table = await server.campaign("adnd", JEPPER, ADA);
  await table.do("damage", { character: "ada", hp: 9 });
  await table.do("pass-days", { days: 1 });
  await table.do("split", { name: "Scouts", characters: ["ada"] });
  const page = await asOwner(table, "?party=scouts&day=2");
  await press(page, "End day");
  await sees(page.locator("h1"), "Day 3");
  await card(page, "Ada").getByTitle("Hit points: why?", { exact: true }).click();
  await dialog(page).getByRole("link", { name: "Day 1" }).first().click();
  await card(page, "Jepper").waitFor();
  await sees(card(page, "Ada"), "12/20");
});

test("amending a split changes who went, and a rewind across it offers to strike it", async () => {
  const table = await server.campaign("adnd", JEPPER, ADA, { name: "Cy", maxHp: 30 });
  await table.do("pass-days", { days: 1 });
  await table.do("split", { name: "Scouts", characters: ["ada"] });
  const page = await asOwner(table, "?party=party");
  await choose(page, /^Change: .*Scouts/, "Amend…");
  await dialog(page).getByLabel("Cy").check();
  await press(page, "Preview");
  await press(page, "Confirm");
  await card(page, "Cy").waitFor({ state: "detached" });

  await press(page, "Day before");
  await sees(page.locator("h1"), "Day 1");
  await choose(page, "Time: more", "Rewind to this dawn…");
  await press(page, "Strike these out too");
  await press(page, "Confirm");
  await expect.poll(async () => (await table.read("parties/party")).day).toBe(1);
});

test("the second die of a disadvantage says why it is asked for", async () => {
  const table = await server.campaign({ preset: "5e", tableDice: true }, ADA);
  await table.do("adjust", { character: "ada", exhaustion: 3 });
  await table.do("set-orders", { water: "half" });
  const page = await asOwner(table);
  await press(page, "End day");
  await sees(dialog(page), "second die, for disadvantage");
  for (const [place, face] of ["19", "2"].entries()) await page.getByLabel("Ada: d20").nth(place).fill(face);
  await page.keyboard.press("Enter");
  await sees(page.getByRole("main"), "the lower of 19 and 2");
});
