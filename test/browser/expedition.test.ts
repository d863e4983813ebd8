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

const underWay = (page) => page.getByRole("region", { name: "Under way" });
const stop = (page) => page.getByRole("alert", { name: "Time has stopped" });

async function type(page, line: string) {
  await page.keyboard.press("Control+k");
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

test("a delve goes by turns on one key, until the last torch is out", async () => {
  const table = await server.campaign("bx", ADA, JEPPER);
  const page = await asOwner(table, "", PHONE);
  await sees(page.getByRole("main"), "End day");
  expect(await page.getByRole("main").textContent()).not.toMatch(/torch|turn|light|remind/i);

  await page.getByRole("button", { name: "Count the packs" }).first().click();
  await dialog(page).getByLabel("Food", { exact: true }).fill("1 week");
  await dialog(page).getByText("Torches and more").click();
  await dialog(page).getByLabel("Torches").fill("1");
  await press(dialog(page), "Set supplies");
  await sees(page.getByRole("main"), "7 days left");
  await type(page, "light torch");
  await sees(underWay(page), "Torch: 6 turns left");

  await table.do("pass-turns", { turns: 4 });
  await sees(underWay(page), "Turn 5");
  await page.keyboard.press("n");
  await sees(underWay(page), "going out, 1 turn left");
  await expectAccessible(page);
  await type(page, "3 turns");
  await sees(stop(page), "the last light has gone out");
  await sees(underWay(page), "In the dark");
  await sees(page.locator(".subtitle"), "07:00");
  await sees(journal(page), "6 turns went by");
  await expectAccessible(page);

  await press(stop(page), "Go on for 2 turns");
  await sees(underWay(page), "Turn 9");
  await press(underWay(page), "Back in daylight");
  await sees(page.getByRole("main"), "End day");
});

test("a reminder stops the day, and the supplies screen tells why an item is low", async () => {
  const table = await server.campaign({ preset: "5e", units: "rations-and-waterskins" }, ADA);
  await table.do("define-item", { name: "Firewood", daily: { party: 1 }, weight: 5 });
  await table.do("set-supplies", { pints: 16, items: { firewood: 4 } });
  const page = await asOwner(table);
  await choose(page, "Time: more", "Remind me…");
  await dialog(page).getByLabel("Of what").fill("The ferry leaves");
  await dialog(page).getByLabel("In", { exact: true }).fill("1 day");
  await press(dialog(page), "Remind me");
  await sees(page.getByRole("region", { name: "Reminders" }), "Day 2: The ferry leaves");
  await press(page, "End day");
  await sees(stop(page), "The ferry leaves");

  await openScreen(page, "Supplies");
  const packs = page.getByRole("region", { name: "In the packs" });
  await sees(packs, "Water 2 waterskins");
  await sees(page.getByRole("main"), "Firewood: none left");
  await expectAccessible(page);
  await press(packs, "3");
  await sees(dialog(page), "−1 firewood: Day 1 ends");
  await page.keyboard.press("Escape");
  await choose(page, "More for Firewood", "Stop counting it");
  await sees(packs, "They weigh 8 lb");
});
