import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  ADA,
  asOwner,
  card,
  choose,
  DESK,
  dialog,
  expectAccessible,
  JEPPER,
  openScreen,
  PHONE,
  press,
  sees,
  server,
} from "./harness.ts";

async function type(page: Page, text: string, suggested: string) {
  await press(page, "Quick entry");
  await page.getByRole("combobox", { name: "Who and what" }).fill(text);
  await sees(page.getByRole("option").first(), suggested);
  await page.keyboard.press("Enter");
}

const rollAll = async (page: Page, face: string) => {
  for (const die of await dialog(page).getByRole("spinbutton").all()) await die.fill(face);
  await press(page, "Use these rolls");
};

test("on a phone, the party meets the cold, saves on one form, and one of them finds shelter", async () => {
  const table = await server.campaign({ preset: "5e-2024", tableDice: true }, JEPPER, ADA);
  const page = await asOwner(table, "", { ...PHONE, colorScheme: "dark" });
  await type(page, "all extreme cold for 3 hours", "Jepper and Ada: Expose, Extreme cold, for 3 hours");
  await card(page, "Ada").getByText("Extreme cold: CON save DC 10 in 1 hour, over in 3 hours").waitFor();
  await type(page, "next hour", "Next hour");
  await sees(dialog(page), "Jepper: d20");
  await sees(dialog(page), "Ada: d20");
  await sees(dialog(page), "DC 10");
  await rollAll(page, "2");
  await press(card(page, "Ada"), /Exhaustion/);
  await sees(dialog(page), "Extreme cold");
  await page.keyboard.press("Escape");

  await press(card(page, "Ada"), "End Extreme cold");
  await card(page, "Ada").getByText("CON save").waitFor({ state: "detached" });
  await sees(card(page, "Jepper"), "Extreme cold");
  await expectAccessible(page);

  await choose(page, "More for Ada", "Expose…");
  await page.getByLabel("Find a hazard").fill("mal");
  await sees(dialog(page), "DC 15 CON save or poisoned, blinded for 1 hour.");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await sees(dialog(page), "Roll at the table");
  await rollAll(page, "1");
  await press(page, "Remarks on Ada");
  await sees(card(page, "Ada"), "Blinded: fails checks that need sight");
});

test("in 5e, a poison for this once keeps the number and the note from quick entry", async () => {
  const table = await server.campaign("5e", JEPPER, ADA);
  const page = await asOwner(table);
  await type(page, "all poison 5 needle trap", "Poison, 5 damage");
  await dialog(page).getByLabel("DC").fill("30");
  await dialog(page).getByLabel("Leaves them").selectOption("Poisoned");
  await dialog(page).getByLabel("For", { exact: true }).fill("2 hours");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await sees(card(page, "Ada"), "15/20 hp");
  await sees(card(page, "Jepper"), "Poison, poisoned: this stage ends in 2 hours");
  const { entries } = await table.read("entries");
  expect([entries.length, entries[0].note]).toEqual([4, "needle trap"]);
});

test("the manual's swamp fever is made, mended, shared and caught", async () => {
  const table = await server.campaign("5e", JEPPER, ADA);
  const page = await asOwner(table, "/settings/hazards", DESK);
  await press(page, "New hazard…");
  await page.getByLabel("Name").fill("Swamp fever");
  await page.getByLabel("Kind").selectOption("Disease");
  await page.getByLabel("Every: unit").selectOption("night");
  await page.getByLabel("Against DC").fill("11");
  await sees(dialog(page), "DC 11 CON save or 1 level of exhaustion every night.");
  await expectAccessible(page);
  await press(page, "Go on");

  const stage = (number: number) => page.getByRole("region", { name: `Stage ${number}` });
  const add = async (within, menu: string, item: string) => {
    await press(within, menu);
    await page.getByRole("menuitem", { name: item, exact: true }).click();
  };
  await stage(1).getByLabel("Stage 1", { exact: true }).fill("feverish");
  await add(stage(1), "Add to this stage", "Leave after some passes");
  await stage(1).getByLabel("In a row").check();
  await press(page, "Add a stage");
  await stage(2).getByLabel("Stage 2", { exact: true }).fill("incubating");
  await add(stage(2), "Add to this stage", "Lasts for a time");
  await choose(page, "More for stage 2", "Move up");
  await press(page, "Add a stage");
  await stage(3).getByLabel("Stage 3", { exact: true }).fill("bitten");
  await add(stage(3), "Add to this stage", "A save");
  await add(stage(3).getByRole("group", { name: "On a pass" }), "Add an effect", "Go to another stage, or end");
  await choose(page, "More for stage 3", "Move up");
  await choose(page, "More for stage 2", "Move up");

  await stage(1).getByLabel("DC", { exact: true }).fill("");
  await press(page, "Save hazard");
  await sees(stage(1), "This stage needs a DC for its save.");
  await page.keyboard.type("11");
  const account = page.getByRole("complementary", { name: "What it does" });
  await sees(account, "Bitten. DC 11 CON save. On a pass: it is over.");
  await sees(account, "Played 1,000 times");
  await account.getByRole("img", { name: /feverish to the end: 2 passes in a row/ }).waitFor();
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await press(page, "Save hazard");

  const saving = page.waitForEvent("download");
  await choose(page, "Share yours", "Save as YAML");
  const file = await (await saving).path();
  const manual = readFileSync(new URL("../../docs/reference/definitions.md", import.meta.url), "utf8");
  expect(load(readFileSync(file, "utf8"))).toEqual(load(/```yaml\n(.*?)```/s.exec(manual)[1]));

  const other = await server.campaign("5e", JEPPER);
  await page.goto(`${server.origin}/campaigns/${other.id}/settings/hazards`);
  await page.getByLabel("Bring in a file…").setInputFiles(file);
  await sees(dialog(page), "Swamp fever: DC 11 CON save");
  await press(page, "Bring it in");
  await page.getByRole("button", { name: "Edit Swamp fever" }).waitFor();
  await press(page, "Copy Drow poison");
  await sees(account, "Played");
  await other.do("expose", { character: "jepper", hazard: "swamp fever", dice: { jepper: [1, 1] } });
  await openScreen(page, "Supplies");
  await sees(page.getByRole("row", { name: /Jepper/ }), "% likely");
});

test("the list opens on its search, and a whole name beats a longer one", async () => {
  const page = await asOwner(await server.campaign("3e", ADA));
  await press(card(page, "Ada"), "Expose");
  await sees(dialog(page), "Arsenic");
  await page.keyboard.type("heat");
  await page.keyboard.press("Enter");
  await sees(card(page, "Ada"), "Heat: CON save DC 15 in 1 hour");
});

test("an item has the same list and editor, and Cancel asks before it drops a draft", async () => {
  const page = await asOwner(await server.campaign("bx", ADA), "/settings/hazards");
  await page.getByRole("radio", { name: "Items" }).click();
  await press(page, "New item…");
  await press(page, "Cancel");
  await press(page, "New item…");
  await page.getByLabel("Name").fill("Firewood");
  await page.getByLabel("For the whole party").fill("2");
  await press(page, "Cancel");
  await press(dialog(page), "Keep editing");
  await expectAccessible(page);
  await press(page, "Save item");
  await press(page, "Edit Firewood");
  await page.getByLabel("For the whole party").fill("9");
  await press(page, "Cancel");
  await press(dialog(page), "Drop them");
  await sees(page.getByRole("listitem").filter({ hasText: "Firewood" }), "2 a day for the party.");
});

test("a nightly hazard starts as a disease, and as an environment is said to end too soon", async () => {
  const page = await asOwner(await server.campaign("5e", JEPPER), "/settings/hazards");
  await press(page, /^New hazard/);
  await dialog(page).getByLabel("Name").fill("Damp");
  await dialog(page)
    .getByRole("combobox", { name: /^Every/ })
    .selectOption({ label: "night" });
  expect(await dialog(page).getByLabel("Kind").locator(":checked").innerText()).toBe("Disease");
  await press(page, "Go on");
  await page.getByLabel("Kind").selectOption({ label: "Environment" });
  await sees(page.getByRole("complementary", { name: "What it does" }), "over in 8 hours unless you give it longer");
});

test("the editor shows a stage of weeks as weeks, and a poison that is removed leaves the damage halved", async () => {
  const table = await server.campaign("5e", JEPPER);
  const first = { damage: "2d6", lethality: 2, halved: true };
  const hazard = { id: "rot", name: "Rot", kind: "disease", stages: [{ name: "rotting", lasts: "2 weeks", first }] };
  await table.do("define-hazard", { hazard });
  const page = await asOwner(table, "/settings/hazards");
  await press(page, "Edit Rot");
  expect.soft(await page.getByLabel("Lasts: unit").inputValue()).toBe("week");
  await press(page, "Remove: A poison, round by round");
  expect(await page.getByLabel("Halved").isChecked()).toBe(true);
});
