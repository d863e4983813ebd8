import { expect, test } from "vitest";
import {
  ADA,
  asOwner,
  card,
  choose,
  dialog,
  expectAccessible,
  JEPPER,
  openScreen,
  press,
  sees,
  server,
} from "./harness.ts";

test("a meter is made on one form, moved by typing and by Adjust, and explained", async () => {
  const table = await server.campaign("bx", JEPPER, ADA);
  const page = await asOwner(table, "/settings/meters");
  await press(page, /^New meter/);
  await page.getByLabel("Name", { exact: true }).fill("Dread");
  await page.getByLabel("A night").pressSequentially("-1");
  await press(page, "Add a mark");
  await page.getByLabel("At", { exact: true }).fill("3");
  await page.getByLabel("Called").fill("Jumpy");
  await choose(page, "Add to this mark", "An effect while it lasts");
  await choose(page, "Add an effect", "A penalty on all rolls");
  await sees(page.getByRole("complementary", { name: "What it does" }), "Jumpy, at 3 or more. −1 on all rolls.");
  await expectAccessible(page);
  await press(page, "Save meter");
  await page.getByRole("button", { name: /^New meter/ }).waitFor();

  await openScreen(page, "Table");
  expect(await card(page, "Jepper").innerText()).not.toContain("Dread");
  await press(page, "Quick entry");
  await page.getByRole("combobox", { name: "Who and what" }).fill("jep dread +4");
  await sees(page.getByRole("option").first(), "Jepper: Adjust, Dread +4");
  await page.keyboard.press("Enter");
  await sees(card(page, "Jepper"), "−1 on all rolls");

  await press(page, "Quick entry");
  await page.getByRole("combobox", { name: "Who and what" }).fill("ada adjust");
  await page.keyboard.press("Enter");
  await dialog(page).getByLabel("Dread").pressSequentially("+2");
  await press(dialog(page), "Adjust");
  await sees(card(page, "Ada"), "Dread 2");
  await table.do("pass-days", { days: 1 });
  await press(card(page, "Jepper"), "Dread 3, Jumpy");
  await sees(dialog(page), "Dread 3 = 3 gained");
  await page.keyboard.press("Escape");
  await table.do("pass-days", { days: 1 });
  await openScreen(page, "Supplies");
  await sees(page.getByRole("region", { name: "The forecast for each character" }), "Ends at 0");
  await openScreen(page, "Table");
  await card(page, "Jepper").getByRole("link", { name: "Jepper" }).click();
  await page.getByText("Dread", { exact: true }).first().waitFor();
});

test("a renamed meter has its new name in the morning, and a renamed item in the town's stores", async () => {
  const table = await server.campaign("bx", ADA);
  await table.do("define-meter", {
    meter: { id: "dread", name: "Gloom", min: 0, max: 10, start: 0, daily: { night: 1 } },
  });
  await table.do("define-item", { id: "rope", name: "Silk cord" });
  await table.do("set-supplies", { items: { rope: 2 } });
  await table.do("set-journey", { to: "The Old Tower", legs: [{ miles: 90 }] });
  await table.do("pass-days", { days: 1 });
  const page = await asOwner(table);
  await sees(page.getByRole("list", { name: "Since yesterday" }), "Ada: Gloom 0 → 1");
  await table.do("return-to-town");
  await openScreen(page, "Marches");
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await press(page, "Set out…");
  await sees(dialog(page), "Silk cord to take");
});

test("the morning keeps two characters of one name apart", async () => {
  const table = await server.campaign("bx", ADA, { ...ADA, id: "other" });
  await table.do("define-meter", {
    meter: { id: "dread", name: "Dread", min: 0, max: 10, start: 0, daily: { night: 1 } },
  });
  await table.do("adjust", { character: "other", meters: { dread: 5 } });
  await table.do("set-journey", { to: "The Old Tower", legs: [{ miles: 90 }] });
  await table.do("pass-days", { days: 1 });
  const morning = (await asOwner(table)).getByRole("list", { name: "Since yesterday" });
  await sees(morning, "Ada: Dread 0 → 1");
  await sees(morning, "Ada: Dread 5 → 6");
});
