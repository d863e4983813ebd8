import { expect, test } from "vitest";
import { OWNER_TOKEN } from "../product/server.ts";
import { ADA, asOwner, card, choose, DESK, dialog, press, sees, server, visit } from "./harness.ts";

test("a held Enter ends one day", async () => {
  const table = await server.campaign("adnd", ADA);
  const page = await asOwner(table);
  await page.getByRole("button", { name: "End day" }).focus();
  for (let repeats = 0; repeats < 12; repeats++) {
    await page.keyboard.down("Enter");
    await page.waitForTimeout(100);
  }
  await page.keyboard.up("Enter");
  await sees(page.locator("h1"), "Day 2");
  expect((await table.read("parties/party")).day).toBe(2);
});

test("a double click makes one campaign, and one of each character", async () => {
  const page = await visit(server.origin, DESK, OWNER_TOKEN);
  await page.getByLabel("Campaign name").fill("Twice");
  await page.getByRole("button", { name: "Begin" }).dblclick();
  await page.getByLabel("Name, row 1").fill("Ada");
  await page.getByLabel("Hit points, row 1").fill("9");
  await page.getByLabel("Hit die, row 1").fill("20");
  // Two taps, which a touch screen does not report as a double one.
  await page
    .getByRole("button", { name: "Set out" })
    .evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await card(page, "Ada").waitFor();
  const { campaigns } = (await server.call("GET", "/api/campaigns")).body;
  expect(campaigns.filter(({ name }) => name === "Twice")).toHaveLength(1);
  expect((await server.open("twice").read("characters")).characters).toHaveLength(1);
});

test("the keys take back the last thing done, even a strike, and Redo stops where the undoing began", async () => {
  const table = await server.campaign("adnd", ADA);
  await table.do("pass-days", { days: 23 });
  await table.do("damage", { character: "ada", hp: 3 });
  const page = await asOwner(table);
  await choose(page, "Change: Ada takes 3 damage", "Undo…");
  await press(page, "Confirm");
  await sees(card(page, "Ada"), "20/20");

  await page.keyboard.press("Control+Shift+z");
  await sees(page.locator(".toast").first(), "nothing to redo");
  await page.keyboard.press("Control+z");
  await sees(card(page, "Ada"), "17/20");
  await page.reload();
  await card(page, "Ada").waitFor();
  await page.keyboard.press("Control+z");
  await sees(card(page, "Ada"), "20/20");

  await page.keyboard.press("Control+z");
  await sees(dialog(page), "day 1 instead of 24");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+Shift+z");
  await sees(card(page, "Ada"), "17/20");
  expect((await table.read("parties/party")).day).toBe(24);
});

test("the day that was just ended is opened again with no preview", async () => {
  const page = await asOwner(await server.campaign("adnd", ADA));
  await press(page, "End day");
  await sees(page.locator("h1"), "Day 2");
  await page.keyboard.press("Control+z");
  await sees(page.locator("h1"), "Day 1");
});

test("each press of N or of a tally counts, a held key counts once, and presses behind a stop are offered", async () => {
  const table = await server.campaign("bx", ADA);
  await table.do("set-supplies", { items: { torch: 9 } });
  await table.do("light", { item: "torch", keepLit: true });
  await table.do("remind", { text: "Ghouls", in: "5 turns" });
  const page = await asOwner(table);
  const underWay = page.getByRole("region", { name: "Under way" });
  await sees(underWay, "Turn 1");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("n");
  await page.keyboard.up("n");
  await page.keyboard.type("nnn");
  await sees(underWay, "Turn 5");
  await page.getByRole("button", { name: "Use one: Torches" }).click({ clickCount: 3 });
  await sees(page.getByRole("list", { name: "Items" }), "Torches 5");
  expect((await table.read("parties/party")).minute).toBe(40);

  // All three in one go, so that none can come after the answer to the first.
  await page.evaluate(() => {
    for (const key of "nnn")
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyN", bubbles: true }));
  });
  await press(page, "Go on for 2 turns");
  await sees(underWay, "Turn 8");
});

test("a stray click keeps new links and what was typed, and a reload keeps the offer to go on", async () => {
  const table = await server.campaign("adnd", ADA);
  await table.do("remind", { text: "Ghouls", in: "2 days" });
  const page = await asOwner(table, "/settings/people");
  await page.getByLabel("Players and their characters").fill("Sam: Ada");
  await press(page, "Make everyone's links");
  await sees(dialog(page), "Everyone's links");
  await page.mouse.click(5, 500);
  await press(dialog(page), "Close");

  await page.getByRole("link", { name: "Table" }).click();
  await choose(page, "Time: more", "Several days…");
  // In Firefox, `fill` adds to what a number field holds.
  await dialog(page).getByLabel("Days").press("ControlOrMeta+a");
  await page.keyboard.type("5");
  await page.mouse.click(5, 500);
  await press(dialog(page), "Preview");
  await press(dialog(page), /^Confirm/);
  await page.getByRole("button", { name: "Go on for 3 days" }).waitFor();
  await page.reload();
  await press(page, "Go on for 3 days");
  await sees(page.locator("h1"), "Day 6");
});

test("Escape asks before it drops rolls that were kept", async () => {
  const table = await server.campaign({ preset: "5e", tableDice: true }, ADA);
  const page = await asOwner(table);
  await choose(page, "More for Ada", "Expose…");
  await page.getByLabel("Find a hazard").fill("serpent");
  await sees(dialog(page), "3d6");
  await page.keyboard.press("Enter");
  await dialog(page).getByLabel("Ada: d20").fill("1");
  await page.keyboard.press("Enter");
  await sees(dialog(page), "Those rolls are kept");
  await page.keyboard.press("Escape");
  await press(page, "Go on rolling");
  await sees(dialog(page), "Those rolls are kept");
  await page.keyboard.press("Escape");
  await press(page, "Drop them");
  await sees(dialog(page), "Serpent");
});

test("the dice of one throw are asked for on one form, each character's together", async () => {
  const table = await server.campaign({ preset: "5e", tableDice: true }, ADA, { name: "Bo", maxHp: 30 });
  const page = await asOwner(table);
  await choose(page, "More for Ada", "Damage…");
  await press(dialog(page), "Everyone");
  await dialog(page).getByLabel("Hit points").fill("2d6");
  await page.keyboard.press("Enter");
  for (const [place, face] of ["1", "2", "4", "6"].entries()) await page.getByLabel(": d6").nth(place).fill(face);
  await press(page, "Use these rolls");
  for (const wound of ["hp 20 → 17", "hp 30 → 20"]) await sees(page.locator(".toast"), wound);
});
