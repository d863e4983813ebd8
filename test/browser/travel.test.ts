import { expect, test } from "vitest";
import {
  ADA,
  asOwner,
  choose,
  dialog,
  expectAccessible,
  JEPPER,
  journal,
  openScreen,
  PHONE,
  press,
  sees,
  server,
} from "./harness.ts";

test("a roll table is typed in with its chances, tried, and rolled from the table", async () => {
  const page = await asOwner(await server.campaign("bx", ADA), "/settings/roll-tables");
  await press(page, "New roll table…");
  await page.getByLabel("Name").fill("Fen");
  const row = (number: number) => page.getByRole("listitem", { name: `Row ${number}` });
  await row(1).getByLabel("Roll").fill("1-3");
  await row(1).getByLabel("Result").fill("{2d4} leeches");
  await press(page, "Add a row");
  await row(2).getByLabel("Roll").fill("3-5");
  await row(2).getByLabel("Result").fill("Mist");
  await sees(row(1), "50%");
  await sees(row(2), "An earlier row takes 3.");
  await sees(page.getByRole("region", { name: "Rows" }), "Nothing happens on 6.");
  await choose(page, "More for row 2", "When, and what it does…");
  await choose(page, "It also does…", "Slow or speed a journey");
  await press(page, "Roll 20 times");
  expect(await page.getByRole("complementary", { name: "What it does" }).getByRole("listitem").count()).toBe(20);
  await expectAccessible(page);
  await row(2).getByLabel("Roll", { exact: true }).fill("");
  await press(page, "Save roll table");
  await page.getByRole("button", { name: "Edit Fen" }).waitFor();
  await openScreen(page, "Table");
  await choose(page, "Roll on a table", "Fen");
  await expect
    .poll(() => page.getByRole("region", { name: "The day so far" }).textContent())
    .toMatch(/Fen: (\d leeches|Mist)/);
});

test("on a phone, one form takes the day's dice, and the morning tells what came of them", async () => {
  const table = await server.campaign({ preset: "bx", tableDice: true }, JEPPER, ADA);
  await table.do("set-calendar", { calendar: "gregorian", today: "10 January 2027" });
  await table.do("set-supplies", { pounds: 10 });
  const page = await asOwner(table, "/settings/roll-tables", PHONE);
  for (const starter of ["Cold weather", "Wilderness encounters"]) {
    await press(page, `Use ${starter}`);
    await page.getByRole("button", { name: `Edit ${starter}` }).waitFor();
  }
  await openScreen(page, "Table");
  await choose(page, "More for the party", "Start a journey…");
  await dialog(page).getByLabel("To", { exact: true }).fill("The Old Tower");
  await dialog(page).getByLabel("Miles").fill("48");
  await dialog(page).getByLabel("Terrain").selectOption("Forest");
  await dialog(page).getByLabel("They may get lost").check();
  await press(dialog(page), "Start a journey");
  await sees(page.getByRole("main"), "To the Old Tower: 48 miles, 3 days. Food for 5. Turn back within 2 days.");

  await press(page, "End day");
  await sees(dialog(page), "Getting lost: d6");
  const dice = await dialog(page).getByRole("spinbutton").all();
  expect(dice).toHaveLength(4);
  for (const [place, face] of ["2", "3", "3", "1"].entries()) await dice[place].fill(face);
  await press(page, "Use these rolls");
  const morning = page.getByRole("region", { name: "The day so far" });
  for (const text of ["Snow", "An encounter", "travels 16 miles", "Lost (2 on a d6)"]) await sees(morning, text);
  await sees(journal(page).locator(".journal-heading").first(), "Snow");
  await expectAccessible(page);
});

test("a preview dates each dawn's weather by the day that it begins", async () => {
  const table = await server.campaign("bx", ADA);
  await table.do("define-roll-table", {
    rollTable: { id: "sky", name: "Sky", roll: "1d6", every: "dawn", rows: [{ say: "Mist" }] },
  });
  const page = await asOwner(table);
  await choose(page, "Time: more", "Several days…");
  await dialog(page).getByLabel("Days", { exact: true }).fill("2");
  await press(page, "Preview");
  await sees(dialog(page), "Meanwhile Day 2 Sky: Mist Day 3 Sky: Mist");
});
