import { expect, test } from "vitest";
import { ADA, asOwner, dialog, JEPPER, journal, sees, server } from "./harness.ts";

test("the journal is two keys from the party's menu, however many cards lie between", async () => {
  const page = await asOwner(await server.campaign("bx", JEPPER, ADA));
  await page.getByRole("button", { name: "More for the party" }).focus();
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  expect(await journal(page).locator(":focus").count()).toBe(1);
});

test("Ctrl+K opens quick entry from a field, where a slash is only a slash", async () => {
  const page = await asOwner(await server.campaign("bx", ADA), "/journal");
  await page.getByLabel("Words").pressSequentially("1/2");
  expect(await page.getByLabel("Words").inputValue()).toBe("1/2");
  await page.keyboard.press("Control+k");
  await dialog(page).getByRole("combobox").fill("end day");
  await sees(dialog(page).getByRole("option"), "End day");
  await page.keyboard.press("Enter");
  await sees(page.locator(".toast"), "Day 1 ends");
});
